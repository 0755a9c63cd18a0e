"""Tiled maps in and out. A Tiled map must resolve exactly as the same map document does."""
import io
import json
import re
import xml.etree.ElementTree as ElementTree
import zipfile

import pytest
from PIL import Image

from support.daemon import autotiled, multipart, zipped
from support.flat_sheets import MASKS, flat_sheet, flat_tile
from support.packs import GRIDS, full_tile, noise_map, picture, plain_pack, png, write_folder
from support.tiled import ENCODINGS, HEX, NAMES, TILES, TILES_JSON, tmj, tmx, wang_tileset, xml_layer

ROWS = [[1, 2, 3], [0, 4, 3]]
SQUARE = 'orientation="orthogonal" tilewidth="16" tileheight="16"'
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
    (HEX.replace('"x"', '"y"'), "odd-r"), (HEX.replace('"x"', '"y"').replace("odd", "even"), "even-r"),
    ('orientation="isometric"', "isometric"), ('orientation="staggered"', "staggered"),
    ('orientation="staggered" staggeraxis="x" staggerindex="even"', "staggered-even-q")])
def test_the_orientation_gives_the_grid(head, grid):
    assert resolved(tmx(xml_layer(ROWS), head)) == expected(ROWS, grid=grid)


def test_visible_layers_lie_one_over_another():
    layers = xml_layer([[1, 1, 1]]) + f"<group>{xml_layer([[0, 3, 5]])}</group>" + \
        xml_layer([[2, 2, 2]], more='visible="0"')
    reply = resolved(tmx(layers))
    assert reply["layers"] == expected([[1, 3, 1]])["layers"]
    assert "1 cells have terrain on several layers" in reply["warnings"][0]


@pytest.mark.parametrize("hidden", ['opacity="0"', 'opacity="0.0"', 'visible="0"', 'tintcolor="#00ffffff"'])
def test_a_layer_or_group_that_tiled_does_not_show_is_left_out(hidden):
    for above in xml_layer([[3, 3]], more=hidden), f"<group {hidden}><group>{xml_layer([[3, 3]])}</group></group>":
        assert resolved(tmx(xml_layer([[1, 1]]) + above)) == expected([[1, 1]])


@pytest.mark.parametrize("head, grid, offset, rows", [
    (SQUARE, "square", (16, 0), [[0, 3], [0, 0]]), (SQUARE, "square", (14, 19), [[0, 0], [0, 3]]),
    (SQUARE, "square", (3, -2), [[3, 0], [0, 0]]), (SQUARE, "square", (32, 0), [[0, 0, 3], [0, 0, 0]]),
    (SQUARE.replace("orthogonal", "isometric"), "isometric", (-8, 8), [[0, 0], [3, 0]]),
    (SQUARE.replace("orthogonal", "staggered"), "staggered", (8, 8), [[0, 0], [3, 0]]),
    (HEX + ' tilewidth="16" tileheight="16" hexsidelength="8"', "odd-q", (12, 8), [[0, 3], [0, 0]])])
def test_an_offset_moves_a_layer_to_the_cells_that_it_is_drawn_on(head, grid, offset, rows):
    layer = xml_layer([[3, 0], [0, 0]], more=f'offsetx="{offset[0]}"')
    assert resolved(tmx(f'<group offsety="{offset[1]}">{layer}</group>', head)) == expected(rows, grid=grid)


def test_wangsets_of_every_version_name_the_terrains():
    colours = '<{0} name="water"/><{0} name="grass"/>'
    hexadecimal = ('<wangsets><wangset>' + colours.format("wangcornercolor") + '<wangtile tileid="0" '
                   'wangid="0x10101010"/><wangtile tileid="1" wangid="0x20101010"/></wangset></wangsets>')
    old = (f'<terraintypes>{colours.format("terrain")}</terraintypes>'
           '<tile id="0" terrain="0,0,0,0"/><tile id="1" terrain="1,0,,0"/>')
    for tileset in (wang_tileset({0: "0,1,0,1,0,1,0,1", 1: "0,1,0,1,0,1,0,2"}),
                    wang_tileset({0: "1,0,1,0,1,0,1,0", 1: "1,0,2,0,1,0,1,0"}, "edge"),
                    wang_tileset({0: "1,1,1,1,1,1,1,1", 1: "1,1,2,1,1,1,1,1"}, "mixed"),
                    f'<tileset firstgid="1">{hexadecimal}</tileset>', f'<tileset firstgid="1">{old}</tileset>'):
        assert resolved(tmx(xml_layer([[1, 2]]), tileset=tileset)) == expected([[1, 3]])


def test_a_flipped_corner_tile_gives_the_corner_that_is_drawn_at_the_top_left():
    top_right = wang_tileset({0: "0,2,0,1,0,1,0,1"})
    flip_x, flip_y, swap = 1 << 31, 1 << 30, 1 << 29
    row = [1, 1 | flip_x, 1 | flip_y, 1 | swap | flip_x, 1 | swap | flip_y]
    assert resolved(tmx(xml_layer([row]), tileset=top_right)) == expected([[1, 3, 1, 1, 3]])


def test_a_tile_keeps_its_class_where_only_that_is_in_the_art():
    tileset = wang_tileset({0: "0,1,0,1,0,1,0,1", 1: "0,2,0,2,0,2,0,2"},
                           tiles='<tile id="0" class="sand"/><tile id="1" class="rock"/>').replace("grass", "lawn")
    assert resolved(tmx(xml_layer([[1, 2]]), tileset=tileset)) == expected([[1, 4]])


def test_props_and_left_over_ids_are_left_out_and_said():
    for tileset in (wang_tileset({0: "0,1,0,1,0,1,0,1"}), f'<tileset firstgid="1" tilecount="6">{TILES}</tileset>',
                    f'<tileset firstgid="1" tilecount="6"><image source="s.png"/>{TILES}</tileset>'):
        reply = resolved(tmx(xml_layer([[1, 40]]), tileset=tileset))
        assert reply["layers"] == expected([[1, 0]])["layers"]
        assert "1 tiles are left out, such as gid 40" in reply["warnings"][0]


def base_tiles(tmp_path, terrains, body):
    tile = next(content for name, content in plain_pack("square").items() if name.startswith("water/"))
    write_folder(tmp_path / "pack", {f"{terrain}/a.png": tile for terrain in terrains})
    reply = resolved(body, "--tileset", tmp_path / "pack")
    return [reply["tiles"][tile].removesuffix("/a.png") for tile in reply["layers"][0]["rows"][0]]


@pytest.mark.parametrize("names, terrains", [
    (["land", "sea"], ["land_0", "sea_0"]), (["a: b", "c/d"], ["a_ b_0", "c_d_0"]),
    (["tiles", "Tiles"], ["tiles_0", "tiles 2_0"]), (["", ""], ["tileset 1_0", "tileset 2_0"])])
def test_a_pack_can_supply_the_tiles_of_several_sheets(tmp_path, names, terrains):
    tilesets = "".join(f'<tileset firstgid="{1 + 2 * i}" name="{name}" tilecount="2"><image source="s.png"/></tileset>'
                       for i, name in enumerate(names))
    assert base_tiles(tmp_path, terrains, tmx(xml_layer([[1, 3]]), SQUARE, tilesets)) == terrains


@pytest.mark.parametrize("row", [[1, 2], [2, 1]])
def test_a_stale_count_of_tiles_is_no_matter(tmp_path, row):
    tileset = '<tileset firstgid="1" name="t" tilecount="1"><image source="s.png"/></tileset>'
    assert base_tiles(tmp_path, "01", tmx(xml_layer([row]), SQUARE, tileset)) == [str(gid - 1) for gid in row]


def test_a_map_document_keeps_the_ids_past_a_stale_count():
    tileset = '<tileset firstgid="1" name="t" tilecount="1"><image source="s.png"/></tileset>'
    document = json.loads(autotiled("map", "-", stdin=tmx(xml_layer([[1, 2]]), SQUARE, tileset)).stdout)
    assert [document["legend"][cell] for cell in document["rows"][0]] == ["0", "1"]


@pytest.mark.parametrize("data", ["", "<data/>", '<data encoding="csv">\n</data>', "<data><tile/></data>",
                                  '<data encoding="base64" compression="zlib"> </data>'])
def test_a_layer_with_no_data_is_empty(data):
    blank = f'<layer width="3" height="2">{data}</layer>'
    assert resolved(tmx(xml_layer(ROWS) + blank)) == expected(ROWS)
    assert resolved(tmx(blank)) == expected([[0] * 3] * 2)


@pytest.mark.parametrize("more", [{}, {"data": []}, {"data": None}, {"data": "", "encoding": "base64"}])
def test_a_json_layer_with_no_data_is_empty(more):
    document = json.loads(tmj(ROWS))
    document["layers"].append({"type": "tilelayer", "width": 3, "height": 2, **more})
    assert resolved(json.dumps(document).encode()) == expected(ROWS)


def test_tileds_automapping_markers_are_left_out():
    tilesets = f'<tileset firstgid="1">{TILES}</tileset><tileset firstgid="9" source=":/automap-tiles.tsx"/>'
    assert resolved(tmx(xml_layer(ROWS) + xml_layer([[9, 10, 0], [0, 0, 11]]), tileset=tilesets)) == expected(ROWS)


@pytest.mark.parametrize("are_parts", [False, True])
def test_a_collection_of_images_is_a_tileset_like_its_sheet(daemon, tmp_path, are_parts):
    files = flat_sheet("s", ("corner", "sand", "water"))
    sheet, text = picture(files["s.png"]), files["s.tsx"].decode()
    images = {f"art/{n}.png": png(sheet.crop((16 * n, 0, 16 * n + 16, 16))) for n in range(16)}
    tiles = [f'<tile id="{7 * n + 3}"><image source="art/{n}.png"/></tile>' for n in range(16)]
    if are_parts:
        images = {"art/all.png": files["s.png"]}
        tiles = [f'<tile id="{7 * n + 3}" x="{16 * n}" y="0" width="16" height="16"><image source="art/all.png"/>'
                 "</tile>" for n in range(16)]
    images["tree.png"] = full_tile("square", "green")
    text = re.sub(r'tileid="(\d+)"', lambda found: f'tileid="{7 * int(found[1]) + 3}"', text)
    text = re.sub("<image[^>]*>", '<tile id="0"><image source="tree.png"/></tile>' + "".join(tiles), text)
    collection = images | {"c.tsx": text.encode()}
    document = noise_map("square", ["sand", "water"], 9, 9)
    daemon.put("/v1/tilesets/sheet", zipped(files)).ok()
    assert daemon.put("/v1/tilesets/loose", zipped(collection)).ok().json["warnings"] == []
    drawn = [daemon.post("/v1/render", document, tileset=name).ok().body for name in ("sheet", "loose")]
    path = write_folder(tmp_path, collection) / "c.tsx"
    drawn.append(autotiled("render", "--tileset", path, "-", stdin=json.dumps(document).encode()).stdout)
    assert drawn[0] == drawn[1] == drawn[2]
    tags = daemon.post("/v1/tag", zipped(collection)).ok().json
    assert len(tags["sheet"]["files"]) == 16 and len(tags["sets"][0]["tiles"]) == 14
    assert b"tiles.png" in daemon.post("/v1/tag", zipped(collection), format="godot").ok().body
    assert "art/" in daemon.put("/v1/tilesets/bare", text).problem(422)


def test_a_tileset_with_no_wangsets_has_its_images_or_its_classes_for_terrains(tmp_path):
    art = {"water.png": full_tile("square", "blue"), "grass.png": full_tile("square", "green")}
    both = picture(art["water.png"]).crop((0, 0, 64, 32))
    both.paste(picture(art["grass.png"]), (32, 0))
    write_folder(tmp_path, art | {"both.png": png(both)})
    for tiles in ['<tile id="0"><image source="water.png"/></tile><tile id="1"><image source="grass.png"/></tile>',
                  '<image source="both.png"/><tile id="0" class="water"/><tile id="1" type="grass"/>']:
        path = tmp_path / "m.tmx"
        path.write_bytes(tmx(xml_layer([[1, 2]]), SQUARE,
                             f'<tileset firstgid="1" tilewidth="32" tileheight="32">{tiles}</tileset>'))
        assert picture(autotiled("render", "--tileset", path, path).stdout) == both


def test_ids_may_be_written_with_a_point():
    assert resolved(tmj([[float(gid) for gid in row] for row in ROWS])) == expected(ROWS)
    assert b"cell 2 of its data" in autotiled("resolve", "-", stdin=tmj([[1, 1.05]]), check=False).stderr


def test_json_from_before_tiled_1_2():
    tileset = {"tiles": {"0": {"type": "water"}, "1": {"terrain": [0, 0, 0, -1]}, "3": {"image": "rock.png"}},
               "tileproperties": {"2": {"Terrain": "grass"}}, "terrains": [{"name": "sand", "tile": 1}]}
    assert resolved(tmj(ROWS, tileset=tileset)) == expected(ROWS)


@pytest.mark.parametrize("source", ["sets/t.xml", "./sets//t.xml", "sets\\t.xml", "x/../Sets/T.XML", "{}/sets/t.xml",
                                    "file://{}/sets/t.xml", "C:\\game\\near.tsx", "../../moved/near.tsx",
                                    "D:/game/sets/t.xml"])
def test_a_tilesets_path_in_any_spelling(daemon, tmp_path, source):
    tileset = f"<tileset>{TILES}</tileset>".encode()
    reference = f'<tileset firstgid="1" source="{source.format(tmp_path)}"/>'
    files = {"m.tmx": tmx(xml_layer(ROWS), tileset=reference), "sets/t.xml": tileset, "old/t.xml": b"<tileset/>",
             "near.tsx": tileset}
    write_folder(tmp_path, files)
    assert json.loads(autotiled("resolve", tmp_path / "m.tmx").stdout) == expected(ROWS)
    assert daemon.post("/v1/resolve", zipped(files)).json == expected(ROWS)


def test_a_tileset_is_read_once_however_often_it_is_named():
    tileset = f'<tileset>{TILES}' + "".join(f'<tile id="{id}"/>' for id in range(4, 5000)) + "</tileset>"
    references = "".join(f'<tileset firstgid="{1 + 5000 * i}" source="t.tsx"/>' for i in range(500))
    document = tmx(xml_layer([[1 + 5000 * i for i in range(500)]]), tileset=references)
    assert resolved(zipped({"m.tmx": document, "t.tsx": tileset.encode()}), "--max-memory", "64M") == \
        expected([[1] * 500])


def test_a_tile_is_worked_out_once_whatever_its_neighbours_ids():
    """Worked out for each cell, these names would take some terabytes of copying."""
    tiles = "".join(f'<tile id="{id}" class="{letter * 2 ** 20}"/>' for id, letter in ((0, "a"), (4096, "b")))
    body = tmx(xml_layer([[1, 4097] * 512] * 1024, "zlib"), tileset=f'<tileset firstgid="1">{tiles}</tileset>')
    assert resolved(body, "--unknown", "empty")["width"] == 1024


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
            (tmx(xml_layer(ROWS), 'orientation="spherical"'), 'orientation "spherical"'),
            (tmx(xml_layer(ROWS))[:-20], "invalid XML"),
            (tmx(xml_layer([[7, 7]])), "gid 7, for one, is in no wangset or no tileset"),
            (tmx(xml_layer([[1]]), tileset=wang_tileset({0: "0,3,0,1,0,1,0,1"})), 'wangset "ground": tile 0: its'),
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


@pytest.mark.parametrize("images", ["sheet", "loose"])
def test_an_exported_tileset_has_every_image_and_mask(daemon, images):
    daemon.put("/v1/tilesets/mine", zipped(plain_pack())).ok()
    described = {tile["name"]: tile for tile in daemon.get("/v1/tilesets/mine").json["tiles"]}
    archive = zipfile.ZipFile(io.BytesIO(daemon.get("/v1/tilesets/mine", format="tiled", images=images).ok().body))
    names = [name for name in archive.namelist() if name.endswith(".tsx")]
    for tileset in (ElementTree.fromstring(archive.read(name)) for name in names):
        for tile in tileset.iter("tile"):
            properties = {item.get("name"): item.get("value") for item in tile.iter("property")}
            facts = described.pop(properties["name"])
            assert (int(properties["mask"]), properties["role"]) == (facts["mask"], facts["role"])
            image = (tile if images == "loose" else tileset).find("image")
            assert archive.open(image.get("source")).read(4) == b"\x89PNG"
    assert not described


def collection(*images, more=""):
    tiles = "".join(f'<tile id="{id}"{more}><image source="{image}"/></tile>' for id, image in enumerate(images))
    return f'<tileset firstgid="1" name="art" columns="0">{tiles}</tileset>'


def terrains_of(tileset, gids=(1, 2), *options):
    document = json.loads(autotiled("map", "-", *options, stdin=tmx(xml_layer([gids]), SQUARE, tileset)).stdout)
    return [document["legend"].get(cell) for cell in document["rows"][0]]


def test_tiles_that_differ_never_share_a_name():
    assert terrains_of(collection("bog/tile.png", "fen\\tile.png", "bog/tile.gif"), [1, 2, 3]) == \
        ["tile", "fen/tile", "tile"]
    assert terrains_of(collection("all.png", "all.png", more=' x="0" width="16"')) == ["0", "1"]

    def wangsets(*sets):
        ids = iter(range(2))
        return '<tileset firstgid="1" name="art"><wangsets>' + "".join(
            '<wangset name="Unnamed Set" type="corner">' + "".join(
                f'<wangcolor name="{name}"/><wangtile tileid="{next(ids)}" wangid="{",".join([f"0,{n}"] * 4)}"/>'
                for n, name in enumerate(names, 1)) + "</wangset>" for names in sets) + "</wangsets></tileset>"

    assert terrains_of(wangsets(["New Terrain"] * 2)) == ["New Terrain", "New Terrain 2"]
    assert terrains_of(wangsets([""], [""])) == ["art 1", "art 2"]
    assert terrains_of(wangsets(["bog"], ["bog"])) == ["bog", "bog"]


def test_a_deleted_terrain_of_old_is_no_matter():
    assert terrains_of('<tileset firstgid="1"><terraintypes><terrain name="bog"/></terraintypes>'
                       '<tile id="0" terrain="0,0,0,0"/><tile id="1" terrain="0,7,,0"/></tileset>') == ["bog"] * 2


@pytest.mark.parametrize("names", [("bog/tile.png", "fen/tile.png"), ("bog_1.png", "fen_1.png"),
                                   ("art/tileBog.png", "art/tileFen.png"), ("bog/deep.png", "fen/tall.png")])
def test_a_map_painted_with_a_packs_own_files_is_drawn_as_painted(tmp_path, names):
    tiles = [Image.new("RGBA", (16, 16), colour) for colour in ("blue", "green")]
    write_folder(tmp_path, dict(zip(names, map(png, tiles))) |
                 {"m.tmx": tmx(xml_layer([[1, 2]]), SQUARE, collection(*names))})
    for tileset in tmp_path, tmp_path / "m.tmx":
        drawn = picture(autotiled("render", "--tileset", tileset, tmp_path / "m.tmx").stdout)
        assert [drawn.crop((x, 0, x + 16, 16)) for x in (0, 16)] == tiles


def test_a_map_painted_with_cut_apart_tiles_is_drawn_as_painted(tmp_path):
    masks = MASKS["corner"] + [0, 0xAA]
    tiles = [flat_tile("corner", mask, "sand", "water") for mask in masks]
    names = [f"Tiles/tile_{number:04}.png" for number in range(len(tiles))]
    row = [masks.index(mask) for mask in (0, 0x08, 0x28, 0x2A, 0xA0)]
    write_folder(tmp_path, dict(zip(names, map(png, tiles))) |
                 {"m.tmx": tmx(xml_layer([[number + 1 for number in row]]), SQUARE, collection(*names))})
    drawn = picture(autotiled("render", "--tileset", tmp_path / "Tiles", tmp_path / "m.tmx").stdout)
    assert [drawn.crop((x, 0, x + 16, 16)) for x in range(0, drawn.width, 16)] == [tiles[number] for number in row]


def test_a_tileset_that_is_not_plain_json_is_named(daemon):
    body = multipart([("t", "t.tsj", b'// mine\n{"tilewidth": 16}')])
    assert "t.tsj: not a PNG, nor plain XML or JSON" in daemon.put("/v1/tilesets/t", body).problem(422)
