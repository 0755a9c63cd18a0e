"""Odd packs that release 1.0 stored resolve as they did.

For each pack the fixture has NAME.tar from that release's store, and NAME.json with a map and its reply.
"""
import json
import tarfile

import pytest

from support.daemon import autotiled
from support.packs import stacks, tarred
from support.paths import FIXTURES

T = "/v1/tilesets/t"
with tarfile.open(FIXTURES / "packs/stored-1.tar.xz") as fixture:
    STORED = {entry.name: fixture.extractfile(entry).read() for entry in fixture}


def store(daemon, name):
    path = daemon.state_dir / "tilesets/v1/t.tar"
    path.write_bytes(STORED[name + ".tar"])
    return path


def terrains(reply):
    return sorted(terrain["name"] for terrain in reply.ok().json["terrains"])


@pytest.mark.parametrize("name", [name[:-4] for name in STORED if name.endswith(".tar")])
def test_it_resolves_as_it_did(daemon, name):
    released = json.loads(STORED[name + ".json"])

    def check(reply):
        assert stacks(reply) == stacks(released["resolved"]) and reply["missing"] == released["resolved"]["missing"]

    def check_stored():
        check(daemon.post("/v1/resolve", released["map"], tileset="t").ok().json)

    path = store(daemon, name)
    check_stored()
    check(json.loads(autotiled("resolve", "--tileset", path, "-", stdin=json.dumps(released["map"]).encode()).stdout))
    for copy in STORED[name + ".tar"], daemon.get(T, format="tar").body:
        daemon.delete(T).ok()
        daemon.put(T, copy).ok()
        check_stored()
    settings = daemon.get(T + "/pack.json").ok().json
    assert settings.pop("guesses") == 1
    daemon.put(T + "/pack.json", settings).ok()
    check_stored()


def test_the_latest_guesses_can_be_asked_for(daemon):
    store(daemon, "loose-in-one-folder")
    assert terrains(daemon.get(T)) == ["tiles"]
    assert terrains(daemon.put(T + "/pack.json", {"guesses": 2})) == ["grass", "sand", "water"]
    assert "guesses" in daemon.put(T + "/pack.json", {"guesses": 3}).problem(422)


def test_the_same_files_in_a_new_upload_get_the_latest_guesses(daemon):
    with tarfile.open(store(daemon, "numbered-folders")) as old:
        files = {entry.name: old.extractfile(entry).read() for entry in old if entry.name.endswith(".png")}
    assert terrains(daemon.put(T, tarred(files))) == ["1", "land/0", "sea/0"]
    assert terrains(daemon.put(T, daemon.get(T, format="tar").body)) == ["1", "land/0", "sea/0"]
    assert terrains(daemon.put(T, tarred(files | {"pack.json": b'{"guesses": 1}'}))) == ["0", "1"]


def test_shores_that_stay_are_warned_of(daemon):
    store(daemon, "opaque-shores")
    assert sum("guesses" in warning for warning in daemon.get(T).ok().json["warnings"]) == 4
