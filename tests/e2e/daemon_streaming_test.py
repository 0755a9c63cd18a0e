"""A long render or mesh leaves as it is made, and one that fails part-way never looks whole."""
import http.client
import io
import json
import os
import signal
import socket
import subprocess

import pytest
from PIL import Image

from support.daemon import Reply, autotiled, wait_until
from support.daemon_samples import HEXES, ask, fill_the_disk, stripes
from support.paths import AUTOTILED, SANITIZED

MIB = 1 << 20


def no_scratch(tmp_path):
    return {**os.environ, "TMPDIR": str(tmp_path / "absent")}


def counted(daemon, operation, status):
    return daemon.metric(f'requests_total{{method="POST",route="/v1/{operation}",status="{status}"}}')


@pytest.mark.parametrize("form, side", [("json", 230), ("obj", 370), ("glb", 530), ("svg", 370)])
def test_a_mesh_may_be_larger_than_the_memory(start_daemon, tmp_path, form, side):
    daemon = start_daemon("--max-memory", "24M")
    reply = daemon.post("/v1/mesh", stripes(side), format=form).ok()
    assert reply.headers["Transfer-Encoding"] == "chunked" and len(reply.body) > 24 * MIB
    assert counted(daemon, "mesh", 200) == 1
    assert SANITIZED or daemon.peak_memory() < 48 * MIB
    words = "mesh", "--format", form, "-", "-o", tmp_path / "out"
    for flags, more in (("--max-memory", "24M"), {}), ((), {"env": no_scratch(tmp_path)}):
        autotiled(*words, *flags, stdin=stripes(side), **more)
        assert bool((tmp_path / "out").read_bytes() == reply.body)
        (tmp_path / "out").unlink()


def test_a_mesh_goes_on_in_memory_when_the_disk_fills():
    whole = autotiled("mesh", "-", stdin=stripes(200)).stdout
    cramped = autotiled("mesh", "-", stdin=stripes(200), preexec_fn=lambda: fill_the_disk(10 * MIB)).stdout
    assert len(whole) > 20 * MIB and bool(cramped == whole)
    assert len(json.loads(whole)["hexes"]) == 200 * 200


def test_a_picture_may_be_larger_than_the_memory(start_daemon, monkeypatch):
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", None)
    daemon = start_daemon("--max-memory", "48M")
    reply = daemon.post("/v1/render", stripes(250)).ok()
    assert len(reply.body) > 48 * MIB and reply.headers["Content-Type"] == "image/png"
    assert reply.headers["Autotiled-Offset"] == daemon.post("/v1/render", HEXES).headers["Autotiled-Offset"]
    assert SANITIZED or daemon.peak_memory() < 64 * MIB
    with Image.open(io.BytesIO(reply.body)) as picture:
        picture.verify()


def test_the_connection_serves_again_and_a_short_reply_has_a_length(daemon):
    connection = http.client.HTTPConnection("127.0.0.1", daemon.address)
    for side in 100, 4, 100:
        connection.request("POST", "/v1/render", stripes(side))
        reply = Reply(connection.getresponse()).ok()
        assert ("Content-Length" in reply.headers) == (side == 4)
        assert bool(reply.body == autotiled("render", "-", stdin=stripes(side)).stdout)
    connection.close()


@pytest.mark.parametrize("operation", ["render", "mesh"])
def test_readers_that_wait_hold_up_nobody_and_their_work_ends_when_they_leave(start_daemon, operation):
    daemon = start_daemon("--timeout", 600)
    waiting = [ask(daemon, operation, stripes(200)) for _ in range(3)]
    for connection in waiting:
        assert connection.recv(12, socket.MSG_WAITALL) == b"HTTP/1.1 200"
    daemon.post(f"/v1/{operation}", stripes(100)).ok()
    for connection in waiting:
        connection.close()
    wait_until(lambda: counted(daemon, operation, 499) == 3 and daemon.metric("requests_in_flight") == 1)
    assert daemon.metric("memory_bytes") < 8 * MIB


def test_a_failure_part_way_is_never_a_whole_reply(start_daemon, tmp_path):
    """With no disk, the faces outgrow the memory after the first vertices have left."""
    daemon = start_daemon("--max-memory", "64M", env=no_scratch(tmp_path))
    with pytest.raises(http.client.IncompleteRead):
        daemon.post("/v1/mesh", stripes(500))
    wait_until(lambda: counted(daemon, "mesh", 500) == 1 and daemon.metric("requests_in_flight") == 1)
    wait_until(lambda: daemon.logged("cut short: the mesh needs more than the memory limit"))
    with ask(daemon, "mesh", stripes(500), version="1.0") as connection:
        assert "--max-memory" in Reply.read_from(connection).problem(413)


def test_a_failure_part_way_leaves_the_old_file(tmp_path):
    old = tmp_path / "home/out"
    old.write_text("old")
    for operation, more, cause in [("mesh", {"env": no_scratch(tmp_path)}, b"--max-memory"),
                                   ("render", {"preexec_fn": lambda: fill_the_disk(6 * MIB)}, b"too large")]:
        done = autotiled(operation, "--max-memory", "64M", "--max-render", 50_000, "-o", old, "-",
                         stdin=stripes(500), check=False, **more)
        assert done.returncode == 1 and cause in done.stderr
        assert old.read_text() == "old" and list(old.parent.iterdir()) == [old]


def test_an_interruption_leaves_the_old_file(tmp_path):
    old, document = tmp_path / "home/out", tmp_path / "map.json"
    old.write_text("old")
    document.write_bytes(stripes(2000))
    with subprocess.Popen([AUTOTILED, "render", "--max-render", "200000", "-o", old, document]) as command:
        try:
            wait_until(lambda: any(each != old and each.stat().st_size for each in old.parent.iterdir()))
        finally:
            command.terminate()
    assert command.returncode == -signal.SIGTERM
    assert old.read_text() == "old" and list(old.parent.iterdir()) == [old]


@pytest.mark.parametrize("version", ["1.0", "1.1"])
def test_a_client_that_has_only_finished_sending_gets_its_reply(daemon, version):
    whole = daemon.post("/v1/render", stripes(160)).ok()
    with ask(daemon, "render", stripes(160), version=version) as connection:
        connection.shutdown(socket.SHUT_WR)
        reply = Reply.read_from(connection).ok()
    assert bool(reply.body == whole.body) and ("Content-Length" in reply.headers) == (version == "1.0")
    assert all(reply.headers[name] == whole.headers[name] for name in ("Content-Type", "Autotiled-Offset"))
