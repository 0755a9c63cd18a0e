"""Meshes: every format through the command line and HTTP, and how the cost grows with the map."""
import json
import random
import tempfile
from pathlib import Path

from bench.harness import best_seconds, heading, report, run_command
from support.daemon import Daemon
from support.meshes import hilly_map, rough_map
from support.paths import AUTOTILED

FORMATS = ["glb", "obj", "json", "svg"]


def noisy_map(side):
    """A cliff at nearly every seam."""
    rng = random.Random(1)
    return {"legend": ["grass", "rock", "sand"],
            "rows": [rng.choices(range(3), k=side) for _ in range(side)],
            "heights": [rng.choices(range(12), k=side) for _ in range(side)]}


def time_command(folder, work, document, *flags, target=""):
    path = folder / "map.json"
    path.write_text(json.dumps(document))
    run = run_command([AUTOTILED, "mesh", *flags, path], repeats=3)
    report(work, run.seconds * 1000, "ms", peak_mib=run.peak_mib, target=target)
    return run


def main(folder):
    heading("Mesh, command line")
    small, hills = hilly_map(16), hilly_map(512)
    for kind in FORMATS:
        time_command(folder, f"16x16 hills to {kind}", small, "--format", kind)
        time_command(folder, f"512x512 hills to {kind}", hills, "--format", kind,
                     target="500" * (kind == "glb"))
    time_command(folder, "512x512 white noise to glb", noisy_map(512), "--format=glb", target="500")
    time_command(folder, "512x512 hills to glb, closed", hills, "--format=glb", "--closed")
    time_command(folder, "256x256 noise with slopes, water and caves to glb",
                 rough_map(1, 256, 256), "--format=glb")

    heading("Mesh, ten times the cells")
    usual, large = (time_command(folder, f"{side}x{side} hills to glb", hilly_map(side), "--format=glb")
                    for side in (324, 1024))
    report("growth in time", large.seconds / usual.seconds, "x", target="10")
    report("growth in memory", large.peak_mib / usual.peak_mib, "x", target="10")

    heading("Mesh, HTTP, request to last byte")
    with Daemon(folder / "state") as daemon:
        for name, document in ("16x16", small), ("512x512", hills):
            body = json.dumps(document)
            for kind in FORMATS:
                seconds = best_seconds(lambda: daemon.post("/v1/mesh", body, format=kind).ok(), 3)
                report(f"{name} hills to {kind}", seconds * 1000, "ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
