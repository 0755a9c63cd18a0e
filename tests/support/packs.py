"""Packs, Selene bundles and maps made up for tests, and a plain reading of replies."""
import io
import json
import random
import tarfile

from PIL import Image, ImageDraw

GRIDS = {"odd-q": "hex-flat", "even-q": "hex-flat", "odd-r": "hex-pointy", "even-r": "hex-pointy",
         "square": "square"}
CORNERS = {
    "hex-flat": [(12, 0), (36, 0), (48, 20), (36, 40), (12, 40), (0, 20)],
    "hex-pointy": [(20, 0), (40, 12), (40, 36), (20, 48), (0, 36), (0, 12)],
    "square": [(0, 0), (32, 0), (32, 32), (0, 32)],
}
COLOURS = {"water": (40, 90, 200), "dirt": (120, 80, 40), "sand": (220, 200, 120), "grass": (50, 160, 60)}
FINE = 4


def png(image):
    out = io.BytesIO()
    image.save(out, "PNG")
    return out.getvalue()


def picture(data):
    return Image.open(io.BytesIO(data)).convert("RGBA")


def _painted(shape, polygons, colour, headroom):
    """Polygons filled where they cover a pixel's centre."""
    width, height = (max(corner[axis] for corner in CORNERS[shape]) for axis in (0, 1))
    fine = Image.new("RGBA", (width * FINE, (height + headroom) * FINE))
    for polygon in polygons:
        ImageDraw.Draw(fine).polygon([(x * FINE, (y + headroom) * FINE) for x, y in polygon], fill=colour)
    return png(fine.resize((width, height + headroom), Image.NEAREST))


def _towards(a, b, share):
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def _sides(shape, mask):
    """The corners of each side in the mask, and the centre."""
    corners = CORNERS[shape]
    centre = _towards(corners[0], corners[len(corners) // 2], 0.5)
    for side, corner in enumerate(corners):
        if mask >> (2 * side if shape == "square" else side) & 1:
            yield corner, corners[(side + 1) % len(corners)], centre


def full_tile(shape, colour, headroom=0):
    return _painted(shape, [CORNERS[shape]], colour, headroom)


def overlay(shape, mask, colour, depth=0.35, headroom=0):
    polygons = [[a, b, _towards(b, centre, depth), _towards(a, centre, depth)]
                for a, b, centre in _sides(shape, mask)]
    for side, (x, y) in enumerate(CORNERS["square"]):
        if shape == "square" and mask >> (2 * side - 1) % 8 & 1:
            inner = _towards((x, y), (16, 16), depth * 1.5)
            polygons.append([(x, y), (inner[0], y), inner, (x, inner[1])])
    return _painted(shape, polygons, colour, headroom)


def path_piece(shape, mask, colour):
    polygons = []
    for a, b, centre in _sides(shape, mask):
        left, right, middle = (_towards(a, b, share) for share in (0.38, 0.62, 0.5))
        back = [(x + 1.1 * (centre[0] - middle[0]), y + 1.1 * (centre[1] - middle[1]))
                for x, y in (right, left)]
        polygons.append([left, right, *back])
    return _painted(shape, polygons, colour, 0)


def single_edges(shape):
    return [1 << edge for edge in range(8 if shape == "square" else 6)]


def overlays(folder, shape, masks, colour, **more):
    return {f"{folder}/{mask}.png": overlay(shape, mask, colour, **more) for mask in masks}


def plain_pack(shape="hex-flat", terrains=("water", "sand", "grass"), masks=None, headroom=0):
    """{path: bytes}, in which each overlay is named after its mask."""
    files = {}
    for terrain in terrains:
        colour = COLOURS[terrain]
        for number in 1, 2:
            files[f"{terrain}/full{number}.png"] = full_tile(shape, (*colour[:2], number * 30), headroom)
        if terrain != "water":
            files |= overlays(f"{terrain} transitions", shape, masks or single_edges(shape),
                              (*colour, 200), headroom=headroom)
    return files


def tarred(files, compression=""):
    out = io.BytesIO()
    with tarfile.open(fileobj=out, mode="w:" + compression) as archive:
        for path, data in files.items():
            entry = tarfile.TarInfo(path)
            entry.size = len(data)
            archive.addfile(entry, io.BytesIO(data))
    return out.getvalue()


def write_folder(folder, files):
    for path, data in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)
    return folder


def as_json(value):
    return json.dumps(value, indent=1).encode()


def noise_map(grid, terrains, width, height, origin=(0, 0), seed=1):
    choose = random.Random(seed).choice
    return {"grid": grid, "origin": list(origin),
            "rows": [[choose(terrains) for _ in range(width)] for _ in range(height)]}


def stacks(reply, role=None):
    """{(x, y): [tile name, ...]} from the bottom up, for every cell of a reply to resolve."""
    left, top = reply["origin"]
    layers = [layer["rows"] for layer in reply["layers"] if role in (None, layer["role"])]
    return {(left + x, top + y): [reply["tiles"][rows[y][x]] for rows in layers if rows[y][x]]
            for y in range(reply["height"]) for x in range(reply["width"])}
