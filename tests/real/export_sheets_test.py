"""Exports of sheets as people have them: with gutters, animations, diamonds, props and tiles to be made."""
import json
import os
import shutil

import pytest

from support import godot4
from support.daemon import Daemon
from support.engines import SHEETS, ldtk_tiles, random_cells, unzip
from support.labelled_sheets import BITS, FOLDER, HAS_SHEETS
from support.packs import noise_map, picture
from support.painted_sheets import A2, GREEN, INNER, ISLAND, SAND, PaintedSheet, Style, corner_style
from support.tiled import pixels, rasterize

T = "/v1/tilesets/sheet"
OUTSIDE = ["mana-world/desert.png", "kenney/platformer.png", "lpc/water.png", "buch/outdoor.png",
           "sprout-lands/grass.png"]
if HAS_SHEETS and os.environ.get("ALL_SHEETS"):
    OUTSIDE = sorted(str(path.relative_to(FOLDER)) for path in FOLDER.glob("*/*.png"))


def animated(across, down):
    sheet = PaintedSheet()
    for frame, inset in enumerate([0.38, 0.44, 0.5]):
        x, y = frame * across, frame * down
        sheet.add_set("corner", corner_style(insets=(inset,) * 4), (x, y, ISLAND), (x + 3, y, INNER))
    return sheet


DRAWN = {"blocks": lambda: SHEETS["corner"]().make_isometric(walls=6).png(2, 1),
         "diamonds": lambda: SHEETS["part of a blob"]().make_isometric().png(),
         "a2": lambda: PaintedSheet().add_set("blob", Style(SAND, GREEN), (0, 0, A2)).png(),
         "frames down": lambda: animated(0, 3).png(1, 2), "frames across": lambda: animated(5, 0).png(3, 0)}


class Stored:
    def __init__(self, daemon, sheet):
        daemon.request("DELETE", T)
        self.daemon, self.description = daemon, daemon.put(T, sheet).ok().json
        self.tiles = {tile["name"]: tile for tile in self.description["tiles"]}
        self.is_isometric = self.description["cell"]["projection"] != "flat"

    def art(self, name):
        return seen(picture(self.daemon.get(T + "/tile", name=name).ok().body))

    def export(self, form, folder):
        """The engine's file, and the image that it names."""
        names = unzip(self.daemon.get(T, format=form).ok().body, folder)
        [text] = [(folder / name).read_text() for name in names if not name.endswith(".png")]
        [image] = [picture((folder / name).read_bytes()) for name in names if name in text]
        return text, image


def seen(image):
    return image.convert("RGBa").tobytes()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Daemon(tmp_path_factory.mktemp("state")) as daemon:
        yield daemon


@pytest.fixture(scope="module", params=[*DRAWN, *OUTSIDE])
def stored(request, server):
    if request.param in DRAWN:
        drawn = Stored(server, DRAWN[request.param]())
        assert any("frames" in tile for tile in drawn.tiles.values()) == ("frames" in request.param)
        return drawn
    if not HAS_SHEETS:
        pytest.skip("needs the outside data's sheets/")
    return Stored(server, (FOLDER / request.param).read_bytes())


def test_godot_4_has_each_tile_under_its_own_peering_bits(stored, tmp_path):
    text, image = stored.export("godot", tmp_path)
    cell, theirs = godot4.read(text, image.size)
    described = stored.description
    assert cell == (described["cell"]["width"], described["cell"]["height"])
    margins, by_art = described["margins"], {}
    origin = tuple(int((margins[near] - margins[far]) / 2) for near, far in [("left", "right"), ("top", "bottom")])
    for tile in theirs:
        assert tile.origin == origin
        by_art.setdefault(seen(image.crop(tile.frames[0])), []).append(tile)
    later = {name for tile in stored.tiles.values() for name in tile.get("frames", [])}
    borders = [tile for name, tile in stored.tiles.items() if tile["role"] != "base" and name not in later
               and "scheme" in tile]
    assert borders
    for ours in borders:
        around = {bit: name for bit in range(8) if BITS[ours["scheme"]] >> bit & 1
                  and (name := ours["terrain"] if ours["mask"] >> bit & 1 else ours["on"])}
        alike = [tile for tile in by_art[stored.art(ours["name"])] if tile.around == around]
        assert alike, ours
        frames = [stored.art(name) for name in ours.get("frames", [])]
        assert frames in [[seen(image.crop(box)) for box in tile.frames[1:]] for tile in alike]


def test_ldtks_rules_draw_tiles_like_those_of_resolve(stored, tmp_path):
    if stored.is_isometric:
        assert "diamonds" in stored.daemon.get(T, format="ldtk").problem(422)
        return
    text, image = stored.export("ldtk", tmp_path)
    project = json.loads(text)["defs"]
    [tileset], values = project["tilesets"], [each["name"] for each in stored.description["terrains"]]
    numbers = {each["identifier"]: each["value"] for each in project["layers"][-1]["intGridValues"]}
    assert sorted(numbers) == sorted(values)

    def art(tile):
        size = tileset["tileGridSize"]
        y, x = (tileset["padding"] + at * (size + tileset["spacing"]) for at in divmod(tile, tileset["__cWid"]))
        return seen(image.crop((x, y, x + size, y + size)))

    schemes = {each["name"]: each["scheme"] for each in stored.description["terrains"]}
    drawn = [each for each in stored.description["sets"] if each["scheme"] == schemes[each["terrain"]]]
    for each in drawn[:1 + 3 * bool(os.environ.get("ALL_SHEETS"))]:
        rows = [[each["terrain"] if cell else each["on"] for cell in row] for row in random_cells(14, 12)]
        reply = stored.daemon.post("/v1/resolve", {"rows": rows}, tileset="sheet").ok().json
        layer = project["layers"][-1 if each["scheme"] == "corner" else 0]
        rules = ldtk_tiles(layer, [[numbers.get(name, 0) for name in row] for row in rows])
        borders = {(x, y): tile for layer in reply["layers"] for y, row in enumerate(layer["rows"])
                   for x, number in enumerate(row) if (tile := stored.tiles.get(reply["tiles"][number]))
                   and tile["role"] != "base" and tile["terrain"] == each["terrain"] and tile["mask"] != 255}
        assert borders
        for at, ours in borders.items():
            assert stored.art(ours["name"]) in [art(tile) for [tile] in rules[at][0]["tileRectsIds"]], (at, ours)


@pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="needs tiled")
def test_tiled_draws_a_map_of_every_terrain_as_render_does(stored, tmp_path):
    names = [each["name"] for each in stored.description["terrains"]]
    document = noise_map("isometric" if stored.is_isometric else "square", names, 12, 10)
    unzip(stored.daemon.post("/v1/resolve", document, tileset="sheet", format="tiled").ok().body, tmp_path)
    (tmp_path / "ours.png").write_bytes(stored.daemon.post("/v1/render", document, tileset="sheet").ok().body)
    ours = pixels(tmp_path / "ours.png")
    theirs = rasterize(tmp_path / "map.tmx")[-ours.shape[0]:, -ours.shape[1]:]
    assert abs(theirs - ours)[ours[..., 3] > 0].max() <= 4
