"""Whether the game is one of decisions: the bot, its four ways of living, and a player who never chooses.

usage: balance.py [SEEDS [KEY_SEEDS [PREFIX]]]
"""
import json
import os
import re
import resource
import subprocess
import sys
import tempfile
from collections import Counter
from itertools import combinations
from statistics import mean, median
from typing import Any

from bench.harness import heading, report
from support.key_player import bar_text, press_highlighted, row_text
from support.paths import HEXWORLD, SOURCE
from support.terminal import Game, state_folder, write_config

STRATEGIES = ["hunter", "fisher", "farmer", "trader"]
CHORES = ["practice", "making_room", "passing_time"]
ABILITIES = 5 * 10  # a skill has seven levels, and three of them offer two
OPENING = 60  # recipes
MOST_KEYS = 4000
LAST_DAY = 100  # past a third winter
STUCK_AFTER = 60  # keys that leave the screen as it was

Result = dict[str, Any]


def autoplay(seed: str, *options: str) -> Result:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    result: Result = json.loads(subprocess.check_output([HEXWORLD, "--seed", seed, "--autoplay", *options]))
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return result | {"seconds": after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime}


def wins_of(games: list[Result]) -> list[Result]:
    return [game for game in games if game["outcome"] == "won"]


def percent(part: float, whole: float) -> float:
    return 100 * part / max(whole, 1)


def press_until_the_end(game: Game) -> int:
    """Returns the last day that the screen showed."""
    day, same, last = 1, 0, ""
    for _ in range(MOST_KEYS):
        press_highlighted(game)
        top = row_text(game, 0)
        shown = re.search(r"Day (\d+)", top)
        day = int(shown[1]) if shown else day
        now = top + bar_text(game)
        same, last = (same + 1 if now == last else 0), now
        if day > LAST_DAY or same > STUCK_AFTER or any(state_folder().glob("players/*/morgue-*")):
            break
    return day


def play_by_the_key(seed: str) -> Result:
    with tempfile.TemporaryDirectory() as home:
        for name in [name for name in os.environ if name.startswith("XDG_")]:
            del os.environ[name]
        os.environ["HOME"] = home
        write_config("pace = 0")
        with Game("--seed", seed, "--colors", "256") as game:
            day = press_until_the_end(game)
            bar = bar_text(game).strip()
        scores = state_folder() / "scores.json"
        if not scores.exists():
            return {"seed": seed, "outcome": "unfinished", "day": day, "fate": bar}
        score = json.loads(scores.read_text())["scores"][0]
        return {"seed": seed, "outcome": "won" if score["won"] else "died", "day": day, "fate": score["fate"]}


def report_key_player(seeds: list[str]) -> None:
    heading(f"Only the highlighted key and the first option, through the screen, on {len(seeds)} seeds")
    games = [play_by_the_key(seed) for seed in seeds]
    alive = sum(game["day"] >= 8 or game["outcome"] == "unfinished" for game in games)
    report("alive on day 8", percent(alive, len(games)), "%", target="90")
    report("won", percent(len(wins_of(games)), len(games)), "%", target="at most 10")
    report("neither won nor died", percent(sum(g["outcome"] == "unfinished" for g in games), len(games)), "%")


def report_winning(seeds: list[str], games: list[Result]) -> list[Result]:
    """Returns the wins of the bot when it is held to each way of living."""
    heading(f"--autoplay on {len(seeds)} seeds")
    choosing = percent(len(wins_of(games)), len(games))
    report("won in standard mode", choosing, "%", target="85")
    stone_age = [game for game in games if not game["ore"]]
    report(f"  of {len(stone_age)} in the stone age", percent(len(wins_of(stone_age)), len(stone_age)), "%")
    for ending, count in sorted(Counter(game["ending"] for game in wins_of(games)).items()):
        report(f"  by {ending}", count, "games")
    report("CPU for a game, median", median(game["seconds"] for game in games), "s")
    report("CPU for a game, most", max(game["seconds"] for game in games), "s", target="2")
    for mode, target in ("gentle", "98"), ("harsh", "30 to 60"):
        won = wins_of([autoplay(seed, "--mode", mode) for seed in seeds])
        report(f"won in {mode} mode", percent(len(won), len(seeds)), "%", target=target)
    held = []
    for strategy in STRATEGIES:
        won = wins_of([autoplay(seed, "--strategy", strategy) for seed in seeds])
        report(f"won as a {strategy}", percent(len(won), len(seeds)), "%", target=f"25 to {choosing - 15:.0f}")
        held += won
    return held


def plot_of(game: Result) -> frozenset[str]:
    """The epilogue's lines in any order, without their names and numbers."""
    names = "|".join(re.escape(name) for name in sorted(game["names"], key=len, reverse=True))
    return frozenset(re.sub(rf"{names}|\d+", "_", game["epilogue"]).splitlines())


def report_variety(wins: list[Result], held: list[Result]) -> None:
    heading(f"How {len(wins)} wins in standard mode went")
    openings = [set(game["recipes"][:OPENING]) for game in wins]
    shared = [percent(len(a & b), OPENING) for a, b in combinations(openings, 2)]
    report(f"first {OPENING} recipes in common, mean of all pairs", mean(shared), "%", target="at most 60")
    report("  pairs within the target", percent(sum(share <= 60 for share in shared), len(shared)), "%")
    far = sum(game["play"]["crossed"] or game["play"]["climbed"] for game in wins)
    report("crossed the river or climbed a ladder before winter", percent(far, len(wins)), "%", target="80")
    report("  and gathered there", percent(sum(game["play"]["fetched"] for game in wins), len(wins)), "%")
    for key, words in ("steps", "steps"), ("winter_steps", "winter's steps"):
        chores = sum(game["play"][key][chore] for game in wins for chore in CHORES)
        steps = sum(game["play"][key]["all"] for game in wins)
        report(f"practice, making room, passing time, of {words}", percent(chores, steps), "%", target="under 10")
    report("real choices, median", median(game["play"]["choices"] for game in wins), "choices", target="12")
    report("real choices, fewest", min(game["play"]["choices"] for game in wins), "choices", target="12")
    first = wins[:100]
    report(f"different epilogues in {len(first)} wins", len({plot_of(game) for game in first}), "plots", target="30")
    report_coverage(wins + held)


def report_coverage(wins: list[Result]) -> None:
    sections = json.loads((SOURCE / "data/game/recipes.json").read_text())
    recipes = {name for kind, section in sections.items() if kind != "retired" for name in section}
    used = {name for game in wins for name in game["recipes"] if name not in game["play"]["only_practised"]}
    report("recipes that some win, of any strategy, uses in earnest", percent(len(used), len(recipes)), "%",
           target="90")
    effective = {name for game in wins for name in game["play"]["abilities_used"]}
    report("abilities that had an effect in some win", percent(len(effective), ABILITIES), "%", target="100")


def main(count: int = 200, key_count: int = 200, prefix: str = "proof") -> None:
    seeds = [f"{prefix} {number}" for number in range(max(count, key_count))]
    if count:
        games = [autoplay(seed) for seed in seeds[:count]]
        report_variety(wins_of(games), report_winning(seeds[:count], games))
    if key_count:
        report_key_player(seeds[:key_count])


if __name__ == "__main__":
    counts = [int(word) for word in sys.argv[1:3]] or [200]
    main(counts[0], counts[-1], *sys.argv[3:4])
