"""Runs autotiled: as a server to call, or as a command.

    from support.daemon import autotiled

    def test_x(daemon):                     # a fixture: a server with an empty store
        reply = daemon.post("/v1/resolve", {"rows": [["grass"]]}, seed=3)
        assert reply.status == 200 and reply.json["width"] == 1
        assert "rows" in daemon.post("/v1/resolve", b"{}").problem(422)
        assert autotiled("resolve", "-", stdin=b"...").stdout

`start_daemon(*flags)` is a fixture for servers with other options; `with Daemon(folder)` needs no pytest.
"""
import http.client
import io
import json
import re
import socket
import subprocess
import threading
import time
import urllib.parse
import zipfile

from support.paths import AUTOTILED

PATIENCE = 120


def autotiled(*arguments, stdin=b"", check=True, **more):
    """Runs a subcommand, and returns the finished process with its output as bytes."""
    done = subprocess.run([AUTOTILED, *map(str, arguments)], input=stdin, capture_output=True,
                          timeout=PATIENCE, **more)
    assert not check or done.returncode == 0, done.stderr.decode()
    return done


def wait_until(condition, what="the condition"):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.01)
    return result


def multipart(parts):
    """A body as `curl -F` makes it, from (field, file name, bytes) triples."""
    boundary = b"--------------------------5f2c9a7e01d4b683"
    body = [b'%s\r\nContent-Disposition: form-data; name="%s"; filename="%s"\r\n\r\n%s\r\n'
            % (boundary, field.encode(), name.encode(), data) for field, name, data in parts]
    return b"".join(body) + boundary + b"--\r\n"


def zipped(files):
    """A zip of a {path: bytes} dictionary."""
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for path, data in files.items():
            archive.writestr(zipfile.ZipInfo(path), data)
    return out.getvalue()


class Reply:
    def __init__(self, response):
        self.status, self.headers, self.body = response.status, response.headers, response.read()

    @classmethod
    def read_from(cls, connection):
        response = http.client.HTTPResponse(connection)
        response.begin()
        return cls(response)

    @property
    def json(self):
        return json.loads(self.body)

    def ok(self):
        assert 200 <= self.status < 300, self.body
        return self

    def problem(self, *statuses):
        """Checks that this is a problem, with one of the statuses or any 4xx, and returns its detail."""
        assert self.status in (statuses or range(400, 500)), (self.status, self.body[:500])
        assert self.headers["Content-Type"] == "application/problem+json"
        assert self.json["status"] == self.status
        return self.json["detail"]


class Client:
    """Calls a server at a loopback port or a unix socket's path. Keywords are query options."""

    def __init__(self, address):
        self.address = address

    @property
    def url(self):
        return f"http://127.0.0.1:{self.address}"

    def connect(self):
        if isinstance(self.address, int):
            return socket.create_connection(("127.0.0.1", self.address), PATIENCE)
        connection = socket.socket(socket.AF_UNIX)
        connection.settimeout(PATIENCE)
        connection.connect(str(self.address))
        return connection

    def request(self, method, path, body=None, /, headers=None, **options):
        if isinstance(body, (dict, list)):
            body = json.dumps(body)
        if isinstance(body, str):
            body = body.encode()
        connection = http.client.HTTPConnection("127.0.0.1")
        with self.connect() as connection.sock:
            query = "?" + urllib.parse.urlencode(options) if options else ""
            connection.request(method, path + query, body, headers or {})
            return Reply(connection.getresponse())

    def get(self, path, /, **options):
        return self.request("GET", path, **options)

    def post(self, path, body, /, **options):
        return self.request("POST", path, body, **options)

    def put(self, path, body, /, **options):
        return self.request("PUT", path, body, **options)

    def delete(self, path, /, **options):
        return self.request("DELETE", path, **options)


class Daemon(Client):
    """A server on a free loopback port, unless the flags say where. `log` has its lines so far."""

    def __init__(self, state_dir, *flags, prefix=(), **popen):
        self.state_dir, self.log = state_dir, []
        flags = [str(flag) for flag in flags]
        if not {"--listen", "--config"} & set(flags):
            flags += ["--listen", "127.0.0.1:0"]
        self.process = subprocess.Popen([*prefix, AUTOTILED, "--state-dir", state_dir, *flags],
                                        stderr=subprocess.PIPE, text=True, errors="replace", **popen)
        self.reader = threading.Thread(target=self._read_log, daemon=True)
        self.reader.start()
        wait_until(lambda: self.logged("autotiled: ready") or not self.reader.is_alive(), "start-up")
        found = re.findall(r"listening on (?:http://\S+:(\d+)|unix:(.*))", "".join(self.log))
        assert found, "".join(self.log)
        self.listeners = [Client(int(port) if port else path) for port, path in found]
        super().__init__(self.listeners[0].address)

    def _read_log(self):
        with self.process.stderr as lines:
            for line in lines:
                self.log.append(line)

    def logged(self, text):
        return any(text in line for line in self.log)

    def metric(self, name):
        found = re.search(rf"^autotiled_{re.escape(name)} (\S+)$", self.get("/metrics").body.decode(), re.M)
        return float(found[1]) if found else 0

    def waits_for_a_lock(self):
        with open("/proc/locks") as locks:
            return re.search(rf"-> FLOCK +ADVISORY +WRITE +{self.process.pid} ", locks.read())

    def peak_memory(self):
        with open(f"/proc/{self.process.pid}/status") as status:
            return int(re.search(r"VmHWM:\s*(\d+)", status.read())[1]) << 10

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        """Stops it gracefully. A crash, or a leak that a sanitizer saw, fails the test."""
        if self.process.returncode is None:
            self.process.terminate()
            self.wait()

    def wait(self):
        try:
            status = self.process.wait(PATIENCE)
        finally:
            self.kill()
        self.reader.join()
        assert status == 0, "".join(self.log)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
