"""The bot, from the command line."""
import json

import pytest

from support.paths import SOURCE
from support.terminal import hexworld

SECTIONS = json.loads((SOURCE / "data/game/recipes.json").read_text())
RECIPES = {name for section in SECTIONS.values() for name in section}


def autoplay(*options):
    done = hexworld("--seed", "alpha", "--autoplay", *options)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_it_reports_a_whole_game():
    game = autoplay("--mode", "gentle")
    assert game["outcome"] == "won" and game["recipes"][-1] == game["ending"] and game["epilogue"]
    assert len(set(game["recipes"])) == len(game["recipes"]) > 40 and set(game["recipes"]) <= RECIPES
    assert game["day"] > 32 and game["turns"] > game["play"]["steps"]["all"] > game["play"]["choices"] >= 12
    assert len(game["omens"]) == 3 and any(name in game["epilogue"] for name in game["names"])
    assert "Gleaner" in game["play"]["abilities_used"]


def test_ways_of_living_are_played_differently():
    assert autoplay("--strategy", "Fisher")["recipes"] != autoplay("--strategy", "trader")["recipes"]


@pytest.mark.parametrize("options, word", [
    (["--autoplay", "--strategy", "miner"], "hunter, fisher, farmer"),
    (["--strategy", "hunter"], "needs --autoplay"),
])
def test_a_wrong_strategy_is_refused(options, word):
    done = hexworld(*options)
    assert done.returncode != 0 and word in done.stderr
