"""autotiled tag, on sheets painted here."""
import io
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from support.daemon import autotiled, zipped
from support.labelled_sheets import accuracy, labelled, tag
from support.painted_sheets import (A2, BARS, BLOB, BLUE, CORNER, EDGE, GREEN, GREY, INNER, ISLAND, SAND, PaintedSheet,
                                    Style, as_image, corner_style, in_rows, island_sheet, paint_tile, png_of,
                                    random_sheet, scheme_mask)
from support.sheet_manners import MANNERS, large_island, sheet_in_manner

SIDE_ON = Style((130, 90, 50), insets=(0.06,) * 4, lips=((0.25, GREEN), (0, None), (0.2, GREY), (0, None)))
ROAD = Style(SAND, GREEN, insets=(0.28,) * 4, is_path=True)
KINDS = {
    "corners on a ground": ("corner", corner_style(outside=BLUE), in_rows(CORNER, 4)),
    "corners on nothing": ("corner", corner_style(), in_rows(CORNER, 4)),
    "platforms": ("edge", SIDE_ON, in_rows(EDGE, 4)),
    "roads": ("edge", ROAD, in_rows(EDGE, 4)),
    "a blob on nothing": ("blob", Style(), in_rows(BLOB, 8)),
    "walls with only a rim": ("blob", Style(GREY, insets=(0,) * 4, outline=0.13, wobble=0), in_rows(BLOB, 8)),
}


def masks_of(found):
    return {tuple(tile["at"]): tile["mask"] for tile in found["tiles"]}


def expected(scheme, masks):
    """A corner set's full tile is its terrain's."""
    return {at: scheme_mask(scheme, mask) for at, mask in masks.items() if (scheme, mask) != ("corner", 255)}


def check(sheet, reply):
    found = sorted((each["scheme"], sorted(masks_of(each).items())) for each in reply["sets"])
    assert found == sorted((scheme, sorted(expected(scheme, masks).items())) for scheme, masks in sheet.sets)


def test_the_reply(daemon):
    sheet = island_sheet()
    reply = daemon.post("/v1/tag", sheet.png()).ok().json
    check(sheet, reply)
    assert reply["sheet"] == {"tile": [16, 16], "spacing": 0, "margin": 0, "shape": "square", "columns": 6, "rows": 3}
    assert [(each["name"], each["at"]) for each in reply["terrains"]] == [("blue", [5, 0]), ("green", [1, 1])]
    assert [(each["terrain"], each["on"], each["missing"]) for each in reply["sets"]] == [("green", "blue", [])]
    assert min(tile["confidence"] for tile in reply["sets"][0]["tiles"]) > 0.9 and reply["warnings"] == []
    assert tag(sheet.png()) == reply


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_of_set_is_read_shuffled(kind):
    scheme, style, rows = KINDS[kind]
    sheet = PaintedSheet().add_set(scheme, style, (0, 0, rows)).shuffle()
    reply = tag(sheet.png())
    if kind == "corners on a ground" and reply["sets"][0]["terrain"] == "blue":
        for tile in reply["sets"][0]["tiles"]:
            tile["mask"] ^= 0xAA
    check(sheet, reply)


@pytest.mark.parametrize("size, spacing, margin", [(8, 0, 0), (18, 1, 0), (24, 2, 1), (32, 1, 1), (64, 4, 2)])
def test_the_grid_is_found_among_props(size, spacing, margin):
    sheet = PaintedSheet(size, seed=size).add_set("edge", Style(outline=0.13), (2, 1, BARS)).add_props(9, 7)
    reply = tag(sheet.png(spacing, margin))
    assert [reply["sheet"][key] for key in ("tile", "spacing", "margin")] == [[size, size], spacing, margin]
    check(sheet, reply)


@pytest.mark.parametrize("factor", [2, 3, 4, 5])
def test_enlarged_art_has_its_own_grid_enlarged(factor):
    image = sheet_in_manner("fading", 2).image(spacing=1)
    small = tag(png_of(image))
    large = tag(png_of(image.resize((image.width * factor, image.height * factor), Image.NEAREST)))
    assert large["sheet"]["tile"] == [side * factor for side in small["sheet"]["tile"]]
    assert large["sheet"]["spacing"] == factor
    assert [masks_of(found) for found in large["sets"]] == [masks_of(found) for found in small["sets"]] != []


@pytest.mark.parametrize("depth", [1, 2])
def test_tiles_that_repeat_their_outer_lines(depth):
    sheet = island_sheet()
    for at, tile in sheet.tiles.items():
        sheet.tiles[at] = Image.fromarray(np.pad(np.array(tile), [(depth, depth)] * 2 + [(0, 0)], "edge"))
    reply = tag(sheet.png())
    assert [reply["sheet"][key] for key in ("tile", "spacing", "margin")] == [[16, 16], 2 * depth, depth]
    check(sheet, reply)


def test_a_margin_on_two_sides_only():
    sheet = island_sheet()
    image = sheet.image(margin=3)
    reply = tag(png_of(image.crop((0, 0, image.width - 3, image.height - 3))))
    assert [reply["sheet"][key] for key in ("tile", "spacing", "margin")] == [[16, 16], 0, 3]
    check(sheet, reply)


def test_a_ragged_edge_is_left_out_and_said():
    sheet = island_sheet()
    ragged = Image.new("RGBA", (96, 55), "red")
    ragged.paste(sheet.image())
    reply = tag(png_of(ragged))
    check(sheet, reply)
    assert reply["warnings"] == ["art beyond the last whole tile of 16x16 is left out"]


def test_a_shared_ground_is_one_terrain():
    sheet = PaintedSheet().add_ground((5, 0), BLUE)
    for top, (inside, outside) in enumerate([(SAND, BLUE), (GREEN, SAND), (GREY, GREEN)]):
        sheet.add_set("corner", corner_style(inside=inside, outside=outside), (0, 3 * top, ISLAND), (3, 3 * top, INNER))
    reply = tag(sheet.png())
    check(sheet, reply)
    assert sorted(each["name"] for each in reply["terrains"]) == ["blue", "green", "grey", "yellow"]
    assert {(each["terrain"], each["on"]) for each in reply["sets"]} == {("yellow", "blue"), ("green", "yellow"),
                                                                         ("grey", "green")}
    assert {tuple(each["missing"]) for each in reply["sets"]} == {(34, 136)}
    assert "green on yellow: the sheet lacks 2 of its corner tiles" in reply["warnings"]


def test_recolourings_side_by_side_stay_apart():
    sheet = PaintedSheet()
    for i, colour in enumerate([(150, 110, 60), (130, 90, 50), (110, 70, 55)]):
        sheet.add_set("corner", corner_style(inside=colour), (3 * i, 2, ISLAND), (3 * i + 1, 0, INNER))
    reply = tag(sheet.png())
    check(sheet, reply)
    assert sorted(each["name"] for each in reply["terrains"]) == ["brown", "brown2", "brown3"]


def test_an_island_whose_border_hugs_the_rim_is_part_of_a_blob():
    sheet = PaintedSheet().add_set("blob", Style(), (0, 0, ISLAND), (3, 0, INNER))
    reply = tag(sheet.png())
    check(sheet, reply)
    assert len(reply["sets"][0]["missing"]) == 47 - 13


def test_rpg_maker_blocks():
    sheet = PaintedSheet(32)
    for i, colour in enumerate([SAND, GREY, BLUE]):
        sheet.add_set("blob", Style(colour, GREEN), (2 * i, 0, A2))
    check(sheet, tag(sheet.png()))


@pytest.mark.parametrize("walls", [0, 8])
def test_diamonds_and_blocks(walls):
    sheet = island_sheet().make_isometric(walls)
    reply = tag(sheet.png())
    assert (reply["sheet"]["shape"], reply["sheet"]["tile"]) == ("isometric", [32, 16 + walls])
    assert reply["sheet"].get("diamond") == ([0, 0, 32, 16] if walls else None)
    check(sheet, reply)


def test_variants_join_their_set_and_their_terrain():
    style = corner_style(outside=BLUE)
    sheet = PaintedSheet().add_set("corner", style, (0, 0, ISLAND), (3, 0, INNER), (0, 3, [[124, 124, 31, 255]]))
    reply = tag(sheet.png())
    check(sheet, reply)
    assert sorted(tile["at"] for tile in reply["terrains"][-1]["tiles"]) == [[1, 1], [3, 3]]


def test_a_block_drawn_again_with_its_border_moved_is_an_animation():
    sheet = PaintedSheet()
    for frame, inset in enumerate([0.38, 0.44, 0.5]):
        sheet.add_set("corner", corner_style(insets=(inset,) * 4), (0, 3 * frame, ISLAND), (3, 3 * frame, INNER))
    del sheet.sets[1:]
    reply = tag(sheet.png())
    check(sheet, reply)
    for tile in reply["sets"][0]["tiles"]:
        x, y = tile["at"]
        assert tile["frames"] == [[x, y + 3], [x, y + 6]]


def test_loose_tiles_are_read_whatever_they_are_called(daemon):
    style, rng = corner_style(), np.random.default_rng(1)
    files = {f"{i * 7 % 15}.png": mask for i, mask in enumerate(CORNER)}
    body = zipped({name: png_of(paint_tile(mask, style, 16, rng)) for name, mask in files.items()})
    reply = daemon.post("/v1/tag", body).ok().json
    names, columns = reply["sheet"]["files"], reply["sheet"]["columns"]
    found = {names[y * columns + x]: mask for (x, y), mask in masks_of(reply["sets"][0]).items()}
    assert found == expected("corner", files)


def test_a_tile_that_does_not_fit_well_is_doubted():
    sheet = PaintedSheet().add_set("edge", Style(), (0, 0, BARS))
    sheet.tiles[3, 1] = paint_tile(17, replace(Style(), inside=(170, 150, 60), outline=0), 16, sheet.rng)
    assert any("in doubt, at [3,1]" in warning for warning in tag(sheet.png())["warnings"])


def pictures_without_terrain():
    y, x = np.mgrid[:128, :128]
    return {
        "blank": Image.new("RGBA", (128, 128)),
        "one pixel": Image.new("RGBA", (1, 1), "red"),
        "one colour": Image.new("RGBA", (128, 128), "green"),
        "noise": as_image(np.random.default_rng(0).integers(0, 256, (128, 128, 4))),
        "a gradient": as_image(np.dstack([2 * x, 2 * y, x + y, 255 + 0 * x])),
        "a chessboard": as_image(np.dstack([(x // 16 + y // 16) % 2 * 255] * 3 + [255 + 0 * x])),
        **{f"props {seed}": PaintedSheet(16, seed).add_props(12, 10).image() for seed in range(4)},
    }


@pytest.mark.parametrize("name", pictures_without_terrain())
def test_nothing_is_invented(name):
    reply = tag(png_of(pictures_without_terrain()[name]))
    assert reply["terrains"] == reply["sets"] == [] and "none found" in reply["warnings"][0]


def test_sheets_in_styles_chosen_at_random():
    right, wrong = accuracy(labelled(random_sheet(seed), seed % 3) for seed in range(700, 724))
    assert right >= 0.9 and wrong <= 0.03


@pytest.mark.parametrize("manner", MANNERS)
def test_each_manner_of_drawing_a_border(manner):
    right, wrong = accuracy(labelled(sheet_in_manner(manner, seed)) for seed in range(8))
    assert right >= 0.7 and wrong <= 0.05


def test_a_large_island_has_variants_of_its_shores():
    sheet = PaintedSheet().add_set("blob", SIDE_ON, (0, 0, large_island(6, 4)), (6, 0, INNER))
    found, = tag(sheet.png())["sets"]
    assert {at: mask for at, mask in sheet.sets[0][1].items() if mask != 255}.items() <= masks_of(found).items()


def test_inner_corners_may_be_drawn_unlike_the_borders():
    sheet = PaintedSheet().add_set("blob", SIDE_ON, (0, 0, ISLAND), (3, 0, INNER))
    turfed = replace(SIDE_ON, lips=((0.3, GREEN),) * 4)
    sheet.tiles[3, 1], sheet.tiles[4, 1] = (paint_tile(mask, turfed, 16, sheet.rng) for mask in INNER[1])
    check(sheet, tag(sheet.png()))


def test_a_prop_on_the_ground_is_not_the_lone_tile():
    sheet = PaintedSheet().add_set("blob", Style(SAND, GREEN), (0, 0, ISLAND), (3, 0, INNER))
    sheet.add_ground((3, 2), GREEN).add_ground((4, 2), GREEN).tiles[4, 2].paste((220, 60, 40), (5, 5, 11, 11))
    check(sheet, tag(sheet.png()))


def test_an_rpg_maker_block_is_a_blob_however_deep_its_border():
    sheet = PaintedSheet(32).add_set("blob", Style(SAND, GREEN, (0.36,) * 4, 0), (0, 0, A2))
    check(sheet, tag(sheet.png(), "--sheet", "32x32"))


def test_props_make_no_sets_when_the_size_is_told():
    replies = [tag(PaintedSheet(16, seed).add_props(16, 16).png(), "--sheet", "16x16") for seed in range(8)]
    assert [reply["sets"] for reply in replies] == [[]] * 8


def test_names():
    png = island_sheet().png()
    assert tag(png, "--names", "water, forêt")["sets"][0]["terrain"] == "forêt"
    assert [each["name"] for each in tag(png, "--names", ",grass")["terrains"]] == ["blue", "grass"]
    swapped = tag(png, "--names", "Green = blue,blue=green")
    assert [each["name"] for each in swapped["terrains"]] == ["green", "blue"]


@pytest.mark.parametrize("options, body, cause", [
    ({"names": "bleu=water"}, None, 'no terrain was found as "bleu"; the nearest is "blue"'),
    ({"names": "a,b,c"}, None, "there are 3, but only 2 terrains"),
    ({"names": "Deep_Water,deep water"}, None, "two terrains would be called"),
    ({"sheet": "200x200"}, None, "96x48 pixels hold no tile of 200x200"),
    ({"sheet": "16"}, None, "WxH"),
    ({}, b"\x89PNG\r\n\x1a\n and no more", "PNG"),
    ({"sheet": "1x1"}, png_of(Image.new("RGBA", (300, 300))), "the most is 65536"),
])
def test_bad_input_is_refused_by_name(daemon, options, body, cause):
    assert cause in daemon.post("/v1/tag", body or island_sheet().png(), **options).problem()


def test_the_picture_marks_the_corners_that_are_the_terrain():
    picture = Image.open(io.BytesIO(autotiled("tag", "--format", "png", "-", stdin=island_sheet().png()).stdout))
    marks = [picture.convert("RGB").getpixel(at) == (255, 255, 255) for at in [(9, 9), (39, 9), (39, 39), (9, 39)]]
    assert marks == [False, False, True, False]
