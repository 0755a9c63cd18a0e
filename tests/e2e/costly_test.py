"""Small inputs that stand for very much: each is cheap, or soon refused."""
import json

import pytest
from PIL import Image

from support.daemon import autotiled, zipped
from support.painted_sheets import png_of


def full(colour):
    return [0, colour] * 4


def border(colour, ground=1):
    return [0, colour] + [0, ground] * 3


def wangset(tiles, colours=2):
    return {"name": "w", "type": "corner", "colors": [{"name": f"é{i}"} for i in range(colours)],
            "wangtiles": [{"tileid": tile, "wangid": wangid} for tile, wangid in tiles]}


def sheet(tile, side, *wangsets, **more):
    tileset = {"type": "tileset", "name": "s", "image": "s.png", "tilewidth": tile, "tileheight": tile,
               "tilecount": side * side, "columns": side, "wangsets": wangsets, **more}
    return {"s.tsj": json.dumps(tileset), "s.png": png_of(Image.new("RGBA", (tile * side, tile * side), "green"))}


def map_of_many(count, **tileset):
    gids = [1 + 100_000 * i for i in range(count)]
    return json.dumps({"orientation": "orthogonal", "width": count, "height": 1, "tilewidth": 4, "tileheight": 4,
                       "tilesets": [{"firstgid": gid, **tileset} for gid in gids],
                       "layers": [{"type": "tilelayer", "width": count, "height": 1, "data": gids}]})


def test_the_most_corrections_all_take_effect_on_a_large_sheet():
    files = sheet(4, 128, wangset([(i, border(2)) for i in range(12_000)] + [(12_000, full(1))]))
    tiles = {f"s.png#{i}": {"terrain": "É1", "role": "base"} for i in range(0, 16_384, 2)}
    body = zipped(files | {"pack.json": json.dumps({"tiles": tiles})})
    described = {tile["name"]: tile for tile in json.loads(autotiled("describe", "-", stdin=body).stdout)["tiles"]}
    assert {(described[name]["terrain"], described[name]["role"]) for name in tiles} == {("é1", "base")}
    assert {described[f"s.png#{i}"]["role"] for i in range(1, 12_000, 2)} == {"overlay"}


@pytest.mark.parametrize("files, cause", [
    (lambda: sheet(512, 2, wangset([(0, border(i)) for i in range(2, 500)], 500)), "4 times over"),
    (lambda: sheet(4, 4, wangset([(0, border(2))] * 2000), tiles=[{"id": 0, "animation": [{"tileid": 5}] * 2000}]),
     "1048576 frames")], ids=["one tile in every set", "one animation on every tile"])
def test_tags_that_multiply_are_refused(daemon, files, cause):
    assert cause in daemon.put("/v1/tilesets/t", zipped(files())).problem(413)


def test_a_wangset_that_repeats_another_adds_nothing():
    first = wangset([(i, border(2)) for i in range(3000)])
    again = [wangset([(2999, border(2))])] * 3000
    once, often = (autotiled("describe", "-", stdin=zipped(sheet(4, 64, first, *more))) for more in ([], again))
    assert bool(once.stdout == often.stdout)


def test_a_tileset_named_many_times_is_read_once(start_daemon):
    daemon = start_daemon("--max-memory", "64M")
    files = {"s.tsj": sheet(4, 64, wangset([(i, full(1 + i % 2)) for i in range(4000)]))["s.tsj"]}
    reply = daemon.post("/v1/map", zipped(files | {"m.tmj": map_of_many(1000, source="s.tsj")})).ok()
    assert len(reply.json["rows"][0]) == 1000
    too_many = zipped(files | {"m.tmj": map_of_many(3000, source="s.tsj")})
    assert "1024 tilesets" in daemon.post("/v1/map", too_many).problem(413)


def test_many_tilesets_may_not_all_borrow_one_large_sheets_tags(daemon):
    tiles = [(i, full(1)) for i in range(4000)] + [(4000, border(2))]
    daemon.put("/v1/tilesets/t", zipped(sheet(4, 64, wangset(tiles)))).ok()
    few, many = (daemon.post("/v1/resolve", map_of_many(count, image="s.png", tilewidth=4, tileheight=4), tileset="t")
                 for count in (20, 1000))
    assert few.ok().json["width"] == 20 and "8 MiB" in many.problem(413)


@pytest.mark.parametrize("marks", ["\u0301\u0316", "\u0f73\u0301"])
def test_a_name_of_a_million_marks_is_not_sorted(daemon, marks):
    assert "no terrain" in daemon.post("/v1/resolve", {"rows": [["a" + marks * 500_000]]}).problem(422)


def test_images_that_cannot_all_fit_are_refused_before_any_is_decoded(start_daemon):
    header_only = png_of(Image.new("1", (4000, 4000)))[:60]
    body = zipped({f"{number}.png": header_only for number in range(20)})
    assert "--max-memory" in start_daemon("--max-memory", "256M").post("/v1/scan", body).problem(413)
