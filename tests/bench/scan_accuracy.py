"""How often the scanner is right, and where its weights come from.

The weights in src/art/scan/judge.c are a logistic regression of the cues on real and drawn tiles.
This repeats the fit with each real family left out in turn. With --weights it prints the full fit.
"""
import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import ImageChops

from bench.harness import heading, report, skipped
from support import drawn_tiles, labelled_tiles
from support.labelled_tiles import Tile, count_errors, grouped, png, scan_with_outlines
from support.paths import BUILD, SOURCE

Numbers = NDArray[np.float64]
REAL_SHARE = 0.6  # of the drawn tiles' say
RIDGE = 3e-6

# A cue may count only the way that its reason says, which keeps the fit from chasing quirks.
AGAINST = {"SIDE_DEEP", "SIDE_CORE", "SIDE_ROOTED", "EXIT_ASIDE"}
EITHER_WAY = {"SIDE_BIAS", "SIDE_IS_SQUARE", "EXIT_BIAS"}


@dataclass
class Table:
    """A row for each edge of each tile."""
    cues: Numbers  # each cue twice: by the tile's solidity, and by the rest
    is_set: Numbers
    tile: NDArray[np.int64]


def cue_names(kind: str) -> list[str]:
    prefix = "SIDE" if kind == "edge" else "EXIT"
    return re.findall(rf"^    ({prefix}_(?!CUES)\w+),", (SOURCE / "src/art/scan/cues.h").read_text(), re.M)


def tabulate(tiles: list[Tile]) -> Table:
    kind, rows = tiles[0].kind, []
    number = {id(tile): index for index, tile in enumerate(tiles)}
    count = len(cue_names(kind))
    with tempfile.TemporaryDirectory() as folder:
        for group in grouped(tiles, lambda tile: tile.polygon):
            files = [Path(folder, f"{number[id(tile)]}.png") for tile in group]
            for file, tile in zip(files, group):
                file.write_bytes(tile.png)
            lines = subprocess.check_output([BUILD / "tests/bench/scan_cues", kind, group[0].polygon, *files])
            for tile, line in zip(group, lines.splitlines()):
                solidity, *cues = map(float, line.split())
                bits = range(6) if tile.shape != "square" else range(0, 8, 2 if kind == "edge" else 1)
                rows += [(np.outer(np.reshape(cues, (8, -1))[bit, :count], (solidity, 1 - solidity)).ravel(),
                          tile.mask >> bit & 1, number[id(tile)]) for bit in bits]
    return Table(*map(np.array, zip(*rows)))


def regress(cues: Numbers, is_set: Numbers, say: Numbers) -> Numbers:
    weights = np.zeros(cues.shape[1])
    for _ in range(14):
        chance = 1 / (1 + np.exp(-np.clip(cues @ weights, -30, 30)))
        curvature = (cues.T * (say * chance * (1 - chance))) @ cues + RIDGE * np.eye(len(weights))
        weights -= np.linalg.solve(curvature, cues.T @ (say * (chance - is_set)) + RIDGE * weights)
    return weights


def fit(kind: str, table: Table, say: Numbers) -> Numbers:
    signs = np.repeat([0 if name in EITHER_WAY else -1 if name in AGAINST else 1 for name in cue_names(kind)], 2)
    used = np.ones(len(signs), bool)
    while True:
        weights = np.zeros(len(signs))
        weights[used] = regress(table.cues[:, used], table.is_set, say / say.sum())
        if (weights * signs >= 0).all():
            return weights
        used[(weights * signs).argmin()] = False


def combined(tiles: list[Tile]) -> list[Tile]:
    """Real overlays laid over others of their set, since few real ones have edges apart."""
    random, made = np.random.default_rng(0), []
    for group in grouped((tile for tile in tiles if tile.shape != "square"), lambda tile: tile.set):
        for tile in group:
            if apart := [other for other in group if not other.mask & tile.mask]:
                other = apart[random.integers(len(apart))]
                made.append(replace(tile, png=png(ImageChops.lighter(tile.image, other.image)),
                                    mask=tile.mask | other.mask))
    return made


def misplaced(tiles: list[Tile]) -> list[Tile]:
    """Real paths under outlines a little too wide, tall or narrow, since real outlines are not exact."""
    made = []
    for number, tile in enumerate(tiles):
        corners = np.reshape([float(value) for value in tile.polygon.split(",")], (-1, 2))
        stretch = [(1.08, 1), (1, 1.08), (0.95, 1), (1.05, 1.05), (1.04, 0.97)][number % 5]
        corners = (corners - corners.mean(0)) * stretch + corners.mean(0)
        made.append(replace(tile, polygon=",".join(f"{value:g}" for value in corners.ravel())))
    return made


def leave_families_out(kind: str, real: list[Tile], drawn: list[Tile]) -> None:
    extra = combined(real) if kind == "edge" else misplaced(real)
    tiles = real + extra + drawn
    table = tabulate(tiles)
    says = [REAL_SHARE / len(real + extra)] * len(real + extra) + [1 / len(drawn)] * len(drawn)
    say = np.array(says)[table.tile]
    if "--weights" in sys.argv:
        for name, (solid, loose) in zip(cue_names(kind), fit(kind, table, say).reshape(-1, 2)):
            print(f"    [{name}] = {{{solid:.1f}F, {loose:.1f}F}},")
        return

    families = np.array([tile.family for tile in tiles])[table.tile]
    odds = np.zeros(len(say))
    for family in {tile.family for tile in real}:
        left_out = families == family
        odds[left_out] = table.cues[left_out] @ fit(kind, table, say * ~left_out)
    wrong = {tile for tile in table.tile[(odds > 0) != table.is_set] if tile < len(real)}
    report(f"{len(real)} real {kind} tiles, each family left out of the fit", len(wrong), "errors")


def measure(name: str, tiles: list[Tile]) -> None:
    answers = scan_with_outlines(tiles)
    darts = ("darts", count_errors(scan_with_outlines(tiles, method="darts"))) if tiles[0].kind == "edge" else None
    doubtful = [pair for pair in answers if pair[1]["doubtful"]]
    report(f"{len(tiles)} {name}", count_errors(answers), "errors", peer=darts if count_errors(answers) else None)
    report(f"  of them among the {len(doubtful)} doubtful tiles", count_errors(doubtful), "errors")


def measure_sets(name: str, sets: list[list[Tile]]) -> None:
    report(f"{sum(map(len, sets))} {name}", sum(count_errors(scan_with_outlines(each)) for each in sets), "errors")


def measure_path_sets(real: list[Tile]) -> None:
    random = np.random.default_rng(3)
    sets = grouped((tile for tile in real if tile.kind == "path"), lambda tile: tile.set)
    lifted = [[drawn_tiles.lifted(tile, tile.image.height // 9) for tile in each] for each in sets]
    measure_sets("real paths lifted a ninth of their frame, set by set", lifted)
    measure_sets("of them one at a time", [[tile] for each in lifted for tile in each])
    measure_sets("drawn paths that join, in sets lifted by up to 0.4 of the apothem",
                 [drawn_tiles.path_set(frame, style, 24, random.choice([0, .2, .4]), random)
                  for style in drawn_tiles.PATH_STYLES for frame in drawn_tiles.FRAMES])


def main() -> None:
    heading("Scanner accuracy (a tile is an error if any edge is wrong)")
    if not (labelled_tiles.HAS_WESNOTH and labelled_tiles.HAS_FREECIV):
        return skipped("accuracy", "the lists of labelled tiles, wesnoth-1.16-data and freeciv-data")
    real = labelled_tiles.wesnoth() + labelled_tiles.freeciv()
    fitted, fresh = drawn_tiles.draw_all(50, seed=1), drawn_tiles.draw_all(20, seed=2)
    for kind in "edge", "path":
        def of_kind(tiles: list[Tile]) -> list[Tile]:
            return [tile for tile in tiles if tile.kind == kind]

        leave_families_out(kind, of_kind(real), of_kind(fitted))
        if "--weights" not in sys.argv:
            measure(f"real {kind} tiles, which the weights were fitted to", of_kind(real))
            measure(f"new {kind} tiles in the drawn styles of the fit", of_kind(fresh))
    if "--weights" not in sys.argv:
        measure_path_sets(real)


if __name__ == "__main__":
    main()
