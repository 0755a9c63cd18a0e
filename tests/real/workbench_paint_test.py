"""The workbench's map: painting it, moving about it, and never losing it."""
import io
import json
import zipfile

import pytest

from support.daemon import zipped
from support.daemon_samples import pack, pack_files
from support.paths import FIXTURES, OUTSIDE
from support.workbench import *  # noqa: F401,F403 (the fixtures)
from support.workbench import NORTH, Keys, open_map, redo, rows_of, undo

LAWN = json.dumps({"grid": "square", "rows": [["grass"] * 15] * 11})


def brush(page, name):
    page.click(f'[data-brush="{name}"]')


def count(document, name):
    return sum(row.count(name) for row in rows_of(document))


def zoom_of(page):
    return int(page.texts("#paint .zoom button")[1].rstrip("%"))


def cell_asked(page, place, kind="mouse"):
    """Taps with the look tool, and returns the cell that the page explains."""
    page.js("document.querySelector('#reasons').replaceChildren()")
    page.drag([place], kind=kind)
    return tuple(map(int, page.read("#reasons h3", "it.textContent").rpartition(" at ")[2].split(", ")))


def test_every_change_is_undone_and_redone_after_a_reload_and_a_switch(north, page):
    page.open(north.url + "/#demo/paint/square")
    brush(page, "snow")
    versions = [page.document()]
    for change in [lambda: page.drag([page.on_board(0.005, 0.005), page.on_board(0.4, 0.4)]),
                   lambda: page.type("#map-width", "19" + Keys.ENTER), lambda: page.type("#map-width", "20" + Keys.TAB),
                   lambda: page.click("#fill"), lambda: page.click("#island")]:
        change()
        versions.append(page.document())
        assert versions[-1] != versions[-2]
    page.choose("#tileset", "north")
    assert page.read("#undo", "it.getAttribute('aria-disabled')") == "true"
    page.choose("#tileset", "demo")
    page.choose("#shape", "square")
    page.reload()
    assert page.document() == versions[-1] and versions[-1]["grid"] == "square"
    for version in reversed(versions[:-1]):
        undo(page)
        assert page.document() == version
    page.reload()
    for version in versions[1:]:
        redo(page)
        assert page.document() == version


def test_two_tabs_add_to_one_map(daemon, page, tmp_path):
    page.open(daemon.url)
    open_map(page, tmp_path, LAWN)
    brush(page, "snow")
    with page.other_tab(page.browser.current_url) as switch:
        # Neither hears of the other, as when one is frozen in the background.
        page.js("BroadcastChannel.prototype.postMessage = () => {}")
        brush(page, "sand")
        page.drag([page.on_board(0.3, 0.3)])
        switch()
        page.drag([page.on_board(0.7, 0.7)])
        switch()
        page.wait_for_text("#undo", "painting snow")
        assert (count(page.document(), "sand"), count(page.document(), "snow")) == (1, 1)


def test_maps_of_version_1_open_even_with_only_roads_or_unknown_terrains(daemon, page):
    kept = json.loads((FIXTURES / "daemon/workbench-v1.json").read_text())
    page.open(daemon.url)
    page.js("Object.assign(localStorage, arguments[0])", kept)
    for shape in "hex-flat", "square":
        page.open(f"{daemon.url}/#demo/paint/{shape}")
        old, document = json.loads(kept[f"map 1 {shape} demo"]), page.document()
        assert {key: document[key] for key in old} == old
    page.wait_for_text("#unknown", "lava")
    page.choose('[aria-label="Change lava to"]', "0")
    assert page.document()["rows"][1][0] == "ocean" and not page.shows("#unknown")
    undo(page)
    assert page.document()["rows"] == old["rows"]


def test_a_map_outlasts_the_renaming_of_its_pack_s_terrains(north, page, tmp_path):
    page.open(north.url + "/#north")
    open_map(page, tmp_path, LAWN)
    north.delete(NORTH).ok()
    north.put(NORTH, zipped({path.replace("grass", "lawn"): data for path, data in pack_files().items()})).ok()
    page.wait_for_text("#unknown", "grass")
    page.reload()
    assert count(page.document(), "grass") == 15 * 11


def test_full_storage_is_said_and_the_work_is_saved_once_there_is_room(daemon, page):
    page.open(daemon.url)
    page.js("""window.put = IDBObjectStore.prototype.put;
               IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };""")
    page.click("#fill")
    assert page.shows("#unsaved") and count(page.document(), "grass") == 23 * 13
    page.js("IDBObjectStore.prototype.put = window.put")
    brush(page, "snow")
    page.drag([page.on_board(0.5, 0.5)])
    assert not page.shows("#unsaved")
    page.reload()
    assert count(page.document(), "grass") == 23 * 13 - 1


@pytest.mark.parametrize("grid", ["odd-q", "even-r", "square", "isometric"])
def test_a_quick_or_slanted_drag_makes_one_line_of_road(daemon, page, tmp_path, grid):
    page.open(daemon.url)
    open_map(page, tmp_path, json.dumps({"grid": grid, "origin": [-3, 5], "rows": [["grass"] * 21] * 21}))
    brush(page, "road")
    wobbly = [(0.3 + step / 100, 0.42 + step / 260 + step % 2 / 70) for step in range(41)]
    for track in [wobbly[0], wobbly[-1]], wobbly:
        page.drag([page.on_board(*place) for place in track])
        document = page.document()
        cells = document["paths"]["road"]
        links = [len(daemon.post("/v1/resolve", document, explain=f"{x},{y}").json["explain"]["paths"][0]["edges"])
                 for x, y in cells]
        assert len(cells) > 6 and sorted(links) == [1, 1] + [2] * (len(cells) - 2)
        undo(page)


def test_the_eraser_takes_a_road_and_leaves_its_ground(daemon, page, tmp_path):
    page.open(daemon.url)
    open_map(page, tmp_path, LAWN)
    there_and_back = [page.on_board(across, 0.5) for across in (0.3, 0.7, 0.3, 0.7)]
    for name, track in ("road", there_and_back[:2]), ("eraser", there_and_back):
        brush(page, name)
        page.drag(track)
    assert page.document()["paths"] == {"road": []} and count(page.document(), None) == 0
    page.drag(there_and_back)
    assert count(page.document(), None) > 3 and not page.shows("#download-mesh")


def test_a_large_map_pans_zooms_and_keeps_all_its_keys(daemon, page, tmp_path):
    rows = ["".join("~.^"[(x // 9 + y // 13) % 3] for x in range(512)) for y in range(512)]
    original = {"Spawn": [1, 2], "origin": [-100, 7], "legend": {"~": "water", ".": "Grass", "^": "rock", "?": "x"},
                "rows": rows, "heights": [[0.1] * 512] * 512, "id": 2 ** 62 + 1, "notes": {"rows": 'a "}, b'}}
    page.open(daemon.url)
    open_map(page, tmp_path, json.dumps(original))
    assert page.read("#board", "it.dataset.shows") == "flat"
    page.shoot("large-far")
    brush(page, "look")
    page.focus("#board canvas")
    page.press("+" * 11)
    assert page.read("#board", "it.dataset.shows") == "art"
    middle = page.on_board(0.5, 0.5)
    x, y = cell_asked(page, middle)
    assert abs(x - 156) < 3 and abs(y - 263) < 3
    page.press(Keys.RIGHT * 3, holding=[Keys.SHIFT])
    east = cell_asked(page, middle)[0]
    page.drag([middle, page.on_board(0.5, 0.1)])
    assert east > x and cell_asked(page, middle)[1] > y

    before = zoom_of(page)
    page.read("#board canvas", "it.dispatchEvent(new WheelEvent('wheel', {deltaY: -120, clientX: 600, clientY: 400}))")
    page.settle()
    assert zoom_of(page) > before
    x, y = cell_asked(page, page.on_board(0.3, 0.3))
    brush(page, "snow")
    page.drag([page.on_board(0.3, 0.3)])
    page.shoot("large-near")
    saved = page.document()
    expected = rows_of(original)
    expected[y - 7][x + 100] = "snow"
    assert rows_of(saved) == expected and saved["rows"][0] == rows[0] and saved["legend"]["?"] == "x"
    assert all(saved[key] == original[key] for key in ("Spawn", "origin", "heights", "id", "notes"))


def test_by_touch_and_keyboard_at_a_tablet_s_width(north, page):
    page.resize(820, 1100)
    page.open(north.url + "/#north")
    untouched, before = page.document(), zoom_of(page)
    page.js("scrollTo(0, 0)")
    page.drag([page.on_board(0.45, 0.5), page.on_board(0.4, 0.5), page.on_board(0.3, 0.5)],
              [page.on_board(0.55, 0.5), page.on_board(0.6, 0.5), page.on_board(0.7, 0.5)], kind="touch")
    assert zoom_of(page) > 2 * before
    brush(page, "look")
    x, y = cell_asked(page, page.on_board(0.52, 0.52), "touch")
    page.shoot("tablet")
    assert page.document() == untouched
    brush(page, "water")
    page.focus("#board canvas")
    page.press(Keys.UP, Keys.SPACE)
    assert page.document()["rows"][y - 1][x - 1:x + 2] == ["grass", "water", "grass"]


def test_a_second_click_on_a_size_arrow_paints_nothing(daemon, page, tmp_path):
    page.open(daemon.url)
    open_map(page, tmp_path, LAWN)
    brush(page, "snow")
    box = page.box("#map-height")
    for _ in range(3):
        page.drag([(box["x"] + box["width"] - 10, box["y"] + box["height"] * 0.33)])
    assert rows_of(page.document()) == [["grass"] * 15] * 14


def test_the_page_catches_up_when_the_daemon_returns(start_daemon, port, page):
    first = start_daemon("--listen", f"127.0.0.1:{port}")
    first.put(NORTH, pack(), priority="water,grass").ok()
    page.open(first.url + "/#demo")
    first.stop()
    page.click("#fill")
    page.wait_for("#offline")
    page.shoot("offline")
    page.choose("#tileset", "north")
    page.click("#tiles-tab")
    page.wait_for_text("#absent", "north will open when")
    assert not page.shows("#order li") and page.texts("#summary") == [""]
    again = start_daemon("--listen", f"127.0.0.1:{port}")
    page.wait_for(".card image[href]")
    assert len(page.texts(".card")) == 6 and not page.shows("#offline")
    again.put(f"{NORTH}/pack.json", {"priority": ["grass", "water"]}).ok()
    page.until(lambda: page.texts("#order .name") == ["water", "grass"])
    page.choose("#tileset", "demo")
    page.click("#paint-tab")
    page.wait_for("#board[data-shows=art]")
    assert count(page.document(), "grass") == 23 * 13


def test_a_seam_that_is_not_drawn_is_called_so(daemon, page, tmp_path):
    daemon.put(NORTH, zipped({path: data for path, data in pack_files().items() if "s/n" not in path}),
               priority="water,grass").ok()
    page.open(daemon.url + "/#north")
    open_map(page, tmp_path, json.dumps({"rows": [["grass"], ["water"], ["water"]]}))
    brush(page, "look")
    assert cell_asked(page, page.on_board(0.5, 0.5)) == (0, 1)
    assert "Not drawn: grass (N)" in page.texts("#reasons")[0] and "spreads" not in page.texts("#reasons")[0]


def test_the_map_for_tiled_comes_with_its_art(north, page):
    page.open(north.url + "/#north")
    names = zipfile.ZipFile(io.BytesIO(page.download("#download-tiled"))).namelist()
    assert any(name.endswith(".tmx") for name in names) and any(name.endswith(".png") for name in names)


def test_selene_s_bundle_without_textures_is_painted_in_flat_colours(daemon, page):
    bundle = OUTSIDE / "selene/illarion-vbu-data.tar.gz"
    if not bundle.exists():
        pytest.skip("needs the Illarion bundle")
    tiles = daemon.put(NORTH, bundle.read_bytes()).ok().json["tiles"]
    page.open(daemon.url + "/#north")
    page.wait_for_text("#map-notes", "flat colours")
    grounds = [tile["name"] for tile in tiles if tile["name"].startswith("illarion:tile_")]
    assert len(page.texts('[data-brush^="illarion:tile_"]')) == len(grounds) > 40
    brush(page, "illarion:tile_6")
    page.drag([page.on_board(0.45, 0.5), page.on_board(0.55, 0.5)])
    page.shoot("selene")
    assert count(page.document(), "illarion:tile_6") > 1 and not page.shows("#notice")
