"""Stored tilesets: their versions, their durability, and daemons that share them."""
import shutil
import tarfile
import threading
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException

from support.daemon import wait_until
from support.daemon_samples import SHORE, begin, pack, pack_files, tile_names
from support.paths import FIXTURES

A = "/v1/tilesets/a"


def names(daemon):
    return [each["name"] for each in daemon.get("/v1/tilesets").json["tilesets"]]


def test_put_get_and_delete(daemon):
    created = daemon.put(A, pack("1"))
    assert (created.status, created.headers["Location"]) == (201, A)
    assert daemon.get(A).body == created.body
    assert daemon.put(A, pack("2")).status == 200
    assert tile_names(daemon.get(A)) == sorted(pack_files("2"))
    assert names(daemon) == ["demo", "a"]
    assert daemon.delete(A).status == 204
    assert '"a"' in daemon.get(A).problem(404) and daemon.delete(A).problem(404)
    assert names(daemon) == ["demo"]
    assert "built in" in daemon.put("/v1/tilesets/demo", pack()).problem(409)
    daemon.delete("/v1/tilesets/demo").problem(409)


def test_an_acknowledged_put_survives_a_kill(start_daemon):
    first = start_daemon()
    stored = first.put(A, pack(), priority="grass,water").ok()
    first.kill()
    again = start_daemon("--max-files", 1, "--max-image", 1).get(A)
    assert again.headers["ETag"] == stored.headers["ETag"]
    assert again.json == stored.json
    assert [terrain["name"] for terrain in again.json["terrains"]] == ["grass", "water"]


def test_a_failed_or_interrupted_put_leaves_the_old_version(daemon):
    old = daemon.put(A, pack("1")).ok()
    new = pack("2")
    daemon.put(A, new[:len(new) // 2]).problem()
    daemon.put(A, new, shape="round").problem()
    daemon.put(A + "/pack.json", b'{"priority": 3}').problem()
    with begin(daemon, "PUT", A, f"Content-Length: {len(new) + 1}") as connection:
        connection.sendall(new)
    wait_until(lambda: daemon.metric('requests_total{method="PUT",route="/v1/tilesets/{name}",status="499"}'))
    assert daemon.get(A).body == old.body


def test_a_write_that_fails_leaves_the_old_version_and_names_no_path(start_daemon):
    old = start_daemon().put(A, pack("1")).ok()
    cramped = start_daemon(prefix=["prlimit", "--fsize=2000"])
    assert str(cramped.state_dir) not in cramped.put(A, pack("2")).problem(500, 507)
    assert cramped.get(A).body == old.body
    assert sorted(path.name for path in (cramped.state_dir / "tilesets/v1").iterdir()) == [".lock", "a.tar"]


def test_a_kill_among_puts_leaves_a_whole_version_and_no_litter(start_daemon):
    victim, acknowledged = start_daemon(), []

    def put_until_killed():
        try:
            for version in range(2000):
                victim.put(A, pack(version)).ok()
                acknowledged.append(version)
        except (OSError, HTTPException):
            pass

    writer = threading.Thread(target=put_until_killed)
    writer.start()
    wait_until(lambda: len(acknowledged) > 3)
    victim.kill()
    writer.join()
    folder = victim.state_dir / "tilesets/v1"
    (folder / ".incoming.tmp-abcdef").write_bytes(b"half")
    last = acknowledged[-1]
    assert tile_names(start_daemon().get(A)) in (sorted(pack_files(last)), sorted(pack_files(last + 1)))
    assert sorted(path.name for path in folder.iterdir()) == [".lock", "a.tar"]


def test_conditions(daemon):
    assert "does not exist" in daemon.put(A, pack(), headers={"If-Match": "*"}).problem(412)
    first = daemon.put(A, pack("1"), headers={"If-None-Match": "*"}).ok().headers["ETag"]
    daemon.put(A, pack("2"), headers={"If-None-Match": "*"}).problem(412)
    daemon.put(A, pack("2"), headers={"If-Match": "W/" + first}).problem(412)
    assert daemon.get(A, headers={"If-None-Match": first}).status == 304
    second = daemon.put(A, pack("2"), headers={"If-Match": f'"other", {first}'}).ok().headers["ETag"]
    stale = {"If-Match": first}
    assert second in daemon.put(A, pack("3"), headers=stale).problem(412)
    daemon.put(A + "/pack.json", {}, headers=stale).problem(412)
    daemon.delete(A, headers=stale).problem(412)
    assert tile_names(daemon.get(A, headers={"If-None-Match": first})) == sorted(pack_files("2"))
    daemon.delete(A, headers={"If-Match": second}).ok()


def test_one_of_many_conditional_puts_wins_across_daemons(start_daemon):
    daemons = start_daemon(), start_daemon()
    condition = {"If-Match": daemons[0].put(A, pack()).headers["ETag"]}
    with ThreadPoolExecutor(8) as pool:
        replies = pool.map(lambda n: daemons[n % 2].put(A, pack(n), headers=condition), range(8))
    statuses = [reply.status for reply in replies]
    assert sorted(statuses) == [200] + [412] * 7
    for daemon in daemons:
        assert tile_names(daemon.get(A)) == sorted(pack_files(statuses.index(200)))
    daemons[0].delete(A).ok()
    daemons[1].get(A).problem(404)


def test_a_request_sees_one_version(start_daemon):
    writer, other = start_daemon(), start_daemon()
    whole = set()
    for tag in "xy":
        writer.put(A, pack(tag)).ok()
        whole.add(writer.post("/v1/resolve", SHORE, tileset="a").ok().body)

    def read_often(daemon):
        return {daemon.post("/v1/resolve", SHORE, tileset="a").body for _ in range(150)}

    with ThreadPoolExecutor(3) as pool:
        reads = [pool.submit(read_often, daemon) for daemon in (writer, other)]
        for turn in range(20):
            writer.put(A, pack("xy"[turn % 2])).ok()
    assert len(whole) == 2 and reads[0].result() | reads[1].result() <= whole


def test_the_quota_counts_a_replaced_tileset_once(start_daemon):
    unbounded = start_daemon()
    unbounded.put(A, pack()).ok()
    daemon = start_daemon("--quota", unbounded.get("/v1/tilesets").json["bytes"] * 3 // 2)
    daemon.put(A, pack("2")).ok()
    assert "--quota" in daemon.put("/v1/tilesets/b", pack()).problem(413)
    daemon.delete(A).ok()
    daemon.put("/v1/tilesets/b", pack()).ok()


def test_corrections_outlive_a_restart_and_new_art(start_daemon):
    daemon = start_daemon()
    daemon.put(A, pack()).ok()
    settings = daemon.get(A + "/pack.json").ok().json
    settings["tiles"] = {"grass transitions/n.png": {"edges": ["N", "E"]}}
    daemon.put(A + "/pack.json", settings).ok()
    daemon.kill()
    daemon = start_daemon()
    for reply in daemon.get(A), daemon.put(A, pack()):
        tile = next(tile for tile in reply.json["tiles"] if tile["name"] == "grass transitions/n.png")
        assert (tile["land_edges"], tile["corrected"]) == (["N", "E"], True)
    assert "not a scanned pack" in daemon.get("/v1/tilesets/demo/pack.json").problem(404)


def test_a_damaged_tileset_is_reported_and_can_be_replaced(daemon):
    (daemon.state_dir / "tilesets/v1/a.tar").write_bytes(b"rubbish")
    assert 'stored tileset "a"' in daemon.get(A).problem(500)
    replaced = daemon.put(A, pack())
    assert tile_names(replaced) == sorted(pack_files())
    assert "corrections are gone" in replaced.headers["Autotiled-Warnings"]


def test_version_1_of_the_store_opens_whole(start_daemon, tmp_path):
    folder = tmp_path / "state/tilesets/v1"
    folder.mkdir(parents=True)
    shutil.copyfile(FIXTURES / "daemon/store-v1.tar", folder / "a.tar")
    daemon = start_daemon()
    description = daemon.get(A).ok().json
    assert [terrain["name"] for terrain in description["terrains"]] == ["water", "grass"]
    overlays = [tile for tile in description["tiles"] if tile["role"] == "overlay"]
    assert {tile["name"]: tile["land_edges"] for tile in overlays} == {
        "grass transitions/n.png": ["N"], "grass transitions/e.png": ["E"],
        "grass transitions/s.png": ["S"], "grass transitions/w.png": ["S", "W"]}
    exported = tmp_path / "exported.tar"
    exported.write_bytes(daemon.get(A, format="tar").body)
    with tarfile.open(exported) as archive:
        assert sorted(archive.getnames()) == sorted([*pack_files(), "pack.json"])
