"""Where the tests and benchmarks find things. make sets these; by hand, run from the build folder."""
import os
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("BUILD_DIR", ".")).resolve()
OUTSIDE = Path(os.environ.get("OUTSIDE_FILES", SOURCE / "../shared/data")).resolve()  # Chromium refuses ".."
FIXTURES = SOURCE / "tests/fixtures"
HEXWORLD = BUILD / "hexworld"
AUTOTILED = BUILD / "autotiled"
SANITIZED = bool(os.environ.get("SANITIZERS"))

WESNOTH_TERRAIN = Path("/usr/share/games/wesnoth/1.16/data/core/images/terrain")
FREECIV = Path("/usr/share/games/freeciv")
