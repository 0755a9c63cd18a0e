"""Limits on size, memory, connections and slowness: each is refused by name, and harms no one else."""
import contextlib
import fcntl
import http.client
import io
import select
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image

from support.daemon import PATIENCE, Reply, autotiled, multipart, wait_until, zipped
from support.daemon_samples import HEXES, begin, pack, pack_files, square_png, stripes
from support.paths import SANITIZED

MIB = 1 << 20


def test_a_large_body_is_refused_however_it_comes(start_daemon):
    daemon = start_daemon("--max-body", "1M")
    for extra in [], ["Expect: 100-continue"]:
        with begin(daemon, "POST", "/v1/scan", f"Content-Length: {1 << 40}", *extra) as connection:
            assert "--max-body" in Reply.read_from(connection).problem(413)
    assert "--max-body" in daemon.post("/v1/scan", bytes(20 * MIB)).problem(413)
    assert "--max-body" in daemon.post("/v1/scan", (bytes(MIB) for _ in range(20))).problem(413)
    daemon.post("/v1/resolve", stripes(4).ljust(MIB)).ok()
    daemon.post("/v1/resolve", stripes(4).ljust(MIB + 1)).problem(413)


@pytest.mark.parametrize("flag, limit, operation, body", [
    ("--max-map", 7, "resolve", stripes(8)),
    ("--max-mesh", 7, "mesh", stripes(8)),
    ("--max-render", 99, "render", stripes(8)),
    ("--max-image", 31, "scan", square_png("red")),
    ("--max-files", 5, "scan", pack()),
    ("--max-files", 5, "scan", multipart([("f", *file) for file in pack_files().items()])),
    ("--max-unpacked", 300, "scan", zipped(pack_files())),
], ids=lambda value: value if isinstance(value, str) else "")
def test_each_limit_is_a_flag(start_daemon, flag, limit, operation, body):
    assert flag in start_daemon(flag, limit).post(f"/v1/{operation}", body).problem(413)


def test_memory_is_bounded_across_requests(start_daemon):
    daemon = start_daemon("--max-memory", "16M")
    body = stripes(4).ljust(10 * MIB)
    assert "--max-memory" in daemon.post("/v1/resolve", body * 2).problem(413)
    with begin(daemon, "POST", "/v1/resolve", f"Content-Length: {len(body)}") as holder:
        holder.sendall(body[:-1])
        wait_until(lambda: daemon.metric("memory_bytes") >= len(body))
        busy = daemon.post("/v1/resolve", body)
        assert "--max-memory" in busy.problem(503) and busy.headers["Retry-After"]
        daemon.post("/v1/resolve", HEXES).ok()
        holder.sendall(body[-1:])
        Reply.read_from(holder).ok()
    wait_until(lambda: daemon.metric("memory_bytes") < len(body))
    daemon.post("/v1/resolve", body).ok()


def post_when_idle(daemon, path, body):
    """On the connection that asked whether it is idle, so that the question too is over by then."""
    def ask(*request):
        connection.request(*request)
        return Reply(connection.getresponse())

    with contextlib.closing(http.client.HTTPConnection("127.0.0.1", daemon.address, PATIENCE)) as connection:
        wait_until(lambda: b"\nautotiled_requests_in_flight 1\n" in ask("GET", "/metrics").body)
        return ask("POST", path, body)


def test_an_idle_server_never_says_to_try_again(start_daemon):
    daemon = start_daemon("--max-memory", "8M")
    daemon.put("/v1/tilesets/a", pack()).ok()
    for operation, sides in ("mesh", range(60, 300, 60)), ("resolve", range(300, 1500, 300)):
        statuses = [post_when_idle(daemon, f"/v1/{operation}", stripes(side)).status for side in sides]
        assert set(statuses) == {200, 413}, statuses


def test_a_subcommand_s_memory_is_bounded_too():
    done = autotiled("mesh", "--max-memory", "4M", "-", stdin=stripes(300), check=False)
    assert done.returncode == 1 and b"more than the memory limit" in done.stderr


def test_a_promised_body_holds_no_memory(daemon):
    with begin(daemon, "POST", "/v1/scan", f"Content-Length: {100 * MIB}") as connection:
        connection.sendall(b"x")
        assert wait_until(lambda: daemon.metric("memory_bytes")) < MIB
    wait_until(lambda: daemon.metric("memory_bytes") == 0)


@pytest.mark.skipif(SANITIZED, reason="a sanitizer needs more address space than any cap")
def test_a_crowd_of_large_requests_under_a_memory_cap(start_daemon):
    daemon = start_daemon(prefix=["prlimit", f"--as={512 * MIB}"])
    image = io.BytesIO()
    Image.new("1", (8000, 8000)).save(image, "PNG")
    trees = b'{"rows": [["grass"]], "x": [' + b"{}," * (4 * MIB) + b"{}]}"
    requests = [("scan", image.getvalue()), ("resolve", trees), ("resolve", stripes(2500)),
                ("mesh", stripes(600)), ("resolve", stripes(4).ljust(100 * MIB))] * 3
    with ThreadPoolExecutor(len(requests)) as pool:
        replies = list(pool.map(lambda request: daemon.post(f"/v1/{request[0]}", request[1]), requests))
    refusals = [reply.problem(413, 503) for reply in replies if reply.status != 200]
    assert refusals and all("--max-memory" in detail for detail in refusals)
    wait_until(lambda: daemon.post("/v1/render", HEXES).status == 200)


def test_past_the_connection_limit_clients_are_told_so(start_daemon):
    daemon = start_daemon("--max-connections", 3)
    with contextlib.ExitStack() as held:
        for _ in range(3):
            Reply.read_from(held.enter_context(begin(daemon, "GET", "/v1/health"))).ok()
        for _ in range(100):
            assert "--max-connections" in daemon.post("/v1/resolve", HEXES).problem(503)
    assert wait_until(lambda: daemon.metric("connections_refused_total")) >= 100


def trickle(connection):
    """Never idle for long, and never done."""
    for _ in range(1000):
        if select.select([connection], [], [], 0.1)[0]:
            break
        with contextlib.suppress(ConnectionError):  # it was cut off just now
            connection.sendall(b"x")
    return Reply.read_from(connection)


def test_slow_clients_are_cut_off(start_daemon):
    daemon = start_daemon("--timeout", 1)
    with daemon.connect() as silent, daemon.connect() as headers:
        headers.sendall(b"GET / HTTP/1.1\r\nX-Slow: ")
        assert "--timeout" in trickle(headers).problem(408)
        assert silent.recv(1) == b""
    with begin(daemon, "POST", "/v1/scan", "Content-Length: 99999") as body:
        assert "--min-rate" in trickle(body).problem(408)


def test_a_client_that_never_reads_its_reply_is_cut_off(start_daemon):
    daemon = start_daemon("--timeout", 2)
    body = stripes(300)
    with begin(daemon, "POST", "/v1/mesh", f"Content-Length: {len(body)}") as connection:
        connection.sendall(body)
        assert connection.recv(12) == b"HTTP/1.1 200"
        wait_until(lambda: daemon.metric("memory_bytes") < 10 * MIB)


def test_small_requests_pass_one_that_takes_long(daemon):
    body = pack()
    with open(daemon.state_dir / "tilesets/v1/.lock") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        with begin(daemon, "PUT", "/v1/tilesets/a", f"Content-Length: {len(body)}") as stalled:
            stalled.sendall(body)
            wait_until(daemon.waits_for_a_lock)
            for operation in "resolve", "render", "mesh":
                daemon.post(f"/v1/{operation}", HEXES).ok()
            assert not select.select([stalled], [], [], 0)[0]
            fcntl.flock(lock, fcntl.LOCK_UN)
            Reply.read_from(stalled).ok()
