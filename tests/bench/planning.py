"""The generator and the planner."""
import subprocess
from collections import defaultdict
from statistics import median, quantiles

from bench.harness import heading, report
from support.paths import BUILD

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


if __name__ == "__main__":
    heading("Worlds and plans, in CPU time")
    report_parts()
