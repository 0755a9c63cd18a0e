"""Whatever the painter is asked to show, a terminal emulator ends with exactly that screen."""
import json
import os
import re
import subprocess

import pytest
from pyte.graphics import FG_ANSI, FG_BG_256

from support.paths import BUILD
from support.terminal import Screen, Stream

BOLD, REVERSE, UNDERLINE = 1, 2, 4
INDEXED = 1 << 24


class PlainErasingScreen(Screen):
    """A terminal without bce, which erases to its own background."""

    def erase_plainly(self, erase, *arguments, **options):
        pen, self.cursor.attrs = self.cursor.attrs, self.default_char
        erase(*arguments, **options)
        self.cursor.attrs = pen

    def erase_in_line(self, *arguments, **options):
        self.erase_plainly(super().erase_in_line, *arguments, **options)

    def erase_characters(self, *arguments):
        self.erase_plainly(super().erase_characters, *arguments)


def colour_name(colour):
    value = colour & 0xffffff
    if colour & INDEXED:
        return FG_ANSI[30 + value] if value < 8 else FG_BG_256[value]
    return f"{value:06x}" if colour else "default"


def visible(glyph, foreground, background, bold, reverse, underline):
    if glyph == " " and not reverse and not underline:
        return background
    return glyph, foreground, background, bold, reverse, underline


def intended(frame):
    return [visible(chr(glyph), colour_name(foreground), colour_name(background),
                    *(bool(style & bit) for bit in (BOLD, REVERSE, UNDERLINE)))
            for glyph, foreground, background, style in frame["cells"]]


def shown(screen):
    cells = (screen.buffer[y][x] for y in range(screen.lines) for x in range(screen.columns))
    return [visible(cell.data, cell.fg, cell.bg, cell.bold, cell.reverse, cell.underscore) for cell in cells]


def play(term, width, height, count):
    """Returns all that was sent."""
    lines = subprocess.run([BUILD / "tests/e2e/paint_frames", term, str(width), str(height), str(count)],
                           env={**os.environ, "TERM": term}, stdin=subprocess.DEVNULL, capture_output=True,
                           check=True).stdout.splitlines()
    frames = [json.loads(line) for line in lines]
    assert len(frames) == count
    screen = (Screen if frames[0]["erases_in_colour"] else PlainErasingScreen)(width, height)
    stream = Stream(screen)
    for number, frame in enumerate(frames):
        stream.feed(frame["sent"].encode())
        end = None if frame["has_last_cell"] else -1
        assert shown(screen)[:end] == intended(frame)[:end], f"frame {number}: {frame['sent']!r}"
        assert [screen.cursor.x, screen.cursor.y] == frame["cursor"][:2]
    return "".join(frame["sent"] for frame in frames)


@pytest.mark.parametrize("term", ["xterm-256color", "tmux-256color", "screen", "linux", "vt100", "rxvt", "hurd",
                                  "cons25", "ansi"])
def test_random_changes_and_slides_end_as_intended(term):
    play(term, 37, 12, 120)


def test_a_large_screen_takes_several_batches_and_every_kind_of_sequence():
    sent = play("xterm-256color", 150, 50, 10)
    assert set(re.findall(r"\x1b\[[\d;]*([A-Za-z@])", sent)) >= set("ABCDHKXP@rm")
