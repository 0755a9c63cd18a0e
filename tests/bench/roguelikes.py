"""A stopwatch for programs on a terminal, and the roguelikes that the game is measured beside."""
import os
import random
import re
import select
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from support.terminal import Terminal

STEPS = 100


@dataclass
class Reply:
    size: int
    ms: float  # to the last byte


@dataclass
class Figures:
    start_ms: float
    steps: list[Reply] = field(default_factory=list)
    resident_mib: float = 0


class Timed(Terminal):
    """Reads with the emulator out of the way, so that only the program is timed."""

    def __init__(self, argv: list[str | Path], home: Path, quiet: float, size: tuple[int, int] = (80, 24),
                 env: dict[str, str] | None = None) -> None:
        scratch = {"HOME": str(home), "XDG_STATE_HOME": None, "XDG_CONFIG_HOME": None}
        super().__init__(argv, size, env={**scratch, **(env or {})})
        self.started = self.reply(time.perf_counter(), quiet)

    def is_busy(self) -> bool:
        return Path(f"/proc/{self.process.pid}/stat").read_text().rsplit(")")[-1].split()[0] in "RD"

    def reply(self, start: float, quiet: float) -> Reply:
        data, last = b"", start
        while (ready := select.select([self.master], [], [], quiet)[0]) or self.is_busy():
            if ready:
                data += os.read(self.master, 1 << 16)
                last = time.perf_counter()
        self.stream.feed(data)
        return Reply(len(data), (last - start) * 1000)

    def key(self, key: str, quiet: float = 0.01) -> Reply:
        start = time.perf_counter()
        self.write(key)
        return self.reply(start, quiet)

    def resident_mib(self) -> float:
        return int(Path(f"/proc/{self.process.pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1024


def wander(game: Timed, keys: str, start_ms: float) -> Figures:
    """Steps at random; `keys` go west, south, north and east. Only a step onto floor counts."""
    chance, figures = random.Random(1), Figures(start_ms)
    for _ in range(STEPS * 4):
        if re.search("-more-", game.text, re.I):
            game.key(" ", 0.05)
            continue
        rows = game.text.splitlines()
        x, y = max((x, y) for y, row in enumerate(rows) for x, sign in enumerate(row[:-1]) if sign == "@")
        around = dict(zip(keys, (rows[y][x - 1], rows[y + 1][x], rows[y - 1][x], rows[y][x + 1])))
        floor = [key for key, sign in around.items() if sign in ".·"]
        reply = game.key(chance.choice(floor or keys), 0.03)
        if floor and reply.size:
            figures.steps.append(reply)
        if len(figures.steps) == STEPS:
            break
    figures.resident_mib = game.resident_mib()
    return figures


def nethack(home: Path) -> Figures:
    installed = Path("/usr/lib/games/nethack")
    (home / "save").mkdir()
    for name in "perm", "record", "logfile", "xlogfile":
        (home / name).touch()
    for name in "nhdat", "symbols":
        (home / name).symlink_to(installed / name)
    with Timed([installed / "nethack-console", "-d", home, "-u", "bench-Val-Hum-Fem-Law"], home, 0.3,
               env={"NETHACKOPTIONS": "color,time,nomail,pettype:none"}) as game:
        return wander(game, "hjkl", game.started.ms)


def crawl(home: Path) -> Figures:
    argv: list[str | Path] = ["/usr/games/crawl", "-species", "Mi", "-background", "Fi", "-seed", "1",
                              "-extra-opt-first", "weapon=war axe", "-name"]
    with Timed([*argv, "warm"], home, 1):  # its first run builds caches
        pass
    with Timed([*argv, "bench"], home, 1) as game:
        return wander(game, "hjkl", game.started.ms)


def angband(home: Path) -> Figures:
    folders = [f"-d{kind}={home}" for kind in ("save", "user", "apex")]
    with Timed(["/usr/games/angband", "-mgcu", "-ubench", *folders, "--", "-n1"], home, 0.3) as game:
        creation = sum(game.key(key, 0.2).ms for key in " aaa\r\r\r ")
        return wander(game, "4286", game.started.ms + creation)


PEERS: dict[str, tuple[str, Callable[[Path], Figures]]] = {
    "NetHack": ("nethack-console", nethack), "Crawl": ("crawl", crawl), "Angband": ("angband", angband)}
