import contextlib

import pytest

from support.daemon import Daemon


@pytest.fixture(autouse=True)
def scratch_home(tmp_path, monkeypatch):
    """No test may touch the real user's saves, tilesets or settings."""
    home = tmp_path / "home"
    home.mkdir()
    monkeypatch.setenv("HOME", str(home))
    for kind in "CONFIG", "DATA", "STATE", "CACHE":
        monkeypatch.delenv(f"XDG_{kind}_HOME", raising=False)
    return home


@pytest.fixture
def start_daemon(tmp_path):
    """Starts servers that share one state folder, and checks that each stops cleanly."""
    with contextlib.ExitStack() as running:
        yield lambda *flags, **more: running.enter_context(Daemon(tmp_path / "state", *flags, **more))


@pytest.fixture
def daemon(start_daemon):
    return start_daemon()
