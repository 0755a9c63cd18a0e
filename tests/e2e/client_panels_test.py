"""Playing through the screen: the tutorial, the map's commands and each panel."""
import json
import re

import pytest

from support.key_player import bar_text, press_highlighted, row_text
from support.paths import SOURCE
from support.terminal import ENTER, ESC, Game, status, write_config, write_plain

DOWN, TAB = "\x1b[B", "\t"


@pytest.fixture(autouse=True)
def instant_journeys(scratch_home):
    write_config("pace = 0")


def prose(text):
    """The words on a screen, whatever lines they were broken into."""
    return " ".join(text.split())


def select(game, label):
    for _ in range(60):
        if label in game.cursor_line()[:34]:
            return
        game.press(DOWN)
    pytest.fail(f"no {label} in:\n{game.text}")


def test_the_title_screen_starts_a_named_world():
    with Game() as game:
        assert "New game" in game.cursor_line()
        assert "No game has been finished" in game.press("h")
        assert "Enter begin" in game.press(ESC, "e", "alphx\x7fa", ENTER, ENTER)
        assert status()["seed"] == "alpha"
        assert "┌─ alpha" in game.text and game.text.count("Winter is 24 days off") == 1
        assert "┌" not in game.press(ENTER) and status()["turn"] == 0


def test_the_title_screen_starts_a_new_world_each_time():
    for player in "one", "two":
        with Game("--player", player) as game:
            game.press(ENTER)
            assert "Standard" in game.cursor_line()
            assert "Health" in game.press(ENTER, ENTER)
    assert status("--player", "one")["seed"] != status("--player", "two")["seed"]


@pytest.mark.parametrize("seed", ["alpha", "beta", "gamma"])
def test_a_newcomer_who_presses_what_the_screen_says_gets_through_the_tutorial(seed):
    goals = set()
    with Game("--seed", seed) as game:
        for _ in range(400):
            goals.update(re.findall(r"Goal: (.*?)  ", game.text))
            if "No goal" in game.text:
                break
            press_highlighted(game)
        assert "No goal" in game.text and len(goals) >= 6
        assert "Ways to win" in game.press("p") and "Goal: The Long Table" in game.press(ENTER)


def test_enter_passes_the_time_that_a_goal_must_wait(tmp_path):
    recipes = json.loads((SOURCE / "data/game/recipes.json").read_text())
    recipes["ending"] = {"spring": {"name": "The Thaw", "skill": "mind", "level": 1, "minutes": 10,
                                    "look": ["*", "*", "#ffffff"], "seasons": ["summer"]}}
    (tmp_path / "recipes.json").write_text(json.dumps(recipes))
    with Game("--map", write_plain(tmp_path), "--data", tmp_path) as game:
        game.press("p", DOWN, ENTER)
        assert "Enter  Pass the time" in bar_text(game) and "Stores: 0 of" in game.text
        assert "Day 2" in game.press(ENTER)


def test_the_key_to_eat_finds_food_for_the_hungry():
    with Game("--seed", "alpha") as game:
        assert "nothing to eat" in game.press("E")
        for _ in range(60):
            if "find food" in game.text:
                break
            game.press("R")
        assert " E  find food" in game.text
        assert any("You eat" in game.press("E") for _ in range(10))


def test_the_key_to_sleep_takes_a_free_bed(tmp_path):
    with Game("--map", write_plain(tmp_path, villages=[{"name": "Ashford", "at": [30, 21]}]), "--free") as game:
        assert any(" pm" in game.press("R") and "night" in row_text(game, 1) for _ in range(20))
        assert "a place by the fire" in prose(game.press("z"))


def test_travel_lists_own_buildings_before_nearer_things_to_gather(tmp_path):
    with Game("--map", write_plain(tmp_path), "--free") as game:
        game.press("b", "/", "lean-to", ENTER, ENTER, ENTER, *"w" * 5)
        assert re.search(r"A hex on the map.*\n.*lean-to", game.press("t"), re.IGNORECASE), game.text


def test_a_remedy_that_leads_nowhere_gives_way_to_the_goal(tmp_path):
    data = json.loads((SOURCE / "data/game/creatures.json").read_text())
    for creature in data["creatures"].values():
        creature.update(by_day=0, by_night=0, drops={"bone": 1})
    (tmp_path / "creatures.json").write_text(json.dumps(data))
    skerry = write_plain(tmp_path, legend={".": "rock"}, rows=["....."] * 5, spawn=[2, 2])
    with Game("--map", skerry, "--data", tmp_path) as game:
        assert any("find food" in game.press("R") for _ in range(60))
        assert any("no way to find food" in prose(game.press("E")) for _ in range(60)), game.text
        assert "find food" not in bar_text(game) and "hungry" in game.text


def test_pressing_only_the_fight_key_sees_an_attack_through(tmp_path):
    data = json.loads((SOURCE / "data/game/creatures.json").read_text())
    wolf = data["creatures"]["wolf"] | {"first_day": 1, "by_day": 100, "by_night": 100, "health": 3, "damage": 1}
    (tmp_path / "creatures.json").write_text(json.dumps(data | {"creatures": {"wolf": wolf}}))
    with Game("--map", write_plain(tmp_path), "--data", tmp_path) as game:
        for _ in range(60):
            if "win costs" in game.press("R"):
                break
        assert "win costs" in game.text
        assert re.search(r"Health \S+ \d+", game.text)
        turn = status()["turn"]
        assert "Not with the wolf" in game.press(ENTER) and status()["turn"] == turn
        for _ in range(100):
            if "win costs" not in game.press("f"):
                return
        pytest.fail(game.text)


def test_crafting_gives_every_reason_and_searches_all_skills():
    with Game("--seed", "alpha") as game:
        screen = game.press("c", TAB, "/", "bread", ENTER)
        assert "bread" in game.cursor_line().lower() and "flint" not in screen.split("Search")[1][:900]
        assert screen.count("× ") >= 3 and "(have 0)" in screen and "Homesteading" in screen
        game.press(ENTER)
        assert status()["turn"] == 0
        assert "Goal: " in game.press("p") and "bread" in re.search("Goal: (.*?)  ", game.text)[1]


def test_a_batch_is_made_then_put_down_and_taken_back(tmp_path):
    with Game("--map", write_plain(tmp_path), "--free") as game:
        assert "×3" in game.press("c", "/", "hammerstone", ENTER, "++")
        game.press(ENTER, "c", "i")
        select(game, "Hammerstone")
        assert re.search(r"Hammerstone +3", game.cursor_line())
        assert re.search(r"Stored within reach.*\n.*Hammerstone +3", game.press("a", "d"))
        assert re.search(r"Tools and materials.*\n.*Hammerstone +1", game.press(ENTER))


def test_a_building_goes_on_the_chosen_hex(tmp_path):
    with Game("--map", write_plain(tmp_path), "--free") as game:
        game.press("b", "/", "campfire", ENTER, "x", "e", ENTER)
        assert "campfire" not in "".join(game.press("x").splitlines()[20:]).lower()
        assert "campfire" in "".join(game.press("e").splitlines()[20:]).lower()


def test_gathering_and_repeating(tmp_path):
    with Game("--map", write_plain(tmp_path, props={"berries": [[30, 20]]})) as game:
        shortcut = re.search(r"(\w) Pick berries", game.press("g"))[1]
        once = int(re.search(r"(\d+) berries", game.press(shortcut))[1])
        assert re.search(rf"Berry +{2 * once}\b", game.press("r", "i"))
        assert len(re.findall(rf"│ +\d+  .* {once} berries", game.press(ESC, "m"))) == 2


def test_travel_to_a_village_and_trade(tmp_path):
    with Game("--map", write_plain(tmp_path, villages=[{"name": "Ashford", "at": [34, 20]}])) as game:
        assert "no village here" in prose(game.press("v"))
        game.press("t", "/", "ashf", ENTER, ENTER)
        assert "v trade" in game.text
        assert "you have 15 gold" in game.press("v")
        price = max(gold for gold in map(int, re.findall(r" (\d+) gold │", game.text)) if gold <= 15)
        select(game, f" {price} gold")
        assert f"you have {15 - price} gold" in game.press(ENTER)
        assert "They will buy" in game.press(TAB)


def test_looking_takes_no_turn_and_can_start_a_journey(tmp_path):
    with Game("--map", write_plain(tmp_path)) as game:
        assert "3 hexes north" in game.press("x", "www")
        assert status()["turn"] == 0
        game.press(ENTER)
        assert status()["position"] == [30, 17]


def test_the_list_of_what_is_in_view_is_the_legend_and_tells_the_way_in_words(tmp_path):
    heights = [[3 if y < 20 else 0] * 60 for y in range(40)]
    path = write_plain(tmp_path, heights=heights, villages=[{"name": "Ashford", "at": [34, 22]}],
                       props={"herbs": [[30, 21], [27, 22]], "nuts": [[28, 21]], "flax": [[2, 38]]})
    with Game("--map", path) as game:
        on_map = "".join(line[:56] for line in game.text.splitlines()[:19])
        rows = re.findall(r"│ (\S) ([A-Z][\w, ]*?)  +(\d) hex", game.press("l"))
        assert [name for _, name, _ in rows[:3]] == ["Herbs", "Nuts, none now", "Ashford"]
        assert all(glyph in on_map for glyph, _, _ in rows[:3]) and "Flax" not in game.text
    with Game("--ascii") as game:
        game.press("l")
        assert re.search(r"\? Herbs +1 hex south", game.cursor_line()) and not game.screen.cursor.hidden
        assert "x North: " in game.text and "o South: open" in game.text and "# Cliff" in game.press("\x1b[F")
        game.press("/", "ashf", ENTER, ENTER)
        assert "v trade" in game.text


def test_travel_shows_its_route_and_hours_before_it_starts(tmp_path):
    with Game("--map", write_plain(tmp_path, villages=[{"name": "Ashford", "at": [35, 20]}])) as game:
        before = game.player()
        screen = game.press("t", "s")
        assert re.search(r"Ashford +1 h", game.cursor_line()) and "a walk of 1 h" in screen and screen.count("•") >= 3
        game.press(ESC)
        assert game.player() == before and status()["turn"] == 0
        game.press(*"4" * 10)
        game.press("-")
        x, y = game.player()
        assert "a walk of" in game.click(x + 14, y) and status()["turn"] == 10
        game.press(ENTER)
        assert status()["position"][0] == 34


@pytest.mark.parametrize("beast", ["boar", "seal"])
def test_a_journey_goes_round_a_beast_in_sight(tmp_path, beast):
    """The beast can only arrive on the one hex of sand, and is too slow to leave it."""
    data = json.loads((SOURCE / "data/game/creatures.json").read_text())
    still = data["creatures"][beast] | {"on": ["sand"], "first_day": 1, "by_day": 100, "speed": 1}
    (tmp_path / "creatures.json").write_text(json.dumps({"creatures": {beast: still}}))
    data = json.loads((SOURCE / "data/game/tuning.json").read_text())
    data["tuning"] |= {"arrival_chance": 100, "arrival_near": 3, "arrival_far": 3, "no_arrival": 0}
    (tmp_path / "tuning.json").write_text(json.dumps(data))
    rows = ["." * 30 + ".s"[y == 16] + "." * 29 for y in range(40)]
    path = write_plain(tmp_path, legend={".": "grass", "s": "sand"}, rows=rows, spawn=[30, 19])
    with Game("--map", path, "--data", tmp_path, "--seed", "still") as game:
        assert any("In sight" in game.press("R") for _ in range(200))
        turn = status()["turn"]
        game.press("x", "w" * 7, ENTER)
        assert status()["turn"] > turn + 7
        assert status()["position"] == [30, 12] and "too close" not in game.press("m")


def test_the_mouse_travels_looks_and_chooses(tmp_path):
    with Game("--map", write_plain(tmp_path)) as game:
        x, y = game.player()
        assert "2 hexes east" in game.click(x + 8, y, button=2)
        game.press(ESC)
        game.click(x + 8, y)
        assert status()["position"] == [32, 20]
        x, y = game.player()
        game.press(b"\x1b[M" + bytes([32, 33 + x, 33 + y - 2]))  # the encoding of older terminals
        assert status()["position"] == [32, 19]
        lines = game.click(*game.player()).splitlines()
        game.click(20, next(y for y, line in enumerate(lines) if " Rest " in line))
        assert status()["turn"] == 4


def test_a_key_stops_a_journey_and_its_own_key_hurries_it(tmp_path):
    write_config("pace = 1000")
    with Game("--map", write_plain(tmp_path)) as game:
        game.press("x", "wwww", ENTER + "s")
        assert status()["position"] == [30, 19]
        game.press("x", "wwww", ENTER + ENTER)
        assert status()["position"] == [30, 15]


def test_exploring_walks_until_there_is_news(tmp_path):
    with Game("--map", write_plain(tmp_path)) as game:
        game.press("o")
        assert 0 < status()["turn"] < 80


def test_zoom_pan_and_grid_change_the_view_but_not_the_game():
    with Game("--seed", "alpha") as game:
        views = [game.press(keys).splitlines()[:19] for keys in ("0", "+", "--", "+h", "hLL")]
        assert all(views.count(view) == 1 for view in views)
        assert game.press("0").splitlines()[:19] == views[0]
        assert status()["turn"] == 0


def test_the_planner_shows_steps_and_pins_an_ending():
    with Game("--seed", "alpha") as game:
        assert re.search(r"│ +1 \w", game.press("p"))
        assert "Mastery: Homesteading 7" in game.press(DOWN)
        ending = re.search(r"The \w+", game.cursor_line())[0]
        assert f"Goal: {ending}" in game.press(ENTER)
        game.press("p")
        assert ending in game.cursor_line()
        game.press(DOWN, ENTER, "p")
        assert ending not in game.cursor_line() and "pinned" in game.cursor_line()
        assert "No goal" in game.press("u")


def test_a_real_choice_stops_the_key_and_can_be_taken_back():
    with Game("--seed", "alpha") as game:
        game.press("p", DOWN, ENTER)
        assert "Which milestone next?" in bar_text(game)
        assert re.search(r"Buildings +\d+ h(.*\n)+.*Mastery +\d+ h", game.press(ENTER))
        game.press(ESC)
        assert "Which milestone next?" in bar_text(game)
        game.press(ENTER, "a", ENTER)
    with Game() as game:
        assert "Which milestone next?" not in bar_text(game) and status()["turn"] == 0
        assert re.search("Buildings +day 1", game.press("p", TAB, TAB, TAB))
        game.press(ENTER, ESC)
        assert "Which milestone next?" in bar_text(game)


def test_a_site_to_settle_is_shown_on_the_map():
    with Game("--seed", "alpha") as game:
        assert any("┌─ Where will you settle?" in game.text for _ in range(200) if press_highlighted(game))
        assert "a walk of" in game.press("b") and "•" in game.text and "Hexes to timber" in game.text


def test_five_of_an_item_are_one_goal(tmp_path):
    with Game("--map", write_plain(tmp_path)) as game:
        game.press("p", "/", "cord", ENTER, "++++", ENTER)
        assert "Goal: 5 cord" in bar_text(game)
        game.press(ENTER, ENTER)
        assert re.search(r"Cord +6", game.press("i"))


def test_the_letters_of_the_here_menu_stay_put(tmp_path):
    with Game("--map", write_plain(tmp_path, props={"berries": [[30, 17]]})) as game:
        before = {label: letter for letter, label in re.findall(r"│ (\w) (Pull|Rest|Sleep)", game.press(" "))}
        screen = game.press(ESC, "w", "w", " ")
        assert "Pick berries" in screen and len(before) >= 2
        assert all(f"{letter} {label}" in screen for label, letter in before.items())


@pytest.mark.parametrize("history", [True, False])
def test_old_messages_can_be_left_out_but_not_lost(history):
    write_config(f"history = {history}")
    with Game("--seed", "alpha") as game:
        news = game.text.splitlines()[-2].split()[-1]
        assert (news in "".join(game.press("0").splitlines()[-4:])) == history
        assert news in game.press("m")


def test_a_win_shows_its_epilogue(tmp_path):
    with Game("--map", write_plain(tmp_path), "--free") as game:
        game.press("c", "/", "the long table", ENTER, ENTER)
        if "Are you sure" in game.text:
            game.press("y")
        assert "You have won" in game.text and "Free mode earns no score" in game.text
        assert "You have won" in game.press("w", ENTER)
        assert "New game" in game.press(ESC)


def test_the_menu_switches_free_mode():
    with Game("--seed", "alpha") as game:
        assert "FREE MODE" in game.press(ESC, "f", "y", ESC) and status()["free"]
        assert "FREE MODE" not in game.press(ESC, "f", ESC) and not status()["free"]


@pytest.mark.parametrize("size", [(64, 20), (80, 24), (120, 40)])
def test_panels_fit_and_the_cursor_follows_the_selection(size):
    with Game("--seed", "alpha", size=size) as game:
        for key in "cbkp t":
            screen = game.press(key)
            assert all(corner in screen for corner in "┌┐└┘") and "Esc close" in screen
            first = game.cursor_line()
            game.press(DOWN)
            cursor = game.screen.cursor
            assert game.cursor_line() != first
            assert game.screen.buffer[cursor.y][cursor.x].bg != game.screen.buffer[cursor.y - 1][cursor.x].bg
            game.press(ESC)


def test_help_shows_every_command():
    with Game("--seed", "alpha") as game:
        pages = game.press("?") + game.press(" ") + game.press("\x1b[F")
        assert all(words in pages for words in ("step north-west", "save and quit", "centre on yourself", "wheel"))


def test_the_key_keeps_clear_of_the_aurochs():
    with Game("--seed", "s5") as game:
        assert "Goal: The Voyage" in game.press("p", "/", "voyage", ENTER, ENTER)
        for _ in range(600):
            press_highlighted(game)
            assert not re.search(r"Aurochs.*\bfight\b|You hit the aurochs", bar_text(game) + row_text(game, 22))
            if "Day 15" in row_text(game, 0):
                break
        assert status()["day"] >= 15
