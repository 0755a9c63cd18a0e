"""hexworld inside the real tmux and GNU screen shows what it shows on a bare terminal."""
import shutil
import tempfile

import pytest

from support.paths import HEXWORLD
from support.terminal import Game, Terminal

KEYS = ["L", "J", "H", "K", "K", "+", "w", "\x1b[B", "c", "\x1b[B"]


@pytest.mark.parametrize("program", ["tmux", "screen"])
def test_the_same_screens_after_each_key(program, tmp_path):
    if not shutil.which(program):
        pytest.skip(f"needs {program}")
    arguments = ["--seed", "alpha", "--colors", "256"]
    (tmp_path / "rc").write_text("set -g status off\n" if program == "tmux" else "startup_message off\n")
    with tempfile.TemporaryDirectory() as sockets:  # a socket's path must be short
        host = {"tmux": ["tmux", "-u", "-S", f"{sockets}/s", "-f", tmp_path / "rc", "new"],
                "screen": ["screen", "-U", "-c", tmp_path / "rc"]}[program]
        env = {"SCREENDIR": sockets, "TMUX": None, "STY": None}
        with Game(*arguments, "--player", "bare") as bare, \
                Terminal([*host, HEXWORLD, *arguments], env=env, answers=True) as hosted:
            try:
                for key in KEYS:
                    hosted.wait_until(lambda: hosted.text == bare.text, f"\n{bare.text}\nbefore {key!r}")
                    hosted.write(key)
                    bare.press(key)
            finally:
                hosted.write("\x03")
            assert hosted.wait_for_exit() == 0
