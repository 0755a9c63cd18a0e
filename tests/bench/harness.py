"""Timing and reporting that every benchmark shares."""
import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Run:
    seconds: float
    peak_mib: float


def best_seconds(work: Callable[[], object], repeats: int = 5) -> float:
    """The fastest of several runs, which is the one least disturbed by other programs."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def run_command(argv: Sequence[str | Path], repeats: int = 5, output: str | Path = os.devnull,
                env: Mapping[str, str] | None = None) -> Run:
    """Best wall time and peak memory of a command, which must succeed."""
    def once(*wrapper: str) -> None:
        with open(output, "wb") as out:
            done = subprocess.run([*wrapper, *argv], stdout=out, stderr=subprocess.PIPE,
                                  env={**os.environ, **(env or {})})
        assert done.returncode == 0, done.stderr.decode()

    # A child of this process would inherit its peak; a child of time(1) starts from nothing.
    with tempfile.NamedTemporaryFile("r") as usage:
        seconds = best_seconds(lambda: once("/usr/bin/time", "-f", "%M", "-o", usage.name), 1)
        peak_mib = int(usage.read()) / 1024
    if repeats > 1:
        seconds = min(seconds, best_seconds(once, repeats - 1))
    return Run(seconds, peak_mib)


def heading(title: str) -> None:
    print(f"\n== {title}", flush=True)


def report(work: str, value: float, unit: str, *, peer: tuple[str, float] | None = None,
           peak_mib: float | None = None, target: str = "", more_is_better: bool = False) -> None:
    """One line of results. A peer's figure is in the same unit; above 1x, ours is ahead."""
    notes = []
    if peer:
        name, theirs = peer
        better, worse = (value, theirs) if more_is_better else (theirs, value)
        notes.append(f"{name} {theirs:,.2f}, {better / max(worse, 1e-9):.1f}x")
    if peak_mib is not None:
        notes.append(f"peak {peak_mib:.0f} MiB")
    if target:
        notes.append(f"target {target}")
    print(f"{work:<58}{value:>12,.2f} {unit:<10}{'; '.join(notes)}", flush=True)


def skipped(work: str, needs: str) -> None:
    print(f"{work:<58}skipped: needs {needs}", flush=True)
