"""Writes small Tiled maps in every encoding that Tiled has, and has Tiled draw maps."""
import base64
import gzip
import json
import os
import struct
import subprocess
import zlib

import numpy
from PIL import Image

ENCODINGS = ["csv", "elements", "base64", "zlib", "gzip", "zstd"]
TILES = ('<tile id="0" type="water"/><tile id="1" class="sand"/>'
         '<tile id="2"><properties><property name="Terrain" value="grass"/></properties></tile>'
         '<tile id="3"><image source="../art/rock.png"/></tile>')
TILES_JSON = [{"id": 0, "type": "water"}, {"id": 1, "class": "sand"},
              {"id": 2, "properties": [{"name": "terrain", "type": "string", "value": "grass"}]},
              {"id": 3, "image": "art/rock/2.png"}]
NAMES = [None, "water", "sand", "grass", "rock"]
HEX = 'orientation="hexagonal" staggeraxis="x" staggerindex="odd"'


def wang_tileset(wang_ids, kind="corner", tiles=""):
    """Colour 1 is water and 2 is grass."""
    tagged = "".join(f'<wangtile tileid="{tile}" wangid="{colours}"/>' for tile, colours in wang_ids.items())
    return (f'<tileset firstgid="1">{tiles}<wangsets><wangset name="ground" type="{kind}"><wangcolor name="water"/>'
            f'<wangcolor name="grass"/>{tagged}</wangset></wangsets></tileset>')


def zstd_frame(data):
    """One frame of one uncompressed block."""
    return b"\x28\xb5\x2f\xfd\xa0" + struct.pack("<I", len(data)) + struct.pack("<I", len(data) << 3 | 1)[:3] + data


def packed(rows, encoding):
    data = b"".join(struct.pack("<I", gid) for row in rows for gid in row)
    pack = {"base64": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstd_frame}[encoding]
    return base64.b64encode(pack(data)).decode()


def xml_cells(rows, encoding):
    if encoding == "csv":
        return "\n" + ",\n".join(",".join(map(str, row)) for row in rows) + "\n"
    if encoding == "elements":
        return "".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for row in rows for gid in row)
    return f"\n   {packed(rows, encoding)}\n  "


def xml_layer(rows, encoding="csv", more="", chunks=None):
    """`chunks` maps (x, y) to rows, for an infinite map."""
    how = {"csv": 'encoding="csv"', "elements": "", "base64": 'encoding="base64"'}.get(
        encoding, f'encoding="base64" compression="{encoding}"')
    cells = xml_cells(rows, encoding) if chunks is None else ""
    for (x, y), part in (chunks or {}).items():
        size = f'width="{len(part[0])}" height="{len(part)}"'
        cells += f'<chunk x="{x}" y="{y}" {size}>{xml_cells(part, encoding)}</chunk>'
    return f'<layer name="ground" width="{len(rows[0])}" height="{len(rows)}" {more}><data {how}>{cells}</data></layer>'


def tmx(layers, head=HEX, tileset=f'<tileset firstgid="1" name="t" tilecount="6">{TILES}</tileset>'):
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<map {head}>\n{tileset}\n{layers}\n</map>\n'.encode()


def tmj(rows, encoding="csv", tileset=None):
    layer = {"type": "tilelayer", "name": "rows", "width": len(rows[0]), "height": len(rows),
             "data": [gid for row in rows for gid in row]}
    if encoding not in ("csv", "elements"):
        layer.update(data=packed(rows, encoding), encoding="base64", compression=encoding.replace("base64", ""))
    return json.dumps({"layers": [{"type": "group", "layers": [layer]}, {"type": "objectgroup", "objects": []}],
                       "orientation": "hexagonal", "staggeraxis": "x", "staggerindex": "odd",
                       "tilesets": [{"firstgid": 1, **(tileset or {"tiles": TILES_JSON})}]}, indent=1).encode()


def pixels(source):
    """Premultiplied, since a clear pixel's colour means nothing."""
    return numpy.asarray(Image.open(source).convert("RGBA").convert("RGBa")).astype(int)


def rasterize(path):
    subprocess.run(["tmxrasterizer", "--no-smoothing", path, path.with_name("theirs.png")],
                   env={**os.environ, "QT_QPA_PLATFORM": "offscreen"}, check=True, timeout=120)
    return pixels(path.with_name("theirs.png"))
