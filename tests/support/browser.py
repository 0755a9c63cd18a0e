"""Drives the workbench in headless Chromium or Firefox. Set SCREENSHOTS to a folder to keep pictures."""
import contextlib
import json
import os
import shutil
import time

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput

PATIENCE = 120
PROGRAMS = {"chromium": ("chromium", "chromedriver"), "firefox": ("firefox-esr", "geckodriver")}
CHROMIUM_FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
                  "--disable-component-update", "--disable-sync", "--disable-dev-shm-usage"]
WATCH_FOR_ERRORS = """
    const note = (text) => sessionStorage.setItem("errors", (sessionStorage.getItem("errors") ?? "") + text + "\\n");
    addEventListener("error", (event) => note(event.error?.stack ?? event.message));
    addEventListener("unhandledrejection", (event) => note(event.reason + event.reason?.stack));"""
Keys = webdriver.Keys


def is_installed(name):
    return all(map(shutil.which, PROGRAMS[name]))


def launch(name, downloads):
    browser, driver = map(shutil.which, PROGRAMS[name])
    if name == "firefox":
        options = webdriver.FirefoxOptions()
        options.binary_location = browser
        options.add_argument("-headless")
        for key, value in {"folderList": 2, "dir": str(downloads), "alwaysOpenPanel": False}.items():
            options.set_preference(f"browser.download.{key}", value)
        service = webdriver.firefox.service.Service(driver, log_path=os.devnull)
        return webdriver.Firefox(options=options, service=service)
    options = webdriver.ChromeOptions()
    options.binary_location = browser
    for flag in CHROMIUM_FLAGS + ["--no-sandbox"] * (os.geteuid() == 0):
        options.add_argument(flag)
    chromium = webdriver.Chrome(options=options, service=webdriver.chrome.service.Service(driver))
    chromium.execute_cdp_cmd("Browser.setDownloadBehavior", {"behavior": "allow", "downloadPath": str(downloads)})
    return chromium


class Page:
    def __init__(self, browser, downloads):
        self.browser, self.downloads, self.js = browser, downloads, browser.execute_script
        self.is_chromium = browser.name != "firefox"

    def until(self, condition, what="the condition"):
        deadline = time.monotonic() + PATIENCE
        while not (result := condition()):
            assert time.monotonic() < deadline, f"gave up on {what}: {self.texts('#notice p')} {self.errors()}"
            time.sleep(0.02)
        return result

    def errors(self):
        return self.js("return location.protocol === 'http:' && sessionStorage.getItem('errors') || ''")

    def resize(self, width, height):
        outer = self.browser.get_window_size()
        inner = self.js("return [innerWidth, innerHeight]")
        self.browser.set_window_size(width + outer["width"] - inner[0], height + outer["height"] - inner[1])

    def open(self, url):
        self.browser.get("about:blank")
        self.browser.get(url)
        self._started()

    def reload(self):
        self.browser.refresh()
        self._started()

    def _started(self):
        self.js(WATCH_FOR_ERRORS)
        self.find("main > section")
        self.settle()

    def settle(self):
        """Waits until every change is made, and the board in view shows it."""
        self.until(lambda: self.browser.execute_async_script("""
            setTimeout(() => arguments[0](false), 2000);
            requestAnimationFrame(() => requestAnimationFrame(() => arguments[0](
              !document.querySelector('main[aria-busy=true]') && (!document.querySelector('#offline').hidden ||
              !document.querySelector('section:not([hidden]) .board:not([data-shows=art], [data-shows=flat])')))))
            """), "the page to settle")

    @contextlib.contextmanager
    def other_tab(self, url):
        """Yields a function that changes between the two."""
        first = self.browser.current_window_handle
        self.browser.switch_to.new_window("window")
        tabs = [self.browser.current_window_handle, first]
        self.resize(1366, 768)
        self.open(url)

        def switch():
            tabs.reverse()
            self.browser.switch_to.window(tabs[0])

        try:
            yield switch
        finally:
            self.browser.switch_to.window(next(tab for tab in tabs if tab != first))
            self.browser.close()
            self.browser.switch_to.window(first)

    def find(self, selector):
        shown = "return [...document.querySelectorAll(arguments[0])].find((e) => e.getClientRects().length)"
        return self.until(lambda: self.js(shown, selector), selector)

    def shows(self, selector):
        return self.js("return [...document.querySelectorAll(arguments[0])].some((e) => e.getClientRects().length)",
                       selector)

    def texts(self, selector):
        return self.js("return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)", selector)

    def wait_for_text(self, selector, part):
        self.until(lambda: part in "".join(self.texts(selector)), f"{part} in {selector}")

    def click(self, selector):
        self.js("arguments[0].scrollIntoView({block: 'nearest'})", self.find(selector))
        webdriver.ActionChains(self.browser, 0).click(self.find(selector)).perform()
        self.settle()

    def focus(self, selector):
        self.js("arguments[0].focus()", self.find(selector))

    def press(self, *keys, holding=()):
        actions = webdriver.ActionChains(self.browser, 0)
        for key in holding:
            actions.key_down(key)
        actions.send_keys(*keys)
        for key in holding:
            actions.key_up(key)
        actions.perform()
        self.settle()

    def type(self, selector, text):
        self.focus(selector)
        self.press("a", holding=[Keys.CONTROL])
        self.press(text)

    def choose(self, selector, value):
        self.js("arguments[0].value = arguments[1]; arguments[0].dispatchEvent(new Event('change', {bubbles: true}))",
                self.find(f'{selector}:has([value="{value}"])'), value)
        self.settle()

    def drop(self, *paths):
        """As from a file manager, or where the driver cannot do that, through the page's buttons."""
        if self.is_chromium:
            for step in "dragEnter", "dragOver", "drop":
                self.browser.execute_cdp_cmd("Input.dispatchDragEvent", {
                    "type": step, "x": 150, "y": 200,
                    "data": {"items": [], "files": [str(path) for path in paths], "dragOperationsMask": 1}})
        else:
            field = self.js("return document.querySelector(arguments[0])", "#folder" if paths[0].is_dir() else "#files")
            field.send_keys("\n".join(map(str, paths)))
        self.settle()

    def drag(self, *tracks, kind="mouse"):
        """Each track is a pointer's places in the window, with nothing reported between them."""
        builder = ActionBuilder(self.browser, mouse=PointerInput(kind, f"{kind} 0"))
        pointers = [builder.pointer_inputs[0]] + [builder.add_pointer_input(kind, f"{kind} 1") for _ in tracks[1:]]
        for pointer, track in zip(pointers, tracks):
            for index, (x, y) in enumerate(track):
                pointer.create_pointer_move(duration=0, x=round(x), y=round(y), origin="viewport")
                if index == 0:
                    pointer.create_pointer_down(button=0)
            pointer.create_pointer_up(0)
        builder.perform()
        self.settle()

    def on_board(self, across, down):
        """The place at these shares of the board in view."""
        box = self.js("return arguments[0].getBoundingClientRect().toJSON()", self.find(".board canvas"))
        return box["x"] + across * box["width"], box["y"] + down * box["height"]

    def download(self, button):
        """Returns the file's bytes, and removes it."""
        self.click(button)

        def finished():
            files = list(self.downloads.iterdir())
            return len(files) == 1 and files[0].suffix not in (".crdownload", ".part") and \
                not files[0].name.startswith(".") and files[0].stat().st_size and files[0]

        path = self.until(finished, f"the download of {button}")
        data = path.read_bytes()
        path.unlink()
        return data

    def document(self):
        return json.loads(self.download("#download-map"))

    def shoot(self, name):
        assert self.js("return [document.body, document.querySelector('main')]"
                       ".every((each) => each.scrollWidth <= each.clientWidth)"), "the page is too wide"
        if os.environ.get("SCREENSHOTS"):
            time.sleep(0.5)
            self.browser.save_screenshot(f"{os.environ['SCREENSHOTS']}/{self.browser.name}-{name}.png")
