"""Loading tilesets, rendering and export, through the command line and HTTP, beside tmxrasterizer."""
import io
import json
import shutil
import tempfile
from pathlib import Path

from PIL import Image

from bench.harness import best_seconds, heading, report, run_command, skipped
from support import wesnoth_pack
from support.daemon import Daemon, zipped
from support.labelled_tiles import png
from support.packs import plain_pack, tarred, write_folder
from support.paths import AUTOTILED, OUTSIDE

Files = dict[str, bytes]


def cold_start(scratch: Path) -> None:
    bundle = OUTSIDE / "selene/illarion-vbu-data.tar.gz"
    if not bundle.exists():
        skipped("cold resolve with the real Selene bundle", "the outside data")
        return
    chunk = scratch / "chunk.json"
    terrains = [f"illarion:tile_{number}" for number in (6, 3, 11, 9)]
    chunk.write_text(json.dumps(wesnoth_pack.landscape(18, 18, terrains) | {"grid": "square"}))
    shutil.unpack_archive(bundle, scratch / "bundle")
    files = {str(path.relative_to(scratch)): path.read_bytes() for path in scratch.glob("bundle/**/*.json")}
    larger = {path.replace("/illarion/", f"/copy{copy}/"): data
              for copy in range(9) for path, data in files.items()}
    (scratch / "larger.tar.gz").write_bytes(tarred(files | larger, "gz"))
    for label, source, target in (("tar.gz", bundle, "100 ms"), ("folder", scratch / "bundle", "100 ms"),
                                  ("ten times the files", scratch / "larger.tar.gz", "linear")):
        run = run_command([AUTOTILED, "resolve", "--max-files=50000", "--apron=1",
                           "--tileset", source, chunk])
        report(f"cold resolve, real Selene bundle, {label}", run.seconds * 1000, "ms", peak_mib=run.peak_mib,
               target=target)


def beside_tmxrasterizer(label: str, scratch: Path, pack: Path, document: Path) -> None:
    ours, theirs = scratch / "ours.png", scratch / "theirs.png"
    run = run_command([AUTOTILED, "render", "--tileset", pack, document], output=ours)
    if not shutil.which("tmxrasterizer"):
        report(label, run.seconds, "s", peak_mib=run.peak_mib)
        skipped("the same beside its peer", "tmxrasterizer")
        return
    with tempfile.TemporaryDirectory() as exported:
        run_command([AUTOTILED, "resolve", "--tileset", pack, "--format=tiled", document], 1, scratch / "map.zip")
        shutil.unpack_archive(scratch / "map.zip", exported)
        peer = run_command(["tmxrasterizer", Path(exported) / "map.tmx", theirs], 1,
                           env={"QT_QPA_PLATFORM": "offscreen"})
    report(label, run.seconds, "s", peer=("tmxrasterizer", peer.seconds), target="30x")
    report("  its peak memory", run.peak_mib, "MiB", peer=("tmxrasterizer", peer.peak_mib), target="4x")
    report("  its file, over tmxrasterizer's", ours.stat().st_size / theirs.stat().st_size, "x",
           target="1.3x; 1x for few colours")


def write_map(scratch: Path, side: int, terrains: list[str]) -> Path:
    path = scratch / f"map{side}.json"
    path.write_text(json.dumps(wesnoth_pack.landscape(side, side, terrains)))
    return path


def flattened(path: str, data: bytes) -> bytes:
    """The tile's shape in one colour, with hard edges."""
    alpha = Image.open(io.BytesIO(data)).convert("RGBA").getchannel("A").point(lambda value: 255 * (value > 127))
    image = Image.new("RGBA", alpha.size, "white" if "snow" in path else "brown")
    image.putalpha(alpha)
    return png(image)


def rendering(scratch: Path, daemon: Daemon, files: Files, masks: dict[str, int]) -> None:
    pack = write_folder(scratch / "varied", files)
    few = {min(path for path in files if f"/{terrain}/" in path) for terrain in ("dirt", "snow")}
    few |= {path for path, mask in masks.items() if "snow" in path and mask & (mask - 1) == 0}
    beside_tmxrasterizer("render 128x128 hexes of 72x72, varied art", scratch, pack,
                         write_map(scratch, 128, wesnoth_pack.TERRAINS))
    beside_tmxrasterizer("render 128x128 hexes of 72x72, eight tiles", scratch,
                         write_folder(scratch / "few", {path: files[path] for path in few}),
                         write_map(scratch, 128, ["dirt", "snow"]))
    beside_tmxrasterizer("render 128x128 hexes of 72x72, flat colours", scratch,
                         write_folder(scratch / "flat", {path: flattened(path, files[path]) for path in few}),
                         write_map(scratch, 128, ["dirt", "snow"]))
    daemon.put("/v1/tilesets/w", zipped(files)).ok()
    for side in 13, 40, 128:
        body = write_map(scratch, side, wesnoth_pack.TERRAINS).read_bytes()
        seconds = best_seconds(lambda: daemon.post("/v1/render", body, tileset="w").ok())
        report(f"render {side}x{side} hexes through HTTP", seconds * 1000, "ms")
    for side in 40, 128, 405:
        run = run_command([AUTOTILED, "render", "--max-render=32768", "--tileset", pack,
                           write_map(scratch, side, wesnoth_pack.TERRAINS)], 2)
        report(f"render {side}x{side} hexes from the command line", run.seconds * 1000, "ms",
               peak_mib=run.peak_mib, target="linear")


def loading(daemon: Daemon, files: Files) -> None:
    for copies in 4, 40:
        body = zipped({path.replace("/", f"/{copy} ", 1): data for copy in range(copies)
                       for path, data in files.items()})
        seconds = best_seconds(lambda: daemon.put("/v1/tilesets/many", body).ok(), 3)
        report(f"PUT of a pack of {copies * len(files)} tiles", seconds * 1000, "ms", target="linear")


def main() -> None:
    heading("Tilesets and rendering")
    with tempfile.TemporaryDirectory() as name, Daemon(Path(name) / "state") as daemon:
        cold_start(Path(name))
        daemon.put("/v1/tilesets/square", zipped(plain_pack("square"))).ok()
        for tileset in "square", "demo":
            seconds = best_seconds(lambda: daemon.get(f"/v1/tilesets/{tileset}", format="selene").ok(), 3)
            report(f"export of the {tileset} pack as a Selene bundle", seconds * 1000, "ms")
        if not wesnoth_pack.is_available():
            skipped("rendering and loading real art", "wesnoth-1.16-data and the outside data")
            return
        files, masks = wesnoth_pack.scrambled_pack()
        loading(daemon, files)
        rendering(Path(name), daemon, files, masks)


if __name__ == "__main__":
    main()
