"""Tilesets and maps for the engines. tests/real/engines_test.py gives them to the real programs."""
import json
import subprocess
import xml.etree.ElementTree as ElementTree

import pytest
from PIL import Image

from support import godot4
from support.daemon import autotiled, multipart
from support.engines import (SHEETS, Export, godot_properties, ldtk_tiles, random_cells, unzip,
                             without_ground)
from support.packs import noise_map, plain_pack, write_folder
from support.painted_sheets import BLUE, CORNER, GREEN, SAND, PaintedSheet, corner_style, in_rows, png_of, scheme_mask
from support.paths import AUTOTILED

FORMATS = {"tsx": "tsx", "tsj": "tsj", "godot": "tres", "godot3": "tres", "ldtk": "ldtk"}
LIVELY = """<tileset name="lively" tilewidth="16" tileheight="16"><image source="art/s.png" trans="ff00ff"/>
 <tile id="0"><animation><frame tileid="0"/><frame tileid="2"/><frame tileid="4"/></animation></tile>
 <tile id="1" probability="0.25"/>
 <tile id="6"><animation><frame tileid="6"/><frame tileid="12"/></animation></tile>
 <tile id="7"><animation><frame tileid="7"/><frame tileid="14"/></animation></tile>
 <wangsets><wangset name="w" type="corner"><wangcolor name="sea &quot;é&quot;"/><wangcolor name="sea &lt;è&gt;"/>
  <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/><wangtile tileid="1" wangid="0,1,0,1,0,1,0,1"/>
  <wangtile tileid="6" wangid="0,2,0,2,0,2,0,2"/><wangtile tileid="7" wangid="0,2,0,1,0,1,0,1"/>
 </wangset></wangsets></tileset>"""


def tag(*arguments):
    return json.loads(autotiled("tag", *arguments).stdout)


def essence(tags):
    sets = sorted((found["terrain"], found["on"] or "", found["scheme"],
                   sorted((tile["at"], tile["mask"], tile.get("frames")) for tile in found["tiles"]))
                  for found in tags["sets"])
    return tags["sheet"], sets


@pytest.fixture
def lively(tmp_path):
    write_folder(tmp_path, {"lively.tsx": LIVELY.encode(), "art/s.png": png_of(Image.new("RGB", (96, 48), "blue"))})
    return tmp_path / "lively.tsx"


def three_terrains():
    sheet = PaintedSheet().add_set("corner", corner_style(inside=SAND, outside=BLUE), (0, 0, in_rows(CORNER, 5)))
    return sheet.add_set("corner", corner_style(inside=GREEN, outside=SAND), (0, 3, in_rows(CORNER, 5))) \
        .add_ground((5, 0), BLUE)


@pytest.mark.parametrize("form", ["tsx", "tsj"])
@pytest.mark.parametrize("kind", ["corner", "edge", "blob"])
def test_a_tiled_tileset_reads_back_as_its_tags(tmp_path, kind, form):
    export = Export(tmp_path, kind, form, spacing=2, margin=1)
    assert essence(tag(export.file)) == essence(export.tags)


def test_terrains_that_meet_share_a_wangset_beside_those_of_each_pair(tmp_path):
    write_folder(tmp_path, {"s.png": three_terrains().png()})
    autotiled("tag", tmp_path / "s.png", "--sheet", "16x16", "--format", "tsx", "-o", tmp_path / "s.tsx")
    wangsets = ElementTree.parse(tmp_path / "s.tsx").findall("wangsets/wangset")
    assert [len(wangset.findall("wangcolor")) for wangset in wangsets] == [3, 2, 2]
    assert essence(tag(tmp_path / "s.tsx")) == essence(tag(tmp_path / "s.png", "--sheet", "16x16"))


@pytest.mark.parametrize("form", ["tsx", "tsj"])
def test_tiled_keeps_probabilities_animations_names_and_the_clear_colour(lively, form):
    again = lively.with_name(f"again.{form}")
    autotiled("tag", lively, "--format", form, "-o", again)
    tags = tag(again)
    assert tags == tag(lively) and "ff00ff" in again.read_text()
    assert [terrain["name"] for terrain in tags["terrains"]] == ['sea "é"', "sea <è>"]
    assert [(tile.get("weight"), tile.get("frames")) for tile in tags["terrains"][0]["tiles"]] == \
        [(4, [[2, 0], [4, 0]]), (None, None)]


def test_godot_animates_what_it_can_and_says_what_it_cannot(lively):
    done = autotiled("tag", lively, "--format", "godot")
    properties = godot_properties(done.stdout.decode())
    assert properties["0:0/animation_separation"] == "Vector2i(1, 0)" and "0:0/animation_frame_2/duration" in properties
    assert properties["0:1/animation_columns"] == "1" and properties["1:0/0/probability"] == "0.25"
    assert "2:0/0" not in properties and "3:0/0" in properties, "a later frame is no tile, and a prop is"
    assert properties["terrain_set_0/terrain_0/name"] == r'"sea \"é\""'
    assert b"1 animated tiles are still" in done.stderr and b"only Tiled can take a colour" in done.stderr
    for form in "godot3", "ldtk":
        assert b"first frame" in autotiled("tag", lively, "--format", form).stderr


def test_a_clear_colour_is_cleared_in_a_bundle(lively, tmp_path):
    write_folder(tmp_path, {"art/s.png": png_of(Image.new("RGB", (96, 48), "#ff00ff"))})
    assert unzip(autotiled("describe", lively, "--format", "godot").stdout, tmp_path / "out") == \
        ["lively.tres", "s-packed.png"]
    assert Image.open(tmp_path / "out/s-packed.png").convert("RGBA").getpixel((0, 0))[3] == 0


def godot_masks(text, terrain, size=(16, 16)):
    """By column and row, where the peering bits of the terrain's tiles are that terrain."""
    return {(tile.frames[0][0] // size[0], tile.frames[0][1] // size[1]):
            sum(1 << bit for bit, name in tile.around.items() if name == terrain)
            for tile in godot4.read(text, (4096, 4096))[1] if tile.terrain == terrain}


@pytest.mark.parametrize("kind", SHEETS)
def test_godots_peering_bits_are_the_masks(tmp_path, kind):
    export = Export(tmp_path, kind, "godot")
    found = godot_masks(export.file.read_text(), export.terrain)
    assert set(found.values()) | {0} == {scheme_mask(export.scheme, mask) for mask in range(256)
                                         if export.scheme != "blob" or not mask & 0xAA & ~(
                                             mask << 1 & (mask >> 1 | mask << 7))}
    assert all(export.masks[row * export.columns + column] == mask for (column, row), mask in found.items())
    assert godot_properties(export.file.read_text())["terrain_set_0/mode"] == \
        {"blob": "0", "corner": "1", "edge": "2"}[export.scheme]


def test_diamonds_for_godot_and_tiled_but_not_for_ldtk(tmp_path):
    sheet = SHEETS["corner"]().make_isometric()
    arguments = [write_folder(tmp_path, {"s.png": sheet.png()}) / "s.png", "--sheet", "32x16", "--shape", "isometric"]
    text = autotiled("tag", *arguments, "--format", "godot").stdout.decode()
    assert godot_properties(text)["tile_shape"] == "1"
    assert godot_masks(text, tag(*arguments)["sets"][0]["terrain"], (32, 16)) == \
        {at: scheme_mask("corner", mask) for at, mask in sheet.sets[0][1].items()}
    assert b'<grid orientation="isometric" width="32" height="16"/>' in \
        autotiled("tag", *arguments, "--format", "tsx").stdout
    assert b"LDtk has only square tiles" in autotiled("tag", *arguments, "--format", "ldtk", check=False).stderr


@pytest.mark.parametrize("kind, grid", list(zip(SHEETS, [(2, 1), (0, 0), (0, 0), (2, 1)])))
def test_ldtks_rules_give_our_tiles(tmp_path, kind, grid):
    export, cells = Export(tmp_path, kind, "ldtk", *grid), random_cells()
    definitions = json.loads(export.file.read_text())["defs"]
    [layer], [tileset] = definitions["layers"], definitions["tilesets"]
    assert Image.open(tmp_path / tileset["relPath"]).size == (tileset["pxWid"], tileset["pxHei"])
    values = {value["identifier"]: value["value"] for value in layer["intGridValues"]}
    painted = [[values.get(name, 0) for name in row] for row in export.document(cells)["rows"]]
    theirs = {}
    for at, rules in ldtk_tiles(layer, painted).items():
        assert rules or not export.ground, "a hole"
        for rule in rules[:1]:
            assert rule["tileXOffset"] == rule["tileYOffset"] == (-8 if export.scheme == "corner" else 0)
            places = [divmod(tile, tileset["__cWid"]) for [tile] in rule["tileRectsIds"]]
            [theirs[at]] = {export.masks[row * export.columns + column] for row, column in places}
    assert without_ground(theirs) == without_ground(export.resolved_masks(cells))


@pytest.mark.parametrize("form", FORMATS)
def test_an_export_names_the_sheet_from_where_it_is_saved(tmp_path, daemon, form):
    png = SHEETS["corner"]().png()
    write_folder(tmp_path, {"art/my sheet.png": png, "out/keep": b""})
    arguments = ["tag", "--sheet", "16x16", "--format", form]
    assert b'"art/my sheet.png"' in autotiled(*arguments, "art/my sheet.png", cwd=tmp_path).stdout
    assert b'"my sheet.png"' in autotiled(*arguments, tmp_path / "art/my sheet.png").stdout
    with open(tmp_path / "out/file", "wb") as out:
        subprocess.run([AUTOTILED, *arguments, tmp_path / "art/my sheet.png"], stdout=out, check=True)
    assert b'"../art/my sheet.png"' in (tmp_path / "out/file").read_bytes()
    options = {"sheet": "16x16", "format": form}
    assert b'"sent.png"' in daemon.post("/v1/tag", multipart([("f", "sent.png", png)]), **options).ok().body
    assert b'"../b.png"' in daemon.post("/v1/tag", png, image="../b.png", **options).ok().body


@pytest.mark.parametrize("form", FORMATS)
def test_a_stored_tileset_downloads_whole(tmp_path, daemon, form):
    for kind, image in ("blob", "mine.png"), ("part of a blob", "mine-packed.png"):
        daemon.put("/v1/tilesets/mine", SHEETS[kind]().png(), sheet="16x16").ok()
        names = unzip(daemon.get("/v1/tilesets/mine", format=form).ok().body, tmp_path / kind)
        assert image in names and f'"{image}"' in (tmp_path / kind / f"mine.{FORMATS[form]}").read_text()
    original, packed = SHEETS[kind]().image(), Image.open(tmp_path / kind / image).convert("RGBA")
    assert packed.crop((0, 0, *original.size)).tobytes() == original.tobytes()


def test_loose_tiles_come_with_their_sheet(tmp_path):
    write_folder(tmp_path / "tiles", {f"{x}{y}.png": png_of(tile) for (x, y), tile in SHEETS["blob"]().tiles.items()})
    for command, names in ("tag", ["tiles.png", "tiles.tsx"]), ("describe", ["tiles.png", "tiles.tsx"]):
        assert unzip(autotiled(command, tmp_path / "tiles", "--format", "tsx").stdout, tmp_path / command) == names
        assert tag(tmp_path / command / "tiles.tsx")["sets"][0]["missing"] == []


def test_a_pack_of_square_overlays_gets_a_brush_that_draws_as_render_does(tmp_path):
    write_folder(tmp_path / "pack", {name: data for name, data in plain_pack("square").items() if "full2" not in name})
    options = ["--priority", "water,sand,grass"]
    unzip(autotiled("describe", tmp_path / "pack", *options, "--format", "tsx").stdout, tmp_path)
    rows = [["grass" if cell else "water" for cell in row] for row in random_cells(12, 10)]
    for name, tileset in ("a.png", [tmp_path / "pack", *options]), ("b.png", [tmp_path / "pack-terrains.tsx"]):
        autotiled("render", "-", "--outside", "clamp", "-o", tmp_path / name, "--tileset", *tileset,
                  stdin=json.dumps({"grid": "square", "rows": rows}).encode())
    assert len({Image.open(tmp_path / name).convert("RGBA").tobytes() for name in ("a.png", "b.png")}) == 1
    for form in "godot", "godot3", "ldtk":
        assert unzip(autotiled("describe", tmp_path / "pack", "--format", form).stdout, tmp_path) == \
            ["pack-terrains.png", f"pack.{FORMATS[form]}"]


@pytest.mark.parametrize("kind, grid", [*((kind, "square") for kind in [*SHEETS, "three"]), ("blob", "isometric"),
                                        ("three", "isometric"), ("corner", "staggered"),
                                        ("corner", "staggered-even-q"), ("edge", "staggered")])
def test_a_resolved_map_has_one_image_and_reads_back(tmp_path, kind, grid):
    sheet = three_terrains() if kind == "three" else SHEETS[kind]()
    shape = ["--sheet", "16x16"] if grid == "square" else ["--sheet", "32x16", "--shape", "isometric"]
    write_folder(tmp_path, {"s.png": (sheet if grid == "square" else sheet.make_isometric()).png()})
    names = [terrain["name"] for terrain in tag(tmp_path / "s.png", *shape)["terrains"]]
    body = json.dumps(noise_map(grid, names + [None] * (len(names) == 1), 9, 8, origin=(-3, 5))).encode()
    resolve = ["resolve", "--tileset", tmp_path / "s.png", *shape]
    files = unzip(autotiled(*resolve, "-", "--format", "tiled", stdin=body).stdout, tmp_path / "out")
    [tileset] = json.loads((tmp_path / "out/map.tmj").read_text())["tilesets"]
    assert files == ["map.tmj", "map.tmx", tileset["image"]]
    assert Image.open(tmp_path / "out" / tileset["image"]).size == (tileset["imagewidth"], tileset["imageheight"])
    wanted = json.loads(autotiled(*resolve, "-", stdin=body).stdout)
    for name in files[:2]:
        again = json.loads(autotiled(*resolve, tmp_path / "out" / name).stdout)
        assert {**again, "warnings": []} == {**wanted, "warnings": []}


def test_a_map_painted_with_an_untagged_sheet_is_read_by_that_sheets_tags(tmp_path):
    export = Export(tmp_path, "corner", "tsx")
    cells = random_cells()
    painted = json.loads(export.run("resolve", cells, "--format", "tmj"))
    for key in "wangsets", "tiles":
        del painted["tilesets"][0][key]
    again = autotiled("resolve", "--tileset", export.sheet, *export.grid, "-", stdin=json.dumps(painted).encode())
    assert json.loads(again.stdout)["layers"] == json.loads(export.run("resolve", cells))["layers"]


def test_corner_and_edge_sets_on_one_ground(tmp_path):
    """The ground's tile is in two of Godot's terrain sets, and LDtk needs a layer for each kind of tile."""
    wangsets = "".join(f'<wangset type="{kind}"><wangcolor name="sand"/><wangcolor name="{kind}"/>'
                       f'<wangtile tileid="0" wangid="{ground}"/><wangtile tileid="{tile}" wangid="{border}"/>'
                       '</wangset>'
                       for kind, tile, ground, border in [("corner", 1, "0,1,0,1,0,1,0,1", "0,2,0,1,0,1,0,1"),
                                                          ("edge", 2, "1,0,1,0,1,0,1,0", "2,0,1,0,1,0,1,0")])
    tileset = f'<tileset tilewidth="8" tileheight="8"><image source="s.png"/><wangsets>{wangsets}</wangsets></tileset>'
    write_folder(tmp_path, {"t.tsx": tileset.encode(), "s.png": png_of(Image.new("RGB", (24, 8)))})
    godot = godot_properties(autotiled("tag", tmp_path / "t.tsx", "--format", "godot").stdout.decode())
    assert [godot[f"0:0/{key}"] for key in ("next_alternative_id", "0/terrain_set", "1", "1/terrain_set")] == \
        ["2", "0", "1", "1"]
    above, grid = json.loads(autotiled("tag", tmp_path / "t.tsx", "--format", "ldtk").stdout)["defs"]["layers"]
    assert above["autoSourceLayerDefUid"] == grid["uid"]
    values = [[1, 2, 1, 3], [1, 1, 1, 3], [1, 1, 1, 1]]
    assert ldtk_tiles(grid, values)[1, 1][0]["tileRectsIds"] == [[1]]
    assert ldtk_tiles(above, values)[3, 1][0]["tileRectsIds"] == [[2]]


def test_ldtks_rules_give_our_tiles_for_three_terrains(tmp_path):
    arguments = [write_folder(tmp_path, {"s.png": three_terrains().png()}) / "s.png", "--sheet", "16x16"]
    [layer] = json.loads(autotiled("tag", *arguments, "--format", "ldtk").stdout)["defs"]["layers"]
    values = {value["identifier"]: value["value"] for value in layer["intGridValues"]}
    rows = [[["green", "yellow", "blue"][min((abs(x - 7) + abs(y - 7)) // 3, 2)] for x in range(15)] for y in range(15)]
    reply = json.loads(autotiled("resolve", "-", "--tileset", *arguments,
                                 stdin=json.dumps({"rows": rows}).encode()).stdout)
    ours = {(x, y): reply["tiles"][tile] for stack in reply["layers"]
            for y, row in enumerate(stack["rows"]) for x, tile in enumerate(row) if tile}
    for at, rules in ldtk_tiles(layer, [[values[name] for name in row] for row in rows]).items():
        assert [int(ours[at].partition("#")[2])] in rules[0]["tileRectsIds"]
