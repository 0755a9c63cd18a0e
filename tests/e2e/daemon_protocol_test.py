"""The corners of HTTP that caches, proxies and mail-minded libraries rely on."""
import email.utils
import gzip
import io
import json
import socket

import pytest
from PIL import Image

from support.daemon import Reply, multipart
from support.daemon_samples import begin, pack, pack_files, stripes, tile_names

A = "/v1/tilesets/a"


def put_with(daemon, body, *headers):
    with begin(daemon, "PUT", A, f"Content-Length: {len(body)}", *headers, body=body) as connection:
        return Reply.read_from(connection)


@pytest.mark.parametrize("header, lines, status", [
    ("If-None-Match", ["* "], 412), ("If-None-Match", ["\t*\t"], 412), ("if-none-match", ['"x"', "*"], 412),
    ("If-None-Match", ['"x"', '"y" , W/{tag} '], 412), ("If-None-Match", ['"a,*,b"'], 200),
    ("If-Match", ["* "], 200), ("If-Match", ['"x"', "{tag}"], 200), ("If-Match", ["W/{tag}, {tag}"], 200),
    ("If-Match", ["W/{tag}"], 412), ("If-Match", ['"x"', '"y"'], 412), ("If-Match", ['"*"'], 412),
])
def test_conditions_are_lists_over_any_number_of_lines(daemon, header, lines, status):
    first = daemon.put(A, pack("1")).ok()
    headers = [f"{header}: {line.format(tag=first.headers['ETag'])}" for line in lines]
    assert put_with(daemon, pack("2"), *headers).status == status
    assert (tile_names(daemon.get(A)) == tile_names(first)) == (status == 412)


def test_white_space_after_a_value_is_no_part_of_it(start_daemon):
    daemon = start_daemon("--token", "s3cret")
    headers = {"Host": "localhost ", "Origin": "http://localhost\t", "Authorization": "Bearer s3cret "}
    daemon.put(A, pack(), headers=headers).ok()


@pytest.mark.parametrize("header", ["Content-Range: bytes 0-999/5000", "Content-Length: 99999",
                                    "Transfer-Encoding: gzip, chunked", "Host: localhost:2"])
def test_a_request_that_may_not_be_what_it_seems_changes_nothing(daemon, header):
    first = daemon.put(A, pack("1")).ok()
    assert put_with(daemon, pack("2"), header).status in (400, 501)  # libmicrohttpd may answer first
    assert daemon.get(A).body == first.body


def test_a_head_request_that_is_refused_early_gets_no_body(daemon):
    with begin(daemon, "HEAD", "/absent", "Content-Length: 999999") as connection:
        reply = connection.makefile("rb").read()
    assert reply.startswith(b"HTTP/1.1 404") and reply.endswith(b"\r\n\r\n")


def test_not_modified_states_no_length(daemon):
    etag = daemon.put(A, pack()).ok().headers["ETag"]
    with begin(daemon, "GET", A, f"If-None-Match: {etag}") as connection:
        head, _, rest = connection.makefile("rb").read().lower().partition(b"\r\n\r\n")
    assert head.startswith(b"http/1.1 304") and etag.lower().encode() in head and not rest
    assert b"content-length" not in head and b"transfer-encoding" not in head


def test_allow_lists_every_method_that_works(daemon):
    for method in "POST", "OPTIONS":
        assert daemon.request(method, A).headers["Allow"] == "GET, HEAD, PUT, DELETE, OPTIONS"


def test_a_target_may_be_a_whole_url_whose_host_then_counts(daemon):
    for target, status in [("http://localhost:1/v1/health", 200), ("HTTP://127.0.0.1", 200),
                           ("http://localhost/v1/tilesets/demo?shape=none", 422),
                           ("http://elsewhere.example/v1/health", 403)]:
        with begin(daemon, "GET", target) as connection:
            assert Reply.read_from(connection).status == status, target


def test_early_refusals_have_a_date(start_daemon):
    daemon = start_daemon("--max-connections", 1)
    with begin(daemon, "POST", "/v1/scan", f"Content-Length: {1 << 40}") as connection:
        replies = [Reply.read_from(connection), daemon.get("/v1/health")]
    assert [reply.status for reply in replies] == [413, 503]
    assert all(email.utils.parsedate_to_datetime(reply.headers["Date"]) for reply in replies)


FORM = multipart([("f", *file) for file in pack_files().items()])
PREAMBLE = b"This is a multi-part message in MIME format.\r\n-- or so\r\nthey say\r\n"


@pytest.mark.parametrize("body", [PREAMBLE + FORM + b"An epilogue.", gzip.compress(FORM),
                                  gzip.compress(PREAMBLE + FORM), FORM.replace(b"b683\r\n", b"b683 \t\r\n")],
                         ids=["preamble", "gzip", "both", "padding"])
def test_a_form_is_read_however_it_is_wrapped(daemon, body):
    assert tile_names(daemon.put(A, body)) == sorted(pack_files())


def test_a_pack_json_may_be_compressed_or_in_a_form(daemon):
    daemon.put(A, pack()).ok()
    for order, wrap in [(["grass", "water"], gzip.compress),
                        (["water", "grass"], lambda text: multipart([("f", "pack.json", text)]))]:
        terrains = daemon.put(f"{A}/pack.json", wrap(json.dumps({"priority": order}).encode())).ok().json["terrains"]
        assert [each["name"] for each in sorted(terrains, key=lambda each: each["priority"])] == order


def test_content_encoding(start_daemon):
    daemon = start_daemon("--allow-origin", "*")
    assert "Content-Encoding" in daemon.request("OPTIONS", A).headers["Access-Control-Allow-Headers"]
    daemon.post("/v1/resolve", gzip.compress(stripes(4)), headers={"Content-Encoding": "gzip"}).ok()
    assert "gzip" in daemon.post("/v1/resolve", b"?", headers={"Content-Encoding": "br"}).problem(415)


def test_the_schema_requires_a_tile_s_name(daemon):
    parameters = daemon.get("/v1/openapi.json").json["paths"]["/v1/tilesets/{name}/tile"]["get"]["parameters"]
    assert [each["name"] for each in parameters if each.get("required")] == ["name"]


def test_a_client_that_has_only_finished_sending_gets_its_reply(daemon):
    body = stripes(120)
    with begin(daemon, "POST", "/v1/render", f"Content-Length: {len(body)}") as connection:
        connection.sendall(body)
        connection.shutdown(socket.SHUT_WR)
        assert Reply.read_from(connection).body == daemon.post("/v1/render", body).ok().body


def test_a_patch_changes_only_its_keys_and_can_be_sent_again(daemon):
    def patch(body, **headers):
        return daemon.request("PATCH", f"{A}/pack.json", body, headers=headers)

    def corrections():
        return daemon.get(f"{A}/pack.json").json.get("tiles")

    north, east = "grass transitions/n.png", "grass transitions/e.png"
    first = {"If-Match": daemon.put(A, pack()).ok().headers["ETag"]}
    etag = patch({"tiles": {north: {"edges": ["S"]}}}, **first).ok().headers["ETag"]
    assert patch({"tiles": {north: {"edges": ["S"]}}}, **first).ok().headers["ETag"] == etag
    patch({"tiles": {east: {"weight": 2}}}, **first).problem(412)
    patch({"tiles": {east: {"weight": 2}}}).ok()
    assert corrections() == {north: {"edges": ["S"]}, east: {"weight": 2}}
    patch({"tiles": {north: {"edges": None}, east: {"weight": None}}}).ok()
    assert corrections() is None
    assert "object" in patch([]).problem(422) and "colour" in patch({"colour": 1}).problem(422)


@pytest.mark.parametrize("grid", ["odd-q", "even-q", "odd-r", "even-r", "square", "isometric", "staggered"])
def test_the_description_and_the_offset_place_a_part_within_the_whole(daemon, grid):
    def render(rows, origin):
        reply = daemon.post("/v1/render", {"grid": grid, "origin": origin, "rows": rows}).ok()
        x, y = origin
        corner = [x * placing["column"][axis] + y * placing["row"][axis] + x % 2 * placing["odd_column"][axis] +
                  y % 2 * placing["odd_row"][axis] + int(reply.headers["Autotiled-Offset"].split(",")[axis])
                  for axis in (0, 1)]
        left, top, right, bottom = Image.open(io.BytesIO(reply.body)).getbbox()
        return left + corner[0], top + corner[1], right + corner[0], bottom + corner[1]

    shape = {"-q": "hex-flat", "-r": "hex-pointy"}.get(grid[-2:], "square")
    placing = daemon.get("/v1/tilesets/demo", shape=shape).json["grids"][grid]
    rows = [[None] * 4, [None] * 4, [None, None, None, "water"]]
    assert render(rows, [-2, -3]) == render([["water"]], [1, -1])


def test_any_map_becomes_a_plain_document(daemon):
    reply = daemon.post("/v1/map", {"Grid": "square", "rows": [["grass", None]], "spawn": [0, 0]}).ok().json
    assert [reply["legend"][character] for character in reply["rows"][0]] == ["grass", None]
    assert (reply["grid"], reply["spawn"]) == ("square", [0, 0])


def test_a_compressed_body_costs_no_more_than_its_contents(start_daemon):
    daemon = start_daemon("--max-memory", "32M")
    assert daemon.post("/v1/resolve", gzip.compress(stripes(4).ljust(8 << 20))).ok().json["width"] == 4
