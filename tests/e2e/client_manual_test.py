"""hexworld's command line, its config file, and the manual that must agree with both."""
import codecs
import json
import os
import re

import pytest

from support.paths import BUILD, SOURCE
from support.terminal import Game, Terminal, hexworld, status, write_config, write_plain

MANUAL = (SOURCE / "man/hexworld.6").read_text()


def section(title):
    return MANUAL.split(f".Sh {title}\n")[1].split("\n.Sh ")[0]


def test_the_manual_lists_the_options_of_help():
    helped = re.findall(r"^  --([a-z-]+)( [A-Z]+)?", hexworld("--help").stdout, re.M)
    listed = re.findall(r"^\.It Fl -([a-z-]+)(?: Ar( [a-z]+))?$", MANUAL, re.M)
    assert len(helped) > 10 and listed == [(name, value.lower()) for name, value in helped]


def test_the_manual_lists_the_keys_and_settings_of_the_tables():
    printed = hexworld("--print-config").stdout
    bound = [(keys.strip('"'), name, text) for text, name, keys in re.findall(r"# (.*)\nkey\.(\S+) = (.*)", printed)]
    listed = re.findall(r'^\.It Li "\\&(.*)" Ta Ic (\S+) Ta "(.*)"$', MANUAL, re.M)
    assert len(bound) > 30 and listed == bound
    assert re.findall(r"^\.It Ic (\w+)$", section("CONFIGURATION"), re.M) == re.findall(r"^(\w+) =", printed, re.M)


def test_the_manuals_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = re.findall(r"^\$ (.*)", MANUAL.replace(r"\(aq", "'"), re.M)
    assert len(examples) > 5
    for example in examples:
        with Terminal(["sh", "-c", example], env={"PATH": f"{BUILD}:{os.environ['PATH']}"}) as shell:
            shell.wait_until(lambda: shell.process.poll() is not None or "help" in shell.text)
            if shell.process.poll() is None:
                shell.write("\x03")
            assert shell.wait_for_exit() == 0, f"{example}\n{shell.text}"


@pytest.mark.parametrize("arguments, cause", [
    (["--sede", "x"], 'unknown option "sede"; the nearest is "seed"'),
    (["-x"], 'unknown option "x"'),
    (["--seed"], "seed: it needs a value"),
    (["alpha"], 'unexpected argument "alpha"'),
    (["--colors", "7"], 'option colors: "7" is not one of'),
    (["--seed", "a\x1b[2J"], "control characters"),
    (["--seed", "x" * 200], "127 bytes"),
    (["--player", "../../x"], "option player: a name"),
    (["--player", "a/b"], "option player: a name"),
    (["--player", "a\x1b[31m"], "option player: a name"),
    (["--player", "a\u202eb"], "option player: a name"),
    (["--player", ""], "1 to 20"),
    (["--export-map"], "needs --seed"),
    (["--status", "--autoplay"], "--autoplay cannot go with --status"),
    (["--public", "--edit", "x"], "--public cannot go with --edit"),
    (["--public", "--map", "x"], "--public cannot go with"),
])
def test_a_mistake_on_the_command_line_is_named(arguments, cause):
    done = hexworld(*arguments)
    assert done.returncode == 2 and cause in done.stderr and "\x1b" not in done.stderr


def test_a_bad_map_or_folder_is_named_before_any_save_is_touched(tmp_path):
    (tmp_path / "bad.json").write_text('{"rows": [["grass", "lava"]]}')
    for arguments, cause in [(["--map", tmp_path / "bad.json"], "bad.json: .*lava"),
                             (["--map", tmp_path / "none.json"], "none.json: No such file"),
                             (["--data", tmp_path / "nowhere"], "nowhere: No such file")]:
        done = hexworld(*arguments)
        assert done.returncode == 1 and re.search(cause, done.stderr)
    assert not (tmp_path / "home/.local").exists()


def test_an_exported_world_plays_as_a_map(tmp_path):
    exported = hexworld("--seed", "alpha", "--export-map").stdout
    (tmp_path / "alpha.json").write_text(exported)
    assert hexworld("--map", tmp_path / "alpha.json", "--export-map").stdout == exported
    with Game("--map", tmp_path / "alpha.json"):
        assert status()["position"] == json.loads(exported)["spawn"]


def test_data_files_replace_the_built_in_ones(tmp_path):
    (tmp_path / "items.json").write_text("[1, 2")
    done = hexworld("--data", tmp_path, "--seed", "alpha", "--autoplay")
    assert done.returncode == 1 and "items.json" in done.stderr


def test_autoplay_reports_a_whole_game_and_saves_nothing(tmp_path):
    result = json.loads(hexworld("--seed", "alpha", "--autoplay").stdout)
    assert result["outcome"] in ("won", "died") and result["turns"] > 100 and result["ore"] in (True, False)
    assert (result["ending"] is None) == (result["outcome"] != "won")
    assert not (tmp_path / "home/.local").exists()


def test_rebound_keys_act_and_show_in_the_hints(tmp_path):
    write_config("key.north = k\nkey.craft = F2")
    with Game("--map", write_plain(tmp_path)) as game:
        assert "F2 craft" in game.text
        assert "does nothing" in game.press("k", "w")
        assert status()["position"] == [30, 19]
        assert "Craft" in game.press("\x1bOQ")


@pytest.mark.parametrize("spelling", [
    codecs.BOM_UTF8 + b"pace = 5\r\n\r\nkey.craft = C F2\r\n",
    "pace=5\nkey.craft=C F2".encode("utf-16"),
    b"  PACE = 5  \n# a note\nKey.Craft = \"C f2\"\n",
])
def test_a_config_file_is_read_as_people_save_it(spelling):
    write_config(spelling)
    printed = hexworld("--print-config").stdout
    assert "pace = 5\n" in printed and "key.craft = C F2\n" in printed


@pytest.mark.parametrize("config", ["", "key.craft = # = k\nmouse = no", "key.craft = 'c # \"'"])
def test_the_printed_config_reads_back_unchanged(config):
    write_config(config)
    printed = hexworld("--print-config").stdout
    write_config(printed)
    assert hexworld("--print-config").stdout == printed


@pytest.mark.parametrize("line, cause", [
    ("key.crafts = c", 'nearest is "craft"'),
    ("key.craft = Hyper-C", '"Hyper-C" is not a key'),
    ("key.craft = Ctrl-Z", "cannot be rebound"),
    ("key.craft = Ctrl-H", "Backspace"),
    ("key.craft = ctrl-j", "Enter"),
    ("layout = dvorak", "qwerty, vi"),
    ("pace = fast", "milliseconds"),
    ("colour = 8", "not one of"),
])
def test_a_mistake_in_the_config_is_named_with_its_line(line, cause):
    path = write_config(f"mouse = no\n{line}\n")
    done = hexworld("--print-config")
    assert done.returncode == 1 and f"{path}: line 2" in done.stderr and cause in done.stderr
