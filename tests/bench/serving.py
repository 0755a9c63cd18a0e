"""The server under wrk on loopback: chunks against /v1/health, alone and beside a large render."""
import json
import math
import re
import shutil
import subprocess
import tempfile
import threading
from pathlib import Path

from bench.harness import best_seconds, heading, report, skipped
from support.daemon import Daemon

SECONDS = 3
CONNECTIONS = 8
LEGEND = {"o": "ocean", "w": "water", "s": "sand", "g": "grass", "m": "meadow", "f": "forest", "r": "rock"}


def landscape(side, left=0, top=0):
    """Rolling bands a few cells wide, so that about every other cell has a seam."""
    def terrain(x, y):
        height = math.sin(x / 9 + math.sin(y / 7)) + math.sin(y / 11 + math.cos(x / 13))
        return list(LEGEND)[min(int((height + 2) / 4 * len(LEGEND)), len(LEGEND) - 1)]
    rows = ["".join(terrain(left + x, top + y) for x in range(side)) for y in range(side)]
    return json.dumps({"origin": [left, top], "legend": LEGEND, "rows": rows})


def chunk_script(folder):
    """wrk goes round 64 different chunks."""
    bodies = ", ".join(f"[=[{landscape(18, 16 * (n % 8) - 1, 16 * (n // 8) - 1)}]=]" for n in range(64))
    (folder / "chunks.lua").write_text(f"""
        local requests, turn = {{{bodies}}}, 0
        function init()
            for n, body in ipairs(requests) do requests[n] = wrk.format("POST", nil, nil, body) end
        end
        function request() turn = turn % #requests + 1 return requests[turn] end""")
    return ["-s", folder / "chunks.lua"]


def wrk(url, *more):
    """Requests a second, and the 99th percentile in milliseconds."""
    command = ["wrk", "-t1", f"-c{CONNECTIONS}", f"-d{SECONDS}", "--latency", *more, url]
    text = subprocess.check_output(command, text=True)
    assert "Non-2xx" not in text and "Socket errors" not in text, text
    p99, unit = re.search(r"99%\s+([\d.]+)(\w+)", text).groups()
    rate = re.search(r"Requests/sec:\s+(\S+)", text)[1]
    return float(rate), float(p99) * {"us": 1e-3, "ms": 1, "s": 1e3}[unit]


def beside_renders(daemon, work):
    body, done = landscape(256), threading.Event()

    def render():
        for _ in range(1000):
            if not done.is_set():
                daemon.post("/v1/render", body).ok()

    renderer = threading.Thread(target=render)
    renderer.start()
    try:
        return work()
    finally:
        done.set()
        renderer.join()


def peak_mib(daemon):
    return int(re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{daemon.process.pid}/status").read_text())[1]) / 1024


def under_load(daemon, folder):
    chunks = daemon.url + "/v1/resolve?apron=1", *chunk_script(folder)
    daemon.post("/v1/resolve", landscape(18)).ok()
    health, _ = wrk(daemon.url + "/v1/health")
    report(f"/v1/health, {CONNECTIONS} connections", health, "a second")
    rate, p99 = wrk(*chunks)
    report("16x16 chunks with an apron", rate, "a second", peak_mib=peak_mib(daemon))
    report("  as a share of /v1/health", rate / health, "", target="0.33")
    report("  p99", p99, "ms")
    rate, p99 = beside_renders(daemon, lambda: wrk(*chunks))
    report("  while 256x256 hexes are rendered", rate, "a second")
    report("  p99", p99, "ms", target="under 5")


def main():
    heading("The server")
    with tempfile.TemporaryDirectory() as folder:
        with Daemon(Path(folder) / "state") as daemon:
            if shutil.which("wrk"):
                under_load(daemon, Path(folder))
            else:
                skipped("Chunks under load", "wrk")
        for mib in 10, 100:
            with Daemon(Path(folder) / "state") as daemon:
                body = bytes(mib << 20)
                seconds = best_seconds(lambda: daemon.post("/v1/scan", body).problem())
                report(f"Receiving a body of {mib} MiB", seconds * 1e3, "ms", peak_mib=peak_mib(daemon))


if __name__ == "__main__":
    main()
