"""Sheets to export, and plain readers of what the engines are given."""
import io
import json
import random
import re
import zipfile

from support.daemon import autotiled
from support.painted_sheets import (BARS, BLOB, BLUE, INNER, ISLAND, PaintedSheet, Style, in_rows, island_sheet,
                                    scheme_mask)

STEPS = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]  # by mask bit
SHEETS = {
    "corner": island_sheet,
    "edge": lambda: PaintedSheet().add_set("edge", Style(insets=(0.3,) * 4, is_path=True), (0, 0, BARS)),
    "blob": lambda: PaintedSheet().add_set("blob", Style(), (0, 0, in_rows(BLOB, 8))),
    "part of a blob": lambda: PaintedSheet().add_set("blob", Style(outside=BLUE), (0, 0, ISLAND), (3, 0, INNER))
    .add_ground((5, 0), BLUE),
}


def unzip(body, folder):
    archive = zipfile.ZipFile(io.BytesIO(body))
    archive.extractall(folder)
    return sorted(archive.namelist())


class Export:
    """A sheet of one set in a folder, and its tileset for an engine: from `tag` if the set is whole."""

    def __init__(self, folder, kind, form, spacing=0, margin=0):
        self.folder, self.sheet = folder, folder / "sheet.png"
        self.sheet.write_bytes(SHEETS[kind]().png(spacing, margin))
        self.grid = ["--sheet", f"16x16,{spacing},{margin}"]
        self.tags = json.loads(autotiled("tag", self.sheet, *self.grid).stdout)
        [found] = self.tags["sets"]
        self.scheme, self.terrain, self.ground = found["scheme"], found["terrain"], found["on"]
        assert self.scheme in kind
        self.file = folder / f"sheet.{'tres' if 'godot' in form else form}"
        if found["missing"]:
            unzip(autotiled("describe", self.sheet, *self.grid, "--format", form).stdout, folder)
        else:
            autotiled("tag", self.sheet, *self.grid, "--format", form, "--output", self.file)
        # Where each tile lies is taken from a resolved map's tileset, which the rasterizer's test vouches for.
        self.described = {tile["name"]: tile for tile in
                          json.loads(autotiled("describe", self.sheet, *self.grid).stdout)["tiles"]}
        bundle = zipfile.ZipFile(io.BytesIO(autotiled("describe", self.sheet, *self.grid, "--format", "tsj").stdout))
        tileset = json.loads(bundle.read("sheet.tsj"))
        self.columns = tileset["columns"]
        self.masks = {tile["id"]: self.mask_of(item["value"]) for tile in tileset["tiles"]
                      for item in tile.get("properties", []) if item["name"] == "name"}

    def mask_of(self, name):
        """Where the set's terrain is on a tile; None for a tile of the ground alone."""
        tile = self.described.get(name, {})
        if tile.get("terrain") != self.terrain:
            return None
        return scheme_mask(self.scheme, 0xFF) if tile["role"] == "base" else tile["mask"]

    def document(self, cells):
        return {"rows": [[self.terrain if cell else self.ground for cell in row] for row in cells]}

    def run(self, command, cells, *options):
        return autotiled(command, "--tileset", self.sheet, *self.grid, *options, "-",
                         stdin=json.dumps(self.document(cells)).encode()).stdout

    def resolved_masks(self, cells):
        """The mask of the topmost tile, by column and row: of the vertices, for corner art."""
        reply = json.loads(self.run("resolve", cells))
        return {(x, y): self.mask_of(reply["tiles"][tile]) for layer in reply["layers"]
                for y, row in enumerate(layer["rows"]) for x, tile in enumerate(row) if tile}


def random_cells(width=28, height=20, seed=1):
    """Patches and specks, with a clear rim."""
    chance = random.Random(seed)
    return [[1 < x < width - 2 and 1 < y < height - 2 and chance.random() < 0.4 + 0.5 * x / width
             for x in range(width)] for y in range(height)]


def without_ground(masks):
    return {at: mask for at, mask in masks.items() if mask is not None}


def ldtk_tiles(layer, values):
    """Runs a layer's rules over an IntGrid as LDtk does: for each cell, its matching rules from the top."""
    def matches(rule, x, y):
        for index, wanted in enumerate(rule["pattern"]):
            column, row = x + index % 3 - 1, y + index // 3 - 1
            inside = 0 <= row < len(values) and 0 <= column < len(values[0])
            value = values[row][column] if inside else rule["outOfBoundsValue"]
            if wanted and (value is None or (value == abs(wanted)) != (wanted > 0)):
                return False
        return True

    def stack(x, y):
        for rule in (rule for group in layer["autoRuleGroups"] for rule in group["rules"]):
            if matches(rule, x, y):
                yield rule
                if rule["breakOnMatch"]:
                    return

    return {(x, y): list(stack(x, y)) for y in range(len(values)) for x in range(len(values[0]))}


def godot_properties(text):
    """Each `key = value` of a resource file, in order."""
    return dict(re.findall(r"^([\w:/]+) = (.*)$", text, re.M))
