"""Maps for the mesh operation, and plain readers of the files that it writes."""
import json
import math
import random
import struct
from collections import Counter
from urllib.parse import unquote

HEX_GRIDS = ["odd-q", "even-q", "odd-r", "even-r"]


def rough_map(seed, width=7, height=6, **more):
    """Holes, cliffs, slopes, water at two levels, and a cave that breaks out of hillsides."""
    rng = random.Random(seed)

    def matrix(make):
        return [[make() for _ in range(width)] for _ in range(height)]

    floor = matrix(lambda: rng.choice([None, -3, -2, 0]))
    ceiling = [[None if level is None else level + 3 for level in row] for row in floor]
    return {
        "rows": matrix(lambda: rng.choice(["grass", "grass", "rock", "red sand", None])),
        "heights": matrix(lambda: rng.choice([rng.randint(2, 6), [rng.uniform(2, 6) for _ in range(6)]])),
        "water": matrix(lambda: rng.choice([None, 4, 4.5])),
        "caves": [{"floor": floor, "ceiling": ceiling}],
        **more,
    }


def hilly_map(side):
    """Islands with beaches, hills and a sea, alike at every size."""
    def height(x, y):
        hills = 6 + 4 * math.sin(x / 9 + math.sin(y / 13)) + 4 * math.sin(y / 7 + x / 23)
        bumps = math.sin(x / 2.1) * math.sin(y / 2.7)
        return max(0, round(hills + bumps))

    heights = [[height(x, y) for x in range(side)] for y in range(side)]
    return {"legend": ["water", "sand", "grass", "forest", "rock", "snow"], "heights": heights,
            "rows": [[min(5, max(0, level - 2) // 2) for level in row] for row in heights],
            "water": [[3.5 if level < 4 else None for level in row] for row in heights]}


# Each reader gives a list of (material, triangle), where a triangle is three (x, y, z).

def read_json(body):
    mesh = json.loads(body)
    points = [tuple(vertex) for vertex in mesh["vertices"]]
    triangles = []
    for face in mesh["hexes"] + mesh["spandrels"] + mesh["walls"] + mesh["base"]:
        material = "water_surface" if face["layer"] == "water" else face["terrain"]
        corners = [points[index] for index in face["triangles"]]
        triangles += [(material, tuple(corners[at:at + 3])) for at in range(0, len(corners), 3)]
    return triangles


def read_obj(body):
    points, triangles, material = [None], [], None
    for keyword, *words in (line.split() for line in body.decode().splitlines()):
        if keyword == "v":
            points.append(tuple(map(float, words)))
        elif keyword == "usemtl":
            [material] = map(unquote, words)
        elif keyword == "f":
            triangles.append((material, tuple(points[int(word)] for word in words)))
    return triangles


def glb_document(body):
    magic, version, size, json_size, kind = struct.unpack_from("<4sIII4s", body)
    assert (magic, version, size, kind) == (b"glTF", 2, len(body), b"JSON")
    return json.loads(body[20:20 + json_size]), body[28 + json_size:]


def read_glb(body):
    document, data = glb_document(body)

    def triples(index, layout, bytes_each):
        accessor = document["accessors"][index]
        view = document["bufferViews"][accessor["bufferView"]]
        start = view.get("byteOffset", 0) + accessor.get("byteOffset", 0)
        return list(struct.iter_unpack(layout, data[start:start + accessor["count"] * bytes_each]))

    triangles = []
    for node in document.get("nodes", []):
        dx, dy, dz = node.get("translation", (0, 0, 0))
        for primitive in document["meshes"][node["mesh"]]["primitives"]:
            positions = triples(primitive["attributes"]["POSITION"], "<3f", 12)
            points = [(x + dx, y + dy, z + dz) for x, y, z in positions]
            material = document["materials"][primitive["material"]]["name"]
            triangles += [(material, tuple(points[i] for i in corners))
                          for corners in triples(primitive["indices"], "<3I", 4)]
    return triangles


READERS = {"json": read_json, "obj": read_obj, "glb": read_glb}


def ground(triangles):
    return [triangle for material, triangle in triangles if material != "water_surface"]


def open_edges(triangles):
    edges = Counter((corners[k], corners[k - 1]) for corners in triangles for k in range(3))
    return [edge for edge, count in edges.items() if edges[edge[::-1]] != count]


def volume(triangles):
    return sum((a[1] + b[1] + c[1]) * ((b[2] - a[2]) * (c[0] - a[0]) - (b[0] - a[0]) * (c[2] - a[2]))
               for a, b, c in triangles) / 6
