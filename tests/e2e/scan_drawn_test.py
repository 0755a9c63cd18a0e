"""The scanner on families of art that are drawn here, from known masks."""
import json
from dataclasses import replace
from itertools import combinations_with_replacement

import numpy as np
import pytest
from PIL import Image, ImageOps

from support import drawn_tiles
from support.daemon import autotiled
from support.labelled_tiles import count_errors, png, scan, scan_with_outlines


def errors(tiles, **options):
    return count_errors(scan_with_outlines(tiles, **options))


@pytest.mark.parametrize("style", drawn_tiles.STYLES)
def test_the_default_is_at_least_as_good_as_darts(style):
    random = np.random.default_rng(11)
    tiles = [tile for frame in drawn_tiles.FRAMES for tile in drawn_tiles.draw(frame, style, 4, random)]
    assert errors(tiles) <= errors(tiles, method="darts")


@pytest.mark.parametrize("texture", ["opaque", "translucent", "mottled", "holed"])
def test_thick_land_that_covers_the_centre_holds_its_edges(texture):
    frame, tiles, random = drawn_tiles.FRAMES[1], [], np.random.default_rng(14)
    opacity = {"opaque": 1, "translucent": .6, "mottled": .8 + .2 * frame.noise(random, 16),
               "holed": random.random(frame.inside.shape) < .85}[texture]
    offsets = frame.points - frame.centre
    angles = np.arctan2(offsets[..., 0] / frame.box[2], -offsets[..., 1] / frame.box[3] * 3 ** .5 / 2) * 3 / np.pi
    for first in range(6):
        for length in range(2, 6):
            along = (angles - first + .5) % 6
            land = ((along > .3) & (along < length - .3) | (frame.depths.min(0) > .6)) & frame.inside
            arc = (1 << length) - 1 << first
            tiles.append(drawn_tiles.Tile(png(drawn_tiles.picture(1. * land * opacity)), (arc | arc >> 6) & 63,
                                          frame.shape, frame.polygon, "edge", "", ""))
    assert errors(tiles) == 0


@pytest.mark.parametrize("style", ["straight", "winding", "rails", "ragged", "off-centre"])
@pytest.mark.parametrize("lift", [0, .3])
def test_paths_that_join_are_read_wherever_they_are_drawn(style, lift):
    random = np.random.default_rng(12)
    sets = [drawn_tiles.path_set(drawn_tiles.FRAMES[number], style, 16, lift, random) for number in (0, 3, 4)]
    assert sum(map(errors, sets)) <= 1


def test_lifted_roads_and_level_rivers_in_one_request():
    random = np.random.default_rng(13)
    roads, rivers = (drawn_tiles.path_set(drawn_tiles.FRAMES[0], style, 16, 0, random)
                     for style in ("straight", "winding"))

    def in_a_tall_frame(tile, lift, colour):
        image = Image.new("RGBA", (72, 120), colour)
        bottom = tile.image.height + lift
        image.putalpha(tile.image.getchannel("A").crop((0, bottom - 120, 72, bottom)))
        return replace(tile, png=png(image), polygon="18,48,54,48,72,84,54,120,18,120,0,84")

    assert errors([in_a_tall_frame(tile, 12, "brown") for tile in roads] +
                  [in_a_tall_frame(tile, 0, "blue") for tile in rivers]) == 0


def tile_of(frame, art, mask, kind):
    return drawn_tiles.Tile(png(drawn_tiles.picture(1. * art)), mask, frame.shape, frame.polygon, kind, "", "")


@pytest.mark.parametrize("frame", [drawn_tiles.FRAMES[0], drawn_tiles.FRAMES[4]], ids=lambda frame: frame.shape)
def test_a_tree_that_its_frame_cuts_off_is_a_prop(frame):
    top, foot = (frame.centre + (0, frame.apothem * drop) for drop in (-1.2, .2))
    assert errors([tile_of(frame, frame.distance(top, foot) < .7 * frame.widest(3), 0, "edge")]) == 0


def test_a_peninsula_that_ends_at_its_side_is_land():
    frame = drawn_tiles.FRAMES[1]
    ends = [frame.centre + (sum(frame.sides[side]) / 2 - frame.centre) * 1.2 for side in range(6)]
    necks = [frame.distance(end, frame.centre) < .7 * frame.widest(3) for end in ends]
    assert errors([tile_of(frame, neck & frame.inside, 1 << side, "edge") for side, neck in enumerate(necks)]) == 0


def test_overlays_with_room_below_them_show_their_outline(tmp_path):
    frame = drawn_tiles.FRAMES[1]
    for side in range(6):
        image = drawn_tiles.picture(1. * (frame.inside & (frame.depths[side] < .7)))
        image.crop((0, 12, 96, 108)).save(tmp_path / f"{side}.png")
    assert json.loads(autotiled("scan", tmp_path).stdout)["outline"]["box"] == [0, 0, 96, 84]


def road(frame, lengths):
    """`lengths` has how far it runs toward each side that it leaves by."""
    ends = [frame.centre + (sum(frame.sides[side]) / 2 - frame.centre) * length for side, length in lengths.items()]
    art = np.min([frame.distance(frame.centre, end) for end in ends], 0) < .1
    return tile_of(frame, art, sum(1 << side for side in lengths), "path")


def test_a_road_that_stops_short_loses_no_exit_to_a_set_that_does_not():
    frame = drawn_tiles.FRAMES[0]
    whole = [road(frame, {side: 1 for side in range(6) if mask >> side & 1}) for mask in range(1, 64)]
    assert errors(whole + [road(frame, {0: .75, 2: .75})]) == 0


def test_a_lone_road_that_runs_past_its_hex_is_not_lifted_out_of_its_frame():
    frame = drawn_tiles.FRAMES[0]
    assert [errors([road(frame, {side: 1.3, 3: 1})]) for side in (0, 1, 2, 4, 5)] == [0] * 5


@pytest.mark.parametrize("number", [0, 3, 6], ids=lambda number: drawn_tiles.FRAMES[number].shape)
def test_a_lone_road_is_lifted_by_its_loose_ends(number):
    frame = drawn_tiles.FRAMES[number]
    sides = len(frame.sides)
    for first, second in combinations_with_replacement(range(sides), 2):
        step = len(frame.parts) // sides
        tile = replace(road(frame, {first: .92, second: .92}), mask=1 << first * step | 1 << second * step)
        assert errors([drawn_tiles.lifted(tile, 10)]) == 0, (first, second)


@pytest.mark.parametrize("margin", [2, 7])
@pytest.mark.parametrize("number", [0, 3, 6], ids=lambda number: drawn_tiles.FRAMES[number].shape)
def test_a_lone_overlay_in_a_padded_frame_shows_its_outline(number, margin):
    frame = drawn_tiles.FRAMES[number]
    for side in range(len(frame.sides)):
        tile = tile_of(frame, frame.inside & (frame.depths[side] < .4), 0, "edge")
        reply = scan([replace(tile, png=png(ImageOps.expand(tile.image, margin)))])
        bit = side * len(frame.parts) // len(frame.sides)
        assert (reply["outline"]["shape"], reply["tiles"][0]["mask"]) == (frame.shape, 1 << bit)
