#!/usr/bin/python3
"""Turns a captured terminal screen into a PNG, with block and box glyphs drawn exactly.

usage: tmux capture-pane -e -p -N | contrib/screen2png.py OUT.png
Needs Debian's python3-pil, python3-pyte and fonts-dejavu-core.
"""
import sys

import pyte
from PIL import Image, ImageDraw, ImageFont

WIDTH, HEIGHT = 10, 20
FONT = "/usr/share/fonts/truetype/dejavu/DejaVuSansMono{}.ttf"
FONT_SIZE, BASELINE = 16, 15
HUES = ["black", "red", "green", "brown", "blue", "magenta", "cyan", "white"]
NORMAL = "000000 c23621 25902c b8942a 2a4fc0 b040b8 2aa8b4 c0c0c0".split()
BRIGHT = "606060 ff6450 58e050 f0e050 6890ff f070f0 60e8f0 ffffff".split()
NAMED = dict(zip(HUES, NORMAL)) | {f"bright{hue}": rgb for hue, rgb in zip(HUES, BRIGHT)}
NAMED |= {"brightyellow": BRIGHT[3], "bfightmagenta": BRIGHT[5]}  # as pyte spells them

Box = tuple[float, float, float, float]
LEFT, RIGHT = (0, 0.45, 0.6, 0.55), (0.4, 0.45, 1, 0.55)
UP, DOWN = (0.4, 0, 0.6, 0.55), (0.4, 0.45, 0.6, 1)
SHAPES: dict[str, list[Box]] = {
    "▀": [(0, 0, 1, 0.5)], "▐": [(0.5, 0, 1, 1)], "─": [LEFT, RIGHT], "│": [UP, DOWN],
    "├": [UP, DOWN, RIGHT], "┤": [UP, DOWN, LEFT], "┬": [LEFT, RIGHT, DOWN],
    "┴": [LEFT, RIGHT, UP], "┼": [LEFT, RIGHT, UP, DOWN],
    **dict.fromkeys("┌╭", [RIGHT, DOWN]), **dict.fromkeys("┐╮", [LEFT, DOWN]),
    **dict.fromkeys("└╰", [RIGHT, UP]), **dict.fromkeys("┘╯", [LEFT, UP]),
    **{chr(0x2580 + eighths): [(0, 1 - eighths / 8, 1, 1)] for eighths in range(1, 9)},
    **{chr(0x2590 - eighths): [(0, 0, eighths / 8, 1)] for eighths in range(1, 8)},
}


def colour(name: str, default: str) -> str:
    return "#" + (default if name == "default" else NAMED.get(name, name))


def parse(capture: str) -> pyte.Screen:
    """The capture's lines on a screen just large enough for them."""
    lines = capture.removesuffix("\n").split("\n")
    screen = pyte.Screen(max(map(len, lines)) + 1, len(lines))
    pyte.Stream(screen).feed("\r\n".join(lines))
    screen.resize(columns=max(max(row, default=0) for row in screen.buffer.values()) + 1)
    return screen


def render(screen: pyte.Screen) -> Image.Image:
    fonts = [ImageFont.truetype(FONT.format(weight), FONT_SIZE) for weight in ("", "-Bold")]
    image = Image.new("RGB", (screen.columns * WIDTH, screen.lines * HEIGHT))
    for y in range(screen.lines):
        for x in range(screen.columns):
            cell = screen.buffer[y][x]
            ink, paper = colour(cell.fg, "d0d0d0"), colour(cell.bg, "000000")
            if cell.reverse:
                ink, paper = paper, ink
            tile = Image.new("RGB", (WIDTH, HEIGHT), paper)
            pen = ImageDraw.Draw(tile)
            for left, top, right, bottom in SHAPES.get(cell.data, []):
                pen.rectangle((round(left * WIDTH), round(top * HEIGHT),
                               round(right * WIDTH) - 1, round(bottom * HEIGHT) - 1), ink)
            if cell.data.strip() and cell.data not in SHAPES:
                pen.text((0, BASELINE), cell.data, ink, fonts[cell.bold], anchor="ls")
            if cell.underscore:
                pen.line((0, HEIGHT - 2, WIDTH, HEIGHT - 2), ink)
            image.paste(tile, (x * WIDTH, y * HEIGHT))
    return image


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    render(parse(sys.stdin.buffer.read().decode(errors="replace"))).save(sys.argv[1], optimize=True)


if __name__ == "__main__":
    main()
