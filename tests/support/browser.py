"""Drives the workbench in headless Chromium or Firefox. Set SCREENSHOTS to a folder to keep pictures.

Two rules keep the tests from racing the page. An element is found and used in one script, and is never
handed to a test. And each action returns only once the page has had its last event, and has then settled.
"""
import contextlib
import json
import os
import shutil
import time
import urllib.parse

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput

PATIENCE = 120
PROGRAMS = {"chromium": ("chromium", "chromedriver"), "firefox": ("firefox-esr", "geckodriver")}
CHROMIUM_FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
                  "--disable-component-update", "--disable-sync", "--disable-dev-shm-usage"]
WATCH = """
    const note = (text) => sessionStorage.setItem("errors", (sessionStorage.getItem("errors") ?? "") + text + "\\n");
    addEventListener("error", (event) => note(event.error?.stack ?? event.message));
    addEventListener("unhandledrejection", (event) => note(event.reason + event.reason?.stack));
    window.heard = {};
    for (const type of ["change", "drop", "keyup", "pointerdown", "pointerup"])
      addEventListener(type, () => (heard[type] = (heard[type] ?? 0) + 1), true);"""
# A board is drawn a frame after its change, and may ask for more when it is laid out: hence three frames.
IS_SETTLED = """
    const [answer, main] = [arguments[0], document.querySelector("main")];
    const isQuiet = () => main.getAttribute("aria-busy") === "false" && (!document.querySelector("#offline").hidden ||
      !document.querySelector("section:not([hidden]) .board:not([data-shows=art], [data-shows=flat])"));
    const watcher = new MutationObserver(() => main.getAttribute("aria-busy") === "true" && end(false));
    const end = (result) => { watcher.disconnect(); answer(result); };
    const look = (frames) => (isQuiet() && frames ? requestAnimationFrame(() => look(frames - 1)) : end(isQuiet()));
    watcher.observe(main, {attributeFilter: ["aria-busy"]});
    setTimeout(() => end(false), 10000);
    look(3);"""
FORGET = """
    localStorage.clear();
    sessionStorage.clear();
    const remove = ({name}) => new Promise((resolve) => (indexedDB.deleteDatabase(name).onsuccess = resolve));
    indexedDB.databases().then((all) => Promise.all(all.map(remove))).then(() => arguments[0]());"""
NAME_PICKED_FILES = """
    const name = (file, index) => Object.defineProperty(file, "webkitRelativePath", {value: arguments[0][index]});
    document.querySelector("#files").addEventListener("change", ({target}) => [...target.files].forEach(name),
                                                      {capture: true, once: true});"""
SHOWN = "[...document.querySelectorAll(arguments[0])].find((each) => each.getClientRects().length)"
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
        self.servers = set()
        browser.set_script_timeout(PATIENCE)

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
        self.until(lambda: self.js("return [innerWidth, innerHeight]") == [width, height], "the window's size")

    def leave(self):
        """Ends a test. The next starts with empty storage, even if its server has had this one's port."""
        self.browser.get("about:blank")
        self.servers.clear()

    def open(self, url):
        server = urllib.parse.urljoin(url, "/")
        if server not in self.servers:
            self.servers.add(server)
            self.browser.get(server + "workbench/icon.svg")
            self.browser.execute_async_script(FORGET)
        self.browser.get("about:blank")
        self.browser.get(url)
        self._started()

    def reload(self):
        self.browser.refresh()
        self._started()

    def _started(self):
        self.js(WATCH)
        self.wait_for("main > section")
        self.settle()

    def settle(self):
        """Waits until every change is made, and all that is in view shows it."""
        self.until(lambda: self.browser.execute_async_script(IS_SETTLED), "the page to settle")

    @contextlib.contextmanager
    def sending(self, event, count=1):
        """Around a call to the driver, which may return before the page has had the events."""
        self.js("heard = {}")
        yield
        self.until(lambda: self.js(f"return heard.{event} >= {count}"), f"the {event} event")
        self.settle()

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

    def read(self, selector, expression, *values):
        """Waits for an element to show, and evaluates the expression, in which it is called `it`."""
        script = f"const it = {SHOWN}, values = [...arguments].slice(1); return it && [({expression}) ?? null]"
        return self.until(lambda: self.js(script, selector, *values), selector)[0]

    def wait_for(self, selector):
        self.read(selector, "true")

    def shows(self, selector):
        return self.js(f"return Boolean({SHOWN})", selector)

    def box(self, selector):
        return self.read(selector, "it.getBoundingClientRect().toJSON()")

    def texts(self, selector):
        return self.js("return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)", selector)

    def wait_for_text(self, selector, part):
        self.until(lambda: part in "".join(self.texts(selector)), f"{part} in {selector}")

    def middle_of(self, selector):
        self.read(selector, "it.scrollIntoView({block: 'nearest'})")
        self.settle()
        box = self.box(selector)
        middle = round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)
        assert self.read(selector, "it.contains(document.elementFromPoint(...values))", *middle), "it is covered"
        return middle

    def click(self, selector):
        self.drag([self.middle_of(selector)])

    @contextlib.contextmanager
    def holding_mouse_on(self, selector):
        down, up = (ActionBuilder(self.browser, mouse=PointerInput("mouse", "mouse 0"), duration=0) for _ in range(2))
        down.pointer_action.move_to_location(*self.middle_of(selector)).pointer_down()
        with self.sending("pointerdown"):
            down.perform()
        yield
        up.pointer_action.pointer_up()
        with self.sending("pointerup"):
            up.perform()

    def focus(self, selector):
        self.read(selector, "it.focus()")
        self.settle()

    def press(self, *keys, holding=()):
        actions = webdriver.ActionChains(self.browser, 0)
        for key in holding:
            actions.key_down(key)
        actions.send_keys(*keys)
        for key in holding:
            actions.key_up(key)
        with self.sending("keyup", len("".join(keys)) + len(holding)):
            actions.perform()

    def type(self, selector, text):
        self.focus(selector)
        self.press("a", holding=[Keys.CONTROL])
        self.press(text)

    def choose(self, selector, value):
        self.read(f'{selector}:has([value="{value}"])',
                  "it.value = values[0], it.dispatchEvent(new Event('change', {bubbles: true}))", value)
        self.settle()

    def pick(self, *paths):
        """Through the page's button, whose hidden field lasts as long as the page.

        Firefox's driver takes no folder ("File not found"), so a folder's files are given one by one,
        each with the path that a picker of folders would have put on it.
        """
        if paths[0].is_dir():
            top, paths = paths[0].parent, sorted(path for path in paths[0].rglob("*") if path.is_file())
            self.js(NAME_PICKED_FILES, [str(path.relative_to(top)) for path in paths])
        with self.sending("change"):
            self.browser.find_element("id", "files").send_keys("\n".join(map(str, paths)))

    def drop(self, *paths):
        """As from a file manager, which only Chromium's driver can do."""
        if not self.is_chromium:
            return self.pick(*paths)
        data = {"items": [], "files": [str(path) for path in paths], "dragOperationsMask": 1}
        with self.sending("drop"):
            for step in "dragEnter", "dragOver", "drop":
                self.browser.execute_cdp_cmd("Input.dispatchDragEvent", dict(type=step, x=150, y=200, data=data))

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
        with self.sending("pointerup", len(tracks)):
            builder.perform()

    def on_board(self, across, down):
        """The place at these shares of the board in view."""
        box = self.box(".board canvas")
        return box["x"] + across * box["width"], box["y"] + down * box["height"]

    def download(self, button):
        """Returns the file's bytes, and removes it."""
        self.click(button)

        def finished():
            """Firefox keeps the file's place with an empty one."""
            files = list(self.downloads.iterdir())
            if len(files) != 1 or files[0].suffix in (".crdownload", ".part") or files[0].name.startswith("."):
                return None
            with contextlib.suppress(FileNotFoundError):
                return files[0].stat().st_size and files[0]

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
            self.browser.save_screenshot(f"{os.environ['SCREENSHOTS']}/{self.browser.name}-{name}.png")
