"""Tiled's own examples are read, and its rasterizer draws our exports as we do."""
import gzip
import io
import json
import shutil
from pathlib import Path

import pytest

from support.daemon import autotiled, zipped
from support.engines import SHEETS, unzip
from support.flat_sheets import MASKS, flat_sheet
from support.packs import GRIDS, noise_map, plain_pack, write_folder
from support.painted_sheets import CORNERS
from support.tiled import pixels, rasterize, tmx, xml_layer

EXAMPLES = Path("/usr/share/doc/tiled/examples")
needs_tiled = pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="needs tiled")


def assert_drawn_alike(folder, document, *options, images="sheet"):
    body = json.dumps(document).encode()
    ours = pixels(io.BytesIO(autotiled("render", "-", *options, stdin=body).stdout))
    assert ours[..., 3].any()
    for form in "tmx", "tmj":
        autotiled("resolve", "-", *options, "--format", form, "--images", images, "--output", folder / f"map.{form}",
                  stdin=body)
        theirs = rasterize(folder / f"map.{form}")
        assert theirs.shape == ours.shape
        assert abs(theirs - ours).max() <= 4  # each layer's blend rounds in its own way


@needs_tiled
@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("origin", [(0, 0), (-3, 5)])
def test_a_map_of_loose_images_opens_in_its_packs_folder(tmp_path, grid, origin):
    write_folder(tmp_path / "pack", plain_pack(GRIDS[grid], headroom=10 if origin[0] else 0))
    shutil.copytree(tmp_path / "pack", tmp_path / "copy")
    assert_drawn_alike(tmp_path / "copy", noise_map(grid, ["water", "sand", "grass"], 7, 6, origin),
                       "--tileset", tmp_path / "pack", images="loose")


@needs_tiled
@pytest.mark.parametrize("grid", GRIDS)
def test_a_packs_map_opens_beside_its_packed_sheet(tmp_path, grid):
    pack = write_folder(tmp_path / "pack", plain_pack(GRIDS[grid], headroom=10))
    unzip(autotiled("describe", pack, "--format", "tiled").stdout, tmp_path)
    assert_drawn_alike(tmp_path, noise_map(grid, ["water", "sand", "grass"], 7, 6, (-3, 5)), "--tileset", pack)


@needs_tiled
@pytest.mark.parametrize("grid", ["square", "isometric", "staggered", "staggered-even-q"])
@pytest.mark.parametrize("kind", ["corner", "part of a blob"])
def test_a_sheets_map_comes_with_all_that_it_needs(tmp_path, grid, kind):
    """Tiled draws the halves of corner tiles that lie beyond the map too, so only our own pixels count."""
    sheet, shape = SHEETS[kind](), ["--sheet", "16x16"]
    if grid != "square":
        sheet, shape = sheet.make_isometric(), ["--sheet", "32x16", "--shape", "isometric"]
    options = ["--tileset", write_folder(tmp_path / "art", {"s.png": sheet.png()}) / "s.png", *shape, "-"]
    names = [terrain["name"] for terrain in json.loads(autotiled("tag", *options[1:-1]).stdout)["terrains"]]
    body = json.dumps(noise_map(grid, names, 9, 8)).encode()
    unzip(autotiled("resolve", *options, "--format", "tiled", stdin=body).stdout, tmp_path)
    ours = pixels(io.BytesIO(autotiled("render", *options, stdin=body).stdout))
    theirs = rasterize(tmp_path / "map.tmx")[-ours.shape[0]:, -ours.shape[1]:]
    assert abs(theirs - ours)[ours[..., 3] > 0].max() <= 4


@needs_tiled
@pytest.mark.skipif(not EXAMPLES.is_dir(), reason="needs Tiled's examples")
def test_tileds_own_desert_is_drawn_with_its_own_tags(tmp_path):
    """But for other picks among the variants."""
    folder = shutil.copytree(EXAMPLES, tmp_path / "examples")
    arguments = "--tileset", folder / "desert.tsx", folder / "desert.tmx"
    ours = pixels(io.BytesIO(autotiled("render", *arguments).stdout))
    theirs = rasterize(folder / "desert.tmx")
    assert ours.shape == theirs.shape and (ours == theirs).all(axis=2).mean() > 0.95
    autotiled("resolve", *arguments, "--format", "tmx", "--output", folder / "again.tmx")
    assert (rasterize(folder / "again.tmx") == ours).all()


@needs_tiled
@pytest.mark.parametrize("orientation", ["orthogonal", "isometric"])
@pytest.mark.parametrize("ground", ["water", None])
def test_a_map_of_corner_tiles_is_drawn_where_tiled_draws_it(tmp_path, orientation, ground):
    is_slanted = orientation == "isometric"
    write_folder(tmp_path, flat_sheet("s", ("corner", "sand", ground), isometric=is_slanted))
    tiles = {mask: gid for gid, mask in enumerate([*MASKS["corner"], CORNERS, 0][:15 + bool(ground)], 1)}
    sand = [[bool(cell) for cell in row] for row in noise_map("square", ["sand", None], 8, 7)["rows"]]
    rows = [[tiles.get(sand[y][x + 1] << 1 | sand[y + 1][x + 1] << 3 | sand[y + 1][x] << 5 | sand[y][x] << 7, 0)
             for x in range(7)] for y in range(6)]
    head = f'orientation="{orientation}" width="7" height="6" tilewidth="{16 << is_slanted}" tileheight="16"'
    (tmp_path / "m.tmx").write_bytes(tmx(xml_layer(rows), head, '<tileset firstgid="1" source="s.tsx"/>'))
    ours = pixels(io.BytesIO(autotiled("render", "--tileset", tmp_path / "s.tsx", tmp_path / "m.tmx").stdout))
    assert abs(ours - rasterize(tmp_path / "m.tmx")).max() <= 4


@needs_tiled
@pytest.mark.parametrize("grid", ["odd-q", "even-r", "square"])
def test_a_map_opens_beside_the_exported_tileset(tmp_path, grid):
    export = autotiled("describe", "demo", "--format", "tiled", "--shape", GRIDS[grid]).stdout
    unzip(export, tmp_path)
    document = noise_map(grid, ["water", "forest", "grass", "pine", "rock"], 6, 5, (1, -1))
    assert_drawn_alike(tmp_path, {**document, "paths": {"road": [[2, 0], [3, 0]]}})


@needs_tiled
def test_selenes_diamonds_are_isometric(tmp_path):
    write_folder(tmp_path / "pack", plain_pack("square"))
    autotiled("describe", tmp_path / "pack", "--format", "selene", "--output", tmp_path / "bundle.zip")
    export = autotiled("describe", tmp_path / "bundle.zip", "--format", "tiled").stdout
    unzip(export, tmp_path)
    assert_drawn_alike(tmp_path, noise_map("square", ["water", "sand", "grass"], 5, 3),
                       "--tileset", tmp_path / "bundle.zip")


@pytest.mark.skipif(not EXAMPLES.is_dir(), reason="needs Tiled's examples")
def test_the_examples_are_read_or_refused_with_the_cause(daemon):
    def content(path):
        return gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()

    read = 0
    for path in EXAMPLES.rglob("*.tmx*"):
        text = content(path)
        tilesets = {file.name.removesuffix(".gz"): content(file) for file in path.parent.glob("*.tsx*")}
        reply = daemon.post("/v1/resolve", zipped({"map.tmx": text, **tilesets}), unknown="empty")
        if b"<layer" not in text:
            assert "no visible tile layer" in reply.problem(422)
        elif b'infinite="1"' in text:
            assert reply.ok().json["grid"] == "staggered"
        else:
            assert f'width="{reply.ok().json["width"]}" height="{reply.json["height"]}"'.encode() in text
            read += 1
    assert read >= 10
