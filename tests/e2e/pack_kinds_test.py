"""Art that is not laid out as a pack expects, and files that are not art."""
import io
import json
import random

import pytest
from PIL import Image, ImageDraw

from support.daemon import autotiled, multipart, zipped
from support.engines import SHEETS
from support.flat_sheets import flat_sheet
from support.packs import (COLOURS, as_json, full_tile, overlay, path_piece, picture, plain_pack, png, stacks,
                           write_folder)
from support.painted_sheets import as_diamond

T = "/v1/tilesets/t"
SIDES = [mask for mask in range(1, 256) if not mask & 0xaa]


def speckled(shape, terrain, seed=0):
    """A full tile with some texture."""
    image, noise = picture(full_tile(shape, COLOURS[terrain])), random.Random(seed)
    image.putdata([(*(value + noise.randint(-18, 18) for value in pixel[:3]), pixel[3]) for pixel in image.getdata()])
    return image


def painted(shape, terrain, art, seed):
    return png(Image.alpha_composite(speckled(shape, terrain, seed), picture(art)))


def tiles(reply):
    return {tile["name"]: (tile["terrain"], tile["role"], tile["mask"]) for tile in reply.ok().json["tiles"]}


@pytest.mark.parametrize("shape, masks", [("square", [1, 4, 17, 2]), ("hex-flat", [1, 2, 12])])
def test_opaque_shores_are_not_variants_of_their_terrain(daemon, shape, masks):
    rock = speckled(shape, "grass")
    ImageDraw.Draw(rock).rectangle((8, 0, 28, 8), "grey")
    shores = {f"grass/shore{mask}.png": painted(shape, "grass", overlay(shape, mask, COLOURS["water"]), mask)
              for mask in masks}
    reply = daemon.put(T, zipped(plain_pack(shape) | shores | {"grass/rock.png": png(rock)}))
    assert "grass/rock.png" in tiles(reply) and not set(shores) & set(tiles(reply))
    assert {each["name"] for each in reply.json["ignored"] if "transition" in each["reason"]} == set(shores)


@pytest.mark.parametrize("shape, masks", [("square", SIDES), ("hex-flat", range(1, 64, 3))])
@pytest.mark.parametrize("options", [{}, {"paths": "road"}])
def test_roads_painted_on_their_ground(daemon, shape, masks, options):
    roads = {f"road/{mask}.png": painted(shape, "grass", path_piece(shape, mask, COLOURS["dirt"]), mask)
             for mask in masks}
    found = tiles(daemon.put(T, zipped(plain_pack(shape) | roads), **options))
    assert [found[name][1:] for name in roads] == [("path", mask) for mask in masks]
    scanned = daemon.post("/v1/scan", zipped(roads), kind="path").ok().json
    assert [tile["mask"] for tile in scanned["tiles"]] == list(masks) and not scanned["warnings"]


def test_cobbles_called_road_are_a_terrain(daemon):
    files = plain_pack("square") | {f"road/{seed}.png": png(speckled("square", "dirt", seed)) for seed in range(6)}
    assert tiles(daemon.put(T, zipped(files)))["road/1.png"][:2] == ("road", "base")
    assert any("no path" in warning for warning in daemon.put(T, zipped(files), paths="road").ok().json["warnings"])


@pytest.mark.parametrize("options", [{}, {"paths": "fence"}])
def test_square_fences_beside_a_full_square_are_square(daemon, options):
    files = {f"fence/{mask}.png": path_piece("square", mask, "brown") for mask in SIDES}
    reply = daemon.put(T, zipped(files | {"grass/1.png": full_tile("square", "green")}), **options)
    assert reply.ok().json["shape"] == "square"
    assert [tiles(reply)[name][1:] for name in files] == [("path", mask) for mask in SIDES]


def test_loose_files_are_terrains_by_name(daemon, tmp_path):
    files = {"grass_1.png": full_tile("hex-flat", "green"), "Grass 2.png": full_tile("hex-flat", "lime"),
             "wet_sand_1.png": full_tile("hex-flat", "tan"), "grass-n.png": overlay("hex-flat", 1, "green"),
             "grass-ne-se.png": overlay("hex-flat", 6, "green"), "road_ns.png": path_piece("hex-flat", 9, "brown")}
    folder = write_folder(tmp_path / "tiles", files)
    bodies = [zipped(files), zipped({"My Art/" + name: data for name, data in files.items()}),
              multipart(("tiles", name, data) for name, data in files.items())]
    descriptions = [daemon.put(T, body).ok().json for body in bodies] + [daemon.get(T).ok().json]
    descriptions.append(json.loads(autotiled("describe", folder).stdout))
    for description in descriptions:
        found = {tile["name"].split("/")[-1]: (tile["terrain"].lower(), tile["role"]) for tile in description["tiles"]}
        assert [found[name] for name in files] == [("grass", "base")] * 2 + [("wet_sand", "base")] + [
            ("grass", "overlay")] * 2 + [("road", "path")]


def test_one_terrain_s_folder_is_not_split_by_its_files_names(daemon):
    files = {f"meadow/{name}.png": full_tile("hex-flat", "green") for name in ("plain_1", "rock_1", "water_1")}
    assert {terrain for terrain, _, _ in tiles(daemon.put(T, zipped(files))).values()} == {"meadow"}


def test_pack_json_gives_nameless_tiles_their_terrains(daemon):
    files = {"tiles/1.png": full_tile("hex-flat", "green"), "tiles/2.png": full_tile("hex-flat", "blue"),
             "tiles/3.png": overlay("hex-flat", 2, "green")}
    daemon.put(T, zipped(files)).ok()
    given = {name: {"terrain": terrain} for name, terrain in zip(files, ["grass", "water", "Grass"])}
    found = tiles(daemon.put(T + "/pack.json", {"tiles": given}))
    assert [(found[name][0].lower(), found[name][1]) for name in files] == [
        ("grass", "base"), ("water", "base"), ("grass", "overlay")]


def test_numbered_folders_stay_apart(daemon):
    files = {"land/0/1.png": full_tile("hex-flat", "green"), "sea/0/1.png": full_tile("hex-flat", "blue")}
    daemon.put(T, zipped(files), priority="sea/0,land/0").ok()
    reply = daemon.post("/v1/resolve", {"rows": [["land/0", "sea/0"]]}, tileset="t").ok().json
    assert list(stacks(reply).values()) == [[name] for name in files]


def saved_as(kind):
    out = io.BytesIO()
    Image.new("RGB", (32, 32)).save(out, kind)
    return out.getvalue()


@pytest.mark.parametrize("name, data, called", [
    ("a.jpg", saved_as("JPEG"), "JPEG"), ("a.gif", saved_as("GIF"), "GIF"), ("a.bmp", saved_as("BMP"), "BMP"),
    ("a.tga", saved_as("TGA"), "TGA"), ("a.dds", saved_as("DDS"), "DDS"), ("a.png", saved_as("JPEG"), "JPEG"),
    ("a.png", b"version https://git-lfs.github.com/spec/v1\n", "Git LFS"), ("a.txt", b"hello", "not a PNG"),
    ("a.tsx", b'<tileset tilewidth="8" tileheight="8"><image source="art.png"/></tileset>', "art.png"),
    ("a.json", as_json({"layers": [], "tilesets": []}), "Tiled map"),
    ("a.tres", b'[gd_resource type="TileSet" format=3]\n', "Godot"),
    ("a.ldtk", as_json({"__header__": {"fileType": "LDtk Project JSON"}, "defs": {}}), "LDtk"),
    ("pack.json", as_json({"priority": ["water"]}), "pack.json with no art"),
    ("a.json", as_json({"rows": [["water"]]}), "map document"),
], ids=lambda value: value if isinstance(value, str) else "")
def test_a_file_that_is_no_tileset_is_named_for_what_it_is(daemon, tmp_path, name, data, called):
    for body in data, zipped({name: data}), multipart([("file", name, data)]):
        assert called in daemon.put(T, body).problem()
    write_folder(tmp_path, {name: data})
    assert called.encode() in autotiled("describe", tmp_path / name, check=False).stderr


@pytest.mark.parametrize("operation", ["tag", "scan", "resolve"])
def test_every_operation_names_a_file_that_it_cannot_use(daemon, operation):
    assert "JPEG" in daemon.post(f"/v1/{operation}", saved_as("JPEG")).problem()
    assert "JPEG" in daemon.post(f"/v1/{operation}", zipped({"a.jpg": saved_as("JPEG")})).problem()


@pytest.mark.parametrize("full, edge", [
    ("{T}{n}.png", "{T}Edge{n}.png"), ("tile_{t}_{n}.png", "tile_{t}_t{n}.png"), ("{n}0_{t}.png", "{n}1_{t}.png"),
    ("art/{t}.{n}.PNG", "art/{t}.transition.{n}.PNG"), ("hex{T}{n}@2x.png", "hex{T}_ne_border{n}@2x.png")])
def test_loose_files_in_other_spellings(daemon, full, edge):
    files = {}
    for number, (path, data) in enumerate(plain_pack().items()):
        terrain = path.split("/")[0].split()[0]
        files[(edge if " " in path else full).format(t=terrain, T=terrain.title(), n=number)] = data
    terrains = daemon.put(T, zipped(files)).ok().json["terrains"]
    assert [(terrain["name"].lower(), len(terrain["masks"])) for terrain in terrains] == \
        [("water", 0), ("sand", 6), ("grass", 6)]


def on_a_sheet(tiles, columns, spacing=0):
    images = [picture(tile) for tile in tiles]
    width, height = (side + spacing for side in images[0].size)
    sheet = Image.new("RGBA", (columns * width - spacing, -(-len(images) // columns) * height - spacing))
    for number, image in enumerate(images):
        sheet.paste(image, (number % columns * width, number // columns * height))
    return png(sheet)


@pytest.mark.parametrize("spacing", [0, 2])
@pytest.mark.parametrize("shape, masks, water_tiles", [
    ("square", SIDES[:-1], 1), ("hex-flat", range(1, 30), 1), ("hex-pointy", range(1, 30), 4)])
def test_the_size_of_a_pack_s_sheets_is_found(daemon, shape, masks, water_tiles, spacing):
    art = {"water/all.png": on_a_sheet([full_tile(shape, "blue")] * water_tiles, min(water_tiles, 2), spacing),
           "grass/1.png": full_tile(shape, "green"),
           "grass transitions/all.png": on_a_sheet([overlay(shape, mask, "green") for mask in masks], 5, spacing)}
    for described in daemon.put(T, zipped(art)).ok().json, daemon.put(T, daemon.get(T, format="tar").body).ok().json:
        assert [tile["mask"] for tile in described["tiles"] if tile["role"] == "overlay"] == list(masks)


@pytest.mark.parametrize("shape, headroom", [("hex-flat", 0), ("hex-pointy", 0), ("hex-flat", 20)])
def test_a_lone_sheet_of_hexes_is_cut_for_a_scan_and_is_no_terrain_sheet(daemon, shape, headroom):
    sheet = on_a_sheet([overlay(shape, mask, "green", headroom=headroom) for mask in range(1, 31)], 6)
    assert [tile["mask"] for tile in daemon.post("/v1/scan", sheet).json["tiles"]] == list(range(1, 31))
    assert "not in a terrain's folder" in daemon.put(T, sheet).problem(422)


def test_names_are_not_for_a_pack(daemon):
    assert "named by their folders" in daemon.put(T, zipped(plain_pack()), names="a,b").problem(422)


def on_magenta(data):
    return png(Image.alpha_composite(Image.new("RGBA", picture(data).size, "magenta"), picture(data)).convert("RGB"))


@pytest.mark.parametrize("shape", ["hex-flat", "square"])
def test_magenta_stands_for_transparency(daemon, shape):
    clear = {path: png(picture(data).point(lambda value: 255 if value == 200 else value))
             for path, data in plain_pack(shape).items()}
    keyed = {path: on_magenta(data) for path, data in clear.items()}
    document = {"rows": [["water", "grass"], ["sand", "water"]]}
    pictures, scans = [], []
    for files in clear, keyed:
        warnings = daemon.put(T, zipped(files)).ok().json["warnings"]
        pictures.append(picture(daemon.post("/v1/render", document, tileset="t").ok().body))
        scans.append(daemon.post("/v1/scan", zipped(files)).ok().json)
    assert pictures[0] == pictures[1] and scans[0]["tiles"] == scans[1]["tiles"]
    assert "magenta" in str(warnings) and "magenta" in str(scans[1]["warnings"])


@pytest.mark.parametrize("headroom", [0, 12])
def test_diamonds_are_found_unasked(daemon, headroom):
    def slanted(data):
        diamond = as_diamond(picture(data))
        return png(diamond.crop((0, -headroom, *diamond.size)))

    flat = tiles(daemon.put(T, zipped(plain_pack("square"))))
    files = {path: slanted(data) for path, data in plain_pack("square").items()}
    assert tiles(daemon.put(T, zipped(files))) == flat
    assert daemon.get(T, shape="isometric").ok().json["cell"]["projection"] == "isometric"
    scanned = daemon.post("/v1/scan", zipped(files)).ok().json["tiles"]
    assert all(tile["mask"] == flat[tile["file"]][2] for tile in scanned if tile["role"] != "base")
    old = daemon.put(T, zipped(files | {"pack.json": b'{"guesses": 1}'})).ok().json
    assert old["cell"]["projection"] != "isometric"


def test_scan_cuts_a_transparent_terrain_sheet(daemon):
    blob, fences = SHEETS["blob"]().png(2, 1), SHEETS["edge"]().png()
    for files in {"a.png": blob}, {"a.png": blob, "b.png": fences, "c.png": fences}:
        reply = daemon.post("/v1/scan", zipped(files)).ok().json
        assert {tuple(tile["rect"][2:]) for tile in reply["tiles"]} == {(16, 16)}
        assert any("a.png is a sheet: sheet=16x16,2,1" in each and "tag" in each for each in reply["warnings"])
    singles = {f"{mask}.png": overlay("square", mask, "green") for mask in SIDES}
    reply = daemon.post("/v1/scan", zipped(singles | {"a.png": blob})).ok().json
    assert len(reply["tiles"]) == len(singles) + 1 and "a.png is far larger" in reply["warnings"][-1]


def test_only_edge_and_blob_terrains_of_a_sheet_are_paths(daemon):
    corner, fences = SHEETS["corner"]().png(), SHEETS["edge"]().png()
    assert "no edge or blob tiles" in daemon.put(T, corner, names="land", paths="land").problem(422)
    daemon.put(T, corner, names="land").ok()
    document = {"rows": [[None]], "paths": {"land": [[0, 0]]}}
    assert "no edge or blob tiles" in daemon.post("/v1/resolve", document, tileset="t").problem(422)
    assert 'no terrain "road"' in daemon.put(T, fences, paths="road").problem(422)
    daemon.put(T, fences, names="road", paths="road").ok()


def test_an_option_that_does_nothing_is_warned_of(daemon):
    sheet = SHEETS["blob"]().png()
    assert "image does nothing" in str(daemon.post("/v1/tag", sheet, image="a.png").ok().json["warnings"])
    assert b"one at a time" in daemon.post("/v1/tag", zipped({"a.png": sheet, "b.png": sheet})).ok().body
    tagged = zipped(flat_sheet("a", ("corner", "sand", None)))
    assert "its own tags" in str(daemon.post("/v1/tag", tagged, sheet="8x8").ok().json["warnings"])
    assert b"images do nothing" in daemon.post("/v1/resolve", {"rows": [["grass"]]}, images="loose").ok().body
    for option, value in ("textures", "diamond"), ("images", "loose"):
        assert option in daemon.get("/v1/tilesets/demo", **{option: value}).ok().headers["Autotiled-Warnings"]
    ragged = picture(sheet).crop((0, 0, 8 * 16 - 6, 6 * 16))
    assert "left out" in str(daemon.put(T, png(ragged), sheet="16x16").ok().json["warnings"])
