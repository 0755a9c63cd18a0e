"""The highlighted key never goes round in circles, whatever a beast blocks."""
import json
import re

import pytest

from support.key_player import bar_text, press_highlighted
from support.paths import SOURCE
from support.terminal import ENTER, Game, status, write_config

SIDE = 60


@pytest.fixture(autouse=True)
def instant_journeys(scratch_home):
    write_config("pace = 0")


def start(tmp_path, beast, changes, is_land):
    """The beast arrives on the one hex of sand, three north of the player, and flint lies beyond it."""
    data = json.loads((SOURCE / "data/game/creatures.json").read_text())
    kind = data["creatures"][beast] | {"on": ["sand"], "first_day": 1, "by_day": 100} | changes
    (tmp_path / "creatures.json").write_text(json.dumps({"creatures": {beast: kind}}))
    data = json.loads((SOURCE / "data/game/tuning.json").read_text())
    data["tuning"] |= {"arrival_chance": 100, "arrival_near": 3, "arrival_far": 3, "no_arrival": 0,
                       "wild_creatures": 1, "wander_off_chance": 0}
    (tmp_path / "tuning.json").write_text(json.dumps(data))
    rows = ["".join("s" if (x, y) == (30, 16) else "~."[is_land(x, y)] for x in range(SIDE)) for y in range(SIDE)]
    (tmp_path / "map.json").write_text(json.dumps({
        "legend": {".": "grass", "s": "sand", "~": "ocean"}, "rows": rows, "spawn": [30, 19],
        "props": {"flint": [[30, 14]]}}))
    return Game("--map", tmp_path / "map.json", "--data", tmp_path, "--seed", "still")


def wait_for(game, words):
    assert any(words in game.press(".") for _ in range(300)), game.text


def press_until(game, words, most):
    for _ in range(most):
        press_highlighted(game)
        if words in game.text:
            return
    pytest.fail(game.text)


def test_a_seal_on_a_causeway_is_put_to_the_player(tmp_path):
    with start(tmp_path, "seal", {"speed": 1}, lambda x, y: x == 30) as game:
        wait_for(game, "In sight")
        press_until(game, "The seal is in the way", 6)
        assert "Wait" in game.text and "Fight it" in game.text and "Go round" not in game.text
        turn = status()["turn"]
        assert "Fight it" in game.press(ENTER, ENTER) and status()["turn"] == turn
        assert "The seal is still there" in game.press("b", ENTER)
        assert "Walk off" in game.press(ENTER)
        game.press("a", ENTER)
        press_until(game, "You get", 3)


def test_a_journey_can_go_round_a_beast_that_will_not_move(tmp_path):
    with start(tmp_path, "hare", {"speed": 1}, lambda x, y: True) as game:
        wait_for(game, "In sight")
        press_until(game, "Go round it", 2)
        game.press("a", ENTER)
        press_until(game, "You get", 2)


def test_a_cornered_player_is_told_so(tmp_path):
    with start(tmp_path, "bear", {}, lambda x, y: 28 <= x <= 32 and 14 <= y <= 21) as game:
        wait_for(game, "Bear!")
        press_until(game, "cornered", 40)


def test_the_key_outruns_a_bear_and_takes_no_dead_end(tmp_path):
    with start(tmp_path, "bear", {}, lambda x, y: (x == 30 and 14 <= y <= 23) or 20 <= y <= 21) as game:
        wait_for(game, "Bear!")
        assert "run" in bar_text(game)
        press_until(game, "Goal:", 30)
        assert re.search("Health.* well", game.text)
