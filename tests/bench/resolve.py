"""The resolver alone, through HTTP and through the command line, beside npm's autotile."""
import gzip
import json
import shutil
import subprocess
import tarfile
import tempfile
import time
from pathlib import Path
from typing import Any

import numpy
from PIL import Image

from bench.harness import heading, report, run_command, skipped
from support.daemon import Daemon
from support.paths import AUTOTILED, BUILD, OUTSIDE, SOURCE

EDGES = {"square": "N NE E SE S SW W NW".split(), "odd-q": "N NE SE S SW NW".split()}
SIDE = 1024


def two_terrains(grid: str) -> dict[str, Any]:
    """Rules with a tile for every mask, as autotile has."""
    edges = EDGES[grid]
    patterns = [{"edges": [edge for bit, edge in enumerate(edges) if mask >> bit & 1], "tile": f"b:edge{mask}"}
                for mask in range(1, 1 << len(edges))]
    return {"entries": {"water": {"priority": 1}, "land": {"priority": 2, "transitions": patterns}}}


def natural(side: int) -> list[list[int]]:
    """Land and water from four octaves of noise, the largest 64 cells across."""
    random = numpy.random.default_rng(side)
    total = sum(numpy.asarray(Image.fromarray(random.normal(size=(side // size + 1,) * 2).astype("f"))
                              .resize((side, side), Image.BICUBIC)) * size for size in (64, 32, 16, 8))
    return (total > 0).astype(int).tolist()


def white_noise(side: int) -> list[list[int]]:
    return numpy.random.default_rng(side).integers(0, 2, (side, side)).tolist()


def write_json(path: Path, value: object) -> Path:
    path.write_text(json.dumps(value, separators=(",", ":")))
    return path


def write_map(path: Path, grid: str, rows: list[list[int]], as_strings: bool = False) -> Path:
    if as_strings:
        lines = ["".join("~#"[cell] for cell in row) for row in rows]
        return write_json(path, {"grid": grid, "legend": {"~": "water", "#": "land"}, "rows": lines})
    return write_json(path, {"grid": grid, "legend": ["water", "land"], "rows": rows})


def resolver_seconds(rules: Path, document: Path) -> float:
    """Warm, as its peers are: the heap is kept between runs."""
    kept_heap = {"MALLOC_TRIM_THRESHOLD_": str(1 << 30), "MALLOC_MMAP_THRESHOLD_": str(1 << 25)}
    output = subprocess.check_output([BUILD / "tests/bench/resolver_bench", rules, document], env=kept_heap)
    return float(output.split()[1])


def autotile_seconds(document: Path) -> tuple[float, float] | None:
    """Its resolve alone, and from JSON text to JSON text."""
    if not shutil.which("node"):
        return None
    done = subprocess.run(["node", SOURCE / "tests/bench/autotile.js", document], capture_output=True)
    return tuple(json.loads(done.stdout)) if done.returncode == 0 else None


def http_seconds(daemon: Daemon, tileset: str, document: Path) -> float:
    """From the request's first byte to the reply's last, on a connection that is kept alive."""
    body = document.read_bytes()
    request = (f"POST /v1/resolve?tileset={tileset} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
               f"Content-Length: {len(body)}\r\n\r\n").encode() + body
    room = memoryview(bytearray(4 * len(body) + (1 << 20)))
    times = []
    with daemon.connect() as connection:
        for _ in range(15):
            start = time.perf_counter()
            connection.sendall(request)
            size = connection.recv_into(room)
            assert room[:12] == b"HTTP/1.1 200", bytes(room[:size])
            while room[size - 3:size] != b"]}\n":
                size += connection.recv_into(room[size:])
            times.append(time.perf_counter() - start)
    return min(times)


def time_map(daemon: Daemon, folder: Path, title: str, rows: list[list[int]], targets: tuple[str, str]) -> None:
    millions = len(rows) ** 2 / 1e6
    peer = autotile_seconds(write_map(folder / "map.json", "square", rows))
    if not peer:
        skipped("beside autotile", "node, and npm install autotile with NODE_PATH set")
    for grid in EDGES:
        rules = folder / grid / "transitions.json"
        document = write_map(folder / "map.json", grid, rows)
        report(f"{title}, {grid}, resolver alone", millions / resolver_seconds(rules, document), "M cells/s",
               peer=peer and ("autotile", millions / peer[0]), target=targets[0], more_is_better=True)
        run = run_command([AUTOTILED, "resolve", "--tileset", rules, document])
        report(f"{title}, {grid}, command line", run.seconds * 1e3, "ms", peak_mib=run.peak_mib,
               peer=peer and ("autotile", peer[1] * 1e3))
        for form in "integer", "string":
            write_map(document, grid, rows, form == "string")
            report(f"{title}, {grid}, HTTP, {form} rows", http_seconds(daemon, grid, document) * 1e3, "ms",
                   peer=peer and ("autotile", peer[1] * 1e3), target=targets[1])


def time_selene_maps(folder: Path) -> None:
    if not (OUTSIDE / "selene").is_dir():
        skipped("Selene's maps", "OUTSIDE_FILES")
        return
    with tarfile.open(OUTSIDE / "selene/illarion-vbu-data.tar.gz") as bundle:
        entries = {"illarion:" + Path(member.name).stem: json.load(bundle.extractfile(member))
                   for member in bundle if member.isfile() and "illarion/transitions/" in member.name}
    rules = write_json(folder / "selene.json", {"entries": entries})
    for name, target in ("vbu-surface", ""), ("noise19", "50"):
        document = json.loads(gzip.decompress((OUTSIDE / f"selene/{name}.map.json.gz").read_bytes()))
        cells = len(document["rows"]) * len(document["rows"][0])
        seconds = resolver_seconds(rules, write_json(folder / "map.json", document))
        report(f"{name}, resolver alone", cells / seconds / 1e6, "M cells/s", target=target)


def main() -> None:
    heading("Resolve")
    with tempfile.TemporaryDirectory() as name, Daemon(Path(name) / "state") as daemon:
        folder = Path(name)
        for grid in EDGES:
            (folder / grid).mkdir()
            rules = write_json(folder / grid / "transitions.json", two_terrains(grid))
            daemon.put(f"/v1/tilesets/{grid}", rules.read_bytes()).ok()
        time_map(daemon, folder, "natural 1024", natural(SIDE), ("10x", "3x"))
        time_map(daemon, folder, "white noise 1024", white_noise(SIDE), ("3x", ""))
        time_map(daemon, folder, "natural 3240", natural(3240), ("linear", "linear"))
        time_selene_maps(folder)


if __name__ == "__main__":
    main()
