"""The server's HTTP manners, its command line, its log and its metrics."""
import http.client
import json
import re
import signal
import subprocess

import pytest

from support.daemon import Reply, autotiled, multipart, wait_until, zipped
from support.daemon_samples import HEXES, SHORE, begin, pack, pack_files, square_png, tile_names
from support.painted_sheets import island_sheet


@pytest.mark.parametrize("operation, options", [
    ("resolve", {"seed": 7, "outside": "clamp", "explain": "1,1"}),
    ("render", {"seed": 7}),
    ("mesh", {"format": "glb", "closed": 1}),
])
def test_a_subcommand_prints_what_the_endpoint_replies(daemon, operation, options):
    reply = daemon.post(f"/v1/{operation}", HEXES, **options).ok()
    apart = [word for name, value in options.items() for word in (f"--{name}", value)]
    joined = [f"--{name}={value}" for name, value in options.items()]
    for words in apart + ["-"], ["-"] + joined:
        assert autotiled(operation, *words, stdin=json.dumps(HEXES).encode()).stdout == reply.body


def test_a_subcommand_takes_a_stored_tileset_or_a_path(daemon, tmp_path):
    described = daemon.put("/v1/tilesets/meadow", pack(), priority="water,grass").ok()
    (tmp_path / "meadow.zip").write_bytes(pack())
    (tmp_path / "map.json").write_text(json.dumps(SHORE))
    stored = ["meadow", "--state-dir", daemon.state_dir]
    for source in stored, ["meadow.zip", "--priority", "water,grass"]:
        autotiled("render", "map.json", "-o", "map.png", "--tileset", *source, cwd=tmp_path)
        assert (tmp_path / "map.png").read_bytes() == daemon.post("/v1/render", SHORE, tileset="meadow").body
        assert autotiled("describe", *source, cwd=tmp_path).stdout == described.body
    refused = autotiled("describe", *stored, "--priority", "grass,water", check=False)
    assert b"option priority is for a tileset given as a path" in refused.stderr


@pytest.mark.parametrize("words, status, message", [
    (["resolve", "--sede", "1", "-"], 2, 'unknown option "sede"; the nearest is "seed"'),
    (["resolve", "-", "--seed"], 2, "option seed: it needs a value"),
    (["resolve"], 2, "resolve needs MAP|-"),
    (["resolv"], 2, '"resolv" is neither a subcommand nor an option'),
    (["--max-body", "12X"], 2, 'option max-body: "12X" is not a size'),
    (["resolve", "absent.json"], 1, "absent.json: No such file"),
    (["resolve", "--tileset", "absent", "-"], 1, '"absent" is neither a file nor a tileset'),
])
def test_mistakes_on_the_command_line(words, status, message):
    done = autotiled(*words, stdin=json.dumps(HEXES).encode(), check=False)
    assert (done.returncode, done.stdout) == (status, b"")
    assert message in done.stderr.decode()


@pytest.mark.parametrize("operation, name, form", [
    ("tag", "a.tres", "godot"), ("tag", "a.TSX", "tsx"), ("scan", "a.png", "png"), ("resolve", "a.tmx", "tmx"),
    ("mesh", "a.glb", "glb"), ("mesh", "a.png", "json"), ("resolve", "a.", "json")])
def test_the_output_s_ending_chooses_the_format_unless_one_is_given(tmp_path, operation, name, form):
    def written(*flags):
        autotiled(operation, "input", "-o", name, *flags, cwd=tmp_path)
        return (tmp_path / name).read_bytes()

    takes_art = operation in ("tag", "scan")
    (tmp_path / "input").write_bytes(island_sheet().png() if takes_art else json.dumps(HEXES).encode())
    assert written() == written("--format", form)
    assert (written("--format", "json") == written()) == (form == "json")


def test_a_terrain_that_the_demo_lacks_points_to_the_option():
    document = b'{"rows": [["lava"]]}'
    assert b"give --tileset" in autotiled("render", "-", stdin=document, check=False).stderr
    assert b"--tileset" not in autotiled("render", "--tileset", "demo", "-", stdin=document, check=False).stderr


def test_mistakes_in_a_request(daemon):
    assert "/v1/reslove" in daemon.post("/v1/reslove", HEXES).problem(404)
    assert daemon.get("/v1/resolve").problem(405) and daemon.get("/v1/resolve").headers["Allow"] == "POST, OPTIONS"
    assert '"sede"' in daemon.post("/v1/resolve", HEXES, sede=1).problem(400)
    assert "option seed" in daemon.post("/v1/resolve", HEXES, seed="x").problem(400)
    assert "twice" in daemon.post("/v1/resolve?seed=1&seed=2", HEXES).problem(400)
    assert '"absent"' in daemon.post("/v1/resolve", HEXES, tileset="absent").problem(404)
    assert "cut short" in daemon.post("/v1/scan", multipart([("f", "a.png", b"x")])[:-20]).problem(400)
    for operation in "scan", "resolve", "render", "mesh":
        assert "empty" in daemon.post(f"/v1/{operation}", b"").problem(400)
        daemon.post(f"/v1/{operation}", zipped({})).problem()
        daemon.post(f"/v1/{operation}", multipart([])).problem()


def test_the_connection_outlives_an_error_and_a_head_request(daemon):
    connection = http.client.HTTPConnection("127.0.0.1", daemon.address)
    ports = set()
    for method, path, status in [("POST", "/v1/resolve?x=1", 400), ("HEAD", "/v1/health", 200),
                                 ("POST", "/v1/resolve", 200)]:
        connection.request(method, path, json.dumps(HEXES))
        assert Reply(connection.getresponse()).status == status
        ports.add(connection.sock.getsockname())
    assert len(ports) == 1
    connection.close()


def test_a_body_may_come_in_chunks(daemon):
    text = json.dumps(HEXES).encode() + b" " * 700_000
    chunks = (text[at:at + 9999] for at in range(0, len(text), 9999))
    assert daemon.post("/v1/resolve", chunks).ok().body == daemon.post("/v1/resolve", HEXES).body


def test_a_field_names_the_folder_of_a_pack_but_not_of_a_scan(daemon):
    parts = [(*path.split("/"), data) for path, data in pack_files().items()]
    assert tile_names(daemon.put("/v1/tilesets/a", multipart(parts))) == sorted(pack_files())
    scanned = daemon.post("/v1/scan", multipart([("f", "a;b %22c%22.png", square_png("red"))])).ok()
    assert scanned.json["tiles"][0]["file"] == 'a;b "c".png'


def test_curl_s_other_forms(daemon, tmp_path):
    def put(*fields):
        words = [word for field in fields for word in ("-F", field)]
        command = ["curl", "-s", "--noproxy", "*", "-X", "PUT", *words, daemon.url + "/v1/tilesets/a"]
        return json.loads(subprocess.check_output(command, cwd=tmp_path))

    for name in "a.png", "b.png":
        (tmp_path / name).write_bytes(square_png("green"))
    assert [tile["name"] for tile in put("grass=@a.png,b.png")["tiles"]] == ["grass/a.png", "grass/b.png"]
    assert "options go in the query" in put("water=@a.png", "priority=water")["detail"]


def test_the_access_log_keeps_text_as_text_and_follows_rotation(start_daemon, tmp_path):
    log = tmp_path / "access.log"
    daemon = start_daemon("--access-log", log)
    size = len(daemon.get("/v1/health").body)
    with begin(daemon, "GET", '/\x1b[2J"%0A') as connection:
        Reply.read_from(connection).problem(404)
    first, second = log.read_text().splitlines()
    assert re.fullmatch(rf'127.0.0.1 - - \[\S+ \+0000\] "GET /v1/health HTTP/1.1" 200 {size} [\d.]+', first)
    assert r'"GET /\x1b[2J\x22%0A HTTP/1.1" 404' in second

    log.rename(tmp_path / "old.log")
    daemon.process.send_signal(signal.SIGHUP)
    wait_until(log.exists)
    wait_until(lambda: daemon.get("/v1/tilesets").ok() and "/v1/tilesets" in log.read_text())


def test_metrics_count_by_route_and_not_by_url(daemon):
    for name in "abc":
        daemon.get(f"/v1/tilesets/{name}")
        daemon.get(f"/{name}")
    daemon.put("/v1/tilesets/a", pack()).ok()
    labels = 'method="GET",route="/v1/tilesets/{name}"'
    assert daemon.metric(f'requests_total{{{labels},status="404"}}') == 3
    assert daemon.metric(f'request_duration_seconds_bucket{{{labels},le="+Inf"}}') == 3
    assert daemon.metric('requests_total{method="other",route="other",status="404"}') == 3
    assert daemon.metric("tilesets") == 1
    assert daemon.metric("store_bytes") == daemon.get("/v1/tilesets").json["bytes"] > 0
    for line in daemon.get("/metrics").body.decode().splitlines():
        assert re.fullmatch(r'# (HELP|TYPE) \w+ .+|\w+(\{(\w+="[^"]*",?)+\})? [\d.]+', line)


def test_the_workbench_comes_whole_under_a_strict_policy(daemon):
    page = daemon.get("/").ok()
    policy = page.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy
    wanted, seen = set(re.findall(r'"workbench/(.+?)"', page.body.decode())), set()
    while wanted - seen:
        name = (wanted - seen).pop()
        seen.add(name)
        wanted |= set(re.findall(r'from "\./(.+?)"', daemon.get(f"/workbench/{name}").ok().body.decode()))
    assert {"style.css", "paint.js"} <= seen
