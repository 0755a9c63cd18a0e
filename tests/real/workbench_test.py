"""The workbench's tilesets: dropping, correcting and replacing them, and the commands that it shows."""
import gzip
import io
import json
import os
import shutil
import subprocess

import pytest
from PIL import Image

from support.daemon import Daemon, autotiled, zipped
from support.daemon_samples import pack, pack_files, square_png, tile_names
from support.painted_sheets import island_sheet
from support.paths import WESNOTH_TERRAIN
from support.workbench import *  # noqa: F401,F403 (the fixtures)
from support.workbench import NORTH, Keys, redo, rows_of, undo

N, E = "grass transitions/n.png", "grass transitions/e.png"
REAL_PACK = {
    "water": ["water/coast-tropical-A01.png"],
    "desert": ["hills/desert.png", "hills/desert2.png"], "desert transitions": ["hills/desert-[ns]*.png"],
    "ice": ["frozen/ice.png", "frozen/ice2.png"], "ice transitions": ["frozen/ice-[ns]*.png"],
    "snow": ["frozen/snow.png", "frozen/snow2.png"], "snow transitions": ["frozen/snow-[ns]*.png"],
}
# Only its driver can slow the network.
chromium_only = pytest.mark.parametrize("browser", ["chromium"], indirect=True)


def tile_of(daemon, name):
    return next((tile for tile in daemon.get(NORTH).json["tiles"] if tile["name"] == name), None)


def corrections(daemon):
    return daemon.get(f"{NORTH}/pack.json").json.get("tiles", {})


def write_files(folder, files):
    for path, data in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data if isinstance(data, bytes) else data.encode())
    return [folder / path for path in files]


def toggle(page, edge, name):
    page.focus(f'[data-key="{edge} {name}"]')
    page.press(Keys.SPACE)


@pytest.fixture
def real_pack(tmp_path):
    if not WESNOTH_TERRAIN.is_dir():
        pytest.skip("needs wesnoth-1.16-data")
    for folder, patterns in REAL_PACK.items():
        (tmp_path / "north" / folder).mkdir(parents=True)
        for pattern in patterns:
            for path in WESNOTH_TERRAIN.glob(pattern):
                shutil.copy(path, tmp_path / "north" / folder)
    snow = tmp_path / "north/snow transitions"
    whole, part = (Image.open(snow / name).convert("RGBA") for name in ("snow-n-ne.png", "snow-n.png"))
    for depth in range(18, 37):  # ever further along the second edge, so that some are doubtful
        part.paste(whole.crop((0, 0, 72, depth)))
        part.save(snow / f"unclear-{depth}.png")
    (tmp_path / "north/readme.txt").write_text("Not a tile.")
    return tmp_path / "north"


def test_from_a_dropped_pack_through_a_correction_to_a_downloaded_map(daemon, page, real_pack):
    page.open(daemon.url)
    page.drop(real_pack)
    page.wait_for(".card [tabindex]")
    tiles = daemon.get(NORTH).ok().json["tiles"]
    doubts = sum(tile["doubtful"] for tile in tiles)
    assert doubts > 0 and page.texts(".card .verdict")[:doubts] == ["doubtful"] * doubts
    page.shoot("pack-tiles")
    page.focus("#tile-filter")
    page.press(Keys.TAB * 2, Keys.ENTER)
    page.wait_for_text("#page", f"61–{len(tiles)}")
    page.click("#previous-tiles")
    page.wait_for_text("#page", "1–60")

    name = page.read(".card:has([tabindex])", "it.dataset.key")
    corrected = set(tile_of(daemon, name)["land_edges"]) ^ {"SW"}
    page.click(f'[data-key="SW {name}"]')
    page.wait_for(f'.corrected[data-key="{name}"]')
    order = page.texts("#order .name")
    page.click(f'[aria-label="Raise {order[1]}"]')
    assert page.texts("#order .name") == [order[1], order[0], *order[2:]]
    page.wait_for(f'[aria-label="Raise {order[1]}"]:focus')

    page.drop(real_pack)
    page.wait_for_text("#offer", "Replace north")
    page.shoot("pack-replace")
    page.click("#offer")
    settings = json.loads(page.download("#download-pack"))
    assert set(settings["tiles"][name]["edges"]) == set(tile_of(daemon, name)["land_edges"]) == corrected
    assert settings["priority"][-1] == order[1]

    page.click("#masks-tab")
    assert len(page.texts(".figures .has")) == sum(len(each["masks"]) for each in daemon.get(NORTH).json["terrains"])
    page.shoot("pack-masks")
    page.click("#paint-tab")
    page.click(f'[data-brush="{order[-1]}"]')
    page.drag([page.on_board(0.8, 0.6), page.on_board(0.5, 0.5)])
    page.wait_for_text("#reasons", f"{order[-1]} at 11, ")
    page.wait_for_text("#reasons", "spreads in from")
    page.shoot("pack-painted")
    assert page.download("#download-picture") == daemon.post("/v1/render", page.document(), tileset="north").ok().body
    assert page.download("#download-mesh").startswith(b"glTF")


def test_two_tabs_keep_each_other_s_corrections(north, page):
    page.open(north.url + "/#north/tiles")
    with page.other_tab(north.url + "/#north/tiles") as switch:
        toggle(page, "S", N)
        switch()
        toggle(page, "W", E)
        toggle(page, "E", N)
        assert corrections(north) == {N: {"edges": ["N", "E", "S"]}, E: {"edges": ["E", "W"]}}
    north.request("PATCH", f"{NORTH}/pack.json", {"tiles": {N: {"edges": ["W"]}}}).ok()
    undo(page)
    page.wait_for_text("#notice", "changed elsewhere")
    undo(page)
    assert corrections(north) == {N: {"edges": ["W"]}}


def test_roles_by_keyboard_and_getting_a_tile_back(north, page):
    page.open(north.url + "/#north/tiles")
    page.focus(f'[data-key="N {N}"]')
    page.press(Keys.RIGHT * 2, Keys.SPACE)
    page.wait_for(f'.corrected [data-key="E {N}"][aria-checked=true]:focus')
    etag = north.get(NORTH).headers["ETag"]
    page.focus(f'[aria-label="Role of {N}"]')
    page.press(Keys.DOWN * 3, Keys.UP * 3, Keys.TAB)
    assert north.get(NORTH).headers["ETag"] == etag

    page.focus(f'[aria-label="Role of {N}"]')
    page.press(Keys.DOWN * 3, Keys.TAB)
    page.wait_for(f'.left-out[data-key="{N}"]')
    page.shoot("left-out")
    page.choose("#tile-filter", "left out")
    assert len(page.texts(".card")) == 1
    page.click(f'[aria-label="Put back {N}"]')
    assert corrections(north) == {N: {"edges": ["N", "E"]}}
    assert page.js("return document.activeElement !== document.body")
    page.reload()
    for expected in {N: {"edges": ["N", "E"], "role": "ignore"}}, {N: {"edges": ["N", "E"]}}, {}:
        undo(page)
        assert corrections(north) == expected


def test_a_loose_tile_is_given_its_terrain(daemon, page, tmp_path):
    page.open(daemon.url)
    page.type("#pack-name", "north")
    page.drop(*write_files(tmp_path, {"a.png": square_png("blue"), "b.png": square_png("green"),
                                      "c.png": square_png("green", (0, 0, 31, 8))}))
    for letter, terrain in ("a", "sea"), ("b", "lawn"), ("c", "lawn"):
        page.type(f'[data-key$="{letter}.png"] input', terrain + Keys.ENTER)
    tiles = daemon.get(NORTH).json["tiles"]
    assert {tile["name"][-5]: tile["terrain"] for tile in tiles} == {"a": "sea", "b": "lawn", "c": "lawn"}


def test_a_change_from_elsewhere_leaves_the_caret_and_a_half_made_click(north, page):
    def change_elsewhere(edges):
        north.request("PATCH", f"{NORTH}/pack.json", {"tiles": {N: {"edges": edges}}}).ok()
        page.wait_for(f'[data-key="{edges[0]} {N}"][aria-checked=true]')
        page.settle()

    page.open(north.url + "/#north/tiles")
    page.type(f'[aria-label="Terrain of {N}"]', "ln" + Keys.LEFT)
    change_elsewhere(["S"])
    page.press("aw", Keys.ENTER)
    assert corrections(north) == {N: {"edges": ["S"], "terrain": "lawn"}}

    with page.holding_mouse_on(f'[data-key="W {E}"]'):
        change_elsewhere(["W"])
    assert corrections(north)[E] == {"edges": ["E", "W"]}


def test_a_change_that_fails_is_not_shown_as_made(north, page):
    page.open(north.url + "/#north/tiles")
    field, role, edge = f'[aria-label="Terrain of {N}"]', f'[aria-label="Role of {N}"]', f'[data-key="S {N}"]'
    north.stop()
    page.type(field, "lawn" + Keys.ENTER)
    page.choose(role, "path")
    toggle(page, "S", N)
    assert (page.read(field, "it.value"), page.read(role, "it.value")) == ("grass", "overlay")
    assert page.read(edge, "it.ariaChecked") == "false"


def test_nothing_is_replaced_unless_named_and_that_can_be_undone(north, page, tmp_path):
    [art] = write_files(tmp_path, {"north.zip": pack("2")})
    page.open(north.url)
    page.drop(art)
    page.wait_for_text("#offer", "Replace north")
    page.choose("#tileset", "north")
    assert not page.shows("#offer")
    page.drop(art)
    page.type("#pack-name", "a/b")
    assert page.texts("#offer") == ["Add it as a/b"]
    page.click("#offer")
    page.wait_for_text("#notice", "letters, digits")
    page.type("#pack-name", "south" + Keys.ENTER)
    assert tile_names(north.get("/v1/tilesets/south")) == sorted(pack_files("2"))
    assert tile_names(north.get(NORTH)) == sorted(pack_files())

    page.drop(art)
    page.click("#offer")
    page.js("window.confirm = () => true")
    page.click("#remove")
    north.get(NORTH).problem(404)
    page.reload()
    for step, tag in (undo, "2"), (undo, ""), (redo, "2"):
        step(page)
        assert tile_names(north.get(NORTH)) == sorted(pack_files(tag))
        assert page.read("#tileset", "it.value") == "north"


TSX = """<tileset name="t" tilewidth="32" tileheight="32" tilecount="2" columns="2">
 <image source="art/t.png" width="64" height="32"/><tile id="0" type="water"/><tile id="1" type="grass"/></tileset>"""
TMX = """<?xml version="1.0"?><map orientation="orthogonal" width="2" height="1" tilewidth="32" tileheight="32">
 <tileset firstgid="1" source="t.tsx"/>
 <layer name="a" width="2" height="1"><data encoding="csv">1,2</data></layer></map>"""


def test_whatever_is_dropped_is_taken_for_what_it_is(north, page, tmp_path):
    def drop(name, data):
        page.drop(*write_files(tmp_path, {name: data}))
        page.wait_for("#notice")
        return page.texts("#notice p")[0]

    jpeg = io.BytesIO()
    Image.new("RGB", (8, 8)).save(jpeg, "JPEG")
    page.open(north.url + "/#north")
    for name, data, words in [
        ("photo.png", jpeg.getvalue(), "photo.png is a JPEG picture. Save it as a PNG"),
        ("a.tres", '[gd_resource type="TileSet"]', "Godot"), ("a.ldtk", '{"jsonVersion": "1"}', "LDtk"),
        ("notes.txt", "Hello", "nothing that this page reads"), ("a.json", '{"a": }', "not valid JSON"),
        ("empty.zip", b"", "empty"), ("ragged.json", '{"rows": [["grass"], []]}', "row"),
        ("t.tsx", TSX, "needs its picture, t.png"), ("m.tmx", TMX, "needs its tileset, t.tsx"),
        ("t.tsx", TSX, "Opened m.tmx, 2 by 1"),
    ]:
        assert words in drop(name, data)
    assert rows_of(page.document()) == [["water", "grass"]]
    assert "Opened" in drop("level.zip", zipped({"m.tmx": TMX.replace("1,2", "2,2"), "t.tsx": TSX}))
    assert rows_of(page.document()) == [["grass", "grass"]]

    assert "Opened north.json.gz" in drop("north.json.gz", gzip.compress(b'{"rows": [["water"]], "x": 1.50}'))
    assert b'"x": 1.50' in page.download("#download-map")

    drop("pack.json", '\ufeff{"priority": ["grass", "water"]}'.encode("utf-16-le"))
    assert page.texts("#offer") == ["Replace the settings of north"]
    page.click("#offer")
    assert page.texts("#order .name") == ["water", "grass"]
    assert "drawn with demo" in drop("hexes.txt", '{"grid": "even-r", "rows": [["grass"]]}')
    assert [each["name"] for each in north.get("/v1/tilesets").json["tilesets"]] == ["demo", "north"]


@pytest.mark.parametrize("is_embedded", [False, True])
def test_a_tiled_map_dropped_a_file_at_a_time_ends_in_its_own_art(daemon, page, tmp_path, is_embedded):
    [sheet] = write_files(tmp_path, {"north.png": island_sheet().png()})
    tsx = autotiled("tag", "north.png", "--names", "sea,lawn", "--format", "tsx", cwd=tmp_path).stdout.decode()
    tileset = tsx[tsx.index("<tileset"):].replace("<tileset", '<tileset firstgid="1"')
    tmx = TMX.replace('<tileset firstgid="1" source="t.tsx"/>', tileset) if is_embedded else TMX
    page.open(daemon.url)
    for path in write_files(tmp_path, {"m.tmx": tmx} if is_embedded else {"m.tmx": tmx, "t.tsx": tsx}):
        page.drop(path)
    page.wait_for_text("#notice", "drop north.png now")
    assert page.shows("#unknown")
    page.type("#pack-name", "north")
    page.drop(sheet)
    assert [each["name"] for each in daemon.get(NORTH).json["terrains"]] == ["sea", "lawn"]
    assert len(rows_of(page.document())) == 1 and not page.shows("#unknown")


def test_each_command_does_what_its_step_did(daemon, page, tmp_path):
    """They are run, in order, against a second daemon."""
    def run(command):
        command = command.replace(daemon.url, twin.url)
        return subprocess.run(["sh", "-c", command], cwd=tmp_path, capture_output=True, check=True).stdout

    def stored(server):
        names = [each["name"] for each in server.get("/v1/tilesets").json["tilesets"][1:]]
        return {name: server.get(f"/v1/tilesets/{name}", format="tar").body for name in names}

    def replay():
        commands = page.texts("#commands code")[::-1]
        page.js("document.querySelector('#commands').replaceChildren()")
        assert commands
        replies = [run(command) for command in commands]
        assert stored(twin) == stored(daemon), commands
        return commands[-1], replies[-1]

    def check_download(button):
        data = page.download(button)
        name = replay()[0].split(" -o ")[1].split()[0]
        assert (tmp_path / name).read_bytes() == data

    odd = {path.replace("grass", "it's $a; b,c"): data for path, data in pack_files().items()}
    write_files(tmp_path / "north", odd)
    [archive, sheet] = write_files(tmp_path, {"north.zip": pack(), "my sheet.png": island_sheet().png()})
    with Daemon(tmp_path / "twin") as twin:
        page.open(daemon.url)
        for step in [lambda: page.drop(tmp_path / "north"),
                     lambda: toggle(page, "S", "north/it's $a; b,c transitions/n.png"),
                     lambda: page.click('[aria-label^="Raise"][aria-disabled=false]'),
                     lambda: undo(page), lambda: redo(page)]:
            step()
            command = replay()[0]
        assert json.loads(run(command))["name"] == "north"
        page.drop(archive)
        assert json.loads(replay()[1])["status"] == 412
        for step in lambda: page.click("#offer"), lambda: undo(page):
            step()
            replay()
        page.click("#paint-tab")
        for button in "#download-pack", "#download-tiled", "#download-picture":
            check_download(button)
        picture = (tmp_path / "map.png").read_bytes()
        (tmp_path / "map.png").unlink()
        run(page.texts("#picture-command code")[0])
        assert (tmp_path / "map.png").read_bytes() == picture
        page.drag([page.on_board(0.5, 0.5)])
        heading = page.read("#reasons h3", "it.textContent")
        assert heading == "{terrain} at {cell[0]}, {cell[1]}".format(
            **json.loads(run(page.texts("#explain-command code")[0]))["explain"])

        page.drop(sheet)
        replay()
        page.type("#order input", "lawn" + Keys.ENTER)
        replay()
        check_download("#export-godot")
        run(page.texts("#sample-command code")[0])
        assert Image.open(tmp_path / "sample.png").width == page.read("#sample", "it.width")


def test_errors_the_token_and_names_that_look_like_markup(start_daemon, page, tmp_path):
    daemon = start_daemon("--token", "s3cret")
    markup = "<img src=x onerror=alert(1)>"
    art, broken = write_files(tmp_path, {
        "north.zip": zipped({path.replace("grass", markup): data for path, data in pack_files().items()}),
        "broken.zip": pack()[:200]})
    page.open(daemon.url)
    page.drop(art)
    page.wait_for_text("#notice", "token")
    page.type("#token", "s3cret")
    page.drop(broken)
    refusal = daemon.put("/v1/tilesets/x", pack()[:200], headers={"Authorization": "Bearer s3cret"}).problem()
    page.wait_for_text("#notice", refusal.replace("body:", "broken.zip:"))
    page.shoot("error")
    page.drop(art)
    page.wait_for_text("#cards", markup)
    for tab, place in ("#masks-tab", "#charts"), ("#paint-tab", "#brushes"):
        page.click(tab)
        page.wait_for_text(place, markup)
    assert page.texts("[onerror]") == [] and "s3cret" not in "".join(page.texts("code"))
    daemon.delete(NORTH, headers={"Authorization": "Bearer s3cret"}).ok()
    subprocess.run(page.texts("#commands code")[0], shell=True, cwd=tmp_path, env={**os.environ, "TOKEN": "s3cret"})
    daemon.get(NORTH).ok()


@chromium_only
def test_an_upload_on_a_slow_line_shows_its_progress(daemon, page, tmp_path):
    page.open(daemon.url)
    page.browser.set_network_conditions(latency=0, download_throughput=-1, upload_throughput=100_000)
    [art] = write_files(tmp_path, {"north.zip": zipped({**pack_files(), "notes.txt": bytes(300_000)})})
    page.js("""const bar = document.querySelector("progress");
               window.shares = [];
               new MutationObserver(() => shares.push(bar.value)).observe(bar, {attributes: true});""")
    try:
        page.pick(art)
    finally:
        page.browser.delete_network_conditions()
    assert any(0 < share < 1 for share in page.js("return shares")) and page.shows(".card")
