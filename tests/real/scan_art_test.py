"""The scanner on real art whose edges its artists named, and on every kind of PNG.

The scanner's weights were fitted to these tiles, so the bounds guard against regressions; for
accuracy on unseen art, see tests/bench/scan_accuracy.py.
"""
import io
import struct

import pytest
from PIL import Image

from support import labelled_tiles
from support.daemon import multipart
from support.labelled_tiles import count_errors, grouped, png, scan, scan_with_outlines
from support.paths import OUTSIDE, WESNOTH_TERRAIN

pytest.importorskip("numpy")
from support import drawn_tiles  # noqa: E402 (it needs numpy)

needs_wesnoth = pytest.mark.skipif(not labelled_tiles.HAS_WESNOTH, reason="needs wesnoth.tsv and wesnoth-1.16-data")
needs_freeciv = pytest.mark.skipif(not labelled_tiles.HAS_FREECIV, reason="needs freeciv.tsv and freeciv-data")


def errors_with_no_options(groups):
    return sum(count_errors(zip(group, scan(group)["tiles"])) for group in groups)


def sets(tiles):
    return grouped(tiles, lambda tile: tile.set)


@needs_wesnoth
def test_wesnoth_in_one_request(daemon):
    tiles = labelled_tiles.wesnoth()
    body = multipart(("tile", f"{number}.png", tile.png) for number, tile in enumerate(tiles))
    reply = daemon.post("/v1/scan", body).ok().json
    answers = list(zip(tiles, reply["tiles"], strict=True))
    doubtful = [pair for pair in answers if pair[1]["doubtful"]]
    assert reply["outline"]["box"] == [0, 0, 72, 72]
    assert count_errors(answers) <= 6
    assert len(doubtful) < len(tiles) / 10 and count_errors(doubtful) >= count_errors(answers) / 2
    assert {answer["role"] for _, answer in answers} == {"overlay"}


@needs_wesnoth
def test_wesnoth_one_tile_at_a_time(daemon):
    answers = [(tile, daemon.post("/v1/scan", tile.png).ok().json["tiles"][0]) for tile in labelled_tiles.wesnoth()]
    assert count_errors(answers) <= 11


@needs_wesnoth
def test_darts_err_as_often_as_the_published_rule():
    assert 78 <= count_errors(scan_with_outlines(labelled_tiles.wesnoth(), method="darts")) <= 94


@needs_wesnoth
@pytest.mark.parametrize("height", [0, 12, 24])
def test_wesnoth_made_tall_in_the_96x96_layout(height):
    tiles = [drawn_tiles.reframed(tile, drawn_tiles.FRAMES[1], height) for tile in labelled_tiles.wesnoth()]
    assert errors_with_no_options(sets(tiles)) <= 11


@needs_wesnoth
def test_wesnoth_turned_pointy():
    assert errors_with_no_options([[drawn_tiles.turned(tile) for tile in labelled_tiles.wesnoth()]]) <= 6


@needs_wesnoth
def test_wesnoth_full_tiles_are_bases(daemon):
    names = "grass/green", "grass/dry", "sand/beach", "flat/dirt", "frozen/snow", "water/ocean-A01", "cave/floor"
    for name in names:
        (tile,) = daemon.post("/v1/scan", (WESNOTH_TERRAIN / f"{name}.png").read_bytes()).ok().json["tiles"]
        assert tile["role"] == "base", name


@needs_freeciv
def test_freeciv_paths():
    answers = scan_with_outlines([tile for tile in labelled_tiles.freeciv() if tile.kind == "path"])
    doubtful = [pair for pair in answers if pair[1]["doubtful"]]
    assert count_errors(answers) <= 8
    assert len(doubtful) < len(answers) / 10 and count_errors(doubtful) >= count_errors(answers) / 2


@needs_freeciv
def test_freeciv_paths_lifted_off_their_outlines():
    paths = [drawn_tiles.lifted(tile, tile.image.height // 9)
             for tile in labelled_tiles.freeciv() if tile.kind == "path"]
    assert count_errors(scan_with_outlines(paths)) <= 8
    assert sum(count_errors(scan_with_outlines([path])) for path in paths) <= 16


@needs_freeciv
def test_freeciv_squares_need_no_options():
    assert errors_with_no_options(sets(tile for tile in labelled_tiles.freeciv() if tile.shape == "square")) <= 1


def true_alpha(data):
    """Pillow's alpha, but for grey and RGB colour keys, which it does not scale to its own depth."""
    image = Image.open(io.BytesIO(data))
    depth, colour_type = data[24], data[25]
    if b"tRNS" not in data or colour_type == 3:
        return image.convert("RGBA").getchannel("A")
    key = struct.unpack_from(">3H" if colour_type == 2 else ">H", data, data.index(b"tRNS") + 4)
    if colour_type == 2:
        key = tuple(value >> depth - 8 for value in key)
    else:
        key = key[0] if depth == 16 else key[0] * 255 // (2 ** depth - 1)
    return Image.frombytes("L", image.size, bytes(0 if pixel == key else 255 for pixel in image.getdata()))


@pytest.mark.skipif(not (OUTSIDE / "pngsuite").exists(), reason="needs PngSuite")
def test_pngsuite_scans_as_the_same_alpha_in_plain_rgba_does(daemon):
    files = [path.read_bytes() for path in sorted((OUTSIDE / "pngsuite").glob("*.png"))]
    plain = [png(Image.merge("RGBA", [true_alpha(data)] * 4)) for data in files]
    assert len(files) >= 161

    def answers(images, **options):
        body = multipart(("tile", f"{number}.png", data) for number, data in enumerate(images))
        return daemon.post("/v1/scan", body, shape="square", **options).ok().json

    # With this many darts every pixel is counted. Sixteen bits may round to either neighbour.
    for alpha in 1, 40, 128, 200, 255:
        options = {"method": "darts", "samples": 10000, "depth": 1, "alpha": alpha}
        for data, ours, theirs in zip(files, answers(files, **options)["tiles"], answers(plain, **options)["tiles"]):
            assert ours["coverage"] == pytest.approx(theirs["coverage"], abs=.03 if data[24] == 16 else 0), ours["file"]
    assert answers(files)["warnings"] == answers(plain)["warnings"]
