"""hexworld on a pseudo-terminal with 256 colours, beside other roguelikes.

Times run from the key, or from exec, to the last byte of the reply. In each world the player walks
toward the farthest hex that can be reached on foot (new country) and straight back. In a fresh game
the player wanders at random, as in the peers, and then takes the same steps back (known ground).
"""
import json
import os
import random
import subprocess
import tempfile
from collections import deque
from collections.abc import Callable
from pathlib import Path
from statistics import mean, median
from typing import Any

from bench.harness import heading, report, skipped
from bench.roguelikes import PEERS, Figures, Reply, Timed
from support.paths import HEXWORLD
from support.terminal import ESC

SEEDS = [f"bench {number}" for number in range(5)]
WALK = 50
Cell = tuple[int, int]


def ask(home: Path, *arguments: str) -> Any:
    env = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    return json.loads(subprocess.check_output([HEXWORLD, *arguments], env={**env, "HOME": str(home)}))


def neighbours(cell: Cell) -> dict[str, Cell]:
    x, y = cell
    up, down = y - 1 + x % 2, y + x % 2
    return {"w": (x, y - 1), "e": (x + 1, up), "d": (x + 1, down), "s": (x, y + 1), "a": (x - 1, down),
            "q": (x - 1, up)}


def steps_from(world: Any) -> Callable[[Cell], list[Cell]]:
    """The steps that can be taken on foot, and taken back."""
    wet = {(x, y) for x, y in world["paths"].get("river", [])}
    heights = {(x, y): world["heights"][y][x] for y, row in enumerate(world["rows"])
               for x, sign in enumerate(row)
               if world["legend"][sign] not in ("ocean", "water") and (x, y) not in wet}
    return lambda cell: [near for near in neighbours(cell).values()
                         if near in heights and abs(heights[near] - heights[cell]) <= 1]


def longest_walk(world: Any) -> list[Cell]:
    steps, spawn = steps_from(world), tuple(world["spawn"])
    walks, frontier = {spawn: [spawn]}, deque([spawn])
    while frontier:
        cell = frontier.popleft()
        for near in steps(cell):
            if near not in walks:
                walks[near] = [*walks[cell], near]
                frontier.append(near)
    return walks[cell][:WALK + 1]


def random_walk(world: Any) -> list[Cell]:
    steps, chance, cells = steps_from(world), random.Random(1), [tuple(world["spawn"])]
    for _ in range(WALK // 2):
        cells.append(chance.choice(steps(cells[-1])))
    return cells


def follow(game: Timed, home: Path, cells: list[Cell]) -> list[Reply]:
    """Goes as far as it can: a beast in the way ends the walk."""
    replies = []
    for here, there in zip(cells, cells[1:]):
        reply = game.key(next(key for key, cell in neighbours(here).items() if cell == there))
        if tuple(ask(home, "--status")["position"]) != there:
            break
        replies.append(reply)
    return replies


def measure_walks(size: tuple[int, int], choose_walk: Callable[[Any], list[Cell]]) -> tuple[Figures, list[Reply]]:
    known, new, starts, resident = [], [], [], 0.0
    for seed in SEEDS:
        with tempfile.TemporaryDirectory() as folder:
            home = Path(folder)
            cells = choose_walk(ask(home, "--seed", seed, "--export-map"))
            with Timed([HEXWORLD, "--seed", seed], home, 0.1, size) as game:
                out = follow(game, home, cells)
                new += out
                known += follow(game, home, cells[len(out)::-1])
                starts.append(game.started.ms)
                resident = max(resident, game.resident_mib())
    return Figures(median(starts), known, resident), new


def summarise(figures: Figures) -> list[float]:
    times = sorted(reply.ms for reply in figures.steps)
    return [figures.start_ms, median(times), times[len(times) * 99 // 100],
            median(reply.size for reply in figures.steps), figures.resident_mib]


def measure_peers() -> dict[str, list[float]]:
    peers = {}
    for name, (package, measure) in PEERS.items():
        if not Path("/usr/games", package).exists():
            skipped(name, package)
            continue
        with tempfile.TemporaryDirectory() as home:
            peers[name] = summarise(measure(Path(home)))
    return peers


def report_walks(size: tuple[int, int], peers: dict[str, list[float]], with_targets: bool) -> None:
    known, _ = measure_walks(size, random_walk)
    back, new = measure_walks(size, longest_walk)
    ours = summarise(Figures(known.start_ms, known.steps + back.steps + new, back.resident_mib))
    ours[3] = median(reply.size for reply in known.steps)
    rows = [("start to the first playable screen", "ms", "6"), ("key to last byte, median", "ms", "0.46"),
            ("key to last byte, p99", "ms", "5"), ("a step on known ground, median", "bytes", "85"),
            ("peak resident memory", "MiB", "8")]
    for index, (work, unit, target) in enumerate(rows):
        report(work, ours[index], unit, target=target if with_targets else "")
        for name, theirs in peers.items():
            report("", ours[index], unit, peer=(name, theirs[index]))
    report("a step of the long walk back, median", median(reply.size for reply in back.steps), "bytes")
    report(f"a step into new country, mean of {len(new)}", mean(reply.size for reply in new), "bytes",
           target="700" if with_targets else "")


def report_idling(game: Timed) -> None:
    def cpu_ms() -> float:
        return int(Path(f"/proc/{game.process.pid}/schedstat").read_text().split()[0]) / 1e6
    before = cpu_ms()
    report("written in two idle seconds", game.key("", 2).size, "bytes", target="0")
    report("CPU in two idle seconds", cpu_ms() - before, "ms", target="0")


def time_command(game: Timed, keys: str) -> float:
    """The slowest of its keys. A choice that it comes upon is put off, or it would take the next keys."""
    replies = [game.key(key) for key in keys]
    if not any(reply.size for reply in replies):
        raise RuntimeError(f"{keys!r} did nothing:\n{game.text}")
    if "┌" in game.text:
        game.key(ESC, 0.2)
    return max(reply.ms for reply in replies)


def report_commands(home: Path, arguments: list[str | Path]) -> None:
    (home / "config").write_text("pace = 0")
    command: list[str | Path] = [HEXWORLD, "--config", home / "config"]
    with Timed([*command, *arguments], home, 0.1) as game:
        report("start", game.started.ms, "ms")
        # Exploring is last, since it may meet a beast, and the other commands would be refused.
        for work, keys in [("rest for an hour, and save", "R"), ("scroll", "LH"), ("the goal's next step", "\r"),
                           ("list the known places", "tq"), ("open crafting", "cq"), ("plan an ending", "psq"),
                           ("explore, up to 40 hexes", "o")]:
            report(work, median(time_command(game, keys) for _ in range(5)), "ms")
        report_idling(game)
        resident = game.resident_mib()
        report("save and quit", game.key("Q", 0.1).ms, "ms", peak_mib=resident)
    with Timed(command, home, 0.1) as game:
        report("resume", game.started.ms, "ms")


def write_large_map(home: Path) -> Path:
    """One generated world, laid out five by eight."""
    world = ask(home, "--seed", SEEDS[0], "--export-map")
    for plane in "rows", "heights":
        world[plane] = [row * 5 for row in world[plane]] * 8
    world.pop("water", None)
    (home / "large.json").write_text(json.dumps(world))
    return home / "large.json"


def main() -> None:
    heading("hexworld at 80x24")
    report_walks((80, 24), measure_peers(), with_targets=True)
    heading("hexworld at 200x60")
    report_walks((200, 60), {}, with_targets=False)
    with tempfile.TemporaryDirectory() as small, tempfile.TemporaryDirectory() as large:
        heading("hexworld's commands, in a world of 96x64")
        report_commands(Path(small), ["--seed", SEEDS[0]])
        heading("hexworld's commands, on a map of 480x512")
        report_commands(Path(large), ["--map", write_large_map(Path(large))])


if __name__ == "__main__":
    main()
