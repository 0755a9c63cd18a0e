"""A real Selene bundle against Selene's own answers, and a real pack with its names scrambled."""
import functools
import gzip
import json
import operator

import pytest

from support import wesnoth_pack
from support.daemon import zipped
from support.packs import picture, stacks
from support.paths import OUTSIDE

SELENE = OUTSIDE / "selene"
STEPS = {0: [(0, -1), (1, -1), (1, 0), (0, 1), (-1, 0), (-1, -1)],
         1: [(0, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0)]}


@pytest.mark.skipif(not SELENE.exists(), reason="needs the outside data's selene/")
@pytest.mark.parametrize("name", ["vbu-surface", "noise19"])
def test_no_cell_differs_from_selene(daemon, name):
    description = daemon.put("/v1/tilesets/vbu", (SELENE / "illarion-vbu-data.tar.gz").read_bytes()).ok().json
    assert len(description["tiles"]) == 4034 and description["warnings"] == []
    document = gzip.decompress((SELENE / f"{name}.map.json.gz").read_bytes())
    reply = daemon.post("/v1/resolve", document, tileset="vbu").ok().json
    [layer] = reply["layers"]
    expected = json.loads(gzip.decompress((SELENE / f"{name}.expected.json.gz").read_bytes()))
    assert len(layer["rows"]) == len(expected)
    for row, expected_row in zip(layer["rows"], expected):
        assert [reply["tiles"][tile] for tile in row] == expected_row


@pytest.mark.skipif(not wesnoth_pack.is_available(), reason="needs wesnoth-1.16-data and the outside data")
@pytest.mark.parametrize("document, owner, receiver, folder", [
    (wesnoth_pack.checkerboard("dirt", "snow", 12), "snow", "dirt", "snow_transitions"),
    (wesnoth_pack.checkerboard("dirt", "ice", 12), "ice", "dirt", "Ice Transitions"),
    (wesnoth_pack.landscape(24, 16, ["water", "dirt"]), "water", "dirt", "Coast")])
def test_wesnoth_s_overlays_face_the_right_way(daemon, document, owner, receiver, folder):
    files, masks = wesnoth_pack.scrambled_pack()
    description = daemon.put("/v1/tilesets/w", zipped(files)).ok().json
    assert [terrain["name"] for terrain in description["terrains"]] == wesnoth_pack.TERRAINS
    legend = document.get("legend")
    ground = {(x, y): legend[cell] if legend else cell
              for y, row in enumerate(document["rows"]) for x, cell in enumerate(row)}
    reply = daemon.post("/v1/resolve", document, tileset="w").ok().json
    assert reply["missing"] == []
    for (x, y), names in stacks(reply, "overlay").items():
        wanted = sum(1 << edge for edge, (dx, dy) in enumerate(STEPS[x % 2])
                     if ground[x, y] == receiver and ground.get((x + dx, y + dy)) == owner)
        assert functools.reduce(operator.or_, [masks[name] for name in names], 0) == wanted
        assert all(folder in name for name in names)
    image = picture(daemon.post("/v1/render", document, tileset="w").ok().body)
    inner = image.crop((72, 72, image.width - 72, image.height - 72))
    assert inner.getchannel("A").getextrema()[0] > 200  # no gaps; a few of the art's pixels are translucent
