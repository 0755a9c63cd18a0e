"""Tiles drawn from known masks, in the many styles that artists use, to test the scanner."""
from collections.abc import Callable
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from support.labelled_tiles import Tile, png

Plane = NDArray[np.float64]
Random = np.random.Generator
UNIT = {"hex-flat": [(.25, 0), (.75, 0), (1, .5), (.75, 1), (.25, 1), (0, .5)],
        "hex-pointy": [(.5, 0), (1, .25), (1, .75), (.5, 1), (0, .75), (0, .25)],
        "square": [(0, 0), (1, 0), (1, 1), (0, 1)]}


class Frame:
    """A cell in a frame. Distances are in apothems."""

    def __init__(self, shape: str, size: tuple[int, int], box: tuple[int, int, int, int] | None = None):
        self.shape, self.size, self.box = shape, size, box or (0, 0, *size)
        self.corners = np.array(UNIT[shape]) * self.box[2:] + self.box[:2]
        self.polygon = ",".join(f"{value:g}" for value in self.corners.ravel())
        self.centre = self.corners.mean(0)
        self.apothem = min(self.box[2:]) / 2
        self.points = np.dstack(np.meshgrid(np.arange(size[0]) + .5, np.arange(size[1]) + .5))
        self.sides = list(zip(self.corners, np.roll(self.corners, -1, 0)))
        uv = [(self.points - self.centre) @ np.linalg.inv([a - self.centre, b - self.centre]) for a, b in self.sides]
        self.depths = np.array([1 - w.sum(2) for w in uv])
        self.inside = self.depths.min(0) >= 0
        # What each mask bit stands for: a side, or on a square also a corner.
        self.parts = self.sides if shape != "square" else [p for a, b in self.sides for p in ((a, b), (b, b))]
        self.distances = np.array([self.distance(a, b) for a, b in self.parts])

    def distance(self, a: Plane, b: Plane) -> Plane:
        along = np.clip((self.points - a) @ (b - a) / max((b - a) @ (b - a), 1e-9), 0, 1)
        return np.linalg.norm(self.points - a - along[..., None] * (b - a), axis=2) / self.apothem

    def bits(self, mask: int) -> list[int]:
        return [bit for bit in range(len(self.parts)) if mask >> bit & 1]

    def reach(self, mask: int) -> Plane:
        return self.distances[self.bits(mask)].min(0, initial=9)

    def open_reach(self, mask: int, trim: float = 0) -> Plane:
        """Distance from the sides that are not in the mask, less `trim` of each end."""
        step = len(self.parts) // len(self.sides)
        return np.min([np.full(self.inside.shape, 9.)] + [
            self.distance(a + (b - a) * trim, b + (a - b) * trim)
            for side, (a, b) in enumerate(self.sides) if not mask >> side * step & 1], 0)

    def noise(self, random: Random, cells: int) -> Plane:
        coarse = Image.fromarray(random.uniform(-1, 1, (cells, cells)).astype(np.float32))
        return np.asarray(coarse.resize(self.size, Image.BICUBIC), float)

    def widest(self, mask: int) -> float:
        """How deep a band may be and still leave the middle of the other sides clear."""
        if self.shape != "square":
            return .5
        return 1 if mask.bit_count() == 1 else .8


def ramp(value: Plane, softness: float) -> Plane:
    return np.clip(value / softness + .5, 0, 1)


def ragged(frame: Frame, mask: int, random: Random, low: float, high: float) -> Plane:
    depth = random.uniform(low, high) * frame.widest(mask)
    wobble = random.uniform(0, .4) * frame.noise(random, random.integers(4, 16))
    return max(depth, 1.4 / frame.apothem) * (1 + wobble) - frame.reach(mask)


def band(frame: Frame, mask: int, random: Random) -> Plane:
    return ramp(ragged(frame, mask, random, .3, .85), random.choice([.001, .04, .15]))


def sliver(frame: Frame, mask: int, random: Random) -> Plane:
    return ramp(ragged(frame, mask, random, .05, .25), random.choice([.001, .04]))


def lens(frame: Frame, mask: int, random: Random) -> Plane:
    """Thins to nothing at the ends of a run of edges."""
    edge = frame.open_reach(mask) * random.uniform(.3, 1.6) - random.choice([0, .05]) - frame.reach(mask)
    return ramp(np.minimum(edge, ragged(frame, mask, random, .3, 1.4)), random.choice([.001, .1]))


def gradient(frame: Frame, mask: int, random: Random) -> Plane:
    fade = np.clip(1 - frame.reach(mask) / random.uniform(.3, 1.3), 0, 1) ** random.uniform(1, 2)
    return fade * (1 + random.uniform(0, .3) * frame.noise(random, 12)) * random.uniform(.25, 1)


def haze(frame: Frame, mask: int, random: Random) -> Plane:
    near, far = frame.reach(mask) + .05, np.minimum(frame.open_reach(mask, .3), 1.5) + .05
    return far / (near + far) * np.clip(1.6 - near, 0, 1) * (1 + .15 * frame.noise(random, 8)) * random.uniform(.4, .9)


def wash(frame: Frame, mask: int, random: Random) -> Plane:
    """So wide that it spills over most of the next side."""
    reach = frame.reach(mask)
    farthest = min(reach[frame.inside].max() * 1.2, 1.7) * random.uniform(.7, 1)
    fade = np.clip(1 - reach / farthest, 0, 1)
    return fade * fade * (3 - 2 * fade) * (1 + .15 * frame.noise(random, 8)) * random.uniform(.4, .9)


def wedge(frame: Frame, mask: int, random: Random) -> Plane:
    """Cut off along the lines from the corners to the centre."""
    owned = frame.reach(mask) <= frame.open_reach(mask)
    return owned * ramp(ragged(frame, mask, random, .2, 2), random.choice([.001, .3]))


def halves(frame: Frame, mask: int, random: Random) -> Plane:
    """Covers up to half of a side next to an edge, as corner-matched sets do."""
    deep = frame.reach(mask) < random.uniform(.6, 1) + .12 * frame.noise(random, 8)
    return 1.0 * (deep & (frame.open_reach(mask, .5) > frame.reach(mask) * random.uniform(.2, .5)))


def uneven(frame: Frame, mask: int, random: Random) -> Plane:
    """Each edge has its own lumps and thickness, as in art with a light and a viewpoint."""
    lumps = 1 + random.uniform(.3, 1.2) * frame.noise(random, random.integers(6, 16))
    taper = np.minimum(frame.open_reach(mask) * random.choice([3, 99]) + .1, 1)
    return np.max([ramp(max(random.uniform(.1, .5), 2 / frame.apothem) * lumps * taper - frame.distances[bit], .06)
                   * random.choice([1, random.uniform(.6, 1)]) for bit in frame.bits(mask)], 0)


def dither(frame: Frame, mask: int, random: Random) -> Plane:
    density = (1 - frame.reach(mask) / random.uniform(.3, .7)) * random.uniform(.5, 1.3)
    return 1.0 * (random.random(density.shape) < density)


def specks(frame: Frame, mask: int, random: Random) -> Plane:
    alpha = np.zeros(frame.inside.shape)
    count, depth, radius = random.integers(5, 16), random.uniform(.2, .55), random.uniform(.04, .1)
    for a, b in (frame.parts[bit] for bit in frame.bits(mask)):
        for i in range(count):
            spot = a + (b - a) * (i + random.random()) / count
            spot += (frame.centre - spot) * (.03 + depth * random.random() ** 1.5)
            alpha[frame.distance(spot, spot) < max(radius, .7 / frame.apothem)] = 1
    return alpha


def foam(frame: Frame, mask: int, random: Random) -> Plane:
    """A line that keeps a little way off the edge."""
    line = ragged(frame, mask, random, .3, .55)
    return ramp(random.uniform(.06, .14) - abs(line), .06) * random.uniform(.4, 1)


def pancake(frame: Frame, mask: int, random: Random) -> Plane:
    """Fills the cell but for a bite out of each open side."""
    bite = max(random.uniform(.15, .7), 2 / frame.apothem) * (1 + .3 * frame.noise(random, 7))
    # A square's corner between two open sides is bitten too, or it would be part of the mask.
    clear = frame.open_reach(mask, random.uniform(0, .35) * (frame.shape != "square")) - bite
    return ramp(np.maximum(clear, random.uniform(.08, .2) - frame.reach(mask)), .02)


def shore(frame: Frame, mask: int, random: Random) -> Plane:
    """Land up to a coastline that crosses the cell, and meets the rim short of a corner or past it."""
    step, count = len(frame.parts) // len(frame.sides), len(frame.sides)
    held = [mask >> side * step & 1 for side in range(count)]
    past = random.uniform(-.36, .36)
    land, sea = [np.full(frame.inside.shape, 9.)], [np.full(frame.inside.shape, 9.)]
    for side, (a, b) in enumerate(frame.sides):
        loss = max(-past if held[side] else past, 0)
        ends = [loss * (held[(side + turn) % count] != held[side]) for turn in (-1, 1)]
        first, last = (end * min(1, .38 / max(sum(ends), .01)) for end in ends)
        p, q = a + (b - a) * first, b + (a - b) * last
        (land if held[side] else sea).append(frame.distance(p, q))
        lost = [(start, end) for start, end in ((a, p), (q, b)) if (start != end).any()]
        (sea if held[side] else land).extend(frame.distance(*stretch) for stretch in lost)
    near, far = np.min(land, 0), np.min(sea, 0)
    edge = far * random.uniform(.7, 1.4) - near + .2 * np.minimum(near + far, 1) * frame.noise(random, 9)
    pebbles = (frame.noise(random, 24) > .8) & (abs(edge) < random.choice([0, .3]))
    return 1.0 * ((edge > 0) ^ pebbles)


def tall(frame: Frame, mask: int, random: Random) -> Plane:
    """A band with things standing on it."""
    ground = ramp(ragged(frame, mask, random, .3, .7), .001) * frame.inside
    heights = frame.apothem * random.uniform(.15, .6) * (1 - random.choice([0, .7]) * abs(frame.noise(random, 12)[0]))
    alpha = ground.copy()
    for lift in range(1, int(heights.max()) + 1):
        alpha[:-lift] = np.maximum(alpha[:-lift], ground[lift:] * (heights >= lift))
    return alpha


def prop(frame: Frame, random: Random) -> Plane:
    """A tree or some rocks, standing clear of the edges though the top may poke out."""
    alpha = np.zeros(frame.inside.shape)
    for _ in range(random.integers(1, 4)):
        foot = frame.centre + random.uniform(-.3, .3, 2) * frame.apothem
        top = foot - (0, random.choice([0, .6, 1.1]) * random.random() * frame.apothem)
        size = random.uniform(.15, .6) * (1 + .25 * frame.noise(random, 10))
        crown = frame.distance(top if random.random() < .4 else foot, top)
        trunk = frame.distance(foot + (0, .3 * frame.apothem), top)
        alpha = np.maximum(alpha, ramp(np.maximum(size - crown, .08 - trunk), .03))
    return alpha


STYLES: dict[str, Callable[[Frame, int, Random], Plane]] = {
    style.__name__: style for style in (band, sliver, lens, gradient, haze, wash, wedge, halves, uneven,
                                        dither, specks, foam, pancake, shore, tall)}
FRAMES = [Frame("hex-flat", (72, 72)), Frame("hex-flat", (96, 96), (0, 12, 96, 84)), Frame("hex-flat", (32, 28)),
          Frame("hex-pointy", (56, 64)), Frame("square", (32, 32)), Frame("square", (16, 16)),
          Frame("square", (64, 64))]


def random_mask(frame: Frame, random: Random, corners: bool) -> int:
    if frame.shape != "square":
        arc = (1 << random.choice([1, 1, 1, 2, 2, 3, 4, 5])) - 1 << random.integers(6)
        return int((arc | arc >> 6) & 63 if random.random() < .75 else random.integers(1, 64))
    while True:
        mask = int(random.integers(256) & random.choice([255, random.integers(256)]) & (255 if corners else 85))
        sides = mask & 85
        mask &= ~(sides << 1 | sides >> 1 | sides << 7) & 255
        if mask:
            return mask


def picture(alpha: Plane) -> Image.Image:
    image = Image.new("RGBA", alpha.shape[::-1], (90, 160, 70))
    image.putalpha(Image.fromarray((np.clip(alpha, 0, 1) * 255).round().astype(np.uint8)))
    return image


def overlay(frame: Frame, style: str, random: Random) -> tuple[Image.Image, int]:
    mask = random_mask(frame, random, corners=style not in ("lens", "haze", "wedge", "pancake", "shore"))
    alpha = STYLES[style](frame, mask, random)
    # A pixel artist's own hex may fall short of the true one.
    inset = random.choice([0, 0, 0, .6]) / frame.apothem * (frame.shape != "square" and style != "sliver")
    return picture(alpha if style == "tall" else alpha * (frame.depths.min(0) >= inset)), mask


PATH_STYLES = ("straight", "wide", "winding", "grazing", "rails", "faint", "dashed",
               "short", "ragged", "off-centre")


def course(frame: Frame, mask: int, style: str, random: Random) -> Plane:
    """Distance from the middle line of a path that leaves by the edges of the mask."""
    sways = {"winding": .75, "grazing": .4, "straight": 0, "rails": 0, "ragged": .05}
    sway = sways.get(style, .15) * frame.apothem
    hub = frame.centre + random.uniform(-.5, .5, 2) * sway
    offset = random.uniform(-.17, .17) if style == "off-centre" else 0
    length = random.uniform(.78, .95) if style == "short" else 1.1
    distance = frame.distance(hub, hub)
    for bit in frame.bits(mask):
        a, b = frame.parts[bit]
        if style == "ragged":
            length = random.uniform(.75, 1.05)
        out = a + (b - a) * (.5 + offset * (1 if bit < len(frame.parts) / 2 else -1)) - frame.centre
        bend = frame.centre + out * .45 + random.uniform(-.55, .55, 2) * sway
        stops = [hub, bend, frame.centre + out * min(length, .8), frame.centre + out * length]
        distance = np.min([distance] + [frame.distance(p, q) for p, q in zip(stops, stops[1:])], 0)
    return distance


def detour(frame: Frame, mask: int, width: float, random: Random) -> Plane:
    """Distance from bends that come near the sides which the path does not leave by."""
    distance = np.full(frame.inside.shape, 9.)
    for side, (a, b) in enumerate(frame.sides):
        if not mask >> side * len(frame.parts) // len(frame.sides) & 1 and random.random() < .5:
            gap = width + max(random.uniform(.02, .2), .8 / frame.apothem)
            along = random.uniform(.25, .75) + np.array([-.3, 0, .3])
            stops = [frame.centre + (a + (b - a) * t - frame.centre) * (1 - gap - drop)
                     for t, drop in zip(along, (random.uniform(.05, .4), 0, random.uniform(.05, .4)))]
            for p, q in zip([frame.centre] + stops, stops):
                distance = np.minimum(distance, frame.distance(p, q))
    return distance


def stroke(frame: Frame, distance: Plane, width: float, style: str, random: Random) -> Plane:
    if style == "rails":
        distance, width = abs(distance - width), .8 / frame.apothem
    alpha = ramp(width * (1 + .2 * frame.noise(random, 12)) - distance, width if style == "faint" else .03)
    if style == "faint":
        alpha *= random.uniform(.12, .5) * (1 + .4 * frame.noise(random, 16))
    if style == "dashed":
        alpha *= frame.noise(random, 28) > -.35
    return alpha


def path(frame: Frame, style: str, random: Random) -> tuple[Image.Image, int]:
    has_diagonals = style in ("straight", "rails") and random.random() < .4
    mask = int(random.integers(256) & (63 if frame.shape != "square" else 255 if has_diagonals else 85))
    if random.random() < .3:
        mask &= int(random.integers(256))
    distance = course(frame, mask, style, random)
    width = max(random.uniform(*{"wide": (.3, .55), "faint": (.15, .6)}.get(style, (.04, .2))), .8 / frame.apothem)
    if style == "grazing":
        distance = np.minimum(distance, detour(frame, mask, width, random))
    alpha = stroke(frame, distance, width, style, random)
    return picture(alpha * (frame.inside | (random.random() < .3))), mask


def path_set(frame: Frame, style: str, count: int, lift: float, random: Random) -> list[Tile]:
    """Pieces drawn to join: each leaves by the same few points, `lift` apothems above the outline's."""
    size = (frame.size[0], frame.size[1] + round(frame.apothem * random.choice([lift, lift / 2, .6])))
    left, top, width, height = frame.box
    given = Frame(frame.shape, size, (left, top + size[1] - frame.size[1], width, height))
    art = Frame(frame.shape, size, (left, given.box[1] - round(lift * frame.apothem), width, height))
    step, sides = len(art.parts) // len(art.sides), len(art.sides)
    along = np.tile(random.uniform(-.2, .2, sides // 2) * (style in ("winding", "off-centre")), 2)
    along[sides // 2:] *= -1
    lengths = {"short": np.full(sides, random.uniform(.75, .95)),
               "ragged": random.uniform(.72, 1.05, sides)}.get(style, np.full(sides, random.uniform(.96, 1.1)))
    exits = [a + (b - a) * (.5 + shift) - art.centre for (a, b), shift in zip(art.sides, along)]
    sway = {"winding": .75, "grazing": .4, "straight": 0, "rails": 0}.get(style, .15) * art.apothem
    half = max(random.uniform(*{"wide": (.25, .4), "faint": (.15, .4)}.get(style, (.04, .16))), .8 / art.apothem)
    tiles = []
    for number in random.permutation(1 << sides)[:count]:
        mask = sum(1 << side * step for side in range(sides) if number >> side & 1)
        hub = art.centre + random.uniform(-.5, .5, 2) * sway
        distance = detour(art, mask, half + .06, random) if style == "grazing" else art.distance(hub, hub)
        for side in (bit // step for bit in art.bits(mask)):
            bend = art.centre + exits[side] * .4 + random.uniform(-.45, .45, 2) * sway
            stops = [hub, bend, art.centre + exits[side] * .7, art.centre + exits[side] * (lengths[side] - half / 2)]
            distance = np.min([distance] + [art.distance(p, q) for p, q in zip(stops, stops[1:])], 0)
        tiles.append(Tile(png(picture(stroke(art, distance, half, style, random))), mask, frame.shape, given.polygon,
                          "path", f"{style} {given.polygon} {lift}", style))
    return tiles


def draw(frame: Frame, style: str, count: int, random: Random) -> list[Tile]:
    """Tiles in one of STYLES or PATH_STYLES, or "prop", or "base"."""
    def one() -> tuple[Image.Image, int]:
        if style == "base":
            return picture(1.0 * frame.inside), 85 if frame.shape == "square" else 63
        if style == "prop":
            return picture(prop(frame, random)), 0
        return (path if style in PATH_STYLES else overlay)(frame, style, random)

    kind = "path" if style in PATH_STYLES else "edge"
    return [Tile(png(image), mask, frame.shape, frame.polygon, kind, f"{style} {frame.polygon}", style)
            for image, mask in (one() for _ in range(count))]


def draw_all(count: int, seed: int) -> list[Tile]:
    """`count` tiles of every style in every frame."""
    random = np.random.default_rng(seed)
    return [tile for style in (*STYLES, "prop", *PATH_STYLES) for frame in FRAMES
            for tile in draw(frame, style, count, random)]


def extruded(image: Image.Image, height: int) -> Image.Image:
    """The art as if it stood `height` pixels tall."""
    ground = np.asarray(image.getchannel("A")) / 255
    alpha = ground.copy()
    for lift in range(1, height + 1):
        alpha[:-lift] = np.maximum(alpha[:-lift], ground[lift:])
    return picture(alpha)


def reframed(tile: Tile, frame: Frame, height: int = 0) -> Tile:
    """A tile that fills its frame, stretched into another frame of the same shape."""
    image = Image.new("RGBA", frame.size)
    image.paste(tile.image.resize(frame.box[2:], Image.BILINEAR), frame.box[:2])
    return replace(tile, png=png(extruded(image, height)), polygon=frame.polygon)


def turned(tile: Tile) -> Tile:
    """A flat hex turned a quarter clockwise, which makes it pointy and its N edge E."""
    image = tile.image.transpose(Image.ROTATE_270)
    return replace(tile, png=png(image), mask=(tile.mask << 1 | tile.mask >> 5) & 63, shape="hex-pointy",
                   polygon=Frame("hex-pointy", image.size).polygon)


def lifted(tile: Tile, pixels: int, aside: int = 0) -> Tile:
    """The art moved up, and to the right, off its outline, in a frame with room for it."""
    image = Image.new("RGBA", (tile.image.width + aside, tile.image.height + pixels))
    image.paste(tile.image, (aside, 0))
    corners = np.reshape([float(value) for value in tile.polygon.split(",")], (-1, 2)) + (0, pixels)
    return replace(tile, png=png(image), polygon=",".join(f"{value:g}" for value in corners.ravel()))
