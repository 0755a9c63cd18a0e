"""Tiled maps in and out. A Tiled map must resolve exactly as the same map document does."""
import io
import json
import xml.etree.ElementTree as ElementTree
import zipfile

import pytest

from support.daemon import autotiled, multipart, zipped
from support.packs import GRIDS, noise_map
from support.tiled import ENCODINGS, HEX, NAMES, TILES, TILES_JSON, tmj, tmx, xml_layer

ROWS = [[1, 2, 3], [0, 4, 3]]
FLAGGED = [[1 | 0x80000000, 2 | 0x30000000, 3 | 0x40000000], [0, 4, 3]]


def resolved(body, *options):
    return json.loads(autotiled("resolve", "-", *options, stdin=body).stdout)


def expected(rows, **more):
    return resolved(json.dumps({"rows": [[NAMES[gid] for gid in row] for row in rows], **more}).encode())


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_every_encoding_is_read(encoding):
    assert resolved(tmx(xml_layer(FLAGGED, encoding))) == resolved(tmj(FLAGGED, encoding)) == expected(ROWS)
    infinite = tmx(xml_layer(ROWS, encoding, chunks={(-3, -2): ROWS, (0, 0): [[2]]}), HEX + ' infinite="1"')
    assert resolved(infinite) == expected([[1, 2, 3, 0], [0, 4, 3, 0], [0, 0, 0, 2]], origin=[-3, -2])


@pytest.mark.parametrize("head, grid", [
    ('orientation="orthogonal"', "square"), (HEX.replace("odd", "even"), "even-q"),
    (HEX.replace('"x"', '"y"'), "odd-r"), (HEX.replace('"x"', '"y"').replace("odd", "even"), "even-r")])
def test_the_orientation_gives_the_grid(head, grid):
    assert resolved(tmx(xml_layer(ROWS), head)) == expected(ROWS, grid=grid)


def test_visible_layers_lie_one_over_another():
    layers = xml_layer([[1, 1, 1]]) + f"<group>{xml_layer([[0, 3, 5]])}</group>" + \
        xml_layer([[2, 2, 2]], more='visible="0"')
    reply = resolved(tmx(layers))
    assert reply["layers"] == expected([[1, 3, 1]])["layers"]
    assert "1 cells have terrain on several layers" in reply["warnings"][0]


@pytest.mark.parametrize("image", ["grass.png", "art/grass.png", "grass/2.png", "pack/Grass/grass_02.png",
                                   "../grass/grass (2).png", "g/grass.png"])
def test_an_image_names_the_terrain(image):
    tag = f'<image source="{image}"/>'
    for content in f'<tile id="0">{tag}</tile>', tag:
        tileset = f'<tileset firstgid="1" name="art" tilecount="1">{content}</tileset>'
        assert resolved(tmx(xml_layer([[1]]), tileset=tileset)) == resolved(b'{"rows": [["grass"]]}')


def test_a_file_as_an_editor_saves_it():
    text = tmx(xml_layer(ROWS)).decode().replace("\n", "\r\n")
    for encoding in "utf-8-sig", "utf-16":
        assert resolved(text.encode(encoding)) == resolved(tmj(ROWS).decode().encode(encoding)) == expected(ROWS)


def test_an_external_tileset_travels_with_the_map(daemon, tmp_path):
    tsx = f'<tileset name="t">{TILES}</tileset>'.encode()
    (tmp_path / "t.tsx").write_bytes(tsx)
    (tmp_path / "maps").mkdir()
    document = tmx(xml_layer(ROWS), tileset='<tileset firstgid="1" source="../t.tsx"/>')
    (tmp_path / "maps/a.tmx").write_bytes(document)
    assert json.loads(autotiled("resolve", tmp_path / "maps/a.tmx").stdout) == expected(ROWS)
    for body in (zipped({"game/maps/a.tmx": document, "game/t.tsx": tsx, "game/old/t.tsx": b"<tileset/>"}),
                 multipart([("t", "t.tsj", json.dumps({"tiles": TILES_JSON}).encode()),
                            ("m", "a.tmj", tmj(ROWS, tileset={"source": "sets/t.tsj"}))])):
        assert daemon.post("/v1/resolve", body).json == expected(ROWS)
    on_the_server = document.replace(b"../t.tsx", bytes(tmp_path / "t.tsx"))
    assert "t.tsx\" is not in the upload" in daemon.post("/v1/resolve", on_the_server).problem(422)


def test_a_bad_map_is_refused_with_its_cause(daemon):
    huge = xml_layer([[1]], chunks={(0, 0): [[1]], (90000, 0): [[1]]})
    for body, cause in [
            (tmx(xml_layer(ROWS), 'orientation="isometric"'), 'orientation "isometric"'),
            (tmx(xml_layer(ROWS))[:-20], "invalid XML"),
            (tmx(xml_layer([[1, 7]])), 'layer "ground": cell 1,0: gid 7'),
            (tmx(xml_layer([[1, 5]])), 'no terrain "4"'),
            (tmx(xml_layer([[1, 1], [1]])), "has 3 cells, but its size needs 4"),
            (tmx(xml_layer([[1, 1], [1]], "zlib")), "zlib data is damaged"),
            (tmx("<objectgroup/>"), "no visible tile layer"),
            (f"<tileset>{TILES}</tileset>".encode(), "no Tiled map"),
            (tmj(ROWS) + b";", "text after it"),
            (tmx(huge), "limit of 4096"),
            (tmx("<group>" * 99 + "</group>" * 99), "nested"),
            (zipped({"a.tmx": tmx(xml_layer(ROWS)), "b.tmj": tmj(ROWS)}), "a.tmx and b.tmj")]:
        assert cause in daemon.post("/v1/resolve", body).problem()


@pytest.mark.parametrize("grid", GRIDS)
def test_an_exported_map_reads_back_as_the_same_map(grid):
    document = noise_map(grid, ["water", "sand", "grass"], 7, 5, origin=(-3, 5))
    document["paths"] = {"road": [[-2, 6], [-1, 6], [-1, 7]]}
    body = json.dumps(document).encode()
    for form in "tmx", "tmj":
        assert resolved(autotiled("resolve", "-", "--format", form, stdin=body).stdout) == resolved(body)


def test_an_exported_tileset_has_every_image_and_mask(daemon):
    described = {tile["name"]: tile for tile in daemon.get("/v1/tilesets/demo").json["tiles"]}
    archive = zipfile.ZipFile(io.BytesIO(daemon.get("/v1/tilesets/demo", format="tiled").ok().body))
    for name in archive.namelist():
        for tile in ElementTree.fromstring(archive.read(name)).iter("tile") if name.endswith(".tsx") else ():
            properties = {item.get("name"): item.get("value") for item in tile.iter("property")}
            facts = described.pop(properties["name"])
            assert (int(properties["mask"]), properties["role"]) == (facts["mask"], facts["role"])
            assert archive.read(tile.find("image").get("source")).startswith(b"\x89PNG")
    assert not described
