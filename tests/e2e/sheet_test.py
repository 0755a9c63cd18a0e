"""Sheets as tilesets: their maps, their corrections and their storage."""
import io
import json
import random
import tarfile

import pytest
from PIL import Image

from support.daemon import autotiled, multipart, zipped
from support.flat_sheets import COLOURS, MASKS, SIZE, STEPS, flat_sheet, flat_tile
from support.packs import picture, write_folder
from support.painted_sheets import (BLUE, GREEN, INNER, ISLAND, SAND, PaintedSheet, corner_style, island_sheet,
                                    png_of)
from support.paths import SOURCE

SHORE = ("corner", "sand", "water"), ("corner", "grass", "sand")
SMALL_BLOB = sum(ISLAND + INNER, [])


def noise(*terrains, width=12, height=10, **more):
    chance = random.Random(len(terrains))
    return {"rows": [[chance.choice(terrains) for _ in range(width)] for _ in range(height)], **more}


def store(daemon, body, **options):
    return daemon.put("/v1/tilesets/t", zipped(body) if isinstance(body, dict) else body, **options).ok().json


def correct(daemon, settings):
    return daemon.put("/v1/tilesets/t/pack.json", settings)


def resolve(daemon, document, **options):
    return daemon.post("/v1/resolve", document, tileset="t", **options).ok().json


def render(daemon, document, **options):
    return picture(daemon.post("/v1/render", document, tileset="t", **options).ok().body)


def cells(document):
    return {(x, y): terrain for y, row in enumerate(document["rows"]) for x, terrain in enumerate(row)}


def squares(document, tile_for):
    image = Image.new("RGBA", (SIZE * len(document["rows"][0]), SIZE * len(document["rows"])))
    for (x, y), terrain in cells(document).items():
        if terrain:
            image.paste(tile_for(x, y, terrain), (x * SIZE, y * SIZE))
    return image


def plain_squares(document):
    return squares(document, lambda x, y, terrain: Image.new("RGBA", (SIZE, SIZE), COLOURS[terrain]))


def mask_of(document, x, y, scheme):
    terrains = cells(document)
    same = [terrains.get((x + dx, y + dy)) == terrains[x, y] for dx, dy in STEPS]
    sides = [bit for bit in (0, 2, 4, 6) if same[bit]]
    corners = [bit for bit in (1, 3, 5, 7) if same[bit] and same[bit - 1] and same[(bit + 1) % 8]]
    return sum(1 << bit for bit in (sides + corners if scheme == "blob" else sides))


def assert_same(image, wanted):
    assert image.size == wanted.size
    assert image.tobytes() == wanted.tobytes()


def near(pixel, colour):
    return all(abs(a - b) < 45 for a, b in zip(pixel, colour))


def names_by_colour(tags, **colours):
    found = [bytes.fromhex(terrain["color"][1:]) for terrain in tags["terrains"]]
    return ",".join(next(name for name, colour in colours.items() if near(own, colour)) for own in found)


def test_a_sheet_and_a_map_need_no_option(tmp_path):
    (tmp_path / "sheet.png").write_bytes(island_sheet().png())
    document = noise("green", "blue")
    image = picture(autotiled("render", "--tileset", "sheet.png", "-", stdin=json.dumps(document).encode(),
                              cwd=tmp_path).stdout)
    assert image.size == (12 * 16, 10 * 16)
    for (x, y), terrain in cells(document).items():
        assert near(image.getpixel((16 * x + 8, 16 * y + 8)), GREEN if terrain == "green" else BLUE)


def test_corner_tiles_lie_on_the_vertices(daemon):
    masks = {tile["name"]: tile["mask"] for tile in store(daemon, island_sheet().png())["tiles"]}
    reply = resolve(daemon, {"rows": [["blue"] * 3, ["blue", "green", "blue"], ["blue"] * 3]})
    [layer] = reply["layers"]
    assert (reply["grid"], reply["width"], layer["offset"], layer["role"]) == ("square", 3, [-0.5, -0.5], "base")
    assert [[masks[reply["tiles"][tile]] for tile in row] for row in layer["rows"]] == [
        [0, 0, 0, 0], [0, 8, 32, 0], [0, 2, 128, 0], [0, 0, 0, 0]]
    assert reply["tiles"][layer["rows"][1][1]] == "t.png#0"


@pytest.mark.parametrize("sets, terrains", [
    (SHORE, ["water", "sand", "grass"]),
    (SHORE, ["water", "sand", "grass", None]),
    ([("corner", "sand", None), ("corner", "grass", None)], ["sand", "grass", None]),
    ([("corner", "sand", "water"), ("corner", "rock", "grass")], ["water", "sand", "grass", "rock"]),
    ([("corner", "sand", "water", [m for m in MASKS["corner"] if m not in (34, 136)])], ["water", "sand"]),
    ([("corner", "sand", "water", [2, 8, 32, 128, 10, 40, 160, 130])], ["sand"]),
])
def test_the_picture_agrees_with_the_cells(daemon, sets, terrains):
    store(daemon, flat_sheet("a", *sets))
    document = noise(*terrains)
    assert_same(render(daemon, document), plain_squares(document))


def test_terrains_with_no_tiles_for_each_other_are_warned_of(daemon):
    store(daemon, flat_sheet("a", *SHORE))
    assert resolve(daemon, {"rows": [["water", "sand", "grass"]]})["warnings"] == []
    [warning] = resolve(daemon, {"rows": [["water", "water", "grass"]]})["warnings"]
    assert "grass meets water at 2,0" in warning


@pytest.mark.parametrize("scheme, masks", [
    ("blob", MASKS["blob"]), ("blob", SMALL_BLOB), ("blob", [85, 28, 112, 7, 193]),
    ("edge", MASKS["edge"]), ("edge", [85, 20, 80, 5, 65])])
def test_edges_face_empty_cells_and_lacking_tiles_are_made_from_quarters(daemon, scheme, masks):
    store(daemon, flat_sheet("a", (scheme, "rock", None, masks)))
    document = noise("rock", "rock", None, width=30, height=30)
    assert resolve(daemon, document)["missing"] == []
    assert_same(render(daemon, document),
                squares(document, lambda x, y, _: flat_tile(scheme, mask_of(document, x, y, scheme), "rock")))


def test_a_quarter_with_no_art_is_missing_and_fallback_chooses(daemon):
    [described] = store(daemon, flat_sheet("a", ("blob", "rock", None, sum(ISLAND, []))))["sets"]
    assert 17 in described["made"] and 85 in described["missing"] and 85 not in described["made"]
    cross = {"rows": [[None, "rock", None], ["rock"] * 3, [None, "rock", None]]}
    reply = resolve(daemon, cross, explain="1,1")
    assert reply["missing"] == [{"terrain": "rock", "mask": 85, "cells": 1, "first": [1, 1]}]
    assert [seam["outcome"] for seam in reply["explain"]["seams"]] == ["partial"]
    assert resolve(daemon, cross, explain="1,0")["explain"]["seams"][0]["outcome"] == "composed"
    assert all("+" not in name for name in resolve(daemon, cross, fallback="nearest")["tiles"][1:])
    skipped = resolve(daemon, cross, fallback="skip")
    assert skipped["tiles"] == [None] and len(skipped["missing"]) == 5


def test_a_fence_stands_on_the_ground_beside_it_or_is_a_path(daemon):
    store(daemon, flat_sheet("a", ("corner", "grass", "sand"), ("edge", "fence", None)))
    rows = [["grass"] * 4, ["grass", "fence", "fence", "grass"], ["grass"] * 4]
    wanted = plain_squares({"rows": [["grass"] * 4] * 3})
    wanted.alpha_composite(flat_tile("edge", 4, "fence"), (SIZE, SIZE))
    wanted.alpha_composite(flat_tile("edge", 64, "fence"), (2 * SIZE, SIZE))
    assert_same(render(daemon, {"rows": rows}), wanted)
    assert_same(render(daemon, {"rows": [["grass"] * 4] * 3, "paths": {"fence": [[1, 1], [2, 1]]}}), wanted)
    correct(daemon, {"terrains": {"fence": {"apart": True}}}).ok()
    assert render(daemon, {"rows": rows}).getpixel((SIZE, SIZE))[3] == 0


def centre(grid, x, y, rows):
    if grid in ("square", "isometric"):
        return (x - y + rows) * SIZE, (x + y + 1) * SIZE // 2
    shifted = (x if grid.endswith("q") else y) % 2 != ("even" in grid)
    if grid.endswith("q"):
        return (x + 1) * SIZE, y * SIZE + (1 + shifted) * SIZE // 2
    return (2 * x + 1 + shifted) * SIZE, (y + 1) * SIZE // 2


@pytest.mark.parametrize("drawn_as_diamonds", [True, False])
@pytest.mark.parametrize("grid", ["isometric", "staggered", "staggered-even-r", "staggered-odd-q", "staggered-even-q"])
def test_diamonds_agree_with_their_cells(daemon, grid, drawn_as_diamonds):
    store(daemon, flat_sheet("a", *SHORE, isometric=drawn_as_diamonds))
    document = noise("water", "sand", "grass", None, grid=grid)
    image = render(daemon, document)
    for (x, y), terrain in cells(document).items():
        left, top = centre(grid, x, y, 10)
        for dx, dy in (-8, 0), (8, 0), (0, -4), (0, 4):
            assert image.getpixel((left + dx, top + dy)) == COLOURS[terrain]
    area = sum(alpha > 0 for alpha in image.getchannel("A").getdata())
    assert area == SIZE * SIZE * sum(map(bool, cells(document).values()))


def test_blocks_that_leave_a_little_of_their_diamond_clear_share_one_layer(daemon):
    files = flat_sheet("a", SHORE[0], isometric=True)
    sunk = picture(files["a.png"])
    sunk.paste((0, 0, 0, 0), (0, 0, sunk.width, 4))
    store(daemon, files | {"a.png": png_of(sunk)})
    assert len(resolve(daemon, noise("sand", "water"))["layers"]) == 1


def test_an_isometric_sheet_is_found_and_draws_a_plain_map_as_diamonds(daemon):
    assert store(daemon, island_sheet().make_isometric().png(), shape="isometric")["cell"]["projection"] == "isometric"
    document = noise("green", "blue")
    image = render(daemon, document)
    for (x, y), terrain in cells(document).items():
        assert near(image.getpixel(centre("square", x, y, 10)), GREEN if terrain == "green" else BLUE)


@pytest.mark.parametrize("option", [{"polygon": "16,0,32,8,16,16,0,8"}, {"shape": "isometric"}])
def test_a_pack_of_diamonds_is_drawn_without_gaps(daemon, option):
    sheet = picture(flat_sheet("a", ("corner", "sand", "water", []), isometric=True)["a.png"])
    store(daemon, {f"{name}/1.png": png_of(sheet.crop((32 * i, 0, 32 * i + 32, 16)))
                   for i, name in enumerate(["sand", "water"])}, **option)
    document = noise("sand", "water")
    image = render(daemon, document)
    assert image.size == (22 * 16, 22 * 8)
    for (x, y), terrain in cells(document).items():
        assert image.getpixel(centre("square", x, y, 10)) == COLOURS[terrain]


def painted(inside, outside, size=16):
    style = corner_style(inside=inside, outside=outside, brush=0)
    return PaintedSheet(size).add_set("corner", style, (0, 0, ISLAND), (3, 0, INNER)).add_ground((5, 0), outside, style)


def test_sheets_that_share_a_ground_are_one_tileset(daemon):
    parts = [("a", "shore.png", painted(SAND, BLUE).png()), ("b", "lawn.png", painted(GREEN, SAND).png()),
             ("c", "big.png", painted(GREEN, BLUE, 24).png()),
             ("d", "lava.png", png_of(Image.new("RGBA", (16, 16), "red")))]
    description = store(daemon, multipart(parts))
    assert len(description["terrains"]) == 4 and len(description["sets"]) == 2
    assert [entry["name"] for entry in description["ignored"]] == ["c/big.png"]
    assert "24x24" in description["ignored"][0]["reason"]
    names = [terrain["name"] for terrain in description["terrains"]]
    colours = dict(zip(names, names_by_colour(description, a=SAND, b=BLUE, c=GREEN, d=(255, 0, 0)).split(",")))
    image = render(daemon, {"rows": [[name for name in names for _ in range(3)]] * 3})
    for i, name in enumerate(names):
        wanted = {"a": SAND, "b": BLUE, "c": GREEN, "d": (255, 0, 0)}[colours[name]]
        assert near(image.getpixel((48 * i + 24, 24)), wanted)


def test_a_folder_of_cut_apart_tiles_is_a_tileset(tmp_path):
    tiles = list(island_sheet().shuffle().tiles.values())
    write_folder(tmp_path / "tiles", {f"tile_{i:04}.png": png_of(tile) for i, tile in enumerate(tiles)})
    document = noise("green", "blue")
    stdin = json.dumps(document).encode()
    reply = json.loads(autotiled("resolve", "--tileset", tmp_path / "tiles", "-", stdin=stdin).stdout)
    assert all(name.startswith("tile_00") for name in reply["tiles"][1:])
    image = picture(autotiled("render", "--tileset", tmp_path / "tiles", "-", stdin=stdin).stdout)
    for (x, y), terrain in cells(document).items():
        assert near(image.getpixel((16 * x + 8, 16 * y + 8)), GREEN if terrain == "green" else BLUE)


def test_cut_apart_tiles_in_their_terrains_folders_have_those_names(daemon):
    files = {f"{'Sea' if at == (5, 0) else 'Lawn'}/{at[0]}{at[1]}.png": png_of(tile)
             for at, tile in island_sheet().tiles.items()}
    assert {terrain["name"] for terrain in store(daemon, files)["terrains"]} == {"Sea", "Lawn"}
    assert near(render(daemon, {"rows": [["sea"] * 2]}).getpixel((8, 8)), BLUE)


@pytest.mark.parametrize("size", [24, 32])
def test_the_command_line_says_what_it_left_out(tmp_path, size):
    write_folder(tmp_path / "art", {"a.png": painted(GREEN, BLUE).png(), "b.png": painted(SAND, BLUE, size).png()})
    for terrain in "blue", "yellow":
        done = autotiled("resolve", "--tileset", tmp_path / "art", "-", check=terrain == "blue",
                         stdin=json.dumps({"rows": [[terrain]]}).encode())
        assert done.stderr.count(b"scale it") == 1


def test_tiled_tilesets_find_their_images_and_merge_by_name(tmp_path):
    write_folder(tmp_path / "art", flat_sheet("a", SHORE[0]) | flat_sheet("b", SHORE[1]))
    document = noise("water", "sand", "grass")
    done = autotiled("render", "--tileset", tmp_path / "art/a.tsx", "--tileset", tmp_path / "art/b.tsx", "-",
                     stdin=json.dumps(document).encode())
    assert_same(picture(done.stdout), plain_squares(document))


def test_names_and_priority(daemon):
    sheet = island_sheet().png()
    names = names_by_colour(daemon.post("/v1/tag", sheet).ok().json, grass=GREEN, water=BLUE)
    assert [terrain["name"] for terrain in store(daemon, sheet, names=names)["terrains"]] == ["water", "grass"]
    before = resolve(daemon, noise("Grass", "water"))
    by_id = store(daemon, sheet, names="green=lawn,blue=sea")
    assert [terrain["name"] for terrain in by_id["terrains"]] == ["sea", "lawn"]
    assert store(daemon, sheet, names=names, priority="grass,water")["terrains"][0]["name"] == "grass"
    assert resolve(daemon, noise("Grass", "water")) == before


def test_corrections_of_terrains_and_sets(daemon):
    store(daemon, flat_sheet("a", ("corner", "sand", "water"), ("corner", "rock", "grass")))
    merged = correct(daemon, {"terrains": {"grass": {"name": "sea"}, "water": {"name": "Sea"}}}).ok().json
    assert sorted(len(terrain["ids"]) for terrain in merged["terrains"]) == [1, 1, 2]
    assert len({each["on"] for each in merged["sets"]}) == 1
    ids = {each["terrain"]: each["ids"][0] for each in merged["sets"]}
    changed = correct(daemon, {"sets": {ids["sand"]: {"scheme": "blob"}, ids["rock"]: {"ignore": True}}}).ok().json
    [blob] = changed["sets"]
    assert blob["scheme"] == "blob" and set(SMALL_BLOB) <= set(blob["masks"])
    assert "offset" not in resolve(daemon, noise("sand", "water"))["layers"][0]


def test_corrections_of_tiles(daemon):
    loose = {"pool.png": png_of(flat_tile("corner", 2, "sand"))}
    store(daemon, flat_sheet("a", ("corner", "sand", "water")) | loose)
    tiles = {"a.png#0": {"role": "ignore"}, "a.png#1": {"edges": ["NE", "SW"], "weight": 9},
             "A.png#2": {"terrain": "mud", "role": "base"}, "pool.png": {"mask": 2}, "b.png#1": {"mask": 2}}
    description = correct(daemon, {"tiles": tiles}).ok().json
    found = {tile["name"]: tile for tile in description["tiles"]}
    assert "a.png#0" not in found and description["ignored"][0]["name"] == "a.png#0"
    assert [found["a.png#1"][key] for key in ("mask", "weight", "corrected")] == [34, 9, True]
    assert (found["a.png#2"]["terrain"], found["pool.png"]["on"]) == ("mud", "water")
    assert any("b.png#1" in warning for warning in description["warnings"])
    assert "pool.png" in resolve(daemon, {"rows": [["water", "sand"], ["water", "water"]]})["tiles"]
    for name in "a.png#0", "a.png", *found:
        daemon.get("/v1/tilesets/t/tile", name=name).ok()


@pytest.mark.parametrize("settings, words", [
    ({"tiles": {"a.png#0": {"mask": 1}}}, "a.png#0: mask 1 is not one of the corner scheme's"),
    ({"tiles": {"a.png#0": {"role": "path"}}}, "role"), ({"tiles": {"a.png#0": {"masks": 1}}}, "mask"),
    ({"tiles": {"a.png#0": {"terrain": "mud", "mask": 2, "scheme": "wang"}}}, "corner, edge or blob"),
    ({"terrains": {"sand": {"name": 3}}}, "terrains: sand"), ({"sets": []}, "sets"),
    ({"names": ["a", "b", "c"]}, "names: there are 3"), ({"priority": ["mud"]}, "sand"),
    ({"names": ["mud=sea"]}, 'no terrain was found as "mud"'),
    ({"coast": "sand"}, "coast"), ({"rotate": True}, "rotate")])
def test_a_bad_correction_names_its_cause_and_changes_nothing(daemon, settings, words):
    before = store(daemon, flat_sheet("a", SHORE[0]))
    assert words in correct(daemon, settings).problem(422)
    assert daemon.get("/v1/tilesets/t").json == before


def test_too_many_corrections_are_refused(daemon):
    store(daemon, flat_sheet("a", SHORE[0]))
    assert "8192" in correct(daemon, {"tiles": {f"x#{i}": {} for i in range(8193)}}).problem(413)


def test_what_cannot_be_used_is_refused_in_words(daemon):
    gradient = png_of(Image.linear_gradient("L"))
    detail = daemon.put("/v1/tilesets/t", gradient).problem(422)
    assert "none found" in detail and "sheet=WxH" in detail
    assert "hex tiles" in daemon.put("/v1/tilesets/t", island_sheet().png(), shape="hex-flat").problem(422)
    store(daemon, island_sheet().png())
    assert "grid" in daemon.post("/v1/render", noise("green", grid="odd-q"), tileset="t").problem(422)
    assert "option names" in daemon.post("/v1/render", noise("grass"), tileset="t").problem(422)
    assert "apron=1" in daemon.post("/v1/resolve", noise("green", grid="staggered"), tileset="t", apron=1).problem(422)
    assert "overlays" in daemon.get("/v1/tilesets/t", format="selene").problem(422)


def test_a_picture_with_no_terrain_is_not_named_for_the_folder_that_it_lies_in(tmp_path):
    path = write_folder(tmp_path / "downloads", {"a.png": png_of(Image.linear_gradient("L"))}) / "a.png"
    done = autotiled("describe", path, check=False)
    assert done.returncode == 1 and b"none found" in done.stderr


def test_magenta_stands_for_transparency(daemon):
    clear = picture(painted(GREEN, None).png())
    clear.putalpha(clear.getchannel("A").point(lambda alpha: 255 * (alpha > 127)))
    keyed = png_of(Image.alpha_composite(Image.new("RGBA", clear.size, "magenta"), clear))
    tags = [daemon.post("/v1/tag", sheet).ok().json for sheet in (png_of(clear), keyed)]
    assert tags[0]["sets"] == tags[1]["sets"] != [] and "magenta" in str(tags[1]["warnings"])
    assert b'trans="ff00ff"' in daemon.post("/v1/tag", keyed, format="tsx").ok().body
    store(daemon, png_of(clear))
    wanted = render(daemon, noise("green", None))
    assert "magenta" in str(store(daemon, keyed)["warnings"])
    assert_same(render(daemon, noise("green", None)), wanted)
    assert b"-packed.png" in daemon.get("/v1/tilesets/t", format="godot").ok().body


def test_variants_follow_their_weights_and_animations_their_frames(daemon):
    files = flat_sheet("a", ("corner", "sand", "water", [2, 8, 32, 128]))
    frames = ('<tile id="0"><animation><frame tileid="0" duration="9"/><frame tileid="1" duration="9"/>'
              '</animation></tile>')
    files["a.tsx"] = files["a.tsx"].replace(b"<wangsets>", frames.encode() + b"<wangsets>")
    tiles = store(daemon, files | {"deep.png": png_of(Image.new("RGBA", (SIZE, SIZE), "navy"))})["tiles"]
    assert next(tile for tile in tiles if tile["name"] == "a.png#0")["frames"] == ["a.png#1"]
    lone = {"rows": [["water"] * 3, ["water", "sand", "water"], ["water"] * 3]}
    assert [render(daemon, lone, frame=frame).getpixel((18, 30)) for frame in range(3)] == [
        COLOURS[name] for name in ("sand", "water", "sand")]
    correct(daemon, {"tiles": {"deep.png": {"terrain": "water", "weight": 3}, "a.png#5": {"weight": 1}}}).ok()
    reply = resolve(daemon, noise("water", width=100, height=100))
    deep = sum(reply["layers"][0]["rows"], []).count(reply["tiles"].index("deep.png"))
    assert 0.72 < deep / 101 ** 2 < 0.78


def test_stored_tags_outweigh_the_tagger(start_daemon):
    daemon = start_daemon()
    store(daemon, island_sheet().png())
    with tarfile.open(fileobj=io.BytesIO(daemon.get("/v1/tilesets/t", format="tar").ok().body)) as tar:
        files = {name: tar.extractfile(name).read() for name in ("t.png", ".sheet-tags.json")}
    files[".sheet-tags.json"] = files[".sheet-tags.json"].replace(b'"green"', b'"moss"')
    before = store(daemon, files)
    assert "moss" in [terrain["name"] for terrain in before["terrains"]]
    daemon.stop()
    daemon = start_daemon()
    assert daemon.get("/v1/tilesets/t").json == before
    correct(daemon, {"terrains": {"moss": {"name": "lawn"}}}).ok()
    assert "lawn" in [terrain["name"] for terrain in store(daemon, island_sheet().png())["terrains"]]
    files[".sheet-tags.json"] = files[".sheet-tags.json"].replace(b'"columns":6', b'"columns":60')
    assert ".sheet-tags.json" in daemon.put("/v1/tilesets/u", zipped(files)).problem(422)


def test_the_first_stored_format_opens(tmp_path):
    (tmp_path / "tilesets/v1").mkdir(parents=True)
    (tmp_path / "tilesets/v1/old.tar").write_bytes((SOURCE / "tests/fixtures/packs/sheet-1.tar").read_bytes())
    stdin = json.dumps({"rows": [["water", "water"], ["water", "grass"]]}).encode()
    reply = json.loads(autotiled("resolve", "--state-dir", tmp_path, "--tileset", "old", "-", stdin=stdin).stdout)
    assert reply["tiles"][reply["layers"][0]["rows"][1][1]] == "old.png#0"


def test_the_example_is_drawn_in_full():
    example = SOURCE / "contrib/example"
    reply = json.loads(autotiled("resolve", "--tileset", example / "sheet.png", example / "map.json").stdout)
    assert reply["missing"] == reply["warnings"] == []
    assert [layer["role"] for layer in reply["layers"]] == ["base", "overlay", "path"]


@pytest.mark.parametrize("is_cut", [False, True])
def test_folders_name_their_terrains_as_in_a_pack(daemon, is_cut):
    sheet = island_sheet()
    grass = {f"grass/{x}-{y}.png": png_of(tile) for (x, y), tile in sheet.tiles.items()}
    art = (grass if is_cut else {"grass/all.png": sheet.png()}) | {"water/1.png": png_of(sheet.tiles[5, 0])}
    terrains = store(daemon, art, sheet="16x16")["terrains"]
    assert {terrain["name"]: terrain["ids"][0] for terrain in terrains} == {"grass": "green", "water": "blue"}
    assert resolve(daemon, noise("grass", "water"))["missing"] == []
