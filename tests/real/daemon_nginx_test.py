"""The shipped nginx configuration, with Debian's nginx in front of two replicas."""
import os
import shutil
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from support.daemon import PATIENCE, Client, Reply, wait_until
from support.daemon_samples import SHORE, pack, pack_files, tile_names
from support.paths import SOURCE

NGINX = shutil.which("nginx", path=os.environ["PATH"] + ":/usr/sbin")
HOST = {"Host": "tiles.example.org:8080"}
TRUSTED = {**HOST, "Authorization": "Bearer s3cret"}
RESOLVED = 'requests_total{method="POST",route="/v1/resolve",status="200"}'
A = "/v1/tilesets/a"

pytestmark = pytest.mark.skipif(not NGINX, reason="needs nginx")


def shipped(name, replacements):
    text = (SOURCE / "contrib/nginx" / name).read_text()
    for old, new in replacements.items():
        assert old in text
        text = text.replace(old, new)
    return text


@pytest.fixture
def replicas(start_daemon, tmp_path):
    (tmp_path / "token").write_text("s3cret\n")
    config = tmp_path / "replica.conf"
    config.write_text(shipped("replica.conf", {"/etc/autotiled.token": str(tmp_path / "token")}))
    return [start_daemon("--config", config, "--listen", "127.0.0.1:0") for _ in range(2)]


def answers(client):
    try:
        return client.get("/v1/health", headers=HOST).status == 200
    except ConnectionRefusedError:
        return False


@pytest.fixture
def proxy(replicas, port, tmp_path):
    client = Client(port)
    site = shipped("autotiled.conf", {"listen 80;": f"listen 127.0.0.1:{client.address};",
                                      ":8651;": f":{replicas[0].address};",
                                      ":8652;": f":{replicas[1].address};"})
    kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
    scratch = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (tmp_path / "nginx.conf").write_text("daemon off; master_process off; pid nginx.pid; events {}"
                                         f"http {{ access_log off; {scratch}\n{site} }}")
    with subprocess.Popen([NGINX, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
        try:
            wait_until(lambda: nginx.poll() is not None or answers(client))
            yield client
        finally:
            nginx.terminate()


def test_a_change_needs_the_token_and_the_right_name(proxy):
    proxy.put(A, pack(), headers=HOST).problem(401)
    proxy.put(A, pack(), headers={**TRUSTED, "Host": "other.example"}).problem(403)
    proxy.put(A, pack(), headers={**TRUSTED, "Origin": "http://other.example"}).problem(403)
    proxy.get(A, headers=HOST).problem(404)
    proxy.put(A, pack(), headers={**TRUSTED, "Origin": "http://" + HOST["Host"]}).ok()


def test_nginx_s_own_limit_is_a_problem_too(proxy):
    with proxy.connect() as connection:
        connection.sendall(b"POST /v1/scan HTTP/1.1\r\nHost: localhost\r\nContent-Length: 999999999\r\n\r\n")
        assert "128 MiB" in Reply.read_from(connection).problem(413)


def test_a_tileset_put_through_one_is_served_by_the_other(proxy, replicas):
    for tag in "12":
        proxy.put(A, pack(tag), headers=TRUSTED).ok()
        for replica in replicas:
            assert tile_names(replica.get(A)) == sorted(pack_files(tag))


def test_killing_one_under_load_fails_no_request(proxy, replicas):
    proxy.put(A, pack(), headers=TRUSTED).ok()
    expected = replicas[1].post("/v1/resolve", SHORE, tileset="a").ok().body
    killed = threading.Event()

    def call(number):
        if number == 300:
            assert replicas[0].metric(RESOLVED) > 0
            replicas[0].kill()
            killed.set()
        assert number < 400 or killed.wait(PATIENCE)
        return proxy.post("/v1/resolve", SHORE, tileset="a", headers=HOST).body

    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(call, range(1000))) == {expected}
    assert replicas[1].metric(RESOLVED) > 700
