import contextlib
import os
import socket
import time

import pytest

from support.daemon import Daemon


def pytest_sessionfinish(session):
    """With NO_SKIPS=1, absent data or an absent peer fails the run."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("NO_SKIPS") and reporter.stats.get("skipped"):
        reporter.write_line("\nNO_SKIPS is set, so the tests that were skipped count as failures.")
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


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
def today():
    """The daily world's seed. It waits out the day's last minutes, so that no test runs past midnight."""
    while time.time() % 86400 > 86400 - 180:
        time.sleep(1)
    return time.strftime("daily-%Y-%m-%d", time.gmtime())


@pytest.fixture
def port():
    """A loopback port that is kept for this test. Only a server that names it can listen there."""
    with socket.socket() as holder:
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind(("127.0.0.1", 0))
        yield holder.getsockname()[1]


@pytest.fixture
def start_daemon(tmp_path):
    """Starts servers that share one state folder, and checks that each stops cleanly."""
    with contextlib.ExitStack() as running:
        yield lambda *flags, **more: running.enter_context(Daemon(tmp_path / "state", *flags, **more))


@pytest.fixture
def daemon(start_daemon):
    return start_daemon()
