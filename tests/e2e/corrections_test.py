"""Corrections made through the API, merged with later uploads."""
import gzip
import json
import shutil

import pytest

from support.daemon import zipped
from support.packs import COLOURS, as_json, overlay, plain_pack, tarred
from support.paths import FIXTURES

T = "/v1/tilesets/t"
ONE, TWO = "sand transitions/1.png", "grass transitions/2.png"
UP, DOWN, MIXED = ["water", "sand", "grass"], ["grass", "sand", "water"], ["sand", "water", "grass"]


def upload(daemon, settings=None, files=None, folder="", **options):
    files = (files or plain_pack()) | ({} if settings is None else {"pack.json": as_json(settings)})
    return daemon.put(T, zipped({folder + path: data for path, data in files.items()}), **options).ok().json


def download(daemon):
    return daemon.get(T + "/pack.json").ok().json


def amend(daemon, **changes):
    return daemon.put(T + "/pack.json", download(daemon) | changes).ok().json


def correct(daemon, tile, *edges):
    return amend(daemon, tiles=download(daemon).get("tiles", {}) | {tile: {"edges": edges}})


def order(description):
    return [terrain["name"] for terrain in description["terrains"]]


def corrected(description):
    return {tile["name"]: tile["land_edges"] for tile in description["tiles"] if tile.get("corrected")}


def conflicts(description):
    return [warning for warning in description["warnings"] if warning.startswith("conflict")]


def test_what_the_upload_changed_takes_effect_and_other_corrections_stay(daemon):
    seam = {"from": "grass", "onto": "sand", "art": None}
    other_seam = {"from": "sand", "onto": "water", "art": None}
    upload(daemon, {"priority": UP, "flip": "x"})
    correct(daemon, ONE, "S")
    amend(daemon, pairs=[seam])
    description = upload(daemon, {"priority": DOWN, "pairs": [other_seam], "tiles": {ONE: {"weight": 2}}})
    assert order(description) == DOWN and not conflicts(description)
    merged = download(daemon)
    assert merged["tiles"] == {ONE: {"edges": ["S"], "weight": 2}}
    assert merged["pairs"] == [seam, other_seam] and "flip" not in merged


def test_a_file_that_has_not_changed_undoes_nothing(daemon):
    upload(daemon, {"priority": UP})
    amend(daemon, priority=DOWN)
    for settings in {"priority": UP}, None, {"priority": ",".join(UP)}:
        description = upload(daemon, settings)
        assert order(description) == DOWN and not conflicts(description)


def test_a_conflict_is_reported_with_the_correction_that_lost(start_daemon):
    daemon = start_daemon()
    upload(daemon, {"priority": UP})
    amend(daemon, priority=MIXED)
    description = upload(daemon, {"priority": DOWN})
    [conflict] = conflicts(description)
    assert order(description) == DOWN and '["sand","water","grass"]' in conflict
    assert start_daemon().get(T).json == description
    assert not conflicts(amend(daemon, priority=MIXED))
    assert "option" in conflicts(upload(daemon, priority=",".join(UP)))[0]


def test_an_option_stays_until_the_file_says_otherwise(daemon):
    upload(daemon, {"flip": "x"}, priority=",".join(DOWN))
    correct(daemon, ONE, "S")
    assert order(upload(daemon, {"flip": "y"})) == DOWN
    description = upload(daemon, {"priority": MIXED})
    assert order(description) == MIXED and not conflicts(description)


@pytest.mark.parametrize("marker", ["revision", "keep"])
def test_a_copy_in_the_art_folder_undoes_no_later_correction(daemon, marker):
    upload(daemon)
    correct(daemon, ONE, "S")
    copy = download(daemon)
    if marker == "keep":
        copy = {"keep": True, "tiles": copy["tiles"]}
    correct(daemon, ONE, "SW")
    correct(daemon, TWO, "NW")
    for edits in {}, {}, {"priority": DOWN}:
        description = upload(daemon, copy | edits)
        assert corrected(description) == {ONE: ["SW"], TWO: ["NW"]} and not conflicts(description)
    assert order(description) == DOWN


def test_what_is_taken_out_stays_out_on_either_side(daemon):
    upload(daemon)
    correct(daemon, ONE, "S")
    correct(daemon, TWO, "S")
    copy = download(daemon)
    amend(daemon, tiles={TWO: {"edges": ["S"]}})
    assert corrected(upload(daemon, copy)) == {TWO: ["S"]}
    del copy["tiles"][TWO]
    assert corrected(upload(daemon, copy)) == {}


def renamed(files, old, new):
    return {path.replace(old, new): data for path, data in files.items()}


def test_a_correction_follows_its_tile(daemon):
    upload(daemon, folder="Pack v1/")
    amend(daemon, priority=MIXED)
    correct(daemon, "Pack v1/" + ONE, "S")
    copy = download(daemon)
    redrawn = plain_pack() | {ONE: overlay("hex-flat", 1, COLOURS["dirt"])}
    assert corrected(upload(daemon, folder="Pack v2/")) == {"Pack v2/" + ONE: ["S"]}
    assert corrected(upload(daemon, files=redrawn)) == {ONE: ["S"]}
    dunes = renamed(plain_pack(), "sand", "dune")
    for settings in None, copy:
        description = upload(daemon, settings, dunes, "a/b/")
        assert corrected(description) == {"a/b/dune transitions/1.png": ["S"]}
        assert order(description) == ["dune", "water", "grass"] and not conflicts(description)
    files, other = plain_pack(), "sand transitions/2.png"
    assert corrected(upload(daemon, files=files | {ONE: files[other], other: files[ONE]})) == {other: ["S"]}


def test_a_correction_waits_for_a_tile_that_is_away(daemon):
    upload(daemon, folder="v1/")
    amend(daemon, priority=MIXED)
    correct(daemon, "v1/" + ONE, "S")
    assert corrected(upload(daemon, files=plain_pack(terrains=["water", "grass"]), folder="v1/")) == {}
    correct(daemon, TWO, "S")
    assert corrected(upload(daemon, folder="v2/")) == {"v2/" + ONE: ["S"], "v2/" + TWO: ["S"]}


@pytest.mark.parametrize("fixture", ["store-v1-corrected.tar", "store-history-1.tar"])
def test_a_stored_tileset_opens_with_its_corrections(daemon, fixture):
    shutil.copyfile(FIXTURES / "daemon" / fixture, daemon.state_dir / "tilesets/v1/t.tar")
    description = daemon.get(T).ok().json
    assert order(description) == ["grass", "water"] and corrected(description) == {"old/" + TWO: ["S"]}
    description = upload(daemon, {"flip": "x"}, plain_pack(terrains=["water", "grass"], masks=[2]))
    assert order(description) == ["grass", "water"] and corrected(description)[TWO] == ["S"]


@pytest.mark.parametrize("depth", [1, 2000])
def test_a_pack_json_that_would_swell_is_refused(daemon, depth):
    numbers = "[" * depth + json.dumps([1] * 100_000) + "]" * depth
    text = b'{"tiles": {"absent.png": {"edges": %s}}}' % numbers.encode()
    assert "tiles" in daemon.put(T, gzip.compress(tarred(plain_pack() | {"pack.json": text}))).problem(422)
    upload(daemon)
    assert "tiles" in daemon.put(T + "/pack.json", text).problem(422)
