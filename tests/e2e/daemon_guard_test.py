"""Who may ask what: tokens, host names, other origins, and names that look like paths."""
import pytest

from support.daemon import Client, Reply, zipped
from support.daemon_samples import HEXES, begin, pack, pack_files

A = "/v1/tilesets/a"
BEARER = {"Authorization": "Bearer s3cret"}


def changes(client, headers=None):
    return [client.put(A, pack(), headers=headers), client.put(A + "/pack.json", {}, headers=headers),
            client.delete(A, headers=headers)]


def test_beyond_loopback_there_are_no_changes_without_a_token(start_daemon):
    everywhere, loopback = start_daemon("--listen", "0.0.0.0:0,127.0.0.1:0").listeners
    for reply in changes(everywhere, BEARER) + changes(loopback, {"X-Forwarded-For": "127.0.0.1"}):
        assert "--token-file" in reply.problem(403)
    everywhere.post("/v1/resolve", HEXES).ok()
    assert [reply.status for reply in changes(loopback)] == [201, 200, 204]


def test_a_token_is_needed_on_every_listener(start_daemon, tmp_path):
    (tmp_path / "token").write_bytes(b"\xef\xbb\xbfs3cret\r\n")
    daemon = start_daemon("--listen", "127.0.0.1:0", "--listen", "unix:socket", "--token-file", "token",
                          "--access-log", "-", cwd=tmp_path)
    for listener in daemon, Client(tmp_path / "socket"):
        for offer in "", "Bearer s3cre", "Bearer s3crets3cret", "Bearer ", "Basic s3cret":
            for reply in changes(listener, {"Authorization": offer} if offer else {}):
                assert reply.problem(401) and reply.headers["WWW-Authenticate"].startswith("Bearer")
        listener.get(A).problem(404)
        assert [reply.status for reply in changes(listener, BEARER)] == [201, 200, 204]
    assert not daemon.logged("s3cret")


def test_a_private_server_hides_all_but_its_health_and_its_page(start_daemon):
    daemon = start_daemon("--token", "s3cret", "--private")
    for path in "/v1/tilesets", "/v1/tilesets/demo", "/metrics":
        daemon.get(path).problem(401)
        daemon.get(path, headers=BEARER).ok()
    daemon.post("/v1/resolve", HEXES).problem(401)
    daemon.get("/v1/health").ok()
    daemon.get("/").ok()


def test_a_rebound_name_is_refused(start_daemon):
    daemon = start_daemon("--allow-host", "Tiles.example")
    for host in "localhost:1", "LOCALHOST.", "127.0.0.1", "[::1]:8642", "tiles.example:443":
        daemon.get("/v1/tilesets", headers={"Host": host}).ok()
    for host in "other.example", "localhost.other.example", "127.0.0.1.other.example", "tiles.example.org":
        page = {"Host": host, "Origin": f"http://{host}"}
        for reply in [daemon.get("/v1/tilesets", headers={"Host": host}), *changes(daemon, page)]:
            assert "--allow-host" in reply.problem(403)


@pytest.mark.parametrize("headers", [
    {"Origin": "http://other.example"}, {"Origin": "null"}, {"Origin": "http://127.0.0.1:1"},
    {"Origin": "https://game.example.org"}, {"Sec-Fetch-Site": "cross-site"}, {"Sec-Fetch-Site": "same-site"},
])
def test_another_origin_neither_reads_nor_changes(start_daemon, headers):
    daemon = start_daemon("--allow-origin", "https://game.example")
    replies = [daemon.get("/v1/tilesets", headers=headers), daemon.post("/v1/render", HEXES, headers=headers),
               daemon.request("OPTIONS", A, headers=headers), *changes(daemon, headers)]
    for reply in replies:
        assert "--allow-origin" in reply.problem(403)
        assert "Access-Control-Allow-Origin" not in reply.headers
    daemon.get(A).problem(404)


def test_an_allowed_origin_and_the_server_s_own_may(start_daemon):
    daemon = start_daemon("--allow-origin", "https://game.example/", "--token", "s3cret")
    page = {"Origin": "https://game.example", "Sec-Fetch-Site": "cross-site"}
    preflight = daemon.request("OPTIONS", A, headers={**page, "Access-Control-Request-Method": "PUT"}).ok()
    assert "PUT" in preflight.headers["Access-Control-Allow-Methods"]
    assert "Authorization" in preflight.headers["Access-Control-Allow-Headers"]
    replies = [preflight, daemon.put(A, pack(), headers=page), daemon.put(A, pack(), headers=page | BEARER)]
    assert [reply.status for reply in replies] == [204, 401, 201]
    for reply in replies:
        assert reply.headers["Access-Control-Allow-Origin"] == page["Origin"]
    daemon.delete(A, headers={"Host": "localhost:9", "Origin": "http://localhost:9", **BEARER}).ok()
    daemon.get("/", headers={"Sec-Fetch-Site": "cross-site"}).ok()


def test_nothing_in_a_request_names_a_file(daemon, tmp_path):
    outside = tmp_path / "outside.tar"
    outside.write_bytes(pack())
    for name in "..", ".lock", "..%2F..%2F..%2Foutside", "a%20b", "x" * 65:
        for method in "PUT", "GET", "DELETE":
            daemon.request(method, f"/v1/tilesets/{name}", pack()).problem(400, 404)
    with_nul = daemon.put("/v1/tilesets/a%00b", pack())  # libmicrohttpd may answer first, in HTML
    assert with_nul.status == 400 and (with_nul.body.startswith(b"<html>") or "NUL" in with_nul.problem())
    for name in outside, "../../../outside":
        assert "not a tileset's name" in daemon.post("/v1/resolve", HEXES, tileset=name).problem(400)
        daemon.get("/v1/tilesets/demo/tile", name=name).problem(404)
    with begin(daemon, "GET", "/workbench/../../outside.tar") as connection:
        Reply.read_from(connection).problem(404)
    daemon.put(A, zipped({f"../../{path}": data for path, data in pack_files().items()}))
    assert {path.name for path in tmp_path.rglob("*") if path.is_file()} <= {"outside.tar", ".lock", "a.tar"}
    assert outside.read_bytes() == pack()
