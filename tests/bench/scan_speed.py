"""A scan of real tiles in one request, beside Pillow and numpy throwing darts computed beforehand."""
import io
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image

from bench.harness import best_seconds, heading, report, run_command, skipped
from support import labelled_tiles
from support.daemon import Daemon, multipart, zipped
from support.drawn_tiles import Frame
from support.paths import AUTOTILED


def peer_seconds(files: list[bytes]) -> float:
    """From bytes in memory to masks, in a process that is already running."""
    frame, random = Frame("hex-flat", (72, 72)), np.random.default_rng(0)
    in_band = frame.inside & (frame.depths.min(0) <= .25)
    darts = np.array([random.choice(np.flatnonzero(in_band & (frame.depths.argmin(0) == edge)), 100, replace=False)
                      for edge in range(6)])

    def scan() -> list[object]:
        alphas = (np.asarray(Image.open(io.BytesIO(file)).convert("RGBA").getchannel("A")) for file in files)
        return [(alpha.ravel()[darts] >= 40).mean(1) >= .5 for alpha in alphas]

    return best_seconds(scan)


def measure(files: list[bytes], daemon: Daemon, folder: Path) -> None:
    peer = ("Pillow and numpy", 1000 * peer_seconds(files))
    names = {f"{number}.png": data for number, data in enumerate(files)}
    form = multipart(("tile", name, data) for name, data in names.items())
    requests: list[tuple[str, bytes, dict[str, str]]] = [
        ("multipart", form, {}), ("zip", zipped(names), {}), ("multipart, darts", form, {"method": "darts"})]
    for label, body, options in requests:
        seconds = best_seconds(lambda: daemon.post("/v1/scan", body, **options).ok(), 9)
        report(f"{len(files):,} tiles, HTTP, {label}", 1000 * seconds, "ms", peer=peer, target="3x")
    seconds = best_seconds(lambda: daemon.post("/v1/scan", form, format="png").ok(), 3)
    report(f"{len(files):,} tiles, HTTP, contact sheet", 1000 * seconds, "ms")

    folder.mkdir()
    for name, data in names.items():
        (folder / name).write_bytes(data)
    run = run_command([AUTOTILED, "scan", folder])
    report(f"{len(files):,} tiles, command line from cold, a folder", 1000 * run.seconds, "ms", peer=peer,
           target="2x", peak_mib=run.peak_mib)


def main() -> None:
    heading("Scanner speed (72x72 Wesnoth tiles)")
    if not labelled_tiles.HAS_WESNOTH:
        return skipped("scan", "the list of labelled tiles and wesnoth-1.16-data")
    files = [tile.png for tile in labelled_tiles.wesnoth()]
    with tempfile.TemporaryDirectory() as scratch, Daemon(Path(scratch, "state")) as daemon:
        seconds = best_seconds(lambda: daemon.post("/v1/scan", files[0]).ok(), 50)
        report("1 tile, HTTP", 1000 * seconds, "ms")
        for times in 1, 10:
            measure(files * times, daemon, Path(scratch, str(times)))


if __name__ == "__main__":
    main()
