"""Peak memory for the largest picture and meshes that the default limits allow, map and art included."""
import http.client
import json
import tempfile
from pathlib import Path

from bench.harness import heading, report, run_command
from bench.resolve import natural, write_json
from bench.serving import landscape
from support.daemon import Daemon
from support.meshes import hilly_map
from support.paths import AUTOTILED, SOURCE

EXAMPLE = SOURCE / "contrib/example/sheet.png"


def reply_mib(daemon: Daemon, target: str, body: bytes) -> float:
    connection = http.client.HTTPConnection("127.0.0.1")
    with daemon.connect() as connection.sock:
        connection.request("POST", target, body)
        reply = connection.getresponse()
        assert reply.status == 200, reply.read()
        return sum(map(len, iter(lambda: reply.read(1 << 20), b""))) / (1 << 20)


def measure(folder: Path, work: str, operation: str, document: Path, kind: str = "", sheet: Path | None = None) -> None:
    flags = [f"--format={kind}"] * bool(kind) + [f"--tileset={sheet}"] * bool(sheet)
    run = run_command([AUTOTILED, operation, *flags, document], 1)
    report(f"{work}, command line", run.peak_mib, "MiB", target="under 64")
    with Daemon(folder / "state") as daemon:
        if sheet:
            daemon.put("/v1/tilesets/t", sheet.read_bytes()).ok()
        query = f"format={kind}" if kind else "tileset=t" if sheet else "tileset=demo"
        size = reply_mib(daemon, f"/v1/{operation}?{query}", document.read_bytes())
        report(f"{work}, HTTP, {size:,.0f} MiB sent", daemon.peak_memory() / (1 << 20), "MiB", target="under 64")


def main() -> None:
    heading("Memory at the default limits")
    with tempfile.TemporaryDirectory() as name:
        folder, path = Path(name), Path(name, "map.json")
        measure(folder, "render 1024x1024 squares", "render",
                write_json(path, {"legend": ["blue", "yellow"], "rows": natural(1024)}), sheet=EXAMPLE)
        measure(folder, "render 250x250 hexes", "render", write_json(path, json.loads(landscape(250))))
        write_json(path, hilly_map(1024))
        for kind in "glb", "obj", "json", "svg":
            measure(folder, f"mesh 1024x1024 hills to {kind}", "mesh", path, kind)


if __name__ == "__main__":
    main()
