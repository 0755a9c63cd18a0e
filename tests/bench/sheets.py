"""Tagging sheets, and resolving and rendering with them, beside Pillow, autotile, Godot 3 and Tiled."""
import io
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from PIL import Image

from bench.harness import best_seconds, heading, report, run_command, skipped
from bench.resolve import (SIDE, autotile_seconds, http_seconds, natural, resolver_seconds, white_noise,
                           write_json)
from bench.tilesets import beside_tmxrasterizer
from support.daemon import Daemon, zipped
from support.flat_sheets import MASKS, flat_sheet
from support.packs import write_folder
from support.painted_sheets import BLUE, INNER, ISLAND, PaintedSheet, corner_style, island_sheet, random_sheet
from support.paths import AUTOTILED, OUTSIDE, SOURCE

Peer = tuple[str, float]

TILESETS = {
    "blob": flat_sheet("a", ("blob", "sand", "water")),
    "corner": flat_sheet("a", ("corner", "sand", "water")),
    "blob with variants": flat_sheet("a", ("blob", "sand", "water", MASKS["blob"] + [255] * 3)),
}


def godot_seconds(folder: Path) -> float | None:
    """update_bitmask_region on the land of map.json."""
    if not shutil.which("godot3-server"):
        return None
    done = subprocess.run(["godot3-server", "-s", SOURCE / "tests/bench/godot_autotile.gd"], cwd=folder,
                          capture_output=True, text=True, env={"HOME": str(folder)}, check=True)
    return float(re.findall(r"seconds (\S+)", done.stdout)[0])


def time_resolving(daemon: Daemon, folder: Path, title: str, rows: list[list[int]]) -> None:
    document = write_json(folder / "map.json", {"grid": "square", "legend": ["water", "sand"], "rows": rows})
    tilesets = {name: write_folder(folder / name, files) for name, files in TILESETS.items()}
    # Before Godot runs: a process that starts just after it ends can take half as long again.
    alone = {name: resolver_seconds(tileset, document) for name, tileset in tilesets.items()}
    autotile = autotile_seconds(document)
    godot = godot_seconds(folder) if len(rows) == SIDE else None
    peers: list[tuple[Peer | None, str]] = [(autotile and ("autotile", autotile[0] * 1e3), "15x")]
    if godot:
        peers.append((("godot3-server", godot * 1e3), "200x"))
    for number, (name, files) in enumerate(TILESETS.items()):
        for peer, target in peers:
            report(f"{title}, {name}, resolver alone", alone[name] * 1e3, "ms", peer=peer, target=target)
        daemon.put(f"/v1/tilesets/t{number}", zipped(files)).ok()
        whole = autotile and ("autotile", autotile[1] * 1e3)
        report(f"{title}, {name}, HTTP", http_seconds(daemon, f"t{number}", document) * 1e3, "ms", peer=whole)
        run = run_command([AUTOTILED, "resolve", "--tileset", tilesets[name], document])
        report(f"{title}, {name}, command line", run.seconds * 1e3, "ms", peak_mib=run.peak_mib, peer=whole)


def time_other_grids(folder: Path) -> None:
    for grid in "isometric", "staggered":
        document = write_json(folder / "map.json", {"grid": grid, "legend": ["water", "sand"], "rows": natural(SIDE)})
        report(f"natural {SIDE}, blob, {grid}, resolver alone", resolver_seconds(folder / "blob", document) * 1e3, "ms")
    three = write_folder(folder / "three", flat_sheet("a", ("corner", "sand", "water"), ("corner", "grass", "sand")))
    rows = [[a + b for a, b in zip(*pair)] for pair in zip(white_noise(SIDE), reversed(white_noise(SIDE)))]
    document = write_json(folder / "map.json", {"legend": ["water", "sand", "grass"], "grid": "square", "rows": rows})
    report(f"white noise {SIDE} of three terrains, resolver alone", resolver_seconds(three, document) * 1e3, "ms")


def time_tagging(daemon: Daemon, title: str, path: Path, target: str = "") -> None:
    body = path.read_bytes()
    decoding = best_seconds(lambda: Image.open(io.BytesIO(body)).load())
    run = run_command([AUTOTILED, "tag", path], 3)
    report(f"tag {title}, command line", run.seconds * 1e3, "ms", peak_mib=run.peak_mib, target=target)
    report(f"tag {title}, HTTP", best_seconds(lambda: daemon.post("/v1/tag", body).ok(), 3) * 1e3, "ms",
           peer=("Pillow only decoding it", decoding * 1e3))
    report(f"PUT {title}", best_seconds(lambda: daemon.put("/v1/tilesets/sheet", body).ok(), 3) * 1e3, "ms")


def sheet_of_sets(count: int) -> PaintedSheet:
    sheet = PaintedSheet(32)
    for i in range(count):
        style = corner_style(inside=(60 + i * 37 % 190, 90 + i * 61 % 160, i * 23 % 90), outside=BLUE, seed=i)
        left, top = i % 8 * 5, i // 8 * 3
        sheet.add_set("corner", style, (left, top, ISLAND), (left + 3, top, INNER))
    return sheet


def tagging(daemon: Daemon, folder: Path) -> None:
    path = folder / "sheet.png"
    for title, sheet, target in (("one small set", island_sheet(), ""), ("sets among props", random_sheet(1001), ""),
                                 ("8 sets", sheet_of_sets(8), ""), ("80 sets", sheet_of_sets(80), "linear")):
        path.write_bytes(sheet.png())
        time_tagging(daemon, title, path, target)
    sheets = sorted((OUTSIDE / "sheets").glob("*/*.png"))
    if not sheets:
        skipped("tagging real sheets", "OUTSIDE_FILES")
        return
    atlas = OUTSIDE / "sheets/lpc/atlas.png"
    time_tagging(daemon, "the LPC atlas", atlas, "4 times Pillow")
    seconds, slowest = max((run_command([AUTOTILED, "tag", path], 2).seconds, path) for path in sheets if path != atlas)
    report(f"tag the slowest other, {slowest.parent.name}/{slowest.name}", seconds * 1e3, "ms", target="100 ms")


def rendering(folder: Path) -> None:
    document = write_json(folder / "map.json", {"legend": ["water", "sand"], "rows": natural(256)})
    beside_tmxrasterizer("render 256x256 squares of 16x16, flat colours", folder, folder / "corner", document)
    art = write_folder(folder / "example", {"sheet.png": (SOURCE / "contrib/example/sheet.png").read_bytes()})
    document = write_json(folder / "map.json", {"legend": ["blue", "yellow"], "rows": natural(256)})
    beside_tmxrasterizer("render 256x256 squares of 16x16, pixel art", folder, art, document)


def main() -> None:
    heading("Sheets")
    with tempfile.TemporaryDirectory() as name, Daemon(Path(name) / "state") as daemon:
        folder = Path(name)
        time_resolving(daemon, folder, f"natural {SIDE}", natural(SIDE))
        time_resolving(daemon, folder, f"white noise {SIDE}", white_noise(SIDE))
        time_resolving(daemon, folder, "natural 3240", natural(3240))
        time_other_grids(folder)
        tagging(daemon, folder)
        rendering(folder)


if __name__ == "__main__":
    main()
