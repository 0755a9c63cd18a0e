"""Packs as people send them: folders, guesses, pack.json, variants and chunks."""
import collections
import io
import json
import re
import tarfile

import pytest
from PIL import Image

from support.daemon import autotiled, multipart, zipped
from support.packs import (COLOURS, GRIDS, as_json, full_tile, noise_map, overlay, overlays, path_piece,
                           plain_pack, png, single_edges, stacks, tarred, write_folder)
from support.paths import FIXTURES, SOURCE

FLAT = "hex-flat"
EDGES = single_edges(FLAT)
WHITE = (250, 250, 250)


def put(daemon, files, **options):
    return daemon.put("/v1/tilesets/t", zipped(files), **options).ok().json


def refusal(daemon, files, **options):
    return daemon.put("/v1/tilesets/t", zipped(files), **options).problem()


def resolve(daemon, document, **options):
    return daemon.post("/v1/resolve", document, tileset="t", **options).ok().json


def column(daemon, *terrains, **options):
    """The overlays on a column of cells, from north to south."""
    cells = stacks(resolve(daemon, {"rows": [[terrain] for terrain in terrains]}, **options), "overlay")
    return list(cells.values())


def order(description):
    return [terrain["name"] for terrain in description["terrains"]]


def facts(description):
    return {tile["name"]: (tile["terrain"], tile["role"], tile["mask"]) for tile in description["tiles"]}


def warned(description, *parts):
    return any(all(part in warning for part in parts) for warning in description["warnings"])


@pytest.mark.parametrize("shape", sorted(set(GRIDS.values())))
def test_masks_and_shape_come_from_the_pixels(daemon, shape):
    description = put(daemon, plain_pack(shape))
    assert description["shape"] == shape
    for mask in single_edges(shape):
        assert facts(description)[f"grass transitions/{mask}.png"] == ("grass", "overlay", mask)
    assert facts(description)["water/full1.png"][:2] == ("water", "base")
    grass = description["terrains"][-1]
    assert grass["masks"] == single_edges(shape)
    assert len(grass["masks"] + grass["missing"]) == (46 if shape == "square" else 63)


def test_a_folder_as_people_zip_it(daemon):
    files = {"My Pack v2/Water/a.PNG": full_tile(FLAT, COLOURS["water"]),
             "My Pack v2/Sand/Base/a.png": full_tile(FLAT, COLOURS["sand"]),
             "My Pack v2/Grüne Wiese/a.png": full_tile(FLAT, COLOURS["grass"]),
             "My Pack v2/Grüne Wiese/blank.png": png(Image.new("RGBA", (48, 40))),
             "My Pack v2/Grüne Wiese/atlas.png": png(Image.new("RGB", (300, 200))),
             "My Pack v2/Grüne Wiese/tuft.png": overlay(FLAT, 1, WHITE),
             "My Pack v2/cover.png": png(Image.new("RGB", (48, 40))),
             "My Pack v2/Previews/1.png": png(Image.new("RGB", (64, 64))),
             "My Pack v2/README.txt": b"Thanks for buying",
             "__MACOSX/My Pack v2/Water/._a.PNG": b"\0\5\26\7",
             "My Pack v2/Water/.DS_Store": b"\0"}
    files |= overlays("My Pack v2/GRÜNE WIESE_transitions", FLAT, EDGES, COLOURS["grass"])
    files |= overlays("My Pack v2/Sand/Transitions", FLAT, EDGES, COLOURS["sand"])
    files |= overlays("My Pack v2/Coast", FLAT, EDGES, WHITE)
    description = put(daemon, files)
    assert order(description) == ["Water", "Sand", "Grüne Wiese"]
    for name in "cover.png", "Previews/1.png", "README.txt", "__MACOSX", ".DS_Store", "blank", "atlas":
        assert warned(description, "ignored", name), name
    assert warned(description, "tuft", "not a full tile")
    assert warned(description, "guessed", "Coast/") and warned(description, "priority=Water,Sand,")
    assert column(daemon, "WATER", "sand", "grüne wiese") == [
        [], ["My Pack v2/GRÜNE WIESE_transitions/8.png", "My Pack v2/Coast/1.png"], []]


def test_subfolders_and_loose_tiles_join_their_terrain(daemon):
    full = full_tile(FLAT, WHITE)
    files = {"water.png": full, "cover.png": full, "Deep Grass/Light/1.png": full, "sand_2.png": full}
    files |= overlays("deep_grass_transitions/1 edge", FLAT, EDGES, WHITE)
    files |= overlays("sand-transitions", FLAT, [1], WHITE)
    wrapped = {"Hex Transitions/" + path: data for path, data in files.items()}
    for pack in files, wrapped:
        description = put(daemon, pack | {"pack.json": b'{"Priority": ["water", "sand", "deep-grass"]}'})
        assert order(description) == ["water", "sand", "Deep Grass"]
        assert len(description["tiles"]) == len(files) - 1 and warned(description, "ignored", "cover.png")
        assert column(daemon, "deep grass", "water")[1][0].endswith("1 edge/1.png")
    flat = {"art/water.png": full, "art/sand1.png": full, "art/sand transitions 1.png": overlay(FLAT, 1, WHITE)}
    put(daemon, flat, priority="water,sand")
    assert column(daemon, "sand", "water") == [[], ["art/sand transitions 1.png"]]


def test_other_words_for_transitions(daemon):
    files = plain_pack(terrains=["water"]) | {"hedge/1.png": full_tile(FLAT, WHITE)}
    for folder in "hedge edges", "hedge_Overlay", "transitions-hedge", "HedgeTransitions":
        description = put(daemon, files | overlays(folder, FLAT, [1], WHITE))
        assert order(description) == ["water", "hedge"] and description["terrains"][1]["masks"] == [1]


def test_terrains_inside_a_folder_of_transitions(daemon):
    files = {"Land Transitions/" + path.replace(" transitions", "") if "transitions" in path
             else "Land Tiles/" + path: data for path, data in plain_pack().items()}
    assert order(put(daemon, files)) == ["water", "sand", "grass"]
    assert column(daemon, "grass", "sand") == [[], ["Land Transitions/grass/1.png"]]


def test_every_way_of_sending_gives_the_same_pack(daemon, tmp_path):
    files = plain_pack()
    expected = put(daemon, files)["tiles"]
    backwards = dict(reversed(files.items()))
    bodies = [tarred(backwards, kind) for kind in ("", "gz", "bz2", "xz")] + [
        zipped({"./" + path.replace("/", "\\"): data for path, data in files.items()}),
        multipart([(*path.split("/"), data) for path, data in files.items()]),
        multipart([(*path.replace("/", "[]/").split("/"), data) for path, data in files.items()]),
        multipart([("file", path, data) for path, data in files.items()]),
        multipart([("pack", "pack.zip", zipped(files))])]
    for body in bodies:
        assert daemon.put("/v1/tilesets/t", body).ok().json["tiles"] == expected
    folder = write_folder(tmp_path / "pack", files)
    assert json.loads(autotiled("describe", folder).stdout)["tiles"] == expected


def test_a_field_can_name_pack_json(daemon):
    parts = [(*path.split("/"), data) for path, data in plain_pack().items()]
    body = multipart(parts + [("pack.json", "mine.txt", b'{"priority": ["grass", "sand"]}')])
    assert order(daemon.put("/v1/tilesets/t", body).ok().json) == ["water", "grass", "sand"]


def test_two_parts_of_one_name_are_both_kept(daemon):
    body = multipart([("grass", "1.png", full_tile(FLAT, colour)) for colour in COLOURS.values()])
    assert len(daemon.put("/v1/tilesets/t", body).ok().json["tiles"]) == len(COLOURS)


def test_pixels_tell_full_tiles_from_overlays_in_one_folder(daemon):
    files = {path.replace(" transitions", ""): data for path, data in plain_pack().items()}
    found = facts(put(daemon, files))
    assert found["sand/4.png"] == ("sand", "overlay", 4) and found["sand/full2.png"][1] == "base"


@pytest.mark.parametrize("layout, gap", [("48x40", 0), ("48x40,2", 2)])
def test_a_sheet_is_cut_into_tiles(daemon, layout, gap):
    sheet = Image.new("RGBA", (96 + gap, 80 + gap))
    for place, mask in ((0, 0), 1), ((48 + gap, 0), 8), ((48 + gap, 40 + gap), 6):
        sheet.paste(Image.open(io.BytesIO(overlay(FLAT, mask, WHITE))), place)
    files = plain_pack(terrains=["water"]) | {"snow transitions/all.png": png(sheet)}
    masks = {name: mask for name, (_, role, mask) in facts(put(daemon, files, sheet=layout)).items()
             if role == "overlay"}
    assert masks == {f"snow transitions/all.png#{frame}": mask for frame, mask in ((0, 1), (1, 8), (3, 6))}


def test_links_and_climbing_paths_are_left_out(daemon):
    out = io.BytesIO(tarred(plain_pack() | {"../grass/out.png": full_tile(FLAT, WHITE)}))
    with tarfile.open(fileobj=out, mode="a") as archive:
        for name, kind, target in (("grass/soft.png", tarfile.SYMTYPE, "full1.png"),
                                   ("grass/hard.png", tarfile.LNKTYPE, "grass/full1.png")):
            link = tarfile.TarInfo(name)
            link.type, link.linkname = kind, target
            archive.addfile(link)
    description = daemon.put("/v1/tilesets/t", out.getvalue()).ok().json
    assert warned(description, "soft.png") and warned(description, "out.png")
    assert set(facts(description)) == set(plain_pack()) | {"grass/hard.png"}


def test_archives_past_the_limits_are_refused(start_daemon):
    daemon = start_daemon("--max-files", 5, "--max-unpacked", "1M")
    assert "--max-files" in daemon.put("/v1/tilesets/t", zipped(plain_pack())).problem(413, 422)
    large = tarred({"grass/1.png": bytes(2 << 20)}, "gz")
    assert "--max-unpacked" in daemon.put("/v1/tilesets/t", large).problem(413, 422)


def test_bad_packs_name_the_cause(daemon):
    files = plain_pack()
    assert "grass/full1.png" in refusal(daemon, files | {"grass/full1.png": files["grass/full1.png"][:60]})
    assert "no tiles" in refusal(daemon, {"a.txt": b"a", "loose.png": files["grass/full1.png"]})
    assert "blank" in refusal(daemon, {"grass/1.png": png(Image.new("RGBA", (48, 40)))})
    assert "damaged" in daemon.put("/v1/tilesets/t", tarred(files, "gz")[:900]).problem()
    assert re.search("priority.*gras.*nearest.*grass", refusal(daemon, files, priority="water,gras"))
    assert "twice" in refusal(daemon, files, priority="water,Water")
    assert "coast" in refusal(daemon, files, coast="water")
    assert "flip" in refusal(daemon, files, flip="z")
    assert "namespace" in refusal(daemon, files, namespace="a")


@pytest.mark.parametrize("text, cause", [
    ('{\n"priority": [,]}', "line 2"), ('{"priorty": []}', "priority"), ('{"version": 2}', "newer"),
    ('{"priority": [1]}', "priority"), ('{"pairs": [{"from": "sand"}]}', "onto"), ("[]", "object"),
    ('{"pairs": [{"from": "sand", "onto": "lava"}]}', "lava"), ('{"box": [1, 2]}', "box"),
    ('{"tiles": {"sand/full1.png": {"edges": ["E"]}}}', "sand/full1.png"),
    ('{"tiles": {"sand/full1.png": {"weight": 0}}}', "weight")])
def test_a_bad_pack_json_names_the_cause(daemon, text, cause):
    detail = refusal(daemon, plain_pack() | {"pack.json": text.encode()})
    assert "pack.json" in detail and cause in detail


def test_priority_decides_who_owns_a_seam(daemon):
    files = plain_pack() | {"pack.json": b'{"priority": "water, grass, sand", "box": ["0", 0, 48, 40.0]}'}
    put(daemon, files)
    assert column(daemon, "grass", "sand") == [["sand transitions/8.png"], []]
    assert not warned(put(daemon, files, priority="water,sand,grass"), "guessed")
    assert column(daemon, "grass", "sand") == [[], ["grass transitions/1.png"]]
    assert column(daemon, "grass", "water", "sand")[1] == [
        "sand transitions/8.png", "grass transitions/1.png"]
    assert order(put(daemon, files, priority="grass,water")) == ["sand", "grass", "water"]


def test_a_seam_with_no_art_is_reported(daemon):
    put(daemon, plain_pack(), priority="sand,grass,water")
    missing = resolve(daemon, {"rows": [["water"], ["sand"]]})["missing"]
    assert [(each["terrain"], each["mask"], each["cells"]) for each in missing] == [("water", 1, 1)]


def full_pack():
    files = plain_pack(terrains=COLOURS) | overlays("foam", FLAT, EDGES, WHITE)
    return files | overlays("cliffs", FLAT, [1, 2, 8], WHITE) | {
        f"{folder}/{mask}.png": path_piece(FLAT, mask, WHITE) for folder in ["lane"] for mask in (1, 8, 9)}


def test_version_1_of_pack_json(daemon):
    description = put(daemon, {"wrap/" + path: data for path, data in full_pack().items()}
                      | {"wrap/pack.json": (FIXTURES / "packs/pack-1.json").read_bytes()})
    assert order(description) == ["water", "dirt", "sand", "grass"]
    assert column(daemon, "water", "dirt") == [[], ["wrap/foam/1.png"]]
    assert column(daemon, "water", "grass") == [["wrap/cliffs/8.png"], []]
    assert column(daemon, "sand", "grass") == [[], []]
    assert column(daemon, "dirt", "sand") == [[], ["wrap/dirt transitions/1.png"]]
    found = facts(description)
    assert found["wrap/sand transitions/1.png"][2] == 9 and "wrap/grass/full2.png" not in found
    assert found["wrap/cliffs/2.png#flip-x"] == ("grass", "overlay", 32)
    lane = {"rows": [["dirt"]] * 3, "paths": {"lane": [[0, 0], [0, 1], [0, 2]]}}
    assert list(stacks(resolve(daemon, lane), "path").values()) == [
        [f"wrap/lane/{mask}.png"] for mask in (8, 9, 1)]


def test_the_manual_s_pack_json_loads(daemon):
    example = re.search(r'^\{\n  "version".*?^\}', (SOURCE / "man/autotiled-pack.5").read_text(), re.M | re.S)
    files = {path.replace("foam", "coast").replace("lane", "road"): data
             for path, data in full_pack().items()}
    description = put(daemon, files | {"pack.json": example[0].encode()})
    assert facts(description)["grass transitions/2.png"][2] == 3


def test_paths_and_pairs_are_guessed_from_folder_names(daemon):
    files = plain_pack() | overlays("Grass-to-Water", FLAT, EDGES, WHITE)
    description = put(daemon, files | {f"Roads/{mask}.png": path_piece(FLAT, mask, WHITE) for mask in (1, 8)})
    assert order(description) == ["water", "sand", "grass"] and warned(description, "guessed", "Roads/")
    assert column(daemon, "grass", "water") == [[], ["Grass-to-Water/1.png"]]
    road = {"rows": [["sand"]] * 2, "paths": {"road": [[0, 0], [0, 1]]}}
    assert stacks(resolve(daemon, road), "path") == {(0, 0): ["Roads/8.png"], (0, 1): ["Roads/1.png"]}


def test_a_name_like_a_path_s_gives_way_to_the_evidence(daemon):
    files = plain_pack() | overlays("road", FLAT, EDGES, WHITE) | overlays("river bank", FLAT, EDGES, WHITE)
    found = facts(put(daemon, files | {"road/full.png": full_tile(FLAT, WHITE)}, coast="river bank"))
    assert found["road/2.png"] == ("road", "overlay", 2) and found["river bank/2.png"][1] == "overlay"


def test_a_pack_at_the_limit_of_files_comes_back_from_the_store(start_daemon):
    files = plain_pack()
    daemon = start_daemon("--max-files", len(files))
    description = put(daemon, files | {".DS_Store": b""})
    daemon.stop()
    assert start_daemon("--max-files", len(files)).get("/v1/tilesets/t").ok().json == description


def test_amendments_outlive_a_new_upload_and_a_restart(start_daemon):
    daemon = start_daemon()
    files = plain_pack(terrains=COLOURS) | {"pack.json": b'{"priority": ["water"]}', "__MACOSX/a": b""}
    put(daemon, files)
    amended = {"priority": ["grass", "dirt", "sand"], "tiles": {"sand transitions/1.png": {"edges": ["SW"]}}}
    daemon.put("/v1/tilesets/t/pack.json", amended).ok()
    description = put(daemon, {path: data for path, data in files.items() if "dirt" not in path})
    assert order(description) == ["water", "grass", "sand"] and warned(description, "dirt")
    assert facts(description)["sand transitions/1.png"][2] == 16
    daemon.stop()
    daemon = start_daemon()
    assert daemon.get("/v1/tilesets/t").json == description
    daemon.put("/v1/tilesets/t/pack.json", {"keep": False, "priority": ["sand", "grass", "water"]}).ok()
    assert order(put(daemon, plain_pack())) == ["water", "sand", "grass"]


def test_variants_follow_their_weights_and_thinness(daemon):
    files = plain_pack() | {"grass transitions/thick.png": overlay(FLAT, 1, COLOURS["grass"], depth=0.6),
                            "pack.json": as_json({"tiles": {"water/full1.png": {"weight": 3}}})}
    put(daemon, files)
    rows = [["grass", None] * 30, ["water", None] * 30, [None] * 60] * 40
    reply = resolve(daemon, {"rows": rows})
    counts = collections.Counter(name for stack in stacks(reply).values() for name in stack)
    assert 2.4 < counts["water/full1.png"] / counts["water/full2.png"] < 3.8
    assert counts["grass transitions/1.png"] > 2 * counts["grass transitions/thick.png"] > 0


def test_masks_are_composed_and_turned(daemon):
    put(daemon, plain_pack(masks=[1, 8, 3]))
    assert sorted(column(daemon, "grass", "water", "grass")[1]) == [
        "grass transitions/1.png", "grass transitions/8.png"]
    assert column(daemon, "grass", "water", "grass", fallback="skip")[1] == []
    assert len(column(daemon, "grass", "water", "grass", fallback="nearest")[1]) == 1
    for options, masks in ({}, [2]), ({"flip": "x"}, [2, 32]), ({"flip": "y"}, [2, 4]), (
            {"flip": "both"}, [2, 4, 16, 32]), ({"rotate": 1}, EDGES):
        assert put(daemon, plain_pack(masks=[2]), **options)["terrains"][-1]["masks"] == masks


def test_a_map_that_does_not_fit_names_the_cause(daemon):
    put(daemon, plain_pack())
    ask = {"tileset": "t"}
    assert "grid" in daemon.post("/v1/resolve", {"grid": "square", "rows": [["sand"]]}, **ask).problem(422)
    assert "grass" in daemon.post("/v1/resolve", {"rows": [["gras"]]}, **ask).problem(422)
    assert column(daemon, "gras", "water", unknown="empty") == [[], []]
    assert column(daemon, "water", outside="sand")[0] != []
    assert "explain" in daemon.post("/v1/resolve", {"rows": [["sand"]]}, explain="1", **ask).problem()
    explained = resolve(daemon, {"rows": [["sand"], ["water"]]}, explain="0,1")
    assert "transitions/1.png" in json.dumps(explained["explain"])


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("tileset", ["t", "demo"])
def test_chunks_equal_the_whole(daemon, grid, tileset):
    put(daemon, plain_pack(GRIDS[grid]))
    left, top, side, chunk = -13, -8, 23, 7
    whole = noise_map(grid, ["water", "sand", "grass", None], side, side, (left, top))
    if tileset == "demo":
        whole["paths"] = {"road": [[x, x // 3] for x in range(left, left + side)]}
    options = {"tileset": tileset, "apron": 1, "seed": 5}
    pieced = {}
    for y in range(0, side - 2, chunk):
        for x in range(0, side - 2, chunk):
            rows = [row[x:x + chunk + 2] for row in whole["rows"][y:y + chunk + 2]]
            part = whole | {"origin": [left + x, top + y], "rows": rows}
            pieced |= stacks(daemon.post("/v1/resolve", part, **options).ok().json)
    assert pieced == stacks(daemon.post("/v1/resolve", whole, **options).ok().json)
    assert max(map(len, pieced.values())) > 2
