"""The workbench in headless Chromium. Set SCREENSHOTS to a folder to keep a picture of each step."""
import json
import os
import shutil
import subprocess

import pytest
from PIL import Image

from support.daemon import wait_until, zipped
from support.daemon_samples import pack, pack_files
from support.paths import WESNOTH_TERRAIN

webdriver = pytest.importorskip("selenium.webdriver")
CHROMIUM, DRIVER = shutil.which("chromium"), shutil.which("chromedriver")
pytestmark = pytest.mark.skipif(not (CHROMIUM and DRIVER), reason="needs chromium and chromium-driver")

FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
         "--disable-component-update", "--disable-sync", "--disable-dev-shm-usage"]
REAL_PACK = {
    "water": ["water/coast-tropical-A01.png"],
    "desert": ["hills/desert.png", "hills/desert2.png"], "desert transitions": ["hills/desert-[ns]*.png"],
    "ice": ["frozen/ice.png", "frozen/ice2.png"], "ice transitions": ["frozen/ice-[ns]*.png"],
    "snow": ["frozen/snow.png", "frozen/snow2.png"], "snow transitions": ["frozen/snow-[ns]*.png"],
}


class Page:
    def __init__(self, browser, folder):
        self.browser, self.folder, self.js = browser, folder, browser.execute_script

    def open(self, url):
        self.browser.get(url)
        self.wait_for_picture()

    def find(self, selector):
        shown = "return [...document.querySelectorAll(arguments[0])].find((e) => e.getClientRects().length)"
        return wait_until(lambda: self.js(shown, selector), selector)

    def texts(self, selector):
        texts = "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)"
        return self.js(texts, selector)

    def wait_for_text(self, selector, part):
        wait_until(lambda: part in "".join(self.texts(selector)), f"{part} in {selector}")

    def wait_for_picture(self, other_than=None):
        shown = "const { src, complete } = document.querySelector('#picture'); return complete && src"
        return wait_until(lambda: (source := self.js(shown)) != other_than and source, "the picture")

    def click(self, selector):
        webdriver.ActionChains(self.browser, 0).click(self.find(selector)).perform()

    def press(self, *keys):
        webdriver.ActionChains(self.browser, 0).send_keys(*keys).perform()

    def drop(self, *paths):
        """As from a file manager."""
        for step in "dragEnter", "dragOver", "drop":
            self.browser.execute_cdp_cmd("Input.dispatchDragEvent", {
                "type": step, "x": 150, "y": 200,
                "data": {"items": [], "files": [str(path) for path in paths], "dragOperationsMask": 1}})

    def download(self, button, name):
        self.click(button)
        path = self.folder / name
        wait_until(lambda: path.exists() and path.stat().st_size, name)
        return path.read_bytes()

    def shoot(self, name):
        assert self.js("return [document.body, document.querySelector('main')]"
                       ".every((each) => each.scrollWidth <= each.clientWidth)"), "the page is too wide"
        if os.environ.get("SCREENSHOTS"):
            wait_until(lambda: self.js("return !document.querySelector('img.swatch:not([src])')"))
            self.browser.save_screenshot(f"{os.environ['SCREENSHOTS']}/{name}.png")


@pytest.fixture
def page(tmp_path):
    folder = tmp_path / "downloads"
    folder.mkdir()
    options = webdriver.ChromeOptions()
    options.binary_location = CHROMIUM
    for flag in FLAGS + ["--no-sandbox"] * (os.geteuid() == 0):
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    with webdriver.Chrome(options=options, service=webdriver.chrome.service.Service(DRIVER)) as browser:
        browser.execute_cdp_cmd("Browser.setDownloadBehavior",
                                {"behavior": "allow", "downloadPath": str(folder)})
        resize(browser, 1366, 768)
        yield Page(browser, folder)
        assert [entry for entry in browser.get_log("browser") if entry["source"] != "network"] == []


def resize(browser, width, height):
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride",
                            {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False})


def edges_of(daemon, name):
    tiles = daemon.get("/v1/tilesets/north").json["tiles"]
    return next(tile["land_edges"] for tile in tiles if tile["name"] == name)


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
    page.shoot("1-demo")
    page.drop(real_pack)
    page.find(".card [tabindex]")
    tiles = daemon.get("/v1/tilesets/north").ok().json["tiles"]
    verdicts = page.texts(".card .verdict")
    doubts = sum(tile["doubtful"] for tile in tiles)
    assert doubts > 0 and verdicts[:doubts] == ["doubtful"] * doubts
    page.shoot("2-tiles")
    page.click("#more-tiles")
    wait_until(lambda: len(page.texts(".card .verdict")) == len(tiles))

    name = page.find(".card:has([tabindex])").get_attribute("data-tile")
    corrected = set(edges_of(daemon, name)) ^ {"SW"}
    page.click(f'[data-key="SW {name}"]')
    page.find(f'.corrected[data-tile="{name}"]')
    assert set(edges_of(daemon, name)) == corrected
    order = page.texts("#order span")
    page.click(f'[aria-label="Raise {order[1]}"]')
    wait_until(lambda: page.texts("#order span") == [order[1], order[0], *order[2:]])
    page.shoot("3-corrected")

    page.drop(real_pack)
    page.wait_for_text("#pack .error", "already a pack called north")
    page.shoot("4-replace")
    page.click("#replace")
    wait_until(lambda: page.texts("#pack .error") == [""])
    settings = json.loads(page.download("#download-pack", "pack.json"))
    assert set(settings["tiles"][name]["edges"]) == set(edges_of(daemon, name)) == corrected
    assert settings["priority"][-1] == order[1]

    page.click("#masks-tab")
    assert len(page.texts(".figures .has")) == sum(
        len(terrain["masks"]) for terrain in daemon.get("/v1/tilesets/north").json["terrains"])
    page.shoot("5-masks")

    page.click("#paint-tab")
    before = page.wait_for_picture()
    page.click("#brushes label:first-child")
    stroke = webdriver.ActionChains(page.browser, 0).click_and_hold(page.find("#board"))
    for _ in range(12):
        stroke.move_by_offset(15, 4)
    stroke.release().move_to_element(page.find("#board")).perform()
    page.wait_for_picture(other_than=before)
    page.wait_for_text("#reasons", f"{order[-1]} at 11, 6")
    page.wait_for_text("#reasons", "spreads in from")

    document = page.download("#download-map", "map.json")
    assert json.loads(document)["rows"][6][11:13] == [order[-1]] * 2
    picture = page.download("#download-picture", "map.png")
    assert picture == daemon.post("/v1/render", document, tileset="north").ok().body
    (page.folder / "map.png").unlink()
    subprocess.run(page.texts("#downloads code")[0], shell=True, check=True, cwd=page.folder)
    assert (page.folder / "map.png").read_bytes() == picture
    assert json.loads(page.download("#download-tiled", "map.tmj"))["orientation"] == "hexagonal"
    assert page.download("#download-art", "north-tiled.zip").startswith(b"PK")
    assert page.download("#download-mesh", "map.glb").startswith(b"glTF")
    page.shoot("6-painted")


def test_by_keyboard_at_a_tablet_s_width(daemon, page):
    keys = webdriver.Keys
    daemon.put("/v1/tilesets/north", pack(), priority="water,grass").ok()
    resize(page.browser, 820, 1180)
    page.open(daemon.url + "/#north")
    page.js("document.querySelector('#brushes :checked').focus()")
    page.press(keys.LEFT, keys.TAB, keys.UP, keys.SPACE)
    page.wait_for_text("#reasons", "water at 10, 6")
    page.shoot("7-tablet")
    page.browser.refresh()
    page.wait_for_picture()
    rows = json.loads(page.download("#download-map", "map.json"))["rows"]
    assert rows[6][9:12] == ["grass", "water", "grass"]

    page.js("document.querySelector('#paint-tab').focus()")
    page.press(keys.RIGHT)
    page.js("arguments[0].focus()", page.find('[data-key="NE grass transitions/n.png"]'))
    for expected in ["N", "E"], ["N"]:
        page.press(keys.TAB * ("E" in expected), keys.SPACE)
        wait_until(lambda: edges_of(daemon, "grass transitions/n.png") == expected)
        checked = json.dumps("E" in expected)
        page.find(f'[data-key="E grass transitions/n.png"][aria-checked={checked}]:focus')
    page.shoot("8-tablet-tiles")
    page.click("#paint-tab")
    page.click("#download-mesh")
    page.wait_for_text("#downloads .error", "square")


def test_errors_the_token_and_names_that_look_like_markup(start_daemon, page, tmp_path):
    daemon = start_daemon("--token", "s3cret")
    markup = "<img src=x onerror=alert(1)>"
    (tmp_path / "north.zip").write_bytes(zipped({path.replace("grass", markup): data
                                                 for path, data in pack_files().items()}))
    (tmp_path / "broken.zip").write_bytes(pack()[:200])
    page.open(daemon.url)
    page.drop(tmp_path / "north.zip")
    page.wait_for_text("#pack .error", "token")
    page.find("#token").send_keys("s3cret")
    page.drop(tmp_path / "broken.zip")
    page.wait_for_text("#pack .error", daemon.put("/v1/tilesets/x", pack()[:200],
                                                  headers={"Authorization": "Bearer s3cret"}).problem())
    page.shoot("9-error")
    page.js("arguments[0].hidden = false", page.js("return document.querySelector('#files')"))
    page.find("#files").send_keys(str(tmp_path / "north.zip"))
    page.wait_for_text("#cards", markup)
    for tab, place in ("#masks-tab", "#charts"), ("#paint-tab", "#brushes"):
        page.click(tab)
        page.wait_for_text(place, markup)
    assert page.texts("[onerror]") == []
    assert "s3cret" not in "".join(page.texts("code"))


def test_loose_files_on_a_slow_line_then_roles_and_removal(daemon, page, tmp_path):
    for path, data in pack_files().items():
        if path.startswith("grass"):
            (tmp_path / path.rpartition("/")[2]).write_bytes(data)
    (tmp_path / "notes.txt").write_bytes(bytes(400_000))
    page.open(daemon.url)
    page.find("#pack-name").send_keys("north")
    page.browser.set_network_conditions(latency=0, download_throughput=-1, upload_throughput=20_000)
    page.drop(*tmp_path.glob("*.png"), tmp_path / "notes.txt")
    wait_until(lambda: 0 < page.js("return document.querySelector('progress').value") < 1, "progress")
    page.shoot("10-progress")
    page.browser.delete_network_conditions()

    card = '[data-tile="tiles/n.png"]'
    page.find(f"{card} select").send_keys("l")
    page.wait_for_text(card, "Left out")
    page.shoot("11-left-out")
    page.find(f"{card} select").send_keys("o")
    page.click(f"{card}.corrected button")
    page.find(f"{card}:not(.corrected) svg")
    assert not daemon.get("/v1/tilesets/north/pack.json").json["tiles"]

    page.js("window.confirm = () => true")
    page.click("#remove")
    wait_until(lambda: page.texts("#tileset option") == ["demo"])
    daemon.get("/v1/tilesets/north").problem(404)
