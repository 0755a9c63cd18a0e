"""The server as a process: its configuration, detaching, sockets, user and stop."""
import fcntl
import os
import pwd
import shutil
import signal
import socket
import stat
import tempfile
from pathlib import Path

import pytest

from support.daemon import PATIENCE, Client, Daemon, Reply, autotiled, wait_until
from support.daemon_samples import begin, pack, stripes
from support.paths import SOURCE


def is_locked(path):
    try:
        with open(path) as file:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return True
    return False


def test_daemon_detaches_once_it_is_ready(tmp_path):
    flags = ["--daemon", "--pidfile", "pid", "--state-dir", "state", "--listen"]
    with open(tmp_path / "stray", "w") as stray:
        fcntl.flock(stray, fcntl.LOCK_EX)
        autotiled(*flags, "unix:socket", cwd=tmp_path, pass_fds=[stray.fileno()])  # waits for its pipes
    pid = int((tmp_path / "pid").read_text())
    try:
        assert os.getsid(pid) not in (os.getsid(0), pid)
        assert is_locked(tmp_path / "pid") and not is_locked(tmp_path / "stray")
        Client(tmp_path / "socket").put("/v1/tilesets/a", pack()).ok()
        assert (tmp_path / "state/tilesets/v1/a.tar").exists()
        second = autotiled(*flags, "unix:other", cwd=tmp_path, check=False)
        assert second.returncode == 1 and b"still running" in second.stderr
        assert int((tmp_path / "pid").read_text()) == pid
    finally:
        os.kill(pid, signal.SIGTERM)
    wait_until(lambda: not (tmp_path / "pid").exists())
    assert not (tmp_path / "socket").exists()


def test_the_exit_status_says_that_start_up_failed(daemon, tmp_path):
    (tmp_path / "file").write_text("kept")
    (tmp_path / "empty").write_text("\n")
    for flags, message in [
        (["--listen", f"127.0.0.1:{daemon.address}"], "Address already in use"),
        (["--listen", "unix:file"], "cannot listen on unix:file"),
        (["--listen", "localhost"], "HOST:PORT"),
        (["--listen", "0", "--state-dir", "file/state"], "Not a directory"),
        (["--user", "no-such-user"], 'no user "no-such-user"'),
        (["--token-file", "empty"], "a token is one word"),
        (["--private"], "needs token-file"),
        (["--allow-origin", "example.org"], "is not an origin"),
    ]:
        done = autotiled("--daemon", "--pidfile", "pid", *flags, cwd=tmp_path, check=False)
        assert done.returncode == 1 and message in done.stderr.decode()
        assert not (tmp_path / "pid").exists()
    assert (tmp_path / "file").read_text() == "kept"


def test_a_killed_daemon_s_socket_and_pidfile_are_taken_over(start_daemon, tmp_path):
    flags = "--listen", "unix:socket", "--pidfile", "pid", "--socket-mode", "600"
    start_daemon(*flags, cwd=tmp_path).kill()
    second = start_daemon(*flags, cwd=tmp_path)
    assert int((tmp_path / "pid").read_text()) == second.process.pid
    assert stat.S_IMODE((tmp_path / "socket").stat().st_mode) == 0o600
    assert autotiled("--listen", "unix:socket", cwd=tmp_path, check=False).returncode == 1
    Client(tmp_path / "socket").get("/v1/health", headers={"Host": "anything"}).ok()


def test_the_configuration_file_as_people_save_it(start_daemon, tmp_path):
    config = tmp_path / "autotiled.conf"
    config.write_text('\ufeff# ours\r\n\r\nListen = 127.0.0.1:0\r\n MAX_MEMORY="64 MiB" \r\nquota = 1k\r\n'
                      "allow-host = a.example, b.example\r\nallow-host = c.example\r\n", "utf-8", newline="")
    daemon = start_daemon("--config", config, "--quota", "2K")
    assert daemon.metric("memory_limit_bytes") == 64 << 20
    assert daemon.metric("store_limit_bytes") == 2048
    for host in "a.example", "b.example", "c.example":
        daemon.get("/v1/health", headers={"Host": host}).ok()

    config.write_text("quota = 1G\n\nlisen = 127.0.0.1:0\n")
    message = autotiled("--config", config, check=False).stderr.decode()
    assert all(part in message for part in (str(config), "line 3", '"lisen"', '"listen"'))


def test_the_shipped_configuration_starts(start_daemon):
    daemon = start_daemon("--config", SOURCE / "contrib/systemd/autotiled.conf", "--listen", "127.0.0.1:0")
    daemon.get("/v1/health").ok()
    wait_until(lambda: daemon.logged("GET /v1/health"))


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can become another user")
def test_user_drops_every_privilege(monkeypatch):
    monkeypatch.setenv("LSAN_OPTIONS", "detect_leaks=0")  # the check needs ptrace, which setuid forbids
    nobody = pwd.getpwnam("nobody")
    folder = Path(tempfile.mkdtemp(dir="/tmp"))
    try:
        os.chown(folder, nobody.pw_uid, nobody.pw_gid)
        with Daemon(folder / "state", "--user", "nobody", "--listen", f"unix:{folder}/socket") as daemon:
            daemon.put("/v1/tilesets/a", pack()).ok()
            lines = Path(f"/proc/{daemon.process.pid}/status").read_text().splitlines()
            status = {name: set(values) for name, *values in map(str.split, lines)}
            assert status["Uid:"] == {str(nobody.pw_uid)}
            assert status["Gid:"] == status["Groups:"] == {str(nobody.pw_gid)}
            assert {path.stat().st_uid for path in folder.rglob("*")} == {nobody.pw_uid}
    finally:
        shutil.rmtree(folder)


def test_socket_activation_and_readiness(start_daemon):
    with socket.create_server(("127.0.0.1", 0)) as listener, \
            socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as manager:
        manager.bind("")
        manager.settimeout(PATIENCE)
        port = listener.getsockname()[1]
        with begin(Client(port), "GET", "/v1/health") as early:
            script = 'export LISTEN_PID=$$ LISTEN_FDS=1; exec "$@" 3<&0 </dev/null'
            env = {**os.environ, "NOTIFY_SOCKET": "@" + manager.getsockname()[1:].decode()}
            daemon = start_daemon(prefix=["sh", "-c", script, "sh"], stdin=listener, env=env)
            assert manager.recv(99) == b"READY=1"
            Reply.read_from(early).ok()
        assert [each.address for each in daemon.listeners] == [port]
        daemon.stop()
        assert manager.recv(99) == b"STOPPING=1"


def test_sigterm_finishes_the_requests_in_flight(daemon):
    body = stripes(30)
    expected = daemon.post("/v1/render", body).ok().body
    with begin(daemon, "GET", "/v1/health") as idle, \
            begin(daemon, "POST", "/v1/render", f"Content-Length: {len(body)}", "Expect: 100-continue") as slow:
        Reply.read_from(idle).ok()
        assert slow.recv(99).startswith(b"HTTP/1.1 100")
        slow.sendall(body[:10])
        daemon.process.terminate()
        assert idle.recv(1) == b""
        with pytest.raises(ConnectionRefusedError):
            daemon.connect()
        slow.sendall(body[10:])
        reply = Reply.read_from(slow)
    assert (reply.body, reply.headers["Connection"]) == (expected, "close")
    daemon.wait()


def test_a_second_signal_stops_at_once(daemon):
    with begin(daemon, "POST", "/v1/render", "Content-Length: 9", "Expect: 100-continue") as connection:
        assert connection.recv(99).startswith(b"HTTP/1.1 100")
        daemon.process.terminate()
        wait_until(lambda: daemon.logged("stopping"))
        daemon.process.terminate()
        assert daemon.process.wait(PATIENCE) == 1
