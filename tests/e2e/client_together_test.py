"""The daily world, watching, replays and ruins, among players who share a state folder."""
import json
import shutil
import signal

from support.paths import FIXTURES, HEXWORLD
from support.terminal import (ENTER, ESC, Game, Terminal, hexworld, save_file, state_folder, status, visit,
                              write_config, write_plain)

RIGHT = "\x1b[C"


def player(name, *arguments, **options):
    return Game("--player", name, *arguments, **options)


def watcher(name, *arguments, **options):
    return Terminal([HEXWORLD, "--watch", name, *arguments], **options)


def abandon(game):
    assert "The end" in game.press(ESC, "A", "y")


def clock(screen):
    return screen.text.splitlines()[0].rstrip()[-5:]


def test_the_daily_world_is_everyones_and_only_a_first_try_is_scored(today):
    for name, arguments in ("Ada", ["--daily"]), ("Bo", []):
        with player(name, *arguments) as game:
            assert "one scored try" in " ".join(game.press(*["d"] * (not arguments)).split())
            assert status("--player", name)["seed"] == today
        with player(name, "--daily") as game:
            abandon(game)
            assert "Best daily games" in game.text
    for arguments in ["--daily"], ["--seed", today]:
        with player("Ada", *arguments) as game:
            game.press("R")
            abandon(game)
            assert "not scored" in game.text
    table = hexworld("--daily", "--scores").stdout
    assert table.count("Ada") == table.count("Bo") == 1 and "No game" in hexworld("--scores").stdout
    with player("Cy") as game:
        assert all(word in game.press("h") for word in ("Today", "Ada", "Bo"))
    assert hexworld("--daily", "--export-map").stdout == hexworld("--seed", today, "--export-map").stdout


def test_the_daily_world_cannot_be_scouted(today):
    with player("Ada", "--seed", today, "--free") as game:
        abandon(game)
        game.press(ESC, "d")
        abandon(game)
        assert "not scored" in game.text
        assert "not yet come" in game.press(ESC, "e", "daily-9999-01-01", ENTER)
    assert hexworld("--daily", "--mode", "gentle").returncode == 2


def test_a_watcher_follows_at_their_own_size_and_colours_and_changes_nothing(tmp_path):
    far = write_plain(tmp_path, villages=[{"name": "Unseen", "at": [2, 2]}])
    with player("Ada", "--map", far) as ada, watcher("ADA", "--ascii", size=(120, 40)) as bo:
        bo.wait_for("Watching Ada").wait_for("Skills")
        assert bo.output.isascii() and "Skills" not in ada.text
        saved = save_file("ada").read_bytes()
        bo.write("wRm")
        bo.wait_for("Messages").write(ENTER + "--")
        assert save_file("ada").read_bytes() == saved and not save_file().parent.exists()
        ada.press("R")
        bo.wait_until(lambda: clock(bo) == clock(ada) == " 9 am")
        assert "Unseen" not in bo.text
        abandon(ada)
        bo.wait_for("Ada gave up").write(ESC)
        assert bo.wait_for_exit() == 0 and bo.is_restored()


def test_a_watcher_who_is_stuck_does_not_hold_the_game_up(tmp_path):
    with player("Ada", "--map", write_plain(tmp_path)) as ada, watcher("Ada") as bo:
        bo.wait_for("Watching Ada").process.send_signal(signal.SIGSTOP)
        ada.press(*"wsws" * 5, "R")
        assert status("--player", "Ada")["turn"] == 21
        bo.process.send_signal(signal.SIGCONT)
        bo.wait_until(lambda: clock(bo) == clock(ada))


def test_the_title_lists_live_games_but_not_those_that_have_stopped():
    with player("Ada", "--seed", "alpha"), player("Bo", "--seed", "beta") as bo:
        bo.kill()
        with player("Cy") as cy:
            assert "Playing now" in cy.text and "Ada" in cy.text and "Bo" not in cy.text
            cy.write("\x1b[F" + ENTER)
            cy.wait_for("Watching Ada").write(ESC)
            cy.wait_for("New game")
        with watcher("Bo") as late:
            assert late.wait_for_exit() == 1 and "Bo is not playing" in late.text


def test_a_player_turns_watchers_away_for_later_games_too():
    with player("Ada", "--seed", "alpha") as ada, watcher("Ada") as bo:
        bo.wait_for("Watching Ada")
        ada.press(ESC, "o", ESC, "R")
        assert clock(bo.wait_for("closed the game")) == " 8 am"
    write_config("watchers = no")
    with player("Cy", "--seed", "alpha"):
        write_config("")
        with player("Ada"), player("Bo") as bo:
            assert "Nobody else is playing" in bo.press("v")


def test_todays_world_is_neither_watched_nor_replayed_before_it_is_tried(today):
    with player("Ada", "--daily") as ada:
        abandon(ada)
        ada.press(ESC, "d")
        with watcher("Ada", "--player", "Bo") as bo:
            assert bo.wait_for_exit() == 1 and "try it yourself" in bo.text and b"Health" not in bo.output
        with player("Bo") as bo:
            assert "try it yourself" in bo.press("h", ENTER)
            bo.press(ENTER, ESC, "d")
            with watcher("Ada", "--player", "Bo") as again:
                again.wait_for("Watching Ada")
            assert bo.process.poll() is None


def test_a_replay_tells_a_game_that_spanned_two_sittings(tmp_path):
    with Game("--map", write_plain(tmp_path, villages=[{"name": "Oakham", "at": [30, 15]}])) as game:
        game.press(*"wwww")
    with Game() as game:
        game.press(*"ss")
        abandon(game)
        game.write("r")
        game.wait_for("Oakham").wait_for("Wanderer gave up").write(ESC)
        game.wait_for("The end").press(ESC, "h")
        game.write(ENTER + " " + RIGHT)
        game.wait_for("Oakham")
    [path] = save_file().parent.glob("replay-*.json")
    story = json.loads(path.read_text())["replay"]["story"]
    assert [y for x, y in (entry for entry in story if isinstance(entry, list))] == [20, 19, 18, 17, 16, 17, 18]
    assert not (save_file().parent / "trail").exists()
    for spoil, word in (lambda: path.write_text('{"rows": [["grass"]]}'), "cannot be read"), (path.unlink, "no longer"):
        spoil()
        with Game() as game:
            assert word in game.press("h", ENTER)


def camps():
    return json.loads((state_folder() / "ruins.json").read_text())["camps"]


def new_unnamed_world(game):
    """The names in the world's save, after which the game is given up."""
    assert "Health" in game.press("n", ENTER)
    saved = save_file("bo").read_bytes()
    abandon(game)
    game.press(ESC)
    return saved


def test_a_camp_turns_up_once_in_a_later_unnamed_world_and_in_no_other():
    write_config("pace = 0")
    with player("Ada", "--seed", "alpha") as ada:
        for _ in range(200):
            if b'"built"' in (save_file("ada").parent / "trail").read_bytes():
                break
            ada.press(ENTER)
        abandon(ada)
    [camp] = camps()
    assert camp["name"] == "Ada" and 1 <= len(camp["goods"]) <= 3 and max(camp["goods"].values()) <= 4
    for number, arguments in enumerate([["--daily"], *(["--seed", seed] for seed in "abcdef")]):
        with player(f"p{number}", *arguments):
            assert b"Ada's camp" not in save_file(f"p{number}").read_bytes()
    with player("Bo") as bo:
        assert any(b"Ada's camp" in new_unnamed_world(bo) for _ in range(40))
    assert camps() == []


def test_a_visitor_keeps_their_layout():
    with visit("ada") as ada:
        assert "vi" in ada.press("x")
    with visit("ada", "--daily") as ada:
        assert "ykubjn walk" in ada.press("Ada", ENTER)


def test_the_first_formats_of_playing_together_still_open():
    shutil.copytree(FIXTURES / "together-1", state_folder())
    for path in [state_folder(), *state_folder().rglob("*")]:  # the source may be read-only
        path.chmod(0o700)
    with player("Ada") as ada:
        assert "no" in [line for line in ada.press(ESC).splitlines() if "Others may watch" in line][0]
        ada.press("o", ESC)
        live = save_file("ada").parent / "live.json"
        assert json.loads(live.read_text()) == json.loads((FIXTURES / "together-1/players/ada/live.json").read_text())
        abandon(ada)
        ada.write("r" + " " + RIGHT)
        ada.wait_for("Oakham")
    with player("Bo") as bo:
        assert "daily-2027-01-04" in bo.press("h", "\t", "\t")
        bo.write("\t\t" + ENTER + " " + RIGHT)
        bo.wait_for("Oakham").write(ESC)
        bo.wait_for("Scores").press(ESC)
        assert any("Zoë's camp".encode() in new_unnamed_world(bo) for _ in range(40))
