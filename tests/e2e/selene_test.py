"""Selene bundles: loading, drawing and export."""
import io
import json
import unicodedata
import zipfile

import pytest
from PIL import Image

from support.daemon import autotiled, multipart, zipped
from support.packs import as_json, noise_map, picture, plain_pack, png, stacks, tarred, write_folder

NORTH, SOUTH = ["010", "0X0", "000"], ["000", "0X0", "010"]
RED, GREEN, BLUE = (200, 0, 0, 255), (0, 200, 0, 255), (0, 0, 200, 255)


def spreads(tile, priority=20, neighbours=NORTH):
    return {"priority": priority, "transitions": [{"neighbours": neighbours, "tile": tile}]}


def merged(**entries):
    return as_json({"entries": entries})


def tiles(*keys):
    return merged(**{key: {"visual": "my:" + key} for key in keys})


def bundle(name, files, *dependencies):
    files = files | {"bundle.json": as_json({"name": name, "dependencies": dependencies})}
    return {f"{name}/{path}": data for path, data in files.items()}


BASE = {"common/data/my/tiles.json": tiles("grass", "dirt", "edge", "other"),
        "common/data/my/transitions.json": merged(grass=spreads("my:edge"))}


def put(daemon, body, **options):
    return daemon.put("/v1/tilesets/t", zipped(body) if isinstance(body, dict) else body, **options)


def south_of(daemon, north="my:grass", south="my:dirt", grid="square"):
    reply = daemon.post("/v1/resolve", {"grid": grid, "rows": [[north], [south]]}, tileset="t").ok().json
    assert [layer["role"] for layer in reply["layers"]] == ["overlay"]
    return stacks(reply)[0, 1]


def test_merged_and_split_files_agree(daemon):
    put(daemon, BASE).ok()
    assert south_of(daemon) == south_of(daemon, "grass", "dirt") == ["my:edge"]
    split = {f"common/data/my/tiles/land/{key}.json": b'{"visual": "v"}' for key in ("grass", "dirt", "edge")}
    rule = b"\xef\xbb\xbf" + as_json(spreads("my:land/edge", "20") | {"note": 1}).replace(b"\n", b"\r\n")
    put(daemon, bundle("b", split | {"common/data/my/transitions/land/grass.json": rule})).ok()
    assert south_of(daemon, "my:land/grass", "land/dirt") == ["my:land/edge"]


def test_a_bundle_sent_file_by_file(daemon):
    put(daemon, multipart([(*path.rsplit("/", 1), data) for path, data in bundle("b", BASE).items()
                           if "common" in path])).ok()
    assert south_of(daemon) == ["my:edge"]
    assert "my:dirt" in daemon.post("/v1/resolve", {"grid": "square", "rows": [["dirty"]]}, tileset="t").problem()


def test_a_merged_file_hides_the_folder(daemon):
    description = put(daemon, BASE | {"common/data/my/transitions/dirt.json": b'{"priority": 99'}).ok().json
    assert "hidden" in description["warnings"][0] and south_of(daemon) == ["my:edge"]


def test_dependencies_load_first_and_later_entries_replace_whole(daemon):
    patch = {"common/data/my/transitions/grass.json": as_json(spreads("my:other"))}
    both = bundle("a-patch", patch, "base", "scripts") | bundle("base", BASE)
    assert "scripts" in put(daemon, both).ok().json["warnings"][0]
    assert south_of(daemon) == ["my:other"]
    unwrapped = [{path.split("/", 1)[1]: data for path, data in files.items()}
                 for files in (bundle("a-patch", patch, "base"), bundle("base", BASE))]
    put(daemon, multipart([("f", "b.tgz", tarred(files, "gz")) for files in unwrapped])).ok()
    assert south_of(daemon) == ["my:other"]
    put(daemon, both | {"a-patch/common/data/my/transitions/grass.json": b'{"priority": 20}'}).ok()
    assert south_of(daemon) == []
    assert "cycle" in put(daemon, bundle("a", patch, "b") | bundle("b", BASE, "a")).problem(422)


def test_namespaces(daemon):
    files = BASE | {"common/data/my/transitions.json": merged(grass=spreads("edge")),
                    "common/data/selene/tiles.json": tiles("edge", "dirt")}
    put(daemon, files).ok()
    assert south_of(daemon) == ["selene:edge"]
    assert "ambiguous" in daemon.post("/v1/resolve", {"grid": "square", "rows": [["dirt"]]},
                                      tileset="t").problem(422)


def test_a_dangling_winner_draws_nothing(daemon):
    rules = merged(grass=spreads("my:gone"), other=spreads("my:edge", 10, SOUTH))
    description = put(daemon, BASE | {"common/data/my/transitions.json": rules}).ok().json
    assert "my:gone" in description["warnings"][0]
    document = {"grid": "square", "rows": [["grass"], ["dirt"], ["other"]]}
    reply = daemon.post("/v1/resolve", document, tileset="t")
    assert stacks(reply.ok().json)[0, 1] == []


def test_a_lone_transitions_file(start_daemon):
    daemon = start_daemon()
    put(daemon, merged(grass=spreads("my:edge"))).ok()
    assert south_of(daemon) == ["my:edge"]
    put(daemon, {"rules.json": merged(grass=spreads("my:other")), "__MACOSX/._rules.json": b""}).ok()
    assert south_of(daemon) == ["my:other"]
    assert put(daemon, merged(grass={})).problem(422).startswith("transitions.json: line 3")
    mixed = merged(grass=spreads("my:edge"), sand=spreads("your:edge"))
    assert "namespace" in put(daemon, mixed).problem(422)
    assert "namespace" in put(daemon, mixed, namespace="a/b").problem(422)
    assert "priority" in put(daemon, mixed, priority="a").problem(422)
    put(daemon, mixed, namespace="ours").ok()
    daemon.stop()
    assert south_of(start_daemon(), "ours:sand", "anything") == ["your:edge"]


def test_rules_for_hexes(daemon):
    rule = {"priority": 1, "transitions": [{"edges": ["N"], "tile": "my:edge"}]}
    put(daemon, merged(grass=rule)).ok()
    assert south_of(daemon, grid="even-q") == ["my:edge"]
    pointy = {"grid": "odd-r", "rows": [["grass"]]}
    assert "grid" in daemon.post("/v1/resolve", pointy, tileset="t").problem(422)


@pytest.mark.parametrize("path, text, parts", [
    ("transitions.json", '{"entries": {\n"a": {\n"priority" 1}}}', ["line 3"]),
    ("transitions.json", '{"entries": {\n"a": {"priority": 1},\n"b": {}}}', ["line 3", "my:b", "priority"]),
    ("transitions/a.json", '{"priority": 1, "transitions": [\n'
     '{"neighbours": ["010","0X0","000"], "tile": "a"},\n'
     '{"neighbours": ["01"], "tile": "a"}]}', ["line 3", "neighbours"]),
    ("transitions/a.json", '{"priority": 3000000000}', ["priority"]),
    ("tiles/a.json", "\n{}", ["line 2", "visual"]),
    ("tiles.json", "{}", ["entries"])])
def test_a_broken_file_is_refused_with_its_line(daemon, path, text, parts):
    detail = put(daemon, {"b/common/data/my/" + path: text.encode()}).problem()
    assert all(part in detail for part in [path, *parts]), detail


def test_diamonds_are_drawn_with_their_visuals(daemon):
    def texture(colour, size=(76, 37), dot=(38, 18)):
        image = Image.new("RGBA", size)
        image.putpixel(dot, colour)
        return png(image)

    visuals = merged(grass={"type": "variants", "textures": ["client/red.png", "client/green.png"],
                            "offsetY": -18},
                     dirt={"type": "animated", "textures": ["client/blue.png", "client/red.png"],
                           "offsetY": -18},
                     edge={"type": "simple", "texture": "client/tall.png", "offsetX": 3, "offsetY": -16,
                           "flipX": True, "flipY": True})
    art = {"client/data/my/visuals.json": visuals, "client/red.png": texture(RED),
           "client/green.png": texture(RED), "client/blue.png": texture(BLUE),
           "client/tall.png": texture(GREEN, (10, 80), (1, 70))}
    files = bundle("skin", {"client/green.png": texture(GREEN)}, "base") | bundle("base", BASE | art)
    assert "my:other" in put(daemon, files).ok().json["warnings"][0]

    def dots(rows, origin):
        document = {"grid": "square", "origin": origin, "rows": rows}
        image = picture(daemon.post("/v1/render", document, tileset="t").ok().body)
        return image.size, {(i % image.width, i // image.width): pixel
                            for i, pixel in enumerate(image.getdata()) if pixel[3]}

    assert dots([["grass", "grass", "DIRT"]], [-1, 0]) == (
        (152, 76), {(38, 56): GREEN, (76, 37): RED, (114, 18): BLUE})
    assert dots([["grass"], ["dirt"]], [0, 0]) == (
        (114, 102), {(38, 63): RED, (76, 82): BLUE, (38 + 33 + 3 + 8, 19 + 9): GREEN})


def ground_bundle(size, offset, grid=None, texture="client/g.png"):
    files = BASE | {texture: png(Image.new("RGBA", size, RED)), "client/data/my/visuals.json": merged(
        grass={"type": "simple", "texture": unicodedata.normalize("NFC", texture), "offsetY": offset})}
    return files | ({"client/data/my/render_grids/default.json": as_json(grid)} if grid else {})


@pytest.mark.parametrize("size, offset, grid, expected, top", [
    ((76, 37), -18, None, (304, 152), 0),
    ((76, 37), -18.5, None, (304, 152), 0),
    ((76, 37), 0, None, (304, 170), 0),
    ((76, 30), -10, None, (304, 153), 0),
    ((76, 20), -10, None, (304, 152), 9),
    ((128, 64), -32, {"tileWidth": 128, "tileHeight": 64, "tileStepX": 64, "tileStepY": 32}, (512, 256), 0),
    ((64, 40), -20, {"tileStepX": 32, "tileStepY": 16}, (256, 136), 0),
    ((75, 37), -18, {"tileWidth": 75, "tileStepX": 37.5, "tileStepY": 18.5}, (300, 148), 0),
])
def test_textures_stand_on_the_centres_of_the_render_grid(daemon, size, offset, grid, expected, top):
    put(daemon, ground_bundle(size, offset, grid)).ok()
    image = picture(daemon.post("/v1/render", {"grid": "square", "rows": [["grass"] * 4] * 4}, tileset="t").ok().body)
    assert image.size == expected and image.getbbox()[:3] == (0, top, expected[0])


def test_a_texture_is_found_in_another_unicode_form(daemon):
    put(daemon, ground_bundle((76, 37), -18, texture="client/fore\u0302t.png")).ok()
    daemon.post("/v1/render", {"grid": "square", "rows": [["grass"]]}, tileset="t").ok()


def test_a_dependency_is_found_by_its_folder(daemon, tmp_path):
    base = BASE | {"bundle.json": as_json({"name": "Base Pack"})}
    addon = {"bundle.json": as_json({"name": "Base Pack", "dependencies": ["base"]}),
             "common/data/my/transitions.json": merged(grass={"priority": 99})}
    bundles = {"addon": addon, "base": base}
    together = {f"{name}/{path}": data for name, files in bundles.items() for path, data in files.items()}
    apart = multipart(("b", name + ".zip", zipped(files)) for name, files in bundles.items())
    write_folder(tmp_path / "all", together)
    for description in (put(daemon, together).ok().json, put(daemon, apart).ok().json,
                        json.loads(autotiled("describe", "addon", "base/.", cwd=tmp_path / "all").stdout)):
        assert [terrain["priority"] for terrain in description["terrains"]] == [99] and not description["warnings"]


def test_a_bundle_with_no_textures_cannot_be_drawn(daemon):
    put(daemon, BASE).ok()
    document = {"grid": "square", "rows": [["grass"]]}
    assert "texture" in daemon.post("/v1/render", document, tileset="t").problem(422)


def test_an_exported_pack_draws_the_same_seams(daemon):
    pack = plain_pack("square", ["water", "grass"])
    daemon.put("/v1/tilesets/Mine", zipped(pack)).ok()
    exported = daemon.get("/v1/tilesets/Mine", format="selene").ok().body
    assert put(daemon, exported).ok().json["warnings"] == []
    archive = zipfile.ZipFile(io.BytesIO(exported))
    entries = json.loads(archive.read("mine/common/data/mine/tiles.json"))["entries"]
    visuals = json.loads(archive.read("mine/client/data/mine/visuals.json"))["entries"]
    assert len(visuals["grass"]["textures"]) == 2

    document = noise_map("square", ["water", "water", "grass"], 14, 14)
    theirs = stacks(daemon.post("/v1/resolve", document, tileset="t").ok().json)
    ours = stacks(daemon.post("/v1/resolve", document, tileset="Mine").ok().json, "overlay")
    for cell, names in ours.items():
        assert len(theirs[cell]) == bool(names)
        if names:
            key = theirs[cell][0].removeprefix("mine:")
            assert entries[key]["passableAbove"] is True and entries[key]["tags"] == ["mine:transition"]
            expected = Image.new("RGBA", (32, 32))
            for name in names:
                expected.alpha_composite(picture(pack[name]))
            baked = picture(archive.read("mine/" + visuals[key]["texture"]))
            assert baked.getchannel("A").tobytes() == expected.getchannel("A").tobytes()


def test_exported_diamonds_tile_the_plane_and_face_their_neighbours(daemon):
    daemon.put("/v1/tilesets/mine", zipped(plain_pack("square", ["water", "grass"]))).ok()
    put(daemon, daemon.get("/v1/tilesets/mine", format="selene", textures="diamond").ok().body).ok()
    rows = [["water", "grass", "water"], ["water"] * 3, ["water"] * 3]
    image = picture(daemon.post("/v1/render", {"grid": "square", "rows": rows}, tileset="t").ok().body)
    assert image.size == (228, 114) and image.getchannel("A").histogram()[255] == 9 * 76 * 19
    north, south = image.getpixel((114 - 16, 56 - 8)), image.getpixel((114 + 16, 56 + 8))
    assert north[1] > 130 > south[1]


def test_isometric_art_is_exported_on_its_own_grid_and_faces_the_same_way(daemon):
    def diamond(data):
        return png(picture(data).transform((64, 32), Image.AFFINE, (.5, 1, -16, -.5, 1, 16)))

    pack = {path: diamond(data) for path, data in plain_pack("square", ["water", "grass"]).items()}
    daemon.put("/v1/tilesets/mine", zipped(pack), polygon="32,0,64,16,32,32,0,16").ok()
    put(daemon, daemon.get("/v1/tilesets/mine", format="selene").ok().body).ok()
    pictures = [picture(daemon.post("/v1/render", {"grid": "square", "rows": rows}, tileset=name).ok().body)
                for name, rows in (("mine", [["grass"], ["water"]]), ("t", [["water", "grass"]]))]
    assert pictures[0].size == pictures[1].size
    assert pictures[0].getchannel("G").tobytes() == pictures[1].getchannel("G").tobytes()


def test_hexes_cannot_be_exported(daemon):
    put(daemon, plain_pack()).ok()
    assert "square" in daemon.get("/v1/tilesets/t", format="selene").problem(422)
