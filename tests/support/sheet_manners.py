"""Manners of drawing a border that are no ground on another, in arrangements that no engine names."""
import random
from dataclasses import replace

from support.painted_sheets import (A2, BARS, BLOB, BLUE, CORNER, EDGE, GREEN, GREY, INNER, ISLAND, SAND, PaintedSheet,
                                    Style, in_rows)

DARK, BROWN, SNOW = (24, 20, 30), (130, 90, 50), (230, 235, 240)
POND = [[247, 199, 223], [241, None, 31], [253, 124, 127]]


def lips(north=0, east=0, south=0, west=0, colour=BROWN):
    return tuple((depth, colour if depth else None) for depth in (north, east, south, west))


def dungeon(chance, _):
    """Walls stand back from a rim that is as dark as the floor."""
    wall = chance.uniform(0.2, 0.3)
    return "blob", Style((40, 34, 48), DARK, (chance.uniform(0.1, 0.25),) * 4, 0, lips(wall, wall, wall, wall, GREY),
                         rounding=0.01, wobble=0, has_bricks=True)


def line(chance, colour):
    """Only a line parts the same ground from itself."""
    return "blob", Style(colour, colour, (chance.uniform(0.08, 0.2),) * 4, chance.uniform(0.1, 0.2))


def cliff(chance, colour):
    """A plateau on its own ground, with a face to the south."""
    return "blob", Style(colour, chance.choice([colour, None]), (0.12, 0.1, 0.06, 0.1), 0.07,
                         lips(0, 0.15, chance.uniform(0.35, 0.6), 0.15), has_bricks=chance.random() < 0.5)


def platform(chance, colour):
    """Seen from the side: turf on top, and rock that darkens inward."""
    turf, rock = (chance.uniform(0.2, 0.4), colour), (chance.uniform(0.15, 0.35), BROWN)
    return "blob", Style((60, 40, 36), None, (0.01,) * 4, 0.07, (turf, rock, rock, rock), wobble=0.02)


def fading(chance, colour):
    return "corner", Style(colour, chance.choice([None, BROWN]), (0.48,) * 4, -1, rounding=0.25,
                           fade=chance.uniform(0.2, 0.6))


def sheer(chance, colour):
    """Water or shade, to be laid over any ground."""
    return "corner", Style(colour, None, (0.45,) * 4, chance.choice([0, 0.08]), rounding=0.2,
                           opacity=chance.randrange(90, 200))


def fence(chance, colour):
    return "edge", Style(BROWN, chance.choice([None, colour]), (chance.uniform(0.34, 0.42),) * 4, 0.05, rounding=0.01,
                         wobble=0, is_path=True)


MANNERS = {manner.__name__: manner for manner in (dungeon, line, cliff, platform, fading, sheer, fence)}


def large_island(width, height):
    def stretched(three, length):
        return [three[0]] + [three[1]] * (length - 2) + [three[2]]
    return [stretched(row, width) for row in stretched(ISLAND, height)]


def arrangement(scheme, chance):
    width, height = chance.randint(4, 6), chance.randint(3, 5)
    if scheme == "edge":
        return chance.choice([[(0, 0, BARS)], [(0, 0, in_rows(EDGE, 8))], [(0, 0, [row[::-1] for row in BARS])]])
    either = [[(0, 0, ISLAND), (3, 0, INNER)], [(0, 0, ISLAND), (3, 0, POND)], [(0, 2, ISLAND), (1, 0, INNER)],
              [(0, 0, large_island(width, height)), (width, 0, INNER)]]
    if scheme == "corner":
        return chance.choice(either + [[(0, 0, in_rows(CORNER, 5))]])
    return chance.choice(either + [[(0, 0, in_rows(BLOB, 10))], [(0, 0, BARS), (4, 0, INNER)], [(0, 0, A2)]])


def sheet_in_manner(name, seed):
    """One or two sets, perhaps among props."""
    chance = random.Random(f"{name}{seed}")
    sheet = PaintedSheet(chance.choice([16, 16, 24, 32]), seed)
    top = 0
    for colour in chance.sample([GREEN, SAND, BLUE, SNOW], 1 if name in ("dungeon", "fence") else chance.randint(1, 2)):
        scheme, style = MANNERS[name](chance, colour)
        style = replace(style, grain=chance.choice([0, 4, 10]), brush=chance.choice([0, 2, 5]),
                        specks=chance.choice([0, 3, 6]), seed=seed)
        sheet.add_set(scheme, style, *((x, top + y, rows) for x, y, rows in arrangement(scheme, chance)))
        if style.outside:
            sheet.add_ground((11, top), style.outside, style)
        top = max(y for _, y in sheet.tiles) + chance.choice([1, 2])
    return sheet.add_props(14, top + 3) if chance.random() < 0.5 else sheet
