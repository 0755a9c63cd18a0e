"""Rendered pictures, against Pillow laying the same tiles one by one."""
import io
import json

import pytest
from PIL import Image, ImageChops, ImageDraw

from support.daemon import autotiled, zipped
from support.packs import (CORNERS, GRIDS, noise_map, overlay, picture, plain_pack, png, stacks,
                           write_folder)

TERRAINS = ["water", "sand", "grass"]


def place(grid, origin, cell):
    column, row = cell[0] - origin[0], cell[1] - origin[1]
    shifted = cell[grid.endswith("r")] % 2 == grid.startswith("odd")
    if grid == "square":
        return 32 * column, 32 * row
    if grid.endswith("q"):
        return 36 * column, 40 * row + 20 * shifted
    return 40 * column + 20 * shifted, 36 * row


def plainly_drawn(reply, files):
    places = {cell: place(reply["grid"], reply["origin"], cell) for cell in stacks(reply)}
    art = {name: picture(files[name]) for name in reply["tiles"][1:]}
    frame = art[reply["tiles"][1]].size
    image = Image.new("RGBA", [max(at[axis] for at in places.values()) + frame[axis] for axis in (0, 1)])
    for layer in reply["layers"]:
        cells = stacks(reply | {"layers": [layer]})
        for cell in sorted(cells, key=lambda cell: places[cell][1]):
            for name in cells[cell]:
                image.alpha_composite(art[name], places[cell])
    return image


def largest_difference(a, b):
    assert a.size == b.size
    return max(high for _, high in ImageChops.difference(a, b).getextrema())


def with_peaks(data):
    image = picture(data)
    ImageDraw.Draw(image).polygon([(22, 0), (28, 20), (16, 20)], fill=(255, 0, 255, 255))
    return png(image)


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("origin, headroom", [((0, 0), 0), ((-5, -3), 10)])
def test_the_picture_is_the_layers_back_to_front(daemon, grid, origin, headroom):
    files = plain_pack(GRIDS[grid], headroom=headroom)
    if headroom:
        files["grass/full2.png"] = with_peaks(files["grass/full2.png"])
    daemon.put("/v1/tilesets/t", zipped(files)).ok()
    document = noise_map(grid, TERRAINS + [None], 31, 19, origin)
    options = {"tileset": "t", "apron": 1, "seed": 2}
    reply = daemon.post("/v1/render", document, **options).ok()
    assert reply.headers["Content-Type"] == "image/png"
    expected = plainly_drawn(daemon.post("/v1/resolve", document, **options).json, files)
    assert largest_difference(picture(reply.body), expected) <= 1


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("size", [(1, 1), (1, 3), (3, 1), (9, 9)])
def test_the_demo_pack_leaves_no_gaps_and_loses_no_cell(daemon, grid, size):
    image = picture(daemon.post("/v1/render", noise_map(grid, TERRAINS, *size, (-1, 1))).ok().body)
    one = picture(daemon.post("/v1/render", noise_map(grid, TERRAINS, 1, 1)).ok().body)
    solid, solid_in_one = (each.getchannel("A").histogram()[255] for each in (image, one))
    assert solid >= 0.95 * solid_in_one * size[0] * size[1]
    if size == (9, 9):
        inner = image.crop((one.width, one.height, image.width - one.width, image.height - one.height))
        assert inner.getchannel("A").getextrema() == (255, 255)


def test_cell_by_cell_a_peak_hides_the_overlay_behind_it(daemon):
    files = plain_pack(terrains=["water", "grass"], headroom=10)
    files |= {path: with_peaks(data) for path, data in files.items() if path.startswith("grass/")}
    daemon.put("/v1/tilesets/t", zipped(files), box="0,10,48,40").ok()
    for order, is_clean in ("layers", False), ("cells", True):
        reply = daemon.post("/v1/render", {"rows": [["water"], ["grass"]]}, tileset="t", order=order)
        assert (picture(reply.ok().body).getpixel((22, 47)) == (255, 0, 255, 255)) == is_clean


@pytest.mark.parametrize("shape", CORNERS)
def test_turned_tiles_look_like_drawn_ones(daemon, shape):
    mask = 0b101 if shape == "square" else 0b1011
    files = plain_pack(shape, ["water", "grass"], [mask], headroom=6)
    description = daemon.put("/v1/tilesets/t", zipped(files), rotate=1, flip="both").ok().json
    turned = [tile for tile in description["tiles"] if "made_from" in tile]
    assert len(turned) == (3 if shape == "square" else 11)
    for tile in turned:
        got = picture(daemon.get("/v1/tilesets/t/tile", name=tile["name"]).ok().body).getchannel("A")
        drawn = picture(overlay(shape, tile["mask"], (0, 0, 0, 200), headroom=6)).getchannel("A")
        wrong = ImageChops.difference(got, drawn).histogram()[200]
        assert wrong < 0.15 * drawn.histogram()[200], tile["name"]


def test_the_command_draws_what_the_server_does(daemon, tmp_path):
    files, document = plain_pack(masks=[1]), noise_map("odd-q", TERRAINS, 6, 6)
    daemon.put("/v1/tilesets/t", zipped(files), priority="water,grass,sand").ok()
    done = autotiled("render", "--tileset", write_folder(tmp_path / "pack", files), "--priority",
                     "water,grass,sand", "-", stdin=json.dumps(document).encode())
    assert done.stdout == daemon.post("/v1/render", document, tileset="t").ok().body
    assert b"no exact tile" in done.stderr


def test_a_picture_past_the_limit_is_refused(daemon):
    document = {"legend": {".": "grass"}, "rows": ["." * 2000] * 2}
    assert "16384" in daemon.post("/v1/render", document).problem(413, 422)


@pytest.mark.parametrize("colours, alpha, mode, depth", [
    (3, 255, "P", 2), (4, 255, "P", 4), (15, 255, "P", 4), (16, 255, "P", 8), (255, 255, "P", 8),
    (256, 255, "RGBA", 8), (3, 254, "RGBA", 8)])
def test_a_picture_of_few_colours_is_indexed_and_exact(daemon, colours, alpha, mode, depth):
    tile = Image.new("RGBA", (23, 23))
    tile.putdata([(i % colours, 7, 200, alpha) for i in range(23 * 23)])
    daemon.put("/v1/tilesets/t", zipped({"a/1.png": png(tile), "b/1.png": png(tile)}), shape="square").ok()
    body = daemon.post("/v1/render", {"rows": [["a"] * 6 + [None]]}, tileset="t").ok().body
    assert (Image.open(io.BytesIO(body)).mode, body[24]) == (mode, depth)
    wanted = Image.new("RGBA", (7 * 23, 23))
    for x in range(6):
        wanted.paste(tile, (23 * x, 0))
    assert picture(body).tobytes() == wanted.tobytes()
