"""The real programs use our exports: Tiled's terrain brush, Godot 3's autotiles and Phaser's renderer."""
import base64
import functools
import http.server
import io
import json
import os
import re
import shlex
import shutil
import subprocess
import threading
from pathlib import Path

import jsonschema
import numpy
import pytest
from PIL import Image

from support.daemon import autotiled
from support.engines import SHEETS, STEPS, Export, godot_properties, random_cells, unzip, without_ground
from support.packs import noise_map, plain_pack, write_folder
from support.paths import OUTSIDE, SOURCE

SCRIPTS = SOURCE / "tests/real/engines"
SAMPLES = OUTSIDE / "engines"
TILED = shlex.split(os.environ.get("TILED", "tiled"))
PHASER = next((path for folder in os.environ.get("NODE_PATH", "").split(":")
               if (path := Path(folder, "phaser/dist/phaser.min.js")).exists()), None)
needs_samples = pytest.mark.skipif(not SAMPLES.is_dir(), reason="needs the outside data's engines/")


def run(command, folder):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


@pytest.fixture(scope="module")
def tiled(tmp_path_factory):
    """The command in $TILED, which may enter another system, as long as it sees the current folder."""
    command = [*TILED, "-platform", "offscreen"]
    version = shutil.which(TILED[0]) and run([*command, "--version"], tmp_path_factory.mktemp("tiled"))
    found = re.search(r"Tiled (\d+)\.(\d+)", version or "")
    if not found or (int(found[1]), int(found[2])) < (1, 11):
        pytest.skip("needs Tiled 1.11, as tiled or in $TILED")
    return command


def strokes_for(export, cells):
    """What to paint, as [x, y, mask bit, whether it is the terrain]: each side and corner of every cell."""
    def has(x, y):
        return 0 <= y < len(cells) and 0 <= x < len(cells[0]) and cells[y][x]

    def reaches(x, y, dx, dy):
        if export.scheme == "corner":
            return has(x + min(dx, 0), y + min(dy, 0))
        return has(x, y) and has(x + dx, y) and has(x, y + dy) and has(x + dx, y + dy)

    bits = {"corner": range(1, 8, 2), "edge": range(0, 8, 2), "blob": range(8)}[export.scheme]
    return [[x, y, bit, reaches(x, y, *STEPS[bit])] for y in range(len(cells)) for x in range(len(cells[0]))
            for bit in bits]


@pytest.mark.parametrize("form", ["tsx", "tsj"])
@pytest.mark.parametrize("kind", SHEETS)
def test_tileds_brush_leaves_no_hole_or_seam(tiled, tmp_path, kind, form):
    export, cells = Export(tmp_path, kind, form, spacing=2, margin=1), random_cells()
    job = {"tileset": export.file.name, "terrain": export.terrain, "ground": export.ground,
           "width": len(cells[0]), "height": len(cells), "strokes": strokes_for(export, cells)}
    write_folder(tmp_path, {"job.json": json.dumps(job).encode(), "paint.js": (SCRIPTS / "paint.js").read_bytes()})
    run([*tiled, "--evaluate", "paint.js", str(tmp_path)], tmp_path)
    painted = json.loads((tmp_path / "painted.json").read_text())
    assert painted["imageWidth"] > 0, "red crosses"
    tiles = {(x, y): tile for y, row in enumerate(painted["rows"]) for x, tile in enumerate(row)}
    assert not export.ground or -1 not in tiles.values(), "a hole"
    theirs = {at: mask for at, tile in tiles.items() if (mask := export.masks.get(tile))}
    assert theirs == {at: mask for at, mask in export.resolved_masks(cells).items() if mask}
    assert len(set(theirs.values())) >= {"corner": 15, "edge": 15, "blob": 35}[export.scheme]

    # The map that Tiled saved is the one that was painted, but for the lone tiles that its brush cannot place.
    again = json.loads(autotiled("resolve", "--tileset", export.file, tmp_path / "painted.tmx").stdout)
    assert (again["width"], again["height"], again["missing"]) == (job["width"], job["height"], [])


@pytest.mark.skipif(not shutil.which("godot3-server"), reason="needs godot3-server")
@pytest.mark.parametrize("kind", SHEETS)
def test_godot_3_picks_our_masks(tmp_path, kind):
    export, cells = Export(tmp_path, kind, "godot3", spacing=2, margin=1), random_cells()
    write_folder(tmp_path, {"project.godot": b"config_version=4\n", "cells.json": json.dumps(cells).encode(),
                            "autotile.gd": (SCRIPTS / "autotile.gd").read_bytes()})
    output = run(["env", "LANG=en_US", "godot3-server", "--path", ".", "-s", "autotile.gd"], tmp_path)
    assert "ERROR" not in output, output
    reply = json.loads((tmp_path / "picked.json").read_text())
    assert reply["has_texture"] and reply["region"][:2] == [1, 1] and reply["spacing"] == 2
    theirs = {(x, y): export.masks[row * export.columns + column] for x, y, column, row in reply["cells"]}
    if export.scheme == "corner":
        # Godot paints the tiles themselves, and the terrain is at each vertex with four painted tiles round it.
        cells = [[all(cells[y + dy][x + dx] for dx in (0, 1) for dy in (0, 1)) for x in range(len(cells[0]) - 1)]
                 for y in range(len(cells) - 1)]
    assert without_ground(theirs) == without_ground(export.resolved_masks(cells))
    assert len(set(theirs.values())) >= 14


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    browsers = pytest.importorskip("support.browser", reason="needs selenium")
    if not (PHASER and browsers.is_installed("chromium")):
        pytest.skip("needs chromium, chromium-driver, and npm's phaser on NODE_PATH")
    with browsers.launch("chromium", tmp_path_factory.mktemp("downloads")) as driver:
        driver.set_script_timeout(browsers.PATIENCE)
        yield driver


def assert_phaser_draws(browser, folder, picture):
    shutil.copy(PHASER, folder)
    shutil.copy(SCRIPTS / "draw.js", folder)
    (folder / "index.html").write_text('<script src="phaser.min.js"></script><script src="draw.js"></script>')
    image = json.loads((folder / "map.tmj").read_text())["tilesets"][0]["image"]
    ours = Image.open(io.BytesIO(picture)).convert("RGBA")
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=folder)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.02}).start()
        try:
            browser.get(f"http://127.0.0.1:{server.server_port}/")
            drawn = browser.execute_async_script("window.drawMap(...arguments)", image, *ours.size)
        finally:
            server.shutdown()
    theirs = Image.open(io.BytesIO(base64.b64decode(drawn.partition(",")[2]))).convert("RGBA")
    ours, theirs = (numpy.asarray(image.convert("RGBa")).astype(int) for image in (ours, theirs))
    assert ours[..., 3].any() and abs(ours - theirs).max() <= 4


@pytest.mark.parametrize("kind", SHEETS)
def test_phaser_draws_a_map_as_render_does(browser, tmp_path, kind):
    export, cells = Export(tmp_path, kind, "tsj", spacing=2, margin=1), random_cells()
    export.run("resolve", cells, "--format", "tmj", "--output", tmp_path / "map.tmj")
    assert_phaser_draws(browser, tmp_path, export.run("render", cells))


def test_phaser_draws_a_pack_of_loose_overlays(browser, tmp_path):
    arguments = ["--tileset", write_folder(tmp_path / "pack", plain_pack("square")), "-"]
    body = json.dumps(noise_map("square", ["water", "sand", "grass"], 9, 7)).encode()
    unzip(autotiled("resolve", *arguments, "--format", "tiled", stdin=body).stdout, tmp_path)
    assert_phaser_draws(browser, tmp_path, autotiled("render", *arguments, stdin=body).stdout)


@needs_samples
@pytest.mark.parametrize("kind", SHEETS)
def test_an_ldtk_project_passes_its_schema(tmp_path, kind):
    schema = json.loads((SAMPLES / "ldtk-schema.json").read_text())
    project = json.loads(Export(tmp_path, kind, "ldtk").file.read_text())
    validator = jsonschema.Draft7Validator(schema)
    validator.validate(project)
    del project["defs"]["layers"][0]["autoRuleGroups"][0]["rules"][0]["pattern"]
    assert not validator.is_valid(project), "the schema reaches the rules"


@needs_samples
@pytest.mark.parametrize("kind", SHEETS)
def test_godot_4_has_written_every_kind_of_line_that_we_write(tmp_path, kind):
    def forms(text):
        headers = {re.sub(r' (uid|path|id|load_steps)=("[^"]*"|\d+)', "", line)
                   for line in text.splitlines() if line.startswith("[")}
        return headers | {re.sub(r'"[^"]*"', '""', re.sub(r"-?[\d.]+", "0", f"{key} = {value}"))
                          for key, value in godot_properties(text).items()}

    known = set().union(*(forms(path.read_text()) for path in SAMPLES.glob("godot4-*")))
    assert forms(Export(tmp_path, kind, "godot").file.read_text()) <= known
