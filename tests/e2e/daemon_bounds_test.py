"""Time and memory stay bounded, whatever a client sends, reads or leaves undone."""
import fcntl
import http.client
import io
import time

import pytest
from PIL import Image, ImageDraw

from support.daemon import multipart, wait_until
from support.daemon_samples import ask, begin, pack, square_png, stripes
from support.paths import SANITIZED

KIB, MIB = 1 << 10, 1 << 20


@pytest.fixture(params=["tcp", "unix"])
def listen(request, tmp_path):
    return "--listen", "127.0.0.1:0" if request.param == "tcp" else f"unix:{tmp_path}/s"


@pytest.mark.parametrize("version", ["1.0", "1.1"], ids=["kept", "streamed"])
def test_a_slow_steady_reader_gets_all_of_its_reply(start_daemon, listen, version):
    """It reads so slowly that the socket's queue takes nothing more for longer than the timeout."""
    daemon = start_daemon(*listen, "--timeout", 1, "--min-rate", "48K")
    whole = daemon.post("/v1/mesh", stripes(250)).ok().body
    assert len(whole) > 6 * MIB
    with ask(daemon, "mesh", stripes(250), version) as connection:
        response = http.client.HTTPResponse(connection)
        response.begin()
        received, start = b"", time.monotonic()
        while len(received) < 400 * KIB:
            assert (more := response.read(4 * KIB))
            received += more
            time.sleep(max(0, start + len(received) / (80 * KIB) - time.monotonic()))
        assert daemon.metric("requests_in_flight") == 2
        assert bool(received + response.read() == whole)


@pytest.mark.parametrize("read_first", [1, 3 * MIB])
def test_a_reader_that_stops_is_cut_off_however_much_it_has_read(start_daemon, listen, read_first):
    daemon = start_daemon(*listen, "--timeout", 1, "--min-rate", "256K")
    with ask(daemon, "mesh", stripes(400)) as connection:
        connection.makefile("rb").read(read_first)
        wait_until(lambda: daemon.metric("requests_in_flight") == 1)
        wait_until(lambda: daemon.metric("memory_bytes") < 10 * MIB)


@pytest.mark.parametrize("version", ["1.0", "1.1"])
def test_work_stops_when_its_client_leaves(start_daemon, listen, version):
    daemon = start_daemon(*listen, "--access-log", "-", "--max-render", 100_000)
    connections = [ask(daemon, "render", stripes(1000), version) for _ in range(3)]
    wait_until(lambda: daemon.metric("requests_in_flight") == 4)
    for connection in connections:
        connection.close()
    wait_until(lambda: daemon.metric('requests_total{method="POST",route="/v1/render",status="499"}') == 3)
    wait_until(lambda: daemon.metric("requests_in_flight") == 1)


def test_a_stop_outlasts_no_client_and_no_work(start_daemon):
    daemon = start_daemon("--timeout", 2, "--min-rate", 1, "--max-render", 100_000)
    sender = begin(daemon, "POST", "/v1/scan", "Content-Length: 9999")
    with sender, ask(daemon, "mesh", stripes(300)) as reader:
        reader.recv(1)
        sender.sendall(b"x")
        daemon.process.terminate()
        while daemon.process.poll() is None:
            try:
                sender.sendall(b"x")
            except OSError:
                break
            time.sleep(0.1)
        daemon.wait()


def test_a_stop_outlasts_no_lock(start_daemon):
    daemon = start_daemon("--timeout", 1)
    with open(daemon.state_dir / "tilesets/v1/.lock") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        with begin(daemon, "PUT", "/v1/tilesets/a", f"Content-Length: {len(pack())}") as stalled:
            stalled.sendall(pack())
            wait_until(daemon.waits_for_a_lock)
            daemon.stop()
    assert daemon.logged("work unfinished")


def dotted_sheet(side):
    """8x8 frames with a dot in the middle of each, which no terrain can use."""
    image, out = Image.new("RGBA", (8 * side, 8 * side)), io.BytesIO()
    ImageDraw.Draw(image).point([(8 * x + 4, 8 * y + 4) for x in range(side) for y in range(side)], "red")
    ImageDraw.Draw(image).rectangle((0, 0, 7, 7), "green")
    image.save(out, "PNG")
    return out.getvalue()


@pytest.mark.skipif(SANITIZED, reason="a sanitizer's own memory is resident too")
def test_resident_memory_stays_near_the_limit_whatever_is_cached(start_daemon):
    daemon = start_daemon("--max-memory", "96M")
    sheet = ("f", f"grass transitions/{'long' * 240}.png", dotted_sheet(64))
    body = multipart([sheet, ("f", "grass/1.png", square_png("green"))])
    for number in range(17):
        assert daemon.put(f"/v1/tilesets/t{number}", body, sheet="8x8", shape="square").ok().json["ignored"]
    assert daemon.peak_memory() < 128 * MIB
    assert 0 < daemon.metric("resident_bytes") < 128 * MIB
    assert daemon.metric("memory_bytes") > 8 * MIB
