"""The two parts that we wrote in place of a library call, each beside that call."""
import json
import struct
import subprocess
import tempfile
from pathlib import Path

from pyte.graphics import FG_BG_256

from bench.game import SEEDS, ask, longest_walk, neighbours
from bench.harness import heading, report
from support.daemon import autotiled
from support.paths import BUILD
from support.terminal import Game


def packed(game: Game) -> bytes:
    """The screen as refresh_bench reads it. A blank keeps the foreground before it, which is the cheapest."""
    def index(colour: str) -> int:
        return FG_BG_256.index(colour, 16) if colour in FG_BG_256[16:] else 7

    cells, foreground = [], 7
    for y in range(game.screen.lines):
        for x in range(game.screen.columns):
            cell = game.screen.buffer[y][x]
            foreground = foreground if cell.data == " " else index(cell.fg)
            cells.append(struct.pack("3i", ord(cell.data), foreground, index(cell.bg)))
    return b"".join(cells)


def bytes_of_walk(home: Path, seed: str) -> tuple[int, int]:
    """Ours and refresh()'s, for the keys of game.py's long walk out and back."""
    out = longest_walk(ask(home, "--seed", seed, "--export-map"))
    cells = out + out[-2::-1]
    with Game("--seed", seed, "--player", seed, env={"HOME": str(home), "XDG_STATE_HOME": None}) as game:
        screens, start = [packed(game)], len(game.output)
        for here, there in zip(cells, cells[1:]):
            game.press(next(key for key, cell in neighbours(here).items() if cell == there))
            screens.append(packed(game))
        ours = len(game.output) - start
    sizes = subprocess.check_output([BUILD / "tests/bench/refresh_bench"], input=b"".join(screens)).split()
    return ours, sum(map(int, sizes[1:]))


def main() -> None:
    heading("Our painter and PNG writer, beside the library calls")
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        ours, theirs = map(sum, zip(*(bytes_of_walk(home, seed) for seed in SEEDS[:3])))
        report("three walks out and back, in 256 colours", ours / 1000, "kB", peer=("refresh()", theirs / 1000))

        world = json.dumps(ask(home, "--seed", SEEDS[0], "--export-map")).encode()
        autotiled("render", "-", "-o", home / "world.png", stdin=world)
        printed = subprocess.check_output([BUILD / "tests/bench/png_bench", home / "world.png"])
        seconds, size, their_seconds, their_size = map(float, printed.split())
        report("write the picture of a world", seconds * 1000, "ms", peer=("libpng", their_seconds * 1000))
        report("its size", size / 1e6, "MB", peer=("libpng", their_size / 1e6))


if __name__ == "__main__":
    main()
