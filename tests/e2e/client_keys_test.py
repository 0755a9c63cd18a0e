"""Nothing that the player did not mean is played, and every screen follows their keys."""
import pytest

from support.key_player import press_highlighted
from support.terminal import ENTER, ESC, Game, hexworld, status, write_config, write_plain

SENTENCE = "the quick brown fox was seen at dawn\nand Quit early"
LAYOUTS = {"qwerty": "qweasd", "vi": "ykubjn", "azerty": "azeqsd", "colemak": "qwfars"}


@pytest.fixture
def plain(tmp_path):
    return write_plain(tmp_path)


def paste(text):
    return f"\x1b[200~{text}\x1b[201~"


@pytest.mark.parametrize("pieces", [[ESC, "[A"], [ESC, "OA"], ["\x1b[", "A"]])
def test_an_arrow_that_the_link_splits_is_still_a_step(plain, pieces):
    """Each piece waits until the game has done all that it will with the one before."""
    with Game("--map", plain) as game:
        assert "Abandon" not in game.press(*pieces) and "for good" not in game.text
        assert status()["position"] == [30, 19]


def test_a_split_arrow_neither_ends_a_search_nor_leaves_the_editor(plain):
    with Game("--map", plain) as game:
        assert "Search: flint" in game.press("c", "/", "flit", ESC, "[D", "n")
    with Game("--edit", plain) as editor:
        assert "30,19 grass" in editor.press(ESC, "[A") and "Leave" not in editor.text
        editor.press(ESC, ENTER)
        assert editor.wait_for_exit() == 0


@pytest.mark.parametrize("rest", ["[A", "[<0;20;5M", "[12;40R", "[200~sad\x1b[201~", "P1$r0m\x1b\\"])
def test_the_late_end_of_a_sequence_is_never_played(plain, rest):
    with Game("--map", plain) as game:
        game.press("c", ESC, rest)
        assert status()["turn"] == 0 and "for good" not in game.text


@pytest.mark.parametrize("text", [paste(SENTENCE), paste("w"), paste("w\x1b[A\x03\r"), SENTENCE])
@pytest.mark.parametrize("opened", ["", "i", " ", ESC, "x"])
def test_a_paste_is_not_played(plain, text, opened):
    with Game("--map", plain) as game:
        assert b"\x1b[?2004h" in game.output
        game.press(opened, text)
        assert status()["turn"] == 0 and game.process.poll() is None
        assert opened or "Pasted text" in game.text
        game.write("\x03")
        assert game.wait_for_exit() == 0 and b"\x1b[?2004l" in game.output


def test_a_paste_goes_into_a_field_but_not_into_the_editor(plain):
    with Game() as game:
        assert "misty heron" in game.press("e", paste("misty heron\n"))
        game.press(ENTER, ENTER)
        assert status()["seed"] == "misty heron"
        assert "Search: flint" in game.press("c", paste("flint"))
    with Game("--edit", plain) as editor:
        assert "unsaved" not in editor.press(paste(SENTENCE), SENTENCE)


EDITS = ["\x1b[D", "\x1b[C", "\x1b[H", "\x1b[F", "\x1b[3~", "\x1b[2~", "\x1b[A", "\x1b[B", "\x1b[5~", "\t", "\x1b[Z",
         "\x01", "\x05", "\x17", "\x0b", "\x1b[1;5D", "\x1bb", "\x1b\x7f", "\x1bd", "\x1bOP"]


def test_no_editing_key_ends_the_typing(plain):
    with Game("--map", plain, "--free") as game:
        for key in EDITS:
            assert "Search: " in game.press("c", "/", "s", key, "\x05", "qwa") and "qwa" in game.text, repr(key)
            game.press(ESC, ESC)
        assert status()["turn"] == 0


def test_a_field_is_edited_as_a_shells_line_is():
    with Game() as game:
        game.press("e", "é-bd x", "\x17", "\x7f", "\x1b[D", "c", "\x1b[H", "\x1b[3~", "a", "\x1b[F", "e", ENTER, ENTER)
        assert status()["seed"] == "a-bcde"


@pytest.mark.parametrize("layout, keys", LAYOUTS.items())
def test_a_layout_is_followed_on_the_map_in_panels_and_in_the_editor(plain, layout, keys):
    write_config(f"layout = {layout}")
    north, south = keys[1], keys[4]
    assert hexworld("--print-config").stderr == ""
    with Game("--map", plain) as game:
        assert f"{keys} walk" in game.text
        for key, position in zip(keys, [[29, 19], [29, 18], [30, 18], [29, 18], [29, 19], [30, 20]]):
            game.press(key)
            assert status()["position"] == position
        game.press(ESC)
        first = game.cursor_line()
        game.press(south)
        assert "How to play" in game.cursor_line()
        game.press(north)
        assert game.cursor_line() == first
        assert "The end" not in game.press("A", *keys.replace("n", ""))
    with Game("--edit", plain) as editor:
        assert "30,19 forest" in editor.press(north, " ")
        undo = editor.text.split(" undo")[0][-1]
        assert undo not in keys and "30,19 grass" in editor.press(undo)


def test_a_panels_letter_gives_way_to_a_walking_key(plain):
    write_config("key.south = p")
    with Game("--map", plain) as game:
        assert "P pin" in game.press("c")
        first = game.cursor_line()
        assert "Craft" in game.press("p") and game.cursor_line() != first
        assert "Craft" not in game.press("P")


def test_a_clash_is_reported_and_the_editor_finds_another_key(plain):
    write_config("key.north = k\nkey.north-east = u")
    said = hexworld("--print-config").stderr
    assert "k now means north, which leaves skills with no key" in said and "leaves edit-undo with Ctrl-U" in said
    with Game("--map", plain) as game:
        assert "k now means north" in " ".join(game.text.split())
    with Game("--edit", plain) as editor:
        assert "k now means north" in editor.text and "30,20 grass" in editor.press(" ", "\x15")


def test_a_layout_that_a_printed_config_overrides_is_reported():
    write_config(hexworld("--print-config").stdout.replace("qwerty", "vi"))
    assert "override layout = vi" in hexworld("--print-config").stderr


def test_a_held_enter_answers_no_question():
    write_config("pace = 0")
    with Game("--seed", "alpha") as game:
        assert any(" pick" in game.text for _ in range(200) if press_highlighted(game))
        turn = status()["turn"]
        assert " pick" in game.press(ENTER * 30) and status()["turn"] == turn
        press_highlighted(game)
        assert "Enter choose" in game.text and press_highlighted(game) == ENTER
        assert "Enter choose" not in game.text


def test_a_held_enter_does_not_work_the_player_to_death(plain):
    with Game("--map", plain) as game:
        assert any("famished" in game.press("R").lower() for _ in range(200))
        turn = status()["turn"]
        assert "You are famished. Go on" in game.press(ENTER * 30) and status()["turn"] == turn
        assert "You are famished. Go on" not in game.press("y")
