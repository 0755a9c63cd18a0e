"""Fixtures for the tests of the workbench."""
import pytest

pytest.importorskip("selenium.webdriver")
from support.browser import Keys, Page, is_installed, launch  # noqa: E402
from support.daemon_samples import pack  # noqa: E402

__all__ = ["NORTH", "Keys", "browser", "north", "open_map", "page", "rows_of", "undo", "redo"]

NORTH = "/v1/tilesets/north"


# Debian has Firefox but no driver for it, so it is used only where one has been found.
@pytest.fixture(scope="module", params=["chromium", *filter(is_installed, ["firefox"])])
def browser(request, tmp_path_factory):
    if not is_installed(request.param):
        pytest.skip("needs chromium and chromium-driver")
    downloads = tmp_path_factory.mktemp("downloads")
    with launch(request.param, downloads) as launched:
        yield Page(launched, downloads)


@pytest.fixture
def page(browser):
    browser.resize(1366, 768)
    yield browser
    errors = browser.errors()
    browser.leave()
    assert errors == ""


@pytest.fixture
def north(daemon):
    """A daemon with a small square pack called north."""
    daemon.put(NORTH, pack(), priority="water,grass").ok()
    return daemon


def open_map(page, folder, text):
    (folder / "level.json").write_text(text)
    page.drop(folder / "level.json")
    page.wait_for_text("#notice", "Opened level.json")
    page.click("#dismiss")


def rows_of(document):
    """Of names, whichever form the document has."""
    legend = document.get("legend")
    return [[cell if legend is None or cell is None else legend[cell] for cell in row] for row in document["rows"]]


def undo(page):
    page.press("z", holding=[Keys.CONTROL])


def redo(page):
    page.press("z", holding=[Keys.CONTROL, Keys.SHIFT])
