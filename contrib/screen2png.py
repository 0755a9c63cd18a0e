#!/usr/bin/python3
"""Turns a captured terminal screen into a PNG, with block and box glyphs drawn exactly.

usage: tmux capture-pane -e -p -N | contrib/screen2png.py OUT.png
Needs Debian's python3-pil and fonts-dejavu-core.
"""
import re
import sys
from collections.abc import Iterator
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

WIDTH, HEIGHT = 10, 20
FONT = "/usr/share/fonts/truetype/dejavu/DejaVuSansMono{}.ttf"
FONT_SIZE, BASELINE = 16, 15
BASIC = ("000000 c23621 25902c b8942a 2a4fc0 b040b8 2aa8b4 c0c0c0 "
         "606060 ff6450 58e050 f0e050 6890ff f070f0 60e8f0 ffffff").split()
CUBE = "00 5f 87 af d7 ff".split()
PALETTE = [*BASIC, *(r + g + b for r in CUBE for g in CUBE for b in CUBE),
           *(f"{grey:02x}" * 3 for grey in range(8, 248, 10))]
BOLD, UNDERLINE, REVERSE = 1, 4, 7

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


class Style(NamedTuple):
    ink: str = "d0d0d0"
    paper: str = "000000"
    flags: frozenset[int] = frozenset()


Screen = list[list[tuple[str, Style]]]


def extended_colour(codes: Iterator[int]) -> str:
    if next(codes) == 5:
        return PALETTE[next(codes)]
    return "".join(f"{next(codes):02x}" for _ in range(3))


def restyle(style: Style, parameters: str) -> Style:
    """The style after one SGR sequence."""
    codes = iter(int(code or 0) for code in parameters.split(";"))
    for code in codes:
        group, digit = divmod(code, 10)
        if group in (3, 4, 9, 10):
            is_paper = group in (4, 10)
            if digit == 8:
                colour = extended_colour(codes)
            elif digit == 9:
                colour = Style().paper if is_paper else Style().ink
            else:
                colour = PALETTE[digit + 8 * (group > 4)]
            style = style._replace(paper=colour) if is_paper else style._replace(ink=colour)
        elif group == 2:
            style = style._replace(flags=style.flags - {BOLD if digit == 2 else digit})
        else:
            style = style._replace(flags=style.flags | {code}) if code else Style()
    return style


def parse(capture: str) -> Screen:
    screen: Screen = [[]]
    style = Style()
    for parameters, glyph in re.findall(r"\x1b\[([0-9;]*)m|(.)", capture.rstrip("\n"), re.DOTALL):
        if glyph == "\n":
            screen.append([])
        elif glyph:
            screen[-1].append((glyph, style))
        else:
            style = restyle(style, parameters)
    return screen


def render(screen: Screen) -> Image.Image:
    fonts = [ImageFont.truetype(FONT.format(weight), FONT_SIZE) for weight in ("", "-Bold")]
    image = Image.new("RGB", (max(1, *map(len, screen)) * WIDTH, len(screen) * HEIGHT))
    for y, line in enumerate(screen):
        for x, (glyph, style) in enumerate(line):
            ink, paper = "#" + style.ink, "#" + style.paper
            if REVERSE in style.flags:
                ink, paper = paper, ink
            tile = Image.new("RGB", (WIDTH, HEIGHT), paper)
            pen = ImageDraw.Draw(tile)
            for left, top, right, bottom in SHAPES.get(glyph, []):
                pen.rectangle((round(left * WIDTH), round(top * HEIGHT),
                               round(right * WIDTH) - 1, round(bottom * HEIGHT) - 1), ink)
            if glyph != " " and glyph not in SHAPES:
                pen.text((0, BASELINE), glyph, ink, fonts[BOLD in style.flags], anchor="ls")
            if UNDERLINE in style.flags:
                pen.line((0, HEIGHT - 2, WIDTH, HEIGHT - 2), ink)
            image.paste(tile, (x * WIDTH, y * HEIGHT))
    return image


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    render(parse(sys.stdin.buffer.read().decode(errors="replace"))).save(sys.argv[1], optimize=True)


if __name__ == "__main__":
    main()
