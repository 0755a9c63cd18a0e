"""Tales, marked hexes, elders and the last screen, as a player meets them."""
import json

from support.terminal import ENTER, ESC, Game

UP = "\x1b[A"
TALE = {"site": "ruin", "text": "A hoard, and a snore.", "options": [
    {"label": "Take it", "text": "It is yours.", "epilogue": "you woke the bear.", "minutes": 10, "gold": 40,
     "angers": True, "risk": 100, "wakes": "bear"},
    {"label": "Leave it", "text": "You creep off.", "epilogue": "you let it sleep.", "minutes": 10}]}


def start(tmp_path):
    stories = {"elders": ["Aud"], "hazards": {}, "tales": {"hoard": TALE},
               "requests": [{"season": "spring", "item": "thatch", "count": 6, "text": "The roof is in."}]}
    (tmp_path / "stories.json").write_text(json.dumps(stories))
    world = {"rows": ["." * 40] * 30, "legend": {".": "grass"}, "spawn": [20, 15],
             "sites": [{"kind": "ruin", "name": "Old Mill", "at": [20, 14]}],
             "villages": [{"name": "Ashford", "at": [20, 18]}]}
    (tmp_path / "world.json").write_text(json.dumps(world))
    return Game("--map", tmp_path / "world.json", "--data", tmp_path, "--ascii")


def test_a_held_key_decides_nothing_and_the_tale_comes_back(tmp_path):
    with start(tmp_path) as game:
        assert "A hoard, and a snore." in game.press("w")
        assert "Ashford will be angry" in game.text
        assert "A hoard, and a snore." in game.press(ENTER, ENTER)
        assert "It will keep" in game.press(ESC)
        assert "Decide what to do here" in game.press(" ")
        assert "You creep off." in game.press(ENTER, ENTER, "b", ENTER)
        assert "At Old Mill, you let it sleep." in game.press(ESC, "A", "y")


def test_a_blow_is_marked_and_a_death_is_explained(tmp_path):
    with start(tmp_path) as game:
        assert "it may kill you" in game.press("w", UP, ENTER)
        assert "dodge" in game.text and "x@x" in game.text and game.text.count("xxx") >= 1
        for _ in range(60):
            if "The end" in game.press("."):
                break
        assert "What would have saved you" in game.text and "Its blow was marked" in game.text


def test_an_elder_asks_by_a_date_and_tells_of_the_store(tmp_path):
    with start(tmp_path) as game:
        assert 'Aud: "The roof is in."' in game.press("s")
        assert "Aud asks, by day 8" in game.press("v", "\t", "\t")
        assert "Give to the winter store" in game.text
