"""hexworld on different terminals, and on a bad link."""
import random
import re
import signal
from pathlib import Path

import pytest

from support.paths import HEXWORLD
from support.terminal import ESC, REDRAW, Game, Terminal, hexworld, status, write_config, write_plain

TERMS = ["xterm-256color", "tmux-256color", "screen", "linux", "vt100"]
SGR = re.compile(rb"\x1b\[([0-9;]*)m")


@pytest.mark.parametrize("term", TERMS)
def test_plays_and_leaves_the_terminal_as_it_was(term):
    with Game("--seed", "alpha", env={"TERM": term}) as game:
        assert all(word in game.text for word in ("@", "Day 1", "Health", "Goal", "? help"))
        assert (game.screen.cursor.x, game.screen.cursor.y) == game.player()
        for key, title in zip("?icbkpm ", "Help Pack Craft Build Skills How Messages Here".split()):
            assert re.search(f"[┌+][─-] {title}", game.press(key)), game.text
            assert not game.screen.cursor.hidden
            assert "@" in game.press(ESC)
        game.write("Q")
        assert game.wait_for_exit() == 0
        assert game.is_restored() and not game.screen.cursor.hidden
        assert game.screen.cursor.attrs.bg == "default"
        assert b"\x1b]4" not in game.output and b"\x1b]P" not in game.output, "the palette was altered"
        assert game.output.count(b"?1000h") == game.output.count(b"?1000l")


@pytest.mark.parametrize("term", [*TERMS, "teken", "hurd", "cons25"])
def test_a_screen_drawn_by_changes_and_scrolls_equals_one_drawn_afresh(term):
    write_config("pace = 0")
    chance = random.Random(term)
    with Game("--seed", "alpha", "--free", env={"TERM": term}) as game:
        for _ in range(6):
            game.press(*chance.choices("ooHJKLqweasd", k=4), chance.choice("ci?"), ESC)
            game.press(*chance.sample("HJKL", 3))
            drawn = game.cells()
            game.press(REDRAW)
            assert game.cells() == drawn


def colour_kinds(output):
    codes = b";" + b";".join(SGR.findall(output)) + b";"
    codes, direct = re.subn(rb"(?<=;)[34]8;2;\d+;\d+;\d+;", b"", codes)
    codes, indexed = re.subn(rb"(?<=;)[34]8;5;\d+;", b"", codes)
    found = {"direct": direct, "256": indexed, "16": re.search(rb";(9|10)[0-7];", codes),
             "8": re.search(rb";[34][0-7];", codes)}
    return next((kind for kind, present in found.items() if present), "none")


@pytest.mark.parametrize("arguments, env, kind", [
    ([], {}, "256"),
    ([], {"COLORTERM": "truecolor"}, "direct"),
    ([], {"TERM": "screen-256color", "COLORTERM": "truecolor"}, "256"),
    ([], {"TERM": "screen"}, "8"),
    ([], {"TERM": "linux"}, "8"),
    ([], {"TERM": "vt100"}, "none"),
    ([], {"TERM": "xterm-ghostty"}, "direct"),
    ([], {"TERM": "xterm-kitty"}, "direct"),
    ([], {"TERM": "foot"}, "direct"),
    ([], {"TERM": "no-such-terminal"}, "256"),
    ([], {"TERM": None}, "256"),
    ([], {"NO_COLOR": "1"}, "none"),
    ([], {"LANG": "C"}, "none"),
    ([], {"LC_ALL": "en_US.ISO-8859-1"}, "none"),
    ([], {"LANG": "xx_YY.utf8"}, "256"),
    (["--ascii"], {}, "none"),
    (["--colors", "16"], {}, "16"),
    (["--colors", "8"], {}, "8"),
    (["--colors", "Direct"], {"NO_COLOR": "1"}, "direct"),
])
def test_colours_suit_the_terminal(arguments, env, kind):
    with Game("--seed", "alpha", *arguments, env=env) as game:
        assert "@" in game.text
        game.press("c")
        assert colour_kinds(game.output) == kind
        assert game.output.isascii() == (kind == "none")


def test_colour_asked_for_in_a_c_locale_comes_without_unicode():
    with Game("--seed", "alpha", "--colors", "256", env={"LANG": "C"}) as game:
        assert "@" in game.text and "Craft" in game.press("c")
        assert game.output.isascii() and colour_kinds(game.output) == "256"


def test_no_cell_leans_on_the_terminals_own_background():
    with Game("--seed", "alpha") as game:
        assert all(game.screen.buffer[y][x].bg != "default" for y in range(24) for x in range(80))


def test_a_terminal_with_wide_blocks_gets_ascii():
    with Game("--seed", "alpha") as game:
        assert not game.text.isascii()
        assert game.press("\x1b[2;3R").isascii()


@pytest.mark.parametrize("answers, kind", [
    (["\x1bP1+r524742=382F382F38\x1b\\"], "direct"),
    (["\x1bP0+r\x1b\\\x1bP1$r0m\x1b\\\x1b[2;2R", "\x1bP1$r0;48:2::1:2:3m\x1b\\\x1b[9;9R"], "direct"),
    (["\x1bP1+r524742=2D31\x1b\\\x1bP1$r0m\x1b\\\x1b[2;2R",
      "\x1bP1$r0;48;5;16m\x1b\\\x1b[9;9R"], "256"),
    (["\x1b[2;2R"], "256"),
])
def test_the_terminal_is_asked_about_direct_colour_but_not_waited_for(answers, kind):
    with Game("--seed", "alpha") as game:
        assert "@" in game.text and b"\x1bP$qm" in game.output and colour_kinds(game.output) == "256"
        game.press(*answers[:-1])
        assert (b"48;2;1;2;3m" in game.output) == (len(answers) > 1)
        game.screen.write_process_input = game.write
        game.press(answers[-1], "c")
        game.output.clear()
        assert "@" in game.press(ESC) and colour_kinds(game.output) == kind and status()["turn"] == 0


def test_a_window_taller_than_the_canvas_gets_its_scroll_region_back():
    with Game("--seed", "alpha", size=(80, 250)) as game:
        game.write("Q")
        assert game.wait_for_exit() == 0 and game.screen.margins in (None, (0, 249))


@pytest.mark.parametrize("colours", ["16", "8"])
def test_nothing_is_bright_black_which_solarized_hides(colours):
    write_config("pace = 0")
    with Game("--seed", "alpha", "--free", "--colors", colours, size=(120, 50)) as game:
        game.press(*"oooo-+h", "z", *"RRRRRRRRRRRRRR", "c", ESC)
        assert not any({b"90", b"100"} & set(codes.split(b";")) for codes in SGR.findall(game.output))
        cells = [cell for row in game.cells() for cell in row if not isinstance(cell, str)]
        assert colours == "16" or not any(cell.bold and cell.fg == cell.bg == "black" for cell in cells)


def test_the_menu_changes_the_colours():
    with Game("--seed", "alpha") as game:
        assert game.press(ESC, "c", "c", "c", ESC).isascii()


@pytest.mark.parametrize("term", ["xterm-256color", "screen", "vt100"])
def test_arrows_and_the_number_pad_work_in_every_spelling(term, tmp_path):
    north, south, east, west = (0, -1), (0, 1), (1, 0), (-1, 0)
    steps = [("\x1b[A", north), ("\x1bOA", north), ("\x1b[B", south), ("\x1bOB", south), ("\x1b[C", east),
             ("\x1bOD", west), ("\x1bOx", north), ("\x1bOr", south), ("8", north), ("\x1bOs", east),
             ("\x1b[1~", west), ("\x1b[6~", east), ("q", west)]
    with Game("--map", write_plain(tmp_path), env={"TERM": term}) as game:
        x, y = 30, 20
        for keys, (right, down) in steps:
            game.press(keys)
            x, y = x + right, y + down
            assert status()["position"] == [x, y], repr(keys)


def test_unknown_sequences_are_not_taken_for_commands(tmp_path):
    with Game("--map", write_plain(tmp_path)) as game:
        before = game.text
        assert game.press("\x1bw", "\x1b]11;rgb:0/0/0\a", "\x1b[1;9d", "\x1b[?62;22c",
                          "\x1bOa", "\x1b[I", b"\xff\xc3") == before
        assert status()["turn"] == 0


def test_escape_is_not_held_back_for_the_users_escdelay():
    with Game("--seed", "alpha", env={"ESCDELAY": "600000"}) as game:
        assert "Save and quit" in game.press(ESC)


def test_resizing_works_in_a_panel_and_a_small_window_says_so():
    with Game("--seed", "alpha") as game:
        game.press("c")
        for size in (120, 40), (64, 20), (300, 90):
            game.resize(*size)
            lines = game.settle().text.splitlines()
            assert "Craft" in game.text and "Enter make" in lines[-1]
        game.resize(50, 10)
        assert "too small" in game.press(ESC, "w")
        game.resize(1, 1)
        game.settle().resize(80, 24)
        assert "Craft" in game.settle().text
        assert status()["turn"] == 0


def test_suspend_hands_the_terminal_back_and_resume_redraws():
    script = f"set -m; '{HEXWORLD}' --seed alpha; echo stopped $?; read line; fg; echo ended $?"
    with Terminal(["bash", "-c", script]) as shell:
        shell.wait_for("Health").write("\x1a")
        shell.wait_for(f"stopped {128 + signal.SIGTSTP}")
        assert shell.is_restored() and "Health" not in shell.text
        shell.write("\n")
        shell.wait_for("Health").write("c")
        shell.wait_for("Craft").write("\x03")
        shell.wait_for("ended 0")
        assert shell.is_restored()


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT, signal.SIGABRT])
def test_a_signal_restores_the_terminal(number):
    with Game("--seed", "alpha") as game:
        game.signal(number)
        assert game.wait_for_exit() == (-number if number == signal.SIGABRT else 0)
        assert game.is_restored() and not game.screen.cursor.hidden


def test_nothing_runs_between_keys():
    def switches():
        return re.findall(r"ctxt_switches:\s*(\d+)", Path(f"/proc/{game.process.pid}/status").read_text())
    with Game("--seed", "alpha") as game:
        before = switches()
        assert not game.read(0.3)
        assert switches() == before


def test_a_held_key_builds_no_backlog_on_a_slow_link(tmp_path):
    """After the terminal's first answer nothing gets through, though writes go on succeeding."""
    with Game("--map", write_plain(tmp_path), size=(160, 50)) as game:
        game.press("\x1b[2;2R")
        start = len(game.output)
        for keys in ["6+", "6-"] * 10:
            game.write(keys)
            game.settle(for_good=False)
        assert game.output.count(b"\x1b[6n", start) in (1, 2), "frames went on piling up"
        game.screen.write_process_input = game.write
        game.press("\x1b[9;9R" * game.output.count(b"\x1b[6n", start))
        assert status()["turn"] > 1, "the keys did not act"
        drawn = game.cells()
        game.press(REDRAW)
        assert game.cells() == drawn


def test_without_a_usable_terminal_it_says_why():
    done = hexworld("--seed", "alpha")
    assert done.returncode == 1 and "needs a terminal" in done.stderr
    with Game(env={"TERM": "dumb"}) as game:
        assert game.wait_for_exit() == 1 and "cannot move its cursor" in game.text
