"""POST /v1/scan and `autotiled scan`, as users call them."""
import io
import json

import pytest
from PIL import Image, ImageDraw

from support.daemon import autotiled, multipart, zipped
from support.labelled_tiles import png

HEX = [(24, 12), (72, 12), (96, 54), (72, 96), (24, 96), (0, 54)]
SQUARE = [(0, 0), (32, 0), (32, 32), (0, 32)]


def overlay(sides, corners=HEX, size=(96, 96), depth=0.3, alpha=255):
    image = Image.new("RGBA", size)
    x, y = (sum(values) / len(corners) for values in zip(*corners))
    for side in sides:
        ends = [corners[side], corners[(side + 1) % len(corners)]]
        inner = [(a + (x - a) * depth, b + (y - b) * depth) for a, b in reversed(ends)]
        ImageDraw.Draw(image).polygon([(a - .5, b - .5) for a, b in ends + inner], (200, 180, 90, alpha))
    return image


def sheet_of(images, spare=0):
    sheet = Image.new("RGBA", (2 * images[0].width + spare, images[0].height * len(images) // 2))
    for number, image in enumerate(images):
        sheet.paste(image, (number % 2 * image.width, number // 2 * image.height))
    return png(sheet)


def scan(daemon, body, **options):
    return daemon.post("/v1/scan", body, **options).ok().json


def masks(reply):
    return [tile["mask"] for tile in reply["tiles"]]


def test_one_tile(daemon):
    reply = scan(daemon, png(overlay([0, 2])))
    (tile,) = reply["tiles"]
    assert (tile["land_edges"], tile["mask"], tile["role"], tile["doubtful"]) == (["N", "SE"], 5, "overlay", False)
    assert list(tile["coverage"]) == ["N", "NE", "SE", "S", "SW", "NW"]
    assert [edge for edge, score in tile["coverage"].items() if score > .5] == ["N", "SE"]
    assert reply["outline"] == {"shape": "hex-flat", "box": [0, 12, 96, 84], "polygon": list(sum(HEX, ()))}
    assert reply["warnings"] == []


def test_many_tiles_keep_their_order_and_names_count_for_nothing(daemon):
    files = {"z-north.png": png(overlay([3])), "a/s \u00e9.PNG": png(overlay([0])), "n.png": png(overlay([1, 2]))}
    for body in multipart(("tile", name, data) for name, data in files.items()), zipped(files):
        reply = scan(daemon, body)
        assert [tile["file"] for tile in reply["tiles"]] == list(files)
        assert masks(reply) == [8, 1, 6]
    backward = scan(daemon, zipped(dict(reversed(files.items()))))
    assert backward["tiles"][::-1] == reply["tiles"]


def test_the_command_prints_what_the_endpoint_replies(daemon, tmp_path):
    files = {"a.png": png(overlay([0])), "b.png": png(overlay([4, 5])), "readme.txt": b"Thanks for buying"}
    (tmp_path / "pack").mkdir()
    for name, data in files.items():
        (tmp_path / "pack" / name).write_bytes(data)
    reply = json.loads(autotiled("scan", "--method", "darts", tmp_path / "pack").stdout)
    assert reply == scan(daemon, zipped(files), method="darts")
    assert masks(reply) == [1, 48]
    assert reply["warnings"] == ["readme.txt: ignored, since it is not a PNG image"]


def test_several_folders_keep_their_names(tmp_path):
    for folder in "grass", "sand":
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "0.png").write_bytes(png(overlay([0])))
    reply = json.loads(autotiled("scan", "../grass/", "../sand", cwd=tmp_path / "sand").stdout)
    assert [tile["file"] for tile in reply["tiles"]] == ["grass/0.png", "sand/0.png"]


def test_darts_follow_the_published_rule(daemon):
    def north(image, **options):
        tile = scan(daemon, png(image), method="darts", **options)["tiles"][0]
        return tile["coverage"]["N"], "N" in tile["land_edges"]

    assert north(overlay([0], alpha=40))[1]
    assert north(overlay([0], alpha=39)) == (0, False)
    assert north(overlay([0], alpha=39), alpha=39)[1]

    sliver = overlay([0], depth=.07)
    share, is_set = north(sliver)
    assert .2 < share < .5 and not is_set
    assert north(sliver, threshold=share) == (share, True)
    assert north(sliver, depth=.05)[1]
    assert north(sliver, samples=4)[0] in (0, .25, .5, .75, 1)
    assert len({north(sliver, seed=seed) for seed in range(6)}) > 1
    assert masks(scan(daemon, png(sliver))) == [1]


def test_shape_box_and_polygon_override_what_is_found(daemon):
    corners = [(x + 50, y + 4) for x, y in SQUARE]
    body = png(overlay([1], corners))
    reply = scan(daemon, body, shape="Square", box="50, 4, 32, 32")
    assert (masks(reply), reply["outline"]["box"]) == ([4], [50, 4, 32, 32])
    assert masks(scan(daemon, body, polygon="82,4,82,36,50,36,50,4")) == [1]
    pointy = scan(daemon, body, polygon="48,0,96,24,96,72,48,96,0,72,0,24")
    assert pointy["outline"]["shape"] == "hex-pointy"


def test_frames_of_another_size_report_their_own_outline(daemon):
    files = {"a.png": png(overlay([0])), "b.png": png(overlay([1])), "c.png": png(overlay([1, 2], SQUARE, (32, 32)))}
    tiles = scan(daemon, zipped(files))["tiles"]
    assert ["outline" in tile for tile in tiles] == [False, False, True]
    assert (tiles[2]["outline"]["shape"], tiles[2]["land_edges"]) == ("square", ["E", "S"])


def test_a_sheet_is_cut_row_by_row(daemon):
    frames = [overlay(sides, SQUARE, (32, 32)) for sides in ([0], [1, 2], [], [3])]
    reply = scan(daemon, sheet_of(frames, spare=5), sheet="32x32")
    assert masks(reply) == [1, 20, 0, 64]
    assert [(tile["frame"], tile["rect"], tile["role"]) for tile in reply["tiles"][2:]] == [
        (2, [0, 32, 32, 32], "empty"), (3, [32, 32, 32, 32], "overlay")]
    assert "64x64 pixels do not divide" in daemon.post("/v1/scan", sheet_of(frames), sheet="30x30").problem(422)


@pytest.mark.parametrize("spacing, margin, after", [(1, 0, 0), (1, 0, 1), (2, 1, 1), (0, 3, 3), (2, 2, 0)])
def test_a_sheet_s_gutters_are_left_out_whatever_they_hold(daemon, spacing, margin, after):
    sheet = Image.new("RGBA", (margin + 64 + spacing + after,) * 2, "magenta")
    places = [(margin + x * (32 + spacing), margin + y * (32 + spacing)) for y in (0, 1) for x in (0, 1)]
    for sides, place in zip(([0], [1, 2], [], [3]), places):
        sheet.paste(overlay(sides, SQUARE, (32, 32)), place)
    reply = scan(daemon, png(sheet), sheet=f"32x32,{spacing},{margin}")
    assert masks(reply) == [1, 20, 0, 64]
    assert [tuple(tile["rect"][:2]) for tile in reply["tiles"]] == places
    assert "SPACING" in daemon.post("/v1/scan", png(sheet), sheet="32x32").problem(422)


def test_paths(daemon):
    road = Image.new("RGBA", (32, 32))
    ImageDraw.Draw(road).line([(16, 0), (16, 16), (32, 16)], "brown", 5)
    (tile,) = scan(daemon, png(road), kind="path")["tiles"]
    assert (tile["land_edges"], tile["role"]) == (["N", "E"], "path")


def test_warnings_say_what_was_guessed_or_had_no_effect(daemon):
    flattened = zipped({"flat.png": png(overlay([0]).convert("RGB"))})
    reply = scan(daemon, flattened)
    assert reply["tiles"][0]["role"] == "base"
    assert ["flat.png has no transparency" in warning for warning in reply["warnings"]] == [True]

    rock = Image.new("RGBA", (64, 64))
    ImageDraw.Draw(rock).ellipse((22, 22, 42, 42), "grey")
    reply = scan(daemon, png(rock))
    assert (reply["tiles"][0]["role"], masks(reply)) == ("prop", [0])
    assert "does not show its shape" in reply["warnings"][0]
    assert scan(daemon, png(rock), shape="square")["warnings"] == []
    assert "method=darts" in scan(daemon, png(overlay([0])), samples=5)["warnings"][0]


@pytest.mark.parametrize("method", ["auto", "darts"])
def test_the_picture_shows_set_edges_green_and_others_red(daemon, method):
    def picture(body):
        reply = daemon.post("/v1/scan", body, format="png", method=method).ok()
        assert reply.headers["Content-Type"] == "image/png"
        return Image.open(io.BytesIO(reply.body)).convert("RGB")

    def greens_and_reds(image):
        colours = image.getcolors(1 << 20)
        return (sum(count for count, (r, g, _) in colours if g > r + 100),
                sum(count for count, (r, g, _) in colours if r > g + 100))

    one = picture(png(overlay([0])))
    top_greens, _ = greens_and_reds(one.crop((0, 0, one.width, one.height // 3)))
    greens, reds = greens_and_reds(one.crop((0, one.height // 3, one.width, one.height)))
    assert top_greens > 1000 and greens == 0 and reds > 1000
    many = picture(zipped({f"{side}.png": png(overlay([side % 6])) for side in range(40)}))
    assert many.width > one.width and many.height > one.height


def test_bad_input_is_refused_with_its_cause(daemon):
    tile = png(overlay([0]))
    for options, cause in [
            ({"shape": "round"}, "shape"), ({"kind": "road"}, "kind"), ({"box": "0,0,96"}, "box"),
            ({"box": "0,0,nan,9"}, "box"), ({"box": "0,0,200,200"}, "96x96 frame"), ({"sheet": "0x4"}, "sheet"),
            ({"sheet": "4x4,-1"}, "sheet"),
            ({"polygon": "0,0,0,9,9,9,9,0"}, "clockwise"), ({"polygon": "0,0,9,0,9,9"}, "polygon"),
            ({"polygon": "0,0,9,0,9,9,0,9", "shape": "hex-flat"}, "4 corners"), ({"samples": 0}, "samples"),
            ({"polygon": "0,0,9,0,9,9,0,9", "box": "0,0,9,9"}, "not both"), ({"dpeth": 1}, "depth")]:
        assert cause in daemon.post("/v1/scan", tile, **options).problem()
    assert "box" in daemon.post("/v1/scan", tile, box="wide").problem(400)
    assert "not a PNG" in daemon.post("/v1/scan", b"\xff\xd8\xff\xe0 a JPEG").problem()
    assert "no PNG" in daemon.post("/v1/scan", zipped({"a.txt": b"a"})).problem()
    assert "b.png: damaged PNG" in daemon.post("/v1/scan", zipped({"a.png": tile, "b.png": tile[:80]})).problem()


def test_limits_are_named(start_daemon):
    daemon = start_daemon("--max-image", 100, "--max-files", 8, "--max-render", 400)
    tile = png(overlay([0]))
    assert "--max-image" in daemon.post("/v1/scan", png(Image.new("RGBA", (101, 1)))).problem(413)
    assert "--max-files" in daemon.post("/v1/scan", tile, sheet="32x32").problem(413)
    assert "--max-render" in daemon.post("/v1/scan", tile, format="png").problem(413)
