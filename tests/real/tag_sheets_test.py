"""The tagger on real sheets. Its constants were chosen with these in view, so the bounds guard against
regressions and say little of unseen art."""
import pytest

from support.labelled_sheets import HAS_SHEETS, accuracy, real_sheets, shuffled, tag
from support.paths import WESNOTH_TERRAIN

needs_sheets = pytest.mark.skipif(not HAS_SHEETS, reason="needs the labelled sheets")
PORTRAITS = WESNOTH_TERRAIN.parent / "portraits/elves"


@needs_sheets
@pytest.mark.parametrize("told", [False, True])
def test_sheets_as_they_are_downloaded(told):
    right, wrong = accuracy(real_sheets(), told)
    assert right >= 0.95 and wrong <= 0.02


@needs_sheets
@pytest.mark.parametrize("told", [False, True])
def test_sheets_with_their_tiles_shuffled(told):
    right, wrong = accuracy(map(shuffled, real_sheets()), told)
    assert right >= 0.8 and wrong <= 0.06


@needs_sheets
def test_tiles_of_three_grounds_do_not_make_corner_sets_into_blobs():
    pairs, = (sheet for sheet in real_sheets() if sheet.name == "lpc/pairs.png")
    assert {found["scheme"] for found in tag(pairs.png)["sets"]} == {"corner"}


@pytest.mark.skipif(not PORTRAITS.exists(), reason="needs wesnoth-1.16-data")
def test_a_painting_has_no_terrain():
    paintings = sorted(PORTRAITS.glob("*.png"))[:6]
    assert [tag(path.read_bytes())["sets"] for path in paintings] == [[]] * 6
