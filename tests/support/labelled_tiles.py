"""Tiles whose masks are known, real ones among them, and a way to scan many at once."""
import csv
import io
import json
import subprocess
import tarfile
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from PIL import Image

from support.paths import AUTOTILED, FREECIV, OUTSIDE, WESNOTH_TERRAIN

EDGES = {"hex-flat": "N NE SE S SW NW".split(), "hex-pointy": "NE E SE SW W NW".split(),
         "square": "N NE E SE S SW W NW".split()}
HAS_WESNOTH = (OUTSIDE / "edges/wesnoth.tsv").exists() and WESNOTH_TERRAIN.exists()
HAS_FREECIV = (OUTSIDE / "edges/freeciv.tsv").exists() and FREECIV.exists()


@dataclass
class Tile:
    png: bytes
    mask: int
    shape: str
    polygon: str
    kind: str
    set: str     # drawn to be used together
    family: str  # sets that are drawn alike

    @property
    def image(self) -> Image.Image:
        return Image.open(io.BytesIO(self.png)).convert("RGBA")


def png(image: Image.Image) -> bytes:
    out = io.BytesIO()
    image.save(out, "PNG", compress_level=1)
    return out.getvalue()


def mask_of(shape: str, edges: str) -> int:
    return sum(1 << EDGES[shape].index(edge) for edge in edges.split(",") if edge != "-")


def rows(name: str) -> list[dict[str, str]]:
    with open(OUTSIDE / "edges" / name) as file:
        return list(csv.DictReader(file, delimiter="\t"))


def wesnoth() -> list[Tile]:
    return [Tile((WESNOTH_TERRAIN / row["path"]).read_bytes(), mask_of("hex-flat", row["edges"]), "hex-flat",
                 "18,0,54,0,72,36,54,72,18,72,0,36", "edge", row["set"], row["family"])
            for row in rows("wesnoth.tsv")]


def freeciv() -> list[Tile]:
    listed = rows("freeciv.tsv")
    sheets = {path: Image.open(FREECIV / path).convert("RGBA") for path in {row["path"] for row in listed}}
    tiles = []
    for row in listed:
        x, y, width, height = map(int, row["rect_xywh"].split(","))
        corners = row["polygon"].split(",")
        shape = "square" if len(corners) == 8 else "hex-flat" if corners[1] == corners[3] else "hex-pointy"
        # A tileset's two coasts are the same drawing, and so are its roads, rails and maglevs.
        tileset, name = row["set"].split(":")
        last = name.split(".")[-1]
        family = "roads" if row["kind"] == "path" and "river" not in last else last
        tiles.append(Tile(png(sheets[row["path"]].crop((x, y, x + width, y + height))), mask_of(shape, row["edges"]),
                          shape, row["polygon"], row["kind"], row["set"], f"{tileset}:{family}"))
    return tiles


def grouped(tiles: Iterable[Tile], key: Callable[[Tile], Hashable]) -> list[list[Tile]]:
    groups = defaultdict(list)
    for tile in tiles:
        groups[key(tile)].append(tile)
    return list(groups.values())


def tar(files: Iterable[bytes]) -> bytes:
    """An archive whose names say nothing."""
    out = io.BytesIO()
    with tarfile.open(fileobj=out, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for number, data in enumerate(files):
            entry = tarfile.TarInfo(f"{number}.png")
            entry.size = len(data)
            archive.addfile(entry, io.BytesIO(data))
    return out.getvalue()


def scan(tiles: Sequence[Tile], **options: object) -> Any:
    """The reply to one scan of tiles of one kind."""
    flags = [f"--{name}={value}" for name, value in {"kind": tiles[0].kind, **options}.items()]
    return json.loads(subprocess.run([AUTOTILED, "scan", *flags, "-"], input=tar(tile.png for tile in tiles),
                                     stdout=subprocess.PIPE, check=True).stdout)


def scan_with_outlines(tiles: Sequence[Tile], **options: object) -> list[tuple[Tile, Any]]:
    """Each tile beside its answer, when the scanner is told the outline."""
    return [pair for group in grouped(tiles, lambda tile: (tile.kind, tile.polygon))
            for pair in zip(group, scan(group, polygon=group[0].polygon, **options)["tiles"])]


def count_errors(answers: Iterable[tuple[Tile, Any]]) -> int:
    return sum(tile.mask != answer["mask"] for tile, answer in answers)
