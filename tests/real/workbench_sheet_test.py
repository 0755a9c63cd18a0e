"""The workbench's view of a sheet: from the drop, through corrections, to an engine's file."""
import io
import zipfile

import pytest

from support.daemon_samples import square_png
from support.painted_sheets import island_sheet
from support.paths import OUTSIDE
from support.workbench import *  # noqa: F401,F403 (the fixtures)
from support.workbench import NORTH, Keys, redo, rows_of, undo

NW, NE, SE, SW = 128, 2, 8, 32


def sheet_of(daemon):
    return daemon.get(NORTH).json["sheets"][0]


def masks_of(daemon):
    return {tuple(tile["at"]): tile["mask"] for each in sheet_of(daemon)["sets"] for tile in each["tiles"]}


def place(page, sheet, column, row):
    """Where a point of the fitted sheet is in the window, given in tiles."""
    scale = int(page.texts("#sheet .zoom button")[1].rstrip("%")) / 100
    (x, y), grid = page.on_board(0.5, 0.5), sheet["sheet"]
    return (x + scale * (grid["margin"] + column * (grid["tile"][0] + grid["spacing"]) - sheet["width"] / 2),
            y + scale * (grid["margin"] + row * (grid["tile"][1] + grid["spacing"]) - sheet["height"] / 2))


def sample(page):
    return page.js("return document.querySelector('#sample').toDataURL()")


@pytest.fixture
def dropped(daemon, page, tmp_path):
    (tmp_path / "north.png").write_bytes(island_sheet().png())
    page.open(daemon.url)
    page.drop(tmp_path / "north.png")
    page.wait_for("#sheet-board[data-shows=art]")
    assert page.read("#sample", "it.width") > 1
    return sheet_of(daemon)


def test_clicks_drags_and_keys_correct_the_tags_and_the_sample_follows(daemon, page, dropped):
    page.choose('[aria-label="Scheme of the set"]', "corner")
    found, before = masks_of(daemon), sample(page)
    assert sheet_of(daemon)["sets"][0]["scheme"] == "corner" and found[0, 0] == SE
    page.drag([place(page, dropped, 0.2, 0.2)])
    assert masks_of(daemon) == {**found, (0, 0): SE | NW}
    assert sample(page) != before
    page.drag([place(page, dropped, 0.2, 0.2), place(page, dropped, 0.2, 0.2)])
    page.drag([place(page, dropped, 0.8, 0.2), place(page, dropped, 1.2, 0.2)])
    dragged = {**found, (0, 0): SE | NE, (1, 0): found[1, 0] | NW}
    assert masks_of(daemon) == dragged
    page.focus("#sheet-board canvas")
    page.press(Keys.DOWN, Keys.SPACE)
    assert masks_of(daemon) == {**dragged, (1, 0): SE | NW}
    page.reload()
    undo(page)
    assert masks_of(daemon) == dragged

    page.choose('[aria-label="Scheme of the set"]', "blob")
    assert [each["scheme"] for each in sheet_of(daemon)["sets"]] == ["blob"]
    page.click("label:has([value=ignore])")
    page.drag([place(page, dropped, 0.5, 0.5), place(page, dropped, 2.5, 0.5)])
    assert not {(0, 0), (1, 0), (2, 0)} & set(masks_of(daemon))


def test_terrains_are_named_and_merged_and_the_map_follows(daemon, page, dropped):
    top, under = page.js("return [...document.querySelectorAll('#order input')].map((field) => field.value)")
    page.click("#paint-tab")
    page.drag([page.on_board(0.1, 0.2)])
    painted = rows_of(page.document())
    for old, new in (top, "lawn"), ("lawn", "turf"):
        page.type(f'[aria-label="Name of {old}"]', new + Keys.ENTER)
        page.wait_for(f'[aria-label="Name of {new}"]:focus')
    assert rows_of(page.document()) == [["turf" if name == top else name for name in row] for row in painted]
    page.choose(f'[aria-label="Merge {under} into"]', "turf")
    assert [each["name"] for each in daemon.get(NORTH).json["terrains"]] == ["turf"] and not page.shows("#unknown")
    undo(page)
    page.click("#sheet-tab")
    for button, ending in ("tsx", ".tsx"), ("godot", ".tres"), ("godot3", ".tres"), ("ldtk", ".ldtk"):
        files = zipfile.ZipFile(io.BytesIO(page.download(f"#export-{button}")))
        assert any(name.endswith(ending) and b"turf" in files.read(name).lower() for name in files.namelist())
        assert any(name.endswith(".png") for name in files.namelist())


def test_the_grid_is_changed_and_a_set_is_made_by_hand(daemon, page, dropped):
    page.drag([place(page, dropped, 0.5, 0.1)])
    corrected = masks_of(daemon)
    page.type("[name=width]", "8")
    page.type("[name=height]", "8" + Keys.ENTER)
    page.wait_for_text("#notice", "old grid")
    halved = sheet_of(daemon)
    assert halved["sheet"]["tile"] == [8, 8]
    undo(page)
    assert masks_of(daemon) == corrected and page.read("[name=width]", "it.value") == "16"
    redo(page)

    page.js("document.querySelector('#new-set').open = true")
    page.choose("#new-set select", "edge")
    page.type("#new-set [name=terrain]", "fence" + Keys.ENTER)
    page.drag([place(page, halved, 0.5, 0.5), place(page, halved, 1.5, 0.5)])
    fence = next(each for each in sheet_of(daemon)["sets"] if each["terrain"] == "fence")
    assert (fence["scheme"], [tile["mask"] for tile in fence["tiles"]]) == ("edge", [4, 64])
    page.click('[aria-label="Remove the set"]')
    assert not any(each["terrain"] == "fence" for each in sheet_of(daemon)["sets"])


@pytest.mark.parametrize("name", ["lpc/water-grass", "mana-world/desert", "sprout-lands/grass"])
def test_a_real_sheet_goes_to_a_painted_map(daemon, page, name):
    path = OUTSIDE / f"sheets/{name}.png"
    if not path.exists():
        pytest.skip("needs the outside sheets")
    page.open(daemon.url)
    page.type("#pack-name", "north")
    page.drop(path)
    page.wait_for("#sheet-board[data-shows=art]")
    page.shoot(f"{path.stem}-1-dropped")
    sheet, found = sheet_of(daemon), masks_of(daemon)
    assert len(page.texts(".set")) == len(sheet["sets"]) > 0
    column, row = sheet["sets"][0]["tiles"][0]["at"]
    page.drag([place(page, sheet, column + 0.2, row + 0.2), place(page, sheet, column + 0.8, row + 0.2)])
    assert masks_of(daemon).get((column, row)) != found[column, row]
    page.type("#order input", "mine" + Keys.ENTER)
    page.shoot(f"{path.stem}-2-corrected")
    assert page.download("#export-tsx").startswith(b"PK")
    for step, tab in enumerate(["paint", "tiles", "masks"], 3):
        page.click(f"#{tab}-tab")
        page.wait_for({"paint": "#board[data-shows=art]", "tiles": ".card image[href]", "masks": ".figures"}[tab])
        page.shoot(f"{path.stem}-{step}-{tab}")
    page.click("#paint-tab")
    first_map = {name for row in rows_of(page.document()) for name in row} - {None}
    assert len(first_map) >= min(len(daemon.get(NORTH).json["terrains"]), 3)


def test_a_picture_with_no_terrain_in_it_opens_to_be_tagged_by_hand(daemon, page, tmp_path):
    (tmp_path / "north.png").write_bytes(square_png("red"))
    page.open(daemon.url)
    page.drop(tmp_path / "north.png")
    page.wait_for_text("#sample-note", "No terrain was found")
    page.shoot("by-hand")
    page.type("#new-set [name=terrain]", "brick" + Keys.ENTER)
    page.drag([place(page, sheet_of(daemon), 1.2, 0.8)])
    assert masks_of(daemon) == {(1, 0): SW}
    page.click("#paint-tab")
    assert page.shows('[data-brush="brick"]')
