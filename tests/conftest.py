import pytest


@pytest.fixture(autouse=True)
def scratch_home(tmp_path, monkeypatch):
    """No test may touch the real user's saves, tilesets or settings."""
    home = tmp_path / "home"
    home.mkdir()
    monkeypatch.setenv("HOME", str(home))
    for kind in "CONFIG", "DATA", "STATE", "CACHE":
        monkeypatch.delenv(f"XDG_{kind}_HOME", raising=False)
    return home
