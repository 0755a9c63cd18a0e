#!/usr/bin/python3
"""Draws sheet.png, and with an autotiled to run, picture.png: the sheet beside map.json's picture.

usage: contrib/example/draw.py [AUTOTILED]
"""
import io
import math
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from PIL import Image, ImageDraw

HERE = Path(__file__).resolve().parent
SIZE = 16
Shader = Callable[[int, int], str | None]
Corners = tuple[int, int, int, int]  # NW, NE, SW, SE

INKS = {
    "w": "#3f86cf", "v": "#5ea3e0", "V": "#9bd0f2", "u": "#62b8dc", "U": "#8ddbe6", "F": "#f4fbf8",
    "s": "#eed595", "t": "#dfbf7c", "T": "#f9e9b8", "m": "#cfa96c", "p": "#e98f8f",
    "g": "#72b84a", "h": "#5ba241", "H": "#97d05c", "k": "#417f3a", "e": "#9a6b3f", "y": "#ffe36b",
    "f": "#27694a", "l": "#368453", "L": "#56a55c", "d": "#1c4f40", "o": "#143832",
    "b": "#b07a45", "B": "#dba765", "n": "#5d3a26", "r": "#8d93a3", "R": "#c2c7d1", "q": "#565b6e",
}
WAVES = {(2, 3): "v", (3, 2): "v", (4, 2): "v", (5, 3): "v", (10, 11): "v", (11, 10): "v", (12, 10): "v", (13, 11): "v"}
GRAINS = {(3, 4): "t", (11, 2): "T", (12, 7): "t", (6, 10): "T", (4, 13): "t", (13, 13): "T", (8, 6): "t"}
BLADES = {(3, 4): "h", (4, 5): "h", (5, 4): "h", (10, 11): "h", (11, 12): "h", (12, 11): "h",
          (11, 3): "H", (4, 12): "H"}

DETAILS = {
    "glint": ["..V..", ".VFV.", "..V.."], "ripple": [".vvv..", "v...vv"],
    "shell": [".FF.", "FpFp", ".mm."], "pebbles": ["Rr...", "mm.R.", "...m."],
    "daisy": [".F.", "FyF", ".F.", ".h."], "tuft": ["H.H.H", "hHhHh", ".hhh."], "poppy": ["p..", "h.p", "..h"],
}
PROPS = [
    ["....qqqq....", "..qqRRRrqq..", ".qRRRRrrrrq.", ".qRRrrrrrrq.", "qRrrrrrrrqrq", "qrrrrrrqqrrq", ".qqqqqqqqqq."],
    ["..oooooo..", ".oLLLllfo.", "oLLpLllpfo", "oLlllplffo", "olplfffdfo", ".offdfddo.", "..oooooo.."],
    ["nnnnnnnnnn", "nBBBBBBBBn", "nBnnBnnnBn", "nbbbbbbbbn", "nnnnnnnnnn", "....nbn...", "....nbn...", "....nnn..."],
    [".....nF.....", ".....nFF....", ".....nFFF...", ".....nFFFF..", ".....nFFFFR.", ".....n......",
     "nnnnnnnnnnnn", ".nBBBBBBBBn.", "..nbbbbbbn..", "...nnnnnn..."],
    ["...nnnnnn...", "..nppppppn..", ".nppppppppn.", "nppppppppppn", "nnnnnnnnnnnn", ".nTTTTTTTTn.",
     ".nTvTnnTvTn.", ".nTTTnbTTTn.", ".nnnnnnnnnn."],
]


def water(x: int, y: int) -> str:
    return WAVES.get((x, y), "w")


def sand(x: int, y: int) -> str:
    return GRAINS.get((x, y), "s")


def grass(x: int, y: int) -> str:
    return BLADES.get((x, y), "g")


def corner_depth(corners: Corners, x: float, y: float, sway: float) -> float:
    """About how many pixels within the terrain a point is. Neighbouring tiles agree on their rims."""
    u, v = (min(max((at + 0.5) / SIZE, 0), 1) for at in (x, y))
    wave = sway * (math.sin(2 * math.tau * u + 1) + math.sin(2 * math.tau * v + 2.4)) / 2
    distances = [math.hypot(u - right, v - low) * SIZE for low in (0, 1) for right in (0, 1)]
    if sum(corners) == 2 and corners[0] != corners[3]:
        return wave + SIZE * sum((0.5 - abs(u - i % 2) - abs(v - i // 2) + 0.5) for i in range(4) if corners[i]) / 2
    if sum(corners) == 3:
        return wave + distances[corners.index(0)] - SIZE / 2
    return wave + SIZE / 2 - min(distance for distance, is_set in zip(distances, corners) if is_set)


def shore(corners: Corners) -> Shader:
    def shade(x: int, y: int) -> str:
        depth = corner_depth(corners, x, y, 0.7)
        for limit, ink in (-5, water(x, y)), (-3, "u"), (-1.4, "U"), (-0.2, "F"), (1, "m"), (2.2, "t"):
            if depth < limit:
                return ink
        return sand(x, y)
    return shade


def lawn(corners: Corners) -> Shader:
    def shade(x: int, y: int) -> str:
        depth, above = (corner_depth(corners, x, y - rise, 1.1) for rise in (0, 2))
        if depth < 0:
            return "e" if above > 0 else "t" if depth > -1 else sand(x, y)
        if depth < 1.1:
            return "k"
        return "H" if depth < 2.3 and above < depth else grass(x, y)
    return shade


def leaves(x: int, y: int) -> str:
    """Round crowns in staggered rows, lit from the upper left."""
    crowns = [(x - column * 8 - row % 2 * 4 + 0.5, y - row * 8 - 3.5)
              for row in (2, 1, 0, -1) for column in range(-1, 3)]
    for dx, dy in sorted(crowns, key=lambda crown: -crown[1]):
        if math.hypot(dx, dy) < 4.6:
            light = math.hypot(dx + 1, dy + 1.4)
            return "L" if light < 1.5 else "l" if light < 3.1 else "f" if light < 4.8 else "d"
    return "d"


def wood(mask: int) -> Shader:
    def depth(x: int, y: int) -> float:
        reach = [y - 0.5, SIZE - 1.5 - x, SIZE - 4.5 - y, x - 0.5]
        found = [reach[side] for side in range(4) if not mask >> 2 * side & 1] + [9.0]
        for side in range(4):
            a, b = reach[side], reach[(side + 1) % 4]
            before, corner, after = (mask >> (2 * side + i) % 8 & 1 for i in range(3))
            if before and after and not corner:
                found.append(math.hypot(max(a + 1, 0), max(b + 1, 0)) - 2.5)
            elif not before and not after and max(a, b) < 5:
                found.append(5 - math.hypot(5 - a, 5 - b))
        return min(found) - 1 + (abs(math.sin(math.pi * (x + 0.5) / 8)) + abs(math.sin(math.pi * (y + 0.5) / 8))) * 0.6

    def shade(x: int, y: int) -> str:
        if depth(x, y) >= 0:
            return "o" if depth(x, y) < 1 else leaves(x, y)
        if y > SIZE // 2 and depth(x, y - 3) >= 0:
            return {3: "b", 4: "n"}.get(x % 8, "k")
        return grass(x, y)
    return shade


def fence(mask: int) -> Shader:
    def shade(x: int, y: int) -> str | None:
        if 6 <= x <= 9 and 3 <= y <= 12:
            return "n" if x in (6, 9) or y in (3, 12) else "B" if y < 6 else "b"
        if mask & (64 if x < 8 else 4):
            return {5: "B", 6: "n", 9: "b", 10: "n"}.get(y) or shade_upright(x, y)
        return shade_upright(x, y)

    def shade_upright(x: int, y: int) -> str | None:
        return {7: "B", 8: "n"}.get(x) if mask & (1 if y < 8 else 16) else None
    return shade


def stamped(rows: list[str], under: Shader) -> Shader:
    left, top = (SIZE - len(rows[0])) // 2, (SIZE - len(rows)) // 2
    inks = {(left + x, top + y): ink for y, row in enumerate(rows) for x, ink in enumerate(row) if ink != "."}
    return lambda x, y: inks.get((x, y)) or under(x, y)


def corner_block(shader: Callable[[Corners], Shader], full: Shader) -> list[list[Shader]]:
    """An island, its four inner corners and the two diagonals."""
    rows = ["0001 0011 0010 1110 1101", "0101 1111 1010 1011 0111", "0100 1100 1000 1001 0110"]
    return [[full if word == "1111" else shader((int(word[0]), int(word[1]), int(word[2]), int(word[3])))
             for word in row.split()] for row in rows]


def draw_sheet() -> Image.Image:
    woods = [[28, 124, 112, 247, 223], [31, 255, 241, 253, 127], [7, 199, 193]]
    fences = [[20, 84, 80, 16], [21, 85, 81, 17], [5, 69, 65, 1], [4, 68, 64, 0]]
    grounds = [(water, "glint ripple"), (sand, "shell pebbles"), (grass, "daisy tuft poppy")]
    blocks: list[tuple[int, int, list[list[Shader]]]] = [
        (0, 0, corner_block(shore, sand)), (0, 3, corner_block(lawn, grass)),
        (0, 6, [[wood(mask) for mask in row] for row in woods]),
        (5, 0, [[ground, *(stamped(DETAILS[name], ground) for name in names.split())] for ground, names in grounds]),
        (5, 3, [[fence(mask) for mask in row] for row in fences]),
        (4, 8, [[stamped(prop, lambda x, y: None) for prop in PROPS]]),
    ]
    sheet = Image.new("RGBA", (9 * SIZE, 9 * SIZE))
    draw = ImageDraw.Draw(sheet)
    for left, top, rows in blocks:
        for column, row, shader in ((x, y, shader) for y, line in enumerate(rows) for x, shader in enumerate(line)):
            for y, x in (divmod(i, SIZE) for i in range(SIZE * SIZE)):
                if ink := shader(x, y):
                    draw.point(((left + column) * SIZE + x, (top + row) * SIZE + y), INKS[ink])
    return sheet


def draw_picture(sheet: Image.Image, autotiled: str) -> Image.Image:
    png = subprocess.check_output([autotiled, "render", "--tileset", HERE / "sheet.png", HERE / "map.json"])
    land = Image.open(io.BytesIO(png)).convert("RGBA")
    margin, gap = SIZE // 2, 3 * SIZE
    picture = Image.new("RGBA", (sheet.width + land.width + gap + 2 * margin, land.height + 2 * margin), "#22252e")
    picture.alpha_composite(sheet, (margin, (picture.height - sheet.height) // 2))
    picture.alpha_composite(land, (margin + sheet.width + gap, margin))
    x, y = margin + sheet.width + gap // 2, picture.height // 2
    arrow = [(-13, -3), (2, -3), (2, -10), (13, 0), (2, 10), (2, 3), (-13, 3)]
    ImageDraw.Draw(picture).polygon([(x + dx, y + dy) for dx, dy in arrow], INKS["R"])
    return picture.resize((2 * picture.width, 2 * picture.height), Image.Resampling.NEAREST).quantize(64)


def main() -> None:
    sheet = draw_sheet()
    sheet.save(HERE / "sheet.png", optimize=True)
    if sys.argv[1:]:
        draw_picture(sheet, sys.argv[1]).save(HERE / "picture.png", optimize=True)


if __name__ == "__main__":
    main()
