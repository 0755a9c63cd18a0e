"""Terrain sheets painted by code in many styles, with the masks that they were painted for.

Every set is painted from blob masks; `scheme_mask` gives what the tagger should report.
"""
import io
import random
from dataclasses import dataclass, field

import numpy as np
from PIL import Image, ImageDraw

SIDES, CORNERS = 0x55, 0xAA
BLOB = [m for m in range(256) if m & CORNERS == m & CORNERS & m << 1 & (m >> 1 | m << 7)]
ISLAND = [[28, 124, 112], [31, 255, 241], [7, 199, 193]]
INNER = [[247, 223], [253, 127]]
A2 = [[0, 85], [28, 112], [7, 193]]
BARS = [[28, 124, 112, 16], [31, 255, 241, 17], [7, 199, 193, 1], [4, 68, 64, 0]]
GREEN, SAND, BLUE, GREY = (70, 150, 60), (226, 204, 120), (50, 110, 200), (120, 120, 126)


def from_corners(corners):
    return corners | (corners >> 1 | corners << 1 | corners >> 7) & SIDES


def from_sides(sides):
    return sides | sides << 1 & (sides >> 1 | sides << 7) & CORNERS


CORNER = [from_corners(m) for m in range(1, 256) if not m & SIDES]
EDGE = [from_sides(m) for m in range(256) if not m & CORNERS]


def scheme_mask(scheme, mask):
    return mask & {"corner": CORNERS, "edge": SIDES, "blob": 0xFF}[scheme]


def in_rows(masks, width):
    return [masks[i:i + width] for i in range(0, len(masks), width)]


@dataclass
class Style:
    inside: tuple = GREEN
    outside: tuple | None = None  # None is transparency
    insets: tuple = (0.12,) * 4  # how far in from the north, east, south and west the terrain ends
    outline: float = 0.07
    lips: tuple = ((0, None),) * 4  # a band within each closed side: its depth and colour
    rounding: float = 0.1
    wobble: float = 0.03
    grain: float = 8  # the same in every tile
    brush: float = 2  # different in each
    is_path: bool = False  # corners are never filled
    fade: float = 0  # how wide a band the two grounds blend over
    opacity: int = 255  # of the inside
    specks: int = 0  # the most tufts or pebbles on a tile
    has_bricks: bool = False  # in the lips
    seed: int = 0


def corner_style(**more):
    return Style(**{"insets": (0.44,) * 4, "rounding": 0.2, **more})


def grain_of(colour, size):
    """A ground has the same grain in whichever set it appears."""
    cells = np.random.default_rng(sum(colour)).normal(size=(16, 16))
    at = np.arange(size) * 16 // size
    return cells[at][:, at, None]


def ground(colour, size, style, rng):
    pixels = np.zeros((size, size, 4))
    if colour:
        pixels[..., :3] = colour + grain_of(colour, size) * style.grain
        pixels[..., :3] += rng.normal(size=(size, size, 1)) * style.brush
        pixels[..., 3] = 255
    return pixels


def depths(mask, style, u, v):
    """How far within the terrain each pixel is from each closed side and each empty corner."""
    reach = [d - inset for d, inset in zip((v, 1 - u, 1 - v, u), style.insets)]
    found = [reach[side] for side in range(4) if not mask >> 2 * side & 1]
    for side in range(4):
        a, b = reach[side], reach[(side + 1) % 4]
        before, corner, after = (mask >> (2 * side + i) % 8 & 1 for i in range(3))
        if before and after and (style.is_path or not corner):
            radius = min(style.rounding, *style.insets)
            found.append(np.hypot(np.maximum(a + radius, 0), np.maximum(b + radius, 0)) - radius)
        elif not before and not after:
            radius = style.rounding
            rounded = radius - np.hypot(np.maximum(radius - a, 0), np.maximum(radius - b, 0))
            found.append(np.where((a < radius) & (b < radius), rounded, 9))
    return found


def lip_areas(mask, style, u, v):
    """Each lip's side, and where it lies: along a closed side, or into an empty corner as far as the next lip."""
    reach = [d - inset for d, inset in zip((v, 1 - u, 1 - v, u), style.insets)]
    for side in 1, 3, 0, 2:
        area = reach[side] < style.lips[side][0]
        if not mask >> 2 * side & 1:
            yield side, area
            continue
        for turn in -1, 1:
            other = (side + turn) % 4
            if mask >> 2 * other & 1 and not mask >> (2 * side + turn) % 8 & 1:
                yield side, area & (reach[other] < max(style.lips[other][0], style.outline))


def paint_tile(mask, style, size, rng):
    v, u = (np.mgrid[:size, :size] + 0.5) / size
    phase = np.random.default_rng(style.seed).uniform(0, 6, 2)
    sway = np.sin(4 * np.pi * u + phase[0]) + np.sin(4 * np.pi * v + phase[1])
    sway += 2 * np.sin(np.pi * u) * np.sin(np.pi * v) * np.sin(9 * u + 7 * v + rng.uniform(0, 6))
    depth = np.min(depths(mask, style, u, v) + [np.full_like(u, 9)], axis=0) + sway * style.wobble / 2
    pixels = ground(style.inside, size, style, rng)
    pixels[..., 3] = style.opacity
    add_specks(pixels, style.specks, rng)
    for side, area in lip_areas(mask, style, u, v + sway * style.wobble / 2):
        if colour := style.lips[side][1]:
            pixels[area] = ground(colour, size, style, rng)[area]
            pixels[area & is_mortar(u, v) & style.has_bricks, :3] *= 0.6
    pixels[depth < style.outline, :3] *= 0.45
    share = np.clip(0.5 + depth / style.fade, 0, 1) if style.fade else depth >= 0
    return as_image(blend(pixels, ground(style.outside, size, style, rng), share[..., None]))


def is_mortar(u, v):
    return (v * 4 % 1 < 0.25) | ((u * 2 + v * 4 // 1 / 2) % 1 < 0.125)


def add_specks(pixels, count, rng):
    size = len(pixels)
    for _ in range(rng.integers(count + 1) if count else 0):
        x, y = rng.integers(1, size - size // 8, 2)
        pixels[y:y + size // 8, x:x + size // 8, :3] *= rng.choice([0.7, 1.3])


def blend(over, under, share):
    alpha = over[..., 3:] * share + under[..., 3:] * (1 - share)
    colour = over[..., :3] * over[..., 3:] * share + under[..., :3] * under[..., 3:] * (1 - share)
    return np.concatenate([colour / np.maximum(alpha, 1e-6) + 1e-6, alpha], axis=2)


def as_image(pixels):
    return Image.fromarray(pixels.clip(0, 255).astype("uint8"), "RGBA")


def paint_prop(columns, rows, size, chance):
    """A tree, a rock or a hut, over several tiles."""
    image = Image.new("RGBA", (columns * size, rows * size))
    draw = ImageDraw.Draw(image)
    colour = [chance.randrange(40, 220) for _ in range(3)]
    for _ in range(chance.randrange(3, 9)):
        x, y = chance.uniform(0.3, 0.7) * image.width, chance.uniform(0.3, 0.7) * image.height
        w, h = chance.uniform(0.1, 0.3) * image.width, chance.uniform(0.1, 0.3) * image.height
        shade = tuple(c + chance.randrange(-35, 35) for c in colour)
        chance.choice([draw.ellipse, draw.ellipse, draw.rectangle])([x - w, y - h, x + w, y + h], shade, (30, 25, 25))
    return image


def as_diamond(tile, walls=0):
    """North becomes the upper right. With `walls`, it is the top of a block."""
    size = tile.width
    y, x = np.mgrid[:size + walls, :2 * size] + 0.5
    pixels = np.zeros((*x.shape, 4))
    for drop in range(walls, -1, -1):
        east, south = (y - drop) + (x - size) / 2, (y - drop) - (x - size) / 2
        within = (east >= 0) & (east < size) & (south >= 0) & (south < size)
        pixels[within] = (90, 60, 40, 255) if drop else np.array(tile)[south[within].astype(int),
                                                                       east[within].astype(int)]
    return as_image(pixels)


@dataclass
class PaintedSheet:
    size: int = 16
    seed: int = 0
    tiles: dict = field(default_factory=dict)  # by column and row
    sets: list = field(default_factory=list)  # the scheme, and blob masks by column and row

    def __post_init__(self):
        self.rng, self.chance = np.random.default_rng(self.seed), random.Random(self.seed)

    def add_set(self, scheme, style, *blocks):
        """Each block is a column, a row and rows of masks, where None is a gap."""
        masks = {(left + x, top + y): mask for left, top, rows in blocks
                 for y, row in enumerate(rows) for x, mask in enumerate(row) if mask is not None}
        self.tiles.update({at: paint_tile(mask, style, self.size, self.rng) for at, mask in masks.items()})
        self.sets.append((scheme, masks))
        return self

    def add_ground(self, at, colour, style=Style()):
        self.tiles[at] = as_image(ground(colour, self.size, style, self.rng))
        return self

    def add_props(self, columns, rows):
        """Fills what is free of the first columns and rows."""
        size = self.size
        for top in range(rows):
            for left in range(columns):
                wide, tall = self.chance.randint(1, 3), self.chance.randint(1, 3)
                places = [(left + x, top + y) for x in range(wide) for y in range(tall)]
                if any(at in self.tiles or at[0] >= columns or at[1] >= rows for at in places):
                    continue
                prop = paint_prop(wide, tall, size, self.chance)
                for x, y in places:
                    box = (x - left) * size, (y - top) * size
                    self.tiles[x, y] = prop.crop((*box, box[0] + size, box[1] + size))
        return self

    def shuffle(self):
        places = list(self.tiles)
        moved = dict(zip(places, self.chance.sample(places, len(places))))
        self.tiles = {moved[at]: tile for at, tile in self.tiles.items()}
        self.sets = [(scheme, {moved[at]: mask for at, mask in masks.items()}) for scheme, masks in self.sets]
        return self

    def make_isometric(self, walls=0):
        self.tiles = {at: as_diamond(tile, walls) for at, tile in self.tiles.items()}
        return self

    def image(self, spacing=0, margin=0):
        width, height = next(iter(self.tiles.values())).size
        columns, rows = (max(at[axis] for at in self.tiles) + 1 for axis in (0, 1))
        image = Image.new("RGBA", (2 * margin + columns * (width + spacing) - spacing,
                                   2 * margin + rows * (height + spacing) - spacing))
        for (x, y), tile in self.tiles.items():
            image.paste(tile, (margin + x * (width + spacing), margin + y * (height + spacing)))
        return image

    def png(self, spacing=0, margin=0):
        return png_of(self.image(spacing, margin))


def png_of(image):
    out = io.BytesIO()
    image.save(out, "PNG", compress_level=1)
    return out.getvalue()


def island_sheet():
    """Grass on water, as corner tiles."""
    style = corner_style(outside=BLUE)
    return PaintedSheet().add_set("corner", style, (0, 0, ISLAND), (3, 0, INNER), (3, 2, [[119, 221]])) \
        .add_ground((5, 0), BLUE)


def random_style(scheme, chance, inside, outside):
    def colour():
        return tuple(chance.randrange(30, 230) for _ in range(3))
    style = Style(inside, outside, (chance.choice([0, 0.06, 0.12, 0.2]),) * 4, chance.choice([0, 0.06, 0.12]),
                  rounding=chance.uniform(0, 0.28), wobble=chance.choice([0, 0.02, 0.05]),
                  grain=chance.choice([0, 5, 14]), brush=chance.choice([0, 0, 3, 9]), seed=chance.randrange(999))
    if scheme == "corner":
        style.insets = tuple(chance.uniform(0.36, 0.55) + chance.uniform(-0.05, 0.05) for _ in range(4))
    elif scheme == "edge" and chance.random() < 0.5:
        style.insets, style.is_path, style.rounding = (chance.uniform(0.2, 0.38),) * 4, True, 0.08
    elif style.insets[0] == 0:
        style.outline = 0.09
    if chance.random() < 0.35 and not style.is_path:
        lips = [(chance.uniform(0.15, 0.35), colour()), (0, None), (chance.uniform(0.1, 0.35), colour()), (0, None)]
        lips[chance.choice([0, 1, 2])] = (0, None)
        style.lips = tuple(lips)
    return style


def random_blocks(scheme, chance):
    """Some arrangements that are common, and some that are nobody's convention."""
    if scheme == "corner":
        return chance.choice([[(0, 0, ISLAND), (3, 0, INNER)], [(0, 0, ISLAND), (0, 3, INNER), (2, 3, [[119], [221]])],
                              [(0, 0, in_rows(CORNER, 4))], [(0, 0, in_rows(CORNER, 8))],
                              [(0, 0, ISLAND), (3, 0, [[127, 253], [223, 247]])]])
    if scheme == "edge":
        return chance.choice([[(0, 0, BARS)], [(0, 0, in_rows(EDGE, 4))], [(0, 0, ISLAND), (3, 0, in_rows(
            [16, 17, 1, 4, 68, 64, 0], 3))]])
    rest = [mask for mask in BLOB if mask not in sum(BARS, [])]
    return chance.choice([[(0, 0, in_rows(BLOB, 8))], [(0, 0, BARS), (4, 0, in_rows(rest, 8))],
                          [(0, 0, ISLAND), (3, 0, INNER)], [(0, 0, BARS), (4, 0, INNER)]])


def random_sheet(seed):
    """One to three sets, perhaps among props and perhaps shuffled."""
    chance = random.Random(seed)
    sheet = PaintedSheet(chance.choice([8, 16, 16, 16, 18, 24, 32, 32, 48]), seed)
    palette = chance.sample([GREEN, SAND, BLUE, GREY, (130, 90, 50), (40, 100, 50), (230, 235, 240), (60, 50, 70)], 4)
    under = chance.choice([None, palette[3]])
    top = 0
    for inside in palette[:chance.choice([1, 1, 2, 3])]:
        scheme = chance.choice(["corner", "corner", "edge", "blob", "blob"])
        style = random_style(scheme, chance, inside, under)
        if sheet.size < 16:
            style.outline = max(style.outline, 0.13)
        left = chance.choice([0, 0, 1])
        sheet.add_set(scheme, style, *((left + x, top + y, rows) for x, y, rows in random_blocks(scheme, chance)))
        top = max(y for _, y in sheet.tiles) + chance.choice([1, 1, 2])
    if under:
        sheet.add_ground((max(x for x, _ in sheet.tiles) + 1, 0), under, style)
    if chance.random() < 0.5:
        sheet.add_props(16, top + 4)
    return sheet.shuffle() if chance.random() < 0.2 else sheet
