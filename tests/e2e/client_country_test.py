"""Weight, boats, deeds and lacks, as the screen shows them."""
import json
import re

import pytest

from support.paths import SOURCE
from support.terminal import ENTER, ESC, Game


@pytest.fixture
def ferry(tmp_path):
    """A river with a boat on it, north of the player, and the only flint beyond."""
    path = tmp_path / "ferry.json"
    path.write_text(json.dumps({
        "legend": {".": "grass"}, "rows": ["." * 21] * 21, "spawn": [10, 10],
        "paths": {"river": [[x, 9] for x in range(21)]},
        "props": {"boat": [[10, 9]], "flint": [[10, 6]]}}))
    return path


def load_limit(screen):
    return int(re.search(r"Load +\d+/(\d+)", screen)[1])


def test_a_lack_is_told_at_the_start_and_explained(ferry):
    ferry.write_text(json.dumps(json.loads(ferry.read_text()) | {"props": {"flint": [[10, 6]]}}))
    with Game("--map", ferry) as game:
        assert "No flint here" in game.press("m")
        assert "Other ways" in game.press(ESC, "k", "\x1b[Z", "\x1b[F")


def test_a_moored_boat_takes_a_load_and_stays_on_the_water(ferry):
    with Game("--map", ferry) as game:
        on_foot = load_limit(game.text)
        assert load_limit(game.press("w")) > on_foot
        assert "You moor the boat" in game.press("w")
        assert load_limit(game.text) == on_foot
        assert "Left there: 1 boat" in game.press("t")


def test_sleeping_afloat_is_asked_about_on_the_night_that_the_river_freezes(ferry, tmp_path):
    data = json.loads((SOURCE / "data/game/tuning.json").read_text())
    data["tuning"] |= {"hunger_per_day": 1, "arrival_chance": 0, "comfort": -50}
    (tmp_path / "tuning.json").write_text(json.dumps(data))
    with Game("--map", ferry, "--data", tmp_path, "--seed", "afloat") as game:
        game.press("w")
        for _ in range(600):
            if "Sleep afloat?" in game.press("z" if "night" in game.text.splitlines()[1] else "R"):
                break
        assert "Sleep afloat?" in game.text and "Day 24" in game.text


def test_a_deed_offers_two_abilities_and_the_choice_keeps(ferry):
    with Game("--map", ferry, "--free") as game:
        assert "Choose one" in game.press("c", "/", "stone axe", ENTER, ENTER, ESC, ESC)
        assert "The choice will keep" in game.press(ESC)
        assert "Choose one" in game.press("k")
        assert "Choose one" in game.press(ENTER, ENTER, "b", "b", "a", "s")
        assert "Quarry hand" in game.press(ENTER) and "Choose one" not in game.text
