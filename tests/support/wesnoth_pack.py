"""A pack of Wesnoth's terrain, under scrambled names, and maps to draw with it."""
import hashlib
import math
import re

from support.paths import OUTSIDE, WESNOTH_TERRAIN

EDGES = ["N", "NE", "SE", "S", "SW", "NW"]
LABELS = OUTSIDE / "edges/wesnoth.tsv"
FULL_TILES = {"water": ("water", r"coast-tile"), "dirt": ("flat", r"dirt\d?"),
              "ice": ("frozen", r"ice\d?"), "snow": ("frozen", r"snow\d?")}
OVERLAYS = {"frozen/ice": "Ice Transitions", "frozen/snow": "snow_transitions", "flat/bank-to-ice": "Coast"}
TERRAINS = list(FULL_TILES)


def is_available():
    return LABELS.exists() and WESNOTH_TERRAIN.exists()


def scrambled_pack():
    """{path: bytes}, and the mask that its artists gave each overlay."""
    files, masks = {}, {}

    def add(folder, source):
        path = f"Wesnoth pack/{folder}/{hashlib.sha1(source.name.encode()).hexdigest()[:8]}.png"
        files[path] = source.read_bytes()
        return path

    for terrain, (folder, pattern) in FULL_TILES.items():
        for source in sorted((WESNOTH_TERRAIN / folder).glob("*.png")):
            if re.fullmatch(pattern, source.stem):
                add(terrain, source)
    for line in LABELS.read_text().splitlines()[1:]:
        source, edges, art_set, _ = line.split("\t")
        if art_set in OVERLAYS:
            path = add(OVERLAYS[art_set], WESNOTH_TERRAIN / source)
            masks[path] = sum(1 << EDGES.index(edge) for edge in edges.split(","))
    return files, masks


def landscape(width, height, terrains=TERRAINS):
    """Rolling ground, with the terrains in bands from the lowest up."""
    def terrain(x, y):
        level = math.sin(x / 4.3) * math.cos(y / 3.7) + math.sin((x + 2 * y) / 9.1) + math.sin(x * y / 31) / 3
        return min(max(int((level + 1.6) / 3.2 * len(terrains)), 0), len(terrains) - 1)

    return {"legend": terrains, "rows": [[terrain(x, y) for x in range(width)] for y in range(height)]}


def checkerboard(first, second, side):
    return {"rows": [[(first, second)[(x + y) % 2] for x in range(side)] for y in range(side)]}
