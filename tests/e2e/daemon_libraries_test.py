"""The two slow libraries are loaded only by the commands that use them."""
import json
import os
import re

import pytest

from support.daemon import autotiled
from support.daemon_samples import HEXES, pack
from support.paths import BUILD


@pytest.fixture
def without_them(tmp_path):
    """An environment in which the loader finds two empty files in their place."""
    sonames = re.findall(r'_SONAME "(.*)"', (BUILD / "config.h").read_text())
    assert len(sonames) == 2
    for soname in sonames:
        (tmp_path / soname).touch()
    return {**os.environ, "LD_LIBRARY_PATH": str(tmp_path)}


@pytest.mark.parametrize("operation", ["resolve", "render", "mesh"])
def test_a_command_on_plain_files_needs_neither(without_them, operation):
    document = json.dumps(HEXES).encode()
    assert (autotiled(operation, "-", stdin=document, env=without_them).stdout
            == autotiled(operation, "-", stdin=document).stdout)


@pytest.mark.parametrize("words", [("scan", "-"), ("serve", "--listen", "127.0.0.1:0")])
def test_a_library_that_is_needed_and_missing_is_named(without_them, words):
    done = autotiled(*words, stdin=pack(), env=without_them, check=False)
    assert done.returncode == 127 and b"libarchive.so" in done.stderr and not done.stdout
