"""Bash completion, which reads the programs' own --help."""
import subprocess

import pytest

from support.paths import BUILD, SOURCE


@pytest.mark.parametrize("line, offered", [
    ("autotiled re", "resolve render"),
    ("autotiled --dae", "--daemon"),
    ("autotiled mesh --clo", "--closed"),
    ("autotiled resolve --fallback ", "compose nearest skip"),
    ("autotiled resolve --format = tm", "tmj tmx"),
    ("autotiled resolve ma", ""),
    ("hexworld --export", "--export-map"),
    ("hexworld --colors d", "direct")])
def test_what_is_offered(line, offered):
    program, *words = line.split(" ")
    script = f'''. "{SOURCE}/contrib/completion/{program}"; COMP_WORDS=("$0" "$@") COMP_CWORD=$#
                 _{program} "$0" "${{COMP_WORDS[-1]}}" "${{COMP_WORDS[-2]}}"; echo "${{COMPREPLY[*]}}"'''
    assert subprocess.check_output(["bash", "-c", script, BUILD / program, *words], text=True) == offered + "\n"
