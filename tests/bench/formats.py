"""Every format of tags, tilesets and maps, in and out, through the command line and HTTP."""
import tempfile
from pathlib import Path

from bench.harness import best_seconds, heading, report, run_command
from bench.resolve import natural, write_json
from bench.sheets import sheet_of_sets
from support.daemon import Daemon, autotiled, zipped
from support.packs import plain_pack, write_folder
from support.paths import AUTOTILED, SOURCE

ENGINES = ["tsx", "tsj", "godot", "godot3", "ldtk"]
EXAMPLE = SOURCE / "contrib/example/sheet.png"
REPEATS = 3


def time_both(work: str, arguments: list[str | Path], request) -> None:
    run = run_command([AUTOTILED, *arguments], REPEATS)
    report(f"{work}, command line", run.seconds * 1e3, "ms", peak_mib=run.peak_mib)
    time_request(work, request)


def time_request(work: str, request) -> None:
    report(f"{work}, HTTP", best_seconds(lambda: request().ok(), REPEATS) * 1e3, "ms")


def tags(daemon: Daemon, title: str, sheet: Path) -> None:
    body = sheet.read_bytes()
    for kind in "json", "png", *ENGINES:
        time_both(f"tag {title} as {kind}", ["tag", "--format", kind, sheet],
                  lambda: daemon.post("/v1/tag", body, format=kind))


def exports(daemon: Daemon, title: str, folder: Path) -> None:
    """The command loads the tileset first, and the server has it loaded."""
    daemon.put("/v1/tilesets/t", zipped({str(path.relative_to(folder)): path.read_bytes()
                                         for path in folder.rglob("*.png")})).ok()
    for kind in "json", "tar", "tiled", *ENGINES:
        time_both(f"describe {title} as {kind}", ["describe", "--format", kind, folder],
                  lambda: daemon.get("/v1/tilesets/t", format=kind))


def corrections(daemon: Daemon, title: str) -> None:
    weights = iter(range(2, 2 + REPEATS))
    tile = daemon.get("/v1/tilesets/t").json["tiles"][0]["name"]
    time_request(f"correct a tile of {title}", lambda: daemon.request(
        "PATCH", "/v1/tilesets/t/pack.json", {"tiles": {tile: {"weight": next(weights)}}}))
    time_request(f"a tile's picture of {title}", lambda: daemon.get("/v1/tilesets/t/tile", name=tile))


def tagged_tilesets(daemon: Daemon, title: str, sheet: Path) -> None:
    for kind in "tsx", "tsj":
        path = sheet.with_suffix(f".{kind}")
        autotiled("tag", "--format", kind, sheet, "-o", path)
        body = zipped({each.name: each.read_bytes() for each in (sheet, path)})
        time_both(f"load {title} from a {kind}", ["describe", path], lambda: daemon.put("/v1/tilesets/t", body))


def maps(daemon: Daemon, folder: Path, side: int) -> None:
    def time_map(work: str, operation: str, path: Path, **options: str) -> None:
        body, flags = path.read_bytes(), [f"--{name}={value}" for name, value in options.items()]
        time_both(f"{side}x{side}, {work}", [operation, "--tileset", EXAMPLE, *flags, path],
                  lambda: daemon.post(f"/v1/{operation}", body, tileset="example", **options))

    document = write_json(folder / "map.json", {"legend": ["blue", "yellow"], "rows": natural(side)})
    time_map("render", "render", document)
    for kind in "json", "tiled", "tmx", "tmj":
        time_map(f"resolve as {kind}", "resolve", document, format=kind)
    for kind in "tmx", "tmj":
        path = folder / f"map.{kind}"
        autotiled("resolve", "--tileset", EXAMPLE, "--format", kind, document, "-o", path)
        time_map(f"resolve a {kind}", "resolve", path)
        body = path.read_bytes()
        time_both(f"{side}x{side}, a {kind} as a map document", ["map", path], lambda: daemon.post("/v1/map", body))


def main() -> None:
    heading("Formats")
    report("autotiled --version", run_command([AUTOTILED, "--version"], 200).seconds * 1e3, "ms", target="3.25")
    with tempfile.TemporaryDirectory() as name, Daemon(Path(name) / "state") as daemon:
        folder = Path(name)
        for title, art in ("the example", EXAMPLE.read_bytes()), ("40 sets", sheet_of_sets(40).png()):
            sheet = write_folder(folder / title, {"sheet.png": art}) / "sheet.png"
            tags(daemon, title, sheet)
            exports(daemon, title, sheet.parent)
            corrections(daemon, title)
            tagged_tilesets(daemon, title, sheet)
        exports(daemon, "square overlays", write_folder(folder / "pack", plain_pack("square")))
        daemon.put("/v1/tilesets/example", EXAMPLE.read_bytes()).ok()
        for side in 32, 324, 1024:
            maps(daemon, folder, side)


if __name__ == "__main__":
    main()
