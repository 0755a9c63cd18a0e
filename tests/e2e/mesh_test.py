"""The mesh operation's files, options and refusals. Its topology is tested in tests/unit/mesh."""
import json
import math
import re
from xml.etree import ElementTree

import pytest

from support.daemon import autotiled, zipped
from support.meshes import HEX_GRIDS, READERS, glb_document, ground, open_edges, read_json, rough_map, volume
from support.packs import full_tile

HEX_AREA = 3 * math.sqrt(3) / 8
SVG = "{http://www.w3.org/2000/svg}"


def mesh(document, *flags):
    return autotiled("mesh", *flags, "-", stdin=json.dumps(document).encode()).stdout


def by_material(triangles):
    """The materials and the coordinates as two lists, in an order that rounding cannot disturb."""
    ordered = sorted(triangles,
                     key=lambda item: (item[0], [round(v + 0.000377, 2) for p in item[1] for v in p]))
    return [name for name, _ in ordered], [v for _, corners in ordered for point in corners for v in point]


@pytest.mark.parametrize("origin", [[-3, 5], [999999001, -999999000]])
@pytest.mark.parametrize("grid", HEX_GRIDS)
def test_every_format_holds_the_same_closed_solid(grid, origin):
    document = rough_map(grid, grid=grid, origin=origin)
    read = {name: reader(mesh(document, "--closed", "--format", name)) for name, reader in READERS.items()}
    names, coordinates = by_material(read["json"])
    assert set(names) == {"grass", "rock", "red sand", "water_surface"}
    for triangles in read.values():
        assert not open_edges(ground(triangles))
        assert all(len(set(corners)) == 3 for _, corners in triangles)
        assert by_material(triangles) == (names, pytest.approx(coordinates, abs=2e-5, rel=0))


def test_the_server_replies_as_the_command_prints(daemon):
    document = rough_map(1)
    for name, media_type in [("json", "application/json"), ("obj", "model/obj"), ("mtl", "model/mtl"),
                             ("glb", "model/gltf-binary"), ("svg", "image/svg+xml")]:
        reply = daemon.post("/v1/mesh", document, format=name, closed=1, step=2, apron=1).ok()
        assert reply.headers["Content-Type"] == media_type
        assert reply.body == mesh(document, "--format", name, "--closed", "--step", 2, "--apron", 1)


def test_one_hex_with_a_cave_has_the_volume_that_it_should():
    def measure():
        return volume(ground(read_json(mesh(document, "--closed", "--step", 2))))

    document = {"rows": [["rock"]], "heights": [[5]]}
    assert measure() == pytest.approx(12 * HEX_AREA, 1e-5)
    document["caves"] = [{"floor": [[1]], "ceiling": [[3]]}]
    assert measure() == pytest.approx(8 * HEX_AREA, 1e-5)


def test_a_spandrel_lies_at_the_median_and_walls_join_the_rest():
    reply = json.loads(mesh({"rows": [["a", "b"], ["c", None]], "heights": [[0, 4], [8, None]]}))
    [middle] = [spandrel for spandrel in reply["spandrels"] if len(spandrel["cells"]) == 3]
    assert middle["terrain"] == "b"
    assert [reply["vertices"][corner][1] for corner in middle["corners"]] == [1, 1, 1]
    assert (len(reply["hexes"]), len(reply["spandrels"]), len(reply["walls"]), reply["base"]) == (3, 4, 5, [])


def test_water_leaves_the_ground_alone():
    document = rough_map(2)
    wet = read_json(mesh(document, "--closed"))
    del document["water"]
    assert ground(wet) == ground(read_json(mesh(document, "--closed"))) != [corners for _, corners in wet]


def test_a_cave_opens_where_the_ground_beside_it_is_low():
    def layers(neighbour):
        document = {"rows": [["rock"] * 3] * 3, "heights": [[5, 5, 5], [5, 5, 5], [neighbour] * 3],
                    "caves": [{"floor": [[None] * 3, [None, 1, None], [None] * 3],
                               "ceiling": [[None] * 3, [None, 3, None], [None] * 3]}]}
        return [wall["layer"] for wall in json.loads(mesh(document))["walls"]]

    assert layers(5).count("cave") == 6
    assert layers(1).count("cave") == 4  # two spandrels have two low hexes


def test_the_svg_draws_a_border_between_columns_as_one_straight_line():
    root = ElementTree.fromstring(mesh({"rows": [["sand", "sand", "a<b&c", "a<b&c"]] * 9}, "--format", "svg"))
    assert [title.text for title in root.iter(SVG + "title")] == ["sand", "a<b&c"]
    [borders] = root.findall(f"{SVG}g[@id='borders']/{SVG}path")
    xs = [x for x, y in re.findall(r"[ML](\S+) ([-\d.]+)", borders.get("d")) if 0.5 < float(y) < 8]
    assert len(xs) > 20 and set(xs) == {"1.299"}


def test_names_stay_names():
    names = ["two words", "a#b\\", '"quoted"', "100%", "é", "water_surface"]
    document = {"rows": [names], "water": [[1] * len(names)]}
    for name in "obj", "glb":
        triangles = READERS[name](mesh(document, "--format", name))
        assert {found for found, _ in triangles} == {*names, "water_surface_2"}
    assert (re.findall(rb"newmtl (.*)", mesh(document, "--format", "mtl"))
            == re.findall(rb"usemtl (.*)", mesh(document, "--format", "obj")))


def test_a_pack_of_any_shape_gives_its_colours(daemon):
    def colours(**options):
        reply = daemon.post("/v1/mesh", {"rows": [["LAVA", "grass", "moss"]]}, **options).ok()
        return [material["colour"] for material in reply.json["materials"]]

    daemon.put("/v1/tilesets/hot", zipped({"Lava/1.png": full_tile("square", (250, 64, 16))})).ok()
    assert colours(tileset="hot") == ["#fa4010", *colours()[1:]]
    assert len({"#fa4010", *colours()}) == 4


def test_a_tiled_map_comes_out_flat(daemon):
    document = {"rows": [["grass", "sand", None], ["rock", "grass", "grass"]]}
    tiled = daemon.post("/v1/resolve", document, format="tmj").ok().body
    assert sorted(read_json(daemon.post("/v1/mesh", tiled).ok().body)) == sorted(read_json(mesh(document)))


def test_a_map_of_holes_is_an_empty_file():
    document = {"rows": [[None, None]]}
    assert all(reader(mesh(document, "--closed", "--format", name)) == [] for name, reader in READERS.items())
    assert "meshes" not in glb_document(mesh(document, "--format", "glb"))[0]
    assert len(ElementTree.fromstring(mesh(document, "--format", "svg"))) == 0


def test_refusals_name_the_cause(daemon):
    two = {"rows": [["a", "a"]], "origin": [4, 7]}
    for document, options, words in [
        ({**two, "grid": "square"}, {}, ["grid", "square", "hex"]),
        (two, {"apron": 1}, ["apron"]),
        (two, {"step": 0}, ["step"]),
        (two, {"format": "stl"}, ["format", "glb"]),
        ({**two, "heights": [[0, 5000]]}, {"step": 1000}, ["heights", "5,7"]),
        ({**two, "caves": [{"floor": [[-2, -1]], "ceiling": [[-1, -1]]}]}, {}, ["caves[0]", "5,7", "above"]),
        ({**two, "caves": [{"floor": [[-2, -2]], "ceiling": [[None, -1]]}]}, {}, ["caves[0]", "4,7", "both"]),
        ({**two, "caves": [{"floor": [[-2, -2]], "ceiling": [[-1, -1]]}] * 33}, {}, ["caves", "32"]),
        ({"rows": [["a"] * 1025]}, {}, ["1024"]),
    ]:
        detail = daemon.post("/v1/mesh", document, **options).problem()
        assert all(word in detail for word in words), detail
