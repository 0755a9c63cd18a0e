"""What hexworld keeps on disk, and all that may befall it."""
import json
import random
import resource
import shutil
import signal
import tarfile

import pytest

from support.paths import FIXTURES
from support.terminal import ENTER, ESC, Game, hexworld, save_file, state_folder, status, write_plain


@pytest.fixture
def plain(tmp_path):
    return write_plain(tmp_path)


def test_quitting_and_resuming_gives_the_same_game(plain):
    with Game("--map", plain) as game:
        game.press("w", "w", "e")
        pack = game.press("i").splitlines()[:19]
        game.press(ESC, "Q")
        assert game.wait_for_exit() == 0
    plain.unlink()
    with Game() as game:
        assert game.press("i").splitlines()[:19] == pack
        assert status() | {"seed": "plain.json", "turn": 3, "position": [31, 17]} == status()


def test_a_hangup_saves_and_exits(plain):
    with Game("--map", plain) as game:
        game.press("w", "w", "c")
        game.hang_up()
        assert game.wait_for_exit() == 0
    assert status()["turn"] == 2


def test_kill_9_loses_no_turn_that_was_shown(plain):
    chance = random.Random(1)
    Game("--map", plain).__exit__()
    for _ in range(12):
        with Game(emulate=False) as game:
            before = status()["turn"]
            shown = chance.randrange(4)
            game.press(*chance.choices("ws", k=shown))
            game.write(chance.choice("ws"))
            assert game.read(60)  # the first byte of that turn's frame
            game.write("wsws")
            game.kill()
        assert before + shown + 1 <= status()["turn"] <= before + shown + 5


def test_a_power_cut_that_tears_the_last_turns_keeps_the_game(plain):
    with Game("--map", plain) as game:
        game.press("w", "w")
        whole = save_file().stat().st_size
        game.press("w")
    torn = save_file().read_bytes()[:whole] + bytes(300)
    save_file().write_bytes(torn)
    with Game() as game:
        assert "damaged after turn 2" in game.text
        game.press(ENTER, "w")
    assert status()["turn"] == 3
    assert save_file().with_name("save-damaged").read_bytes() == torn


def test_play_goes_on_after_half_a_record(plain):
    with Game("--map", plain) as game:
        game.press("w", "w")
    save_file().write_bytes(save_file().read_bytes() + b"\x20\0\0\0\xdf")
    with Game() as game:
        assert "damaged" not in game.press("e")
    assert status()["turn"] == 3


@pytest.mark.parametrize("bytes_kept", [0, 5, -5])
def test_a_journal_whose_tail_was_cut_says_so(plain, bytes_kept):
    with Game("--map", plain) as game:
        game.press("w")
        end_of_turn = save_file().stat().st_size
        game.press("w")
        journal = save_file().read_bytes()
    cut = journal[:bytes_kept if bytes_kept < 0 else end_of_turn + bytes_kept]
    save_file().write_bytes(cut)
    assert "after turn 1" in hexworld("--status").stderr and status()["turn"] == 1
    with Game() as game:
        assert "damaged after turn 1" in game.text
    assert status()["turn"] == 1
    assert save_file().with_name("save-damaged").read_bytes() == cut


def test_the_first_release_killed_in_mid_record_still_has_a_status():
    save_file().parent.mkdir(parents=True)
    save_file().write_bytes((FIXTURES / "journal-1.save").read_bytes() + b"\x20\0\0\0\xdf")
    assert status()["turn"] == 3


def test_a_full_disk_is_reported_harms_nothing_and_is_recovered_from(plain):
    with Game("--map", plain) as game:
        game.press("w")
        saved = save_file().read_bytes()
        _, most = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE, (len(saved) + 10, most))
        assert "NOT SAVED" in game.press("w", "w")
        assert save_file().read_bytes() == saved
        assert "could not be saved" in game.press("Q")
        game.press("n")
        resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE, (most, most))
        assert "NOT SAVED" not in game.press("w")
    assert status()["turn"] == 4


def test_a_disk_full_from_the_start_leaves_the_old_save(plain):
    Game("--map", plain).__exit__()
    saved = save_file().read_bytes()
    with Game(prepare=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (len(saved), len(saved)))) as game:
        game.press("w", "Q", "y")
        assert game.wait_for_exit() == 1 and "not saved" in game.text
    assert save_file().read_bytes() == saved
    assert sorted(path.name for path in save_file().parent.iterdir()) == ["lock", "save", "trail"]


@pytest.mark.parametrize("state", ["waiting", "stopped", "blocked"])
def test_a_second_game_takes_the_save_over(plain, state):
    with Game("--map", plain) as first:
        first.press("w", "w")
        if state == "stopped":
            first.signal(signal.SIGSTOP)
        if state == "blocked":  # a half-open link: nobody reads what it writes
            first.block_output()
            first.write("c")
        with Game() as second:
            assert first.process.wait(60) == 0
            second.press("w")
            assert status()["turn"] == 3
        if state != "blocked":
            first.wait_for("taken over")
            assert first.is_restored()


@pytest.mark.parametrize("spoil, word", [
    (lambda save: save[:len(save) // 2], "damaged"),
    (lambda save: save[:999] + bytes([save[999] ^ 1]) + save[1000:], "damaged"),
    (lambda save: b"", "damaged"),
    (lambda save: save.replace(b"save 2\n", b"save 3\n", 1), "newer"),
])
def test_a_damaged_or_newer_save_is_reported_and_kept(plain, spoil, word):
    Game("--map", plain).__exit__()
    spoiled = spoil(save_file().read_bytes())
    save_file().write_bytes(spoiled)
    with Game("--seed", "other", size=(400, 24)) as game:
        assert game.wait_for_exit() == 1
        assert word in game.text and str(save_file()) in game.text
    assert word in hexworld("--status").stderr
    assert save_file().read_bytes() == spoiled


def test_a_living_character_is_replaced_only_when_the_player_agrees():
    with Game("--seed", "alpha") as game:
        game.press(".")
    with Game("--seed", "alpha") as game:
        assert "Abandon" not in game.text
    with Game("--seed", "beta") as game:
        assert "Abandon" in game.press(ENTER, "w", " ")
        game.press("n")
        assert (status()["seed"], status()["turn"]) == ("alpha", 1)
    with Game("--seed", "beta") as game:
        game.press("y")
        assert (status()["seed"], status()["turn"]) == ("beta", 0)
    assert len(list(save_file().parent.glob("morgue-*.txt"))) == 1


def test_free_mode_is_not_forced_on_a_saved_game():
    Game("--seed", "alpha").__exit__()
    with Game("--free") as game:
        assert "FREE MODE" not in game.press("n")
    with Game("--free") as game:
        assert "FREE MODE" in game.press("y")
    assert status()["free"] is True


def test_players_have_their_own_saves():
    Game("--seed", "alpha", "--player", "Zoë").__exit__()
    Game("--seed", "beta", "--player", "Bo").__exit__()
    assert status("--player", "ZOË")["seed"] == "alpha"
    assert status("--player", "BO")["seed"] == "beta"
    assert "no saved game" in hexworld("--status").stderr


@pytest.mark.parametrize("free", [False, True])
def test_an_ending_leaves_a_morgue_and_a_score_but_no_save(free):
    with Game("--seed", "alpha", "--player", "Ada", *["--free"] * free) as game:
        assert "The end" in game.press(".", ESC, "A", "y")
        assert not save_file("ada").exists()
        assert "New game" in game.press(ESC)
    [morgue] = save_file("ada").parent.glob("morgue-*.txt")
    assert "Ada" in morgue.read_text()
    assert ("Ada" in hexworld("--scores").stdout) != free


def test_a_damaged_score_table_is_set_aside_and_scoring_goes_on():
    state_folder().mkdir(parents=True)
    (state_folder() / "scores.json").write_text('{"version": 1, "scores": [')
    with Game("--seed", "alpha") as game:
        assert "gave up" in game.press(ESC, "A", "y")
        assert "New game" in game.press(ESC)
    assert (state_folder() / "scores.json.damaged").read_text() == '{"version": 1, "scores": ['
    assert "gave up" in hexworld("--scores").stdout


def test_the_first_formats_still_open():
    save_file().parent.mkdir(parents=True)
    shutil.copyfile(FIXTURES / "journal-1.save", save_file())
    shutil.copyfile(FIXTURES / "scores-1.json", state_folder() / "scores.json")
    assert status() | {"seed": "plain.json", "turn": 3, "position": [31, 17]} == status()
    with Game() as game:
        assert "Ada" in game.press("w", ESC, "h")
        game.press(ESC, "A", "y")
    scores = json.loads((state_folder() / "scores.json").read_text())["scores"]
    assert [score["name"] for score in scores] == ["Ada", "Zoë", "Wanderer"]


def test_each_mode_is_scored_apart(plain):
    for mode in "harsh", "gentle":
        with Game("--map", plain, "--mode", mode, "--player", mode + "_one") as game:
            assert f"({mode})" in game.press("w", ESC)
            assert f"Best {mode} games" in game.press("A", "y")
    lines = hexworld("--scores").stdout.splitlines()
    assert [line.split()[0] for line in lines] == ["harsh:", "1.", "gentle:", "1."]
    assert "harsh_one" in lines[1]


@pytest.mark.parametrize("name, seed, turn, position", [
    ("early", "alpha", 125, [40, 45]), ("winter", "beta", 733, [18, 43]), ("late", "gamma", 955, [14, 46])])
def test_a_released_journal_goes_on_as_a_gentle_game(name, seed, turn, position):
    save_file().parent.mkdir(parents=True)
    shutil.copyfile(FIXTURES / "saves" / f"{name}-1.journal", save_file())
    assert status() | {"seed": seed, "turn": turn, "position": position} == status()
    with Game() as game:
        game.press(".")
        assert f"{seed} (gentle)" in game.press(ESC)
    assert status()["turn"] == turn + 1


@pytest.mark.parametrize("files", ["palette", "sprites", "ground", "transitions", "coasts", "ground transitions",
                                   "palette sprites ground transitions coasts"])
def test_a_theme_copied_from_the_first_release_still_draws(plain, tmp_path, files):
    with tarfile.open(FIXTURES / "theme-1.tar.xz") as theme:
        for name in files.split():
            (tmp_path / f"{name}.json").write_bytes(theme.extractfile(f"{name}.json").read())
    with Game("--map", plain, "--data", tmp_path) as game:
        assert "@" in game.press("w"), game.text
    assert status()["position"] == [30, 19]
