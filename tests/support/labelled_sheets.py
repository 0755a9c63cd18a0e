"""Real sheets with the tags that their users gave them, and how a reply is held against those."""
import json
import random
from dataclasses import dataclass, replace
from statistics import fmean

from PIL import Image

from support.daemon import autotiled
from support.painted_sheets import CORNERS, SIDES, png_of
from support.paths import OUTSIDE

FOLDER = OUTSIDE / "sheets"
HAS_SHEETS = (FOLDER / "sheets.jsonl").exists()
BITS = {"corner": CORNERS, "edge": SIDES, "blob": 0xFF}


@dataclass
class LabelledSheet:
    name: str
    family: str
    png: bytes
    grid: list  # width, height, spacing, margin
    sets: list  # the scheme, and masks by column and row


def real_sheets():
    for line in (FOLDER / "sheets.jsonl").read_text().splitlines():
        entry = json.loads(line)
        sets = [(each["kind"], {tuple(map(int, at.split(","))): mask for at, mask in each["masks"].items()})
                for each in entry["terrains"]]
        yield LabelledSheet(entry["image"], entry["family"], (FOLDER / entry["image"]).read_bytes(),
                            [*entry["tile"], entry["spacing"], entry["margin"]], sets)


def labelled(painted, spacing=0, margin=0):
    """A painted sheet, labelled as people do: without the full tile or the lone one."""
    sets = [(scheme, {at: mask & BITS[scheme] for at, mask in masks.items() if mask not in (0, 255)})
            for scheme, masks in painted.sets]
    size = next(iter(painted.tiles.values())).size
    name = f"seed {painted.seed}"
    return LabelledSheet(name, name, painted.png(spacing, margin), [*size, spacing, margin], sets)


def shuffled(sheet):
    image = Image.open(FOLDER / sheet.name).convert("RGBA")
    width, height, spacing, margin = sheet.grid
    columns, rows = ((length - margin + spacing) // (side + spacing) for length, side in zip(image.size, sheet.grid))
    places = [(x, y) for y in range(rows) for x in range(columns)]
    moved = dict(zip(places, random.Random(sheet.name).sample(places, len(places))))
    out = Image.new("RGBA", (columns * width, rows * height))
    for (x, y), (column, row) in moved.items():
        left, top = margin + x * (width + spacing), margin + y * (height + spacing)
        out.paste(image.crop((left, top, left + width, top + height)), (column * width, row * height))
    sets = [(scheme, {moved[at]: mask for at, mask in masks.items()}) for scheme, masks in sheet.sets]
    return replace(sheet, png=png_of(out), grid=[width, height, 0, 0], sets=sets)


def tag(png, *flags):
    return json.loads(autotiled("tag", *flags, "-", stdin=png).stdout)


def all_bits(scheme, mask):
    """The bits that a scheme leaves out are set where both of their neighbours are."""
    known = mask & BITS[scheme]
    return known | (known << 1 | known >> 7) & (known >> 1 | known << 7) & ~BITS[scheme] & 0xFF


def count_tiles(sheet, reply):
    """Right, wrong and in all. Each labelled set is held against the found set that has most of it,
    either way round; a tile that this set lacks is neither right nor wrong."""
    grid = reply["sheet"]
    found = [{tuple(tile["at"]): all_bits(each["scheme"], tile["mask"] ^ flip) for tile in each["tiles"]}
             for each in reply["sets"] for flip in (0, 0xFF)
             if [*grid["tile"], grid["spacing"], grid["margin"]] == sheet.grid]
    right = wrong = 0
    for scheme, labels in sheet.sets:
        trials = [[masks[at] & BITS[scheme] == mask for at, mask in labels.items() if at in masks] for masks in found]
        best = max(trials, key=lambda hits: (sum(hits), len(hits)), default=[])
        right, wrong = right + sum(best), wrong + len(best) - sum(best)
    return right, wrong, sum(len(labels) for _, labels in sheet.sets)


def accuracy(sheets, told=False):
    """The shares of tiles right and wrong, as means over families, so that none counts for more."""
    families = {}
    for sheet in sheets:
        flags = ["--sheet", "{}x{},{},{}".format(*sheet.grid)] if told else []
        right, wrong, total = count_tiles(sheet, tag(sheet.png, *flags))
        families.setdefault(sheet.family, []).append((right / total, wrong / total))
    means = [[fmean(column) for column in zip(*shares)] for shares in families.values()]
    return tuple(fmean(column) for column in zip(*means))
