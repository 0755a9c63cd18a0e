"""Tiled's own examples are read, and its rasterizer draws our exports as we do."""
import gzip
import io
import json
import os
import shutil
import subprocess
import zipfile
from pathlib import Path

import numpy
import pytest
from PIL import Image

from support.daemon import autotiled, zipped
from support.packs import GRIDS, noise_map, plain_pack, write_folder

EXAMPLES = Path("/usr/share/doc/tiled/examples")
needs_tiled = pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="needs tiled")


def pixels(source):
    """Premultiplied, since a clear pixel's colour means nothing."""
    return numpy.asarray(Image.open(source).convert("RGBA").convert("RGBa")).astype(int)


def assert_drawn_alike(folder, document, *options):
    body = json.dumps(document).encode()
    ours = pixels(io.BytesIO(autotiled("render", "-", *options, stdin=body).stdout))
    assert ours[..., 3].any()
    for form in "tmx", "tmj":
        autotiled("resolve", "-", *options, "--format", form, "--output", folder / f"map.{form}", stdin=body)
        subprocess.run(["tmxrasterizer", "--no-smoothing", folder / f"map.{form}", folder / "theirs.png"],
                       env={**os.environ, "QT_QPA_PLATFORM": "offscreen"}, check=True, timeout=120)
        theirs = pixels(folder / "theirs.png")
        assert theirs.shape == ours.shape
        assert abs(theirs - ours).max() <= 4  # each layer's blend rounds in its own way


@needs_tiled
@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("origin", [(0, 0), (-3, 5)])
def test_a_map_opens_in_its_packs_folder(tmp_path, grid, origin):
    write_folder(tmp_path / "pack", plain_pack(GRIDS[grid], headroom=10 if origin[0] else 0))
    shutil.copytree(tmp_path / "pack", tmp_path / "copy")
    assert_drawn_alike(tmp_path / "copy", noise_map(grid, ["water", "sand", "grass"], 7, 6, origin),
                       "--tileset", tmp_path / "pack")


@needs_tiled
@pytest.mark.parametrize("grid", ["odd-q", "even-r", "square"])
def test_a_map_opens_beside_the_exported_tileset(tmp_path, grid):
    export = autotiled("describe", "demo", "--format", "tiled", "--shape", GRIDS[grid]).stdout
    zipfile.ZipFile(io.BytesIO(export)).extractall(tmp_path)
    document = noise_map(grid, ["water", "forest", "grass", "pine", "rock"], 6, 5, (1, -1))
    assert_drawn_alike(tmp_path, {**document, "paths": {"road": [[2, 0], [3, 0]]}})


@needs_tiled
def test_selenes_diamonds_are_isometric(tmp_path):
    write_folder(tmp_path / "pack", plain_pack("square"))
    autotiled("describe", tmp_path / "pack", "--format", "selene", "--output", tmp_path / "bundle.zip")
    export = autotiled("describe", tmp_path / "bundle.zip", "--format", "tiled").stdout
    zipfile.ZipFile(io.BytesIO(export)).extractall(tmp_path)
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
