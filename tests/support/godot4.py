"""Reads a Godot 4 TileSet by the rules of its loader, and fails where that would report an error."""
import json
import re
from dataclasses import dataclass, field

from support.engines import STEPS

MODES = [("blob", {"side", "corner"}), ("corner", {"corner"}), ("edge", {"side"})]


@dataclass
class Tile:
    frames: list  # boxes in the texture
    origin: tuple = (0, 0)
    scheme: str | None = None
    terrain: str | None = None
    around: dict = field(default_factory=dict)  # terrains by mask bit


def vector(text):
    return tuple(map(int, re.fullmatch(r"Vector2i\((-?\d+), (-?\d+)\)", text).groups()))


def bit_of(name, is_isometric):
    """A peering bit is named for where it lies on the screen. Diamond Down has x to the lower right."""
    x, y = ("right" in name) - ("left" in name), ("bottom" in name) - ("top" in name)
    step = (max(-1, min(1, x + y)), max(-1, min(1, y - x))) if is_isometric else (x, y)
    assert name.endswith("corner" if all(step) else "side"), name
    return STEPS.index(step)


def read(text, texture_size):
    """The size of a cell, and every alternative of every tile."""
    atlas, resource = (dict(re.findall(r"^([\w:/]+) = (.*)$", part, re.M)) for part in text.split("\n[resource]\n"))
    margins, gaps = (vector(atlas.get(key, "Vector2i(0, 0)")) for key in ("margins", "separation"))
    size, is_isometric = vector(atlas["texture_region_size"]), resource.get("tile_shape") == "1"
    assert not is_isometric or resource["tile_layout"] == "5"
    taken, tiles = set(), []

    def frames_of(place):
        step = [1 + gap for gap in vector(atlas.get(f"{place}/animation_separation", "Vector2i(0, 0)"))]
        count = sum(key.startswith(f"{place}/animation_frame_") for key in atlas) or 1
        columns = int(atlas.get(f"{place}/animation_columns", count))
        for frame in range(count):
            at = [int(first) + step[axis] * divmod(frame, columns)[1 - axis]
                  for axis, first in enumerate(place.split(":"))]
            x, y = (margins[axis] + at[axis] * (size[axis] + gaps[axis]) for axis in (0, 1))
            assert (x, y) not in taken and x + size[0] <= texture_size[0] and y + size[1] <= texture_size[1]
            taken.add((x, y))
            yield x, y, x + size[0], y + size[1]

    for place in dict.fromkeys(key.split("/")[0] for key in atlas if ":" in key):
        frames = list(frames_of(place))
        for prefix in (key for key in atlas if re.fullmatch(rf"{place}/\d+", key)):
            tile = Tile(frames, vector(atlas.get(f"{prefix}/texture_origin", "Vector2i(0, 0)")))
            tiles.append(tile)
            if f"{prefix}/terrain_set" not in atlas:
                continue
            group = f"terrain_set_{atlas[f'{prefix}/terrain_set']}"
            tile.scheme, kinds = MODES[int(resource[f"{group}/mode"])]
            tile.terrain = json.loads(resource[f"{group}/terrain_{atlas[f'{prefix}/terrain']}/name"])
            for key, number in atlas.items():
                if key.startswith(f"{prefix}/terrains_peering_bit/"):
                    assert key.rsplit("_")[-1] in kinds
                    tile.around[bit_of(key.split("/")[-1], is_isometric)] = json.loads(
                        resource[f"{group}/terrain_{number}/name"])
    return vector(resource["tile_size"]), tiles
