"""The generator, the planner, and the bot's record on a hundred seeds."""
import json
import subprocess
import time
from collections import Counter, defaultdict
from statistics import median, quantiles

from bench.harness import heading, report
from support.paths import BUILD, HEXWORLD

WORK = {"generate": "generate a world", "item": "plan an item", "ending": "plan an ending",
        "explore": "find where to explore", "destinations": "list the known places"}


def report_parts() -> None:
    times: dict[str, list[float]] = defaultdict(list)
    for line in subprocess.check_output([BUILD / "tests/bench/planning_bench"], text=True).splitlines():
        work, microseconds = line.split()
        times[work].append(float(microseconds) / 1000)
    for work, words in WORK.items():
        report(f"{words}, median of {len(times[work])}", median(times[work]), "ms")
        report("  p99", quantiles(times[work], n=100)[98], "ms")


def report_autoplay() -> None:
    games, seconds = [], []
    for number in range(100):
        start = time.perf_counter()
        games.append(json.loads(subprocess.check_output([HEXWORLD, "--seed", f"trial {number}", "--autoplay"])))
        seconds.append(time.perf_counter() - start)
    wins = [game for game in games if game["outcome"] == "won"]
    report("--autoplay, won of 100", len(wins), "games", target="90")
    report(f"  of {sum(not game['ore'] for game in games)} in the stone age", sum(not game["ore"] for game in wins),
           "games")
    for ending, count in sorted(Counter(game["ending"] for game in wins).items()):
        report(f"  by {ending}", count, "games")
    report("a game, median", median(seconds), "s")
    report("a game, slowest", max(seconds), "s", target="2")


if __name__ == "__main__":
    heading("Worlds and plans, in CPU time")
    report_parts()
    heading("The bot")
    report_autoplay()
