"""hexworld --edit, through its screen, and the files that it writes."""
import json
import resource
import signal

import pytest

from support.terminal import ENTER, ESC, Game, hexworld, status, write_config, write_plain

TAB = "\t"


def terrains(path):
    document = json.loads(path.read_text())
    return {(x, y): document["legend"][symbol]
            for y, row in enumerate(document["rows"]) for x, symbol in enumerate(row)}


def cells_of(path, terrain):
    return {cell for cell, name in terrains(path).items() if name == terrain}


def test_a_blank_map_is_painted_saved_and_played(tmp_path):
    path = tmp_path / "new.json"
    with Game("--edit", path) as editor:
        assert "48,32 grass, height 1, spawn" in editor.text
        assert "48,30 forest" in editor.press("ww> <")
        assert "height 3" in editor.press(TAB + "  ")
        assert "road" in editor.press(TAB + "d" + ENTER + "sss" + ENTER)
        assert "berries" in editor.press(TAB + " ")
        assert "10 copper" in editor.press(TAB + " ")
        assert "Village 1" in editor.press(TAB + "ddd ")
        assert "grass, height 1, spawn" in editor.press("[sss ")
        assert "unsaved" in editor.text and not path.exists()
        assert "Saved" in editor.press("S") and "unsaved" not in editor.text
        editor.press("Q")
        assert editor.wait_for_exit() == 0 and editor.is_restored()
    document = json.loads(path.read_text())
    assert len(cells_of(path, "forest")) == 7
    assert document["heights"][30][48] == 3
    assert document["paths"]["road"] == [[49, y] for y in range(30, 34)]
    assert document["props"] == {"berries": [[49, 33]]}
    assert document["veins"] == [{"ore": "copper", "amount": 10, "at": [49, 33]}]
    assert document["villages"] == [{"name": "Village 1", "at": [52, 35]}]
    assert [file.name for file in tmp_path.glob("new*")] == ["new.json"]
    with Game("--map", path) as game:
        game.press("w", "Q")
        assert game.wait_for_exit() == 0
    assert status()["position"] == [52, 37]


def test_a_seed_starts_from_its_world_but_never_replaces_a_file(tmp_path):
    path = tmp_path / "seeded.json"
    with Game("--edit", path, "--seed", "alpha") as editor:
        assert "Save the changes" in editor.press("Q")
        editor.press("y")
        assert editor.wait_for_exit() == 0
    assert json.loads(path.read_text()) == json.loads(hexworld("--seed", "alpha", "--export-map").stdout)
    refused = hexworld("--edit", path, "--seed", "beta")
    assert refused.returncode == 1 and "exists" in refused.stderr


def test_a_stroke_or_a_fill_is_one_step_to_undo(tmp_path):
    path = write_plain(tmp_path)
    with Game("--edit", path) as editor:
        editor.press(ENTER + "www" + ENTER, "d]f", "S")
        assert len(cells_of(path, "pine")) == 60 * 40 - 4
        assert "unsaved" in editor.press("u")
        assert "unsaved" not in editor.press("U")
        assert "Nothing to redo" in editor.press("U")
        editor.press("uS")
        assert cells_of(path, "forest") == {(30, y) for y in range(17, 21)} and not cells_of(path, "pine")
        assert "Nothing to undo" in editor.press("uu")


def test_the_mouse_chooses_drags_and_takes(tmp_path):
    path = write_plain(tmp_path)
    with Game("--edit", path, "--colors", "256") as editor:
        x, y = editor.player()
        row = next(i for i, line in enumerate(editor.text.splitlines()) if " sand" in line)
        assert "► sand" in editor.click(70, row)
        editor.press(f"\x1b[<0;{x + 1};{y - 1}M\x1b[<32;{x + 1};{y - 7}M\x1b[<0;{x + 1};{y - 7}m", "S")
        assert cells_of(path, "sand") == {(30, y) for y in range(16, 20)}
        assert "► grass" in editor.click(x + 8, y, button=2)
        editor.press("uS")
        assert not cells_of(path, "sand")


def test_what_the_game_does_not_know_is_kept(tmp_path):
    extras = {"author": {"name": "Zoë", "tags": [1, 2.5]}, "origin": [-7, 3], "spawn": [0, 9],
              "paths": {"rail": [[1, 5]]}, "villages": [{"name": "Oak", "at": [5, 9], "mayor": "Ann"}]}
    path = write_plain(tmp_path, **extras)
    path.chmod(0o640)
    link = tmp_path / "link.json"
    link.symlink_to(path)
    with Game("--edit", link) as editor:
        assert "0,9 forest" in editor.press(" ")
        editor.press("S")
    document = json.loads(path.read_text())
    assert {key: document[key] for key in extras} == extras
    assert cells_of(path, "forest") == {(7, 6)}
    assert link.is_symlink() and path.stat().st_mode & 0o777 == 0o640


def test_a_resize_keeps_coordinates_and_unknown_keys_and_can_be_undone(tmp_path):
    villages = [{"name": "Oak", "at": [28, 18], "mayor": "Ann"}, {"name": "Far", "at": [55, 5]}]
    path = write_plain(tmp_path, villages=villages, props={"flint": [[29, 20], [58, 1]]}, author="Zoë",
                       water=[[None] * 59 + [2]] * 40)
    with Game("--edit", path) as editor:
        editor.press("S")
        before = json.loads(path.read_text())
        assert "give a size" in editor.press("R", "\x15", "900x9", ENTER)
        assert "cut off 1 named place" in editor.press("\x15", "45x50+5-2", ENTER)
        assert "30,20 forest" in editor.press(" ")
        editor.press("S")
        after = json.loads(path.read_text())
        assert after["origin"] == [-5, 2] and (len(after["rows"][0]), len(after["rows"])) == (45, 50)
        assert cells_of(path, "forest") == {(35, 18)} and len(cells_of(path, "grass")) == 45 * 50 - 1
        assert (after["villages"], after["props"], after["author"]) == (villages[:1], {"flint": [[29, 20]]}, "Zoë")
        assert len(after["water"]) == 50
        with Game("--map", path):
            assert status()["position"] == [30, 20]
        assert "30,20 grass" in editor.press("uu")
        editor.press("S")
        assert json.loads(path.read_text()) == before
        editor.press("UUS")
    assert json.loads(path.read_text()) == after


def test_a_place_is_renamed_and_keeps_its_other_keys(tmp_path):
    path = write_plain(tmp_path, villages=[{"name": "Oak", "at": [30, 17], "mayor": "Ann"}])
    with Game("--edit", path) as editor:
        assert "no village or site" in editor.press("r")
        assert "needs a name" in editor.press("ww", "r", "\x15", ENTER)
        assert "Qué Sable" in editor.press("Qué able", *["\x1b[D"] * 4, "S", ENTER)
        assert "Oak" in editor.press("u")
        editor.press("US")
    assert json.loads(path.read_text())["villages"] == [{"name": "Qué Sable", "at": [30, 17], "mayor": "Ann"}]


def test_a_boat_a_hazard_and_the_den_are_placed_and_met_in_play(tmp_path):
    path = write_plain(tmp_path, sites=[{"kind": "ruin", "at": [33, 21]}])
    with Game("--edit", path) as editor:
        assert "moored on water" in editor.press(TAB * 2, "]]]]", "s ")
        assert "river, boat" in editor.press("[[[ ", "]]] ")
        assert "belongs to a site" in editor.press("] ") and ", hazard" in editor.press("d ")
        assert "den" in editor.press(TAB * 3, "]", "w" * 9, " ").splitlines()[-2]
        editor.press("S")
    document = json.loads(path.read_text())
    assert document["props"] == {"boat": [[30, 21]], "hazard": [[31, 21]]} and document["den"] == [31, 12]
    with Game("--map", path) as game:
        assert any(" den" in game.press("w", "m") + game.press(ESC) for _ in range(6))


def test_leaving_asks_first_and_can_discard(tmp_path):
    path = write_plain(tmp_path)
    before = path.read_bytes()
    with Game("--edit", path) as editor:
        assert "Save the changes" in editor.press(" Q")
        assert "Save the changes" not in editor.press(ESC)
        editor.press("Qn")
        assert editor.wait_for_exit() == 0
    assert path.read_bytes() == before


def test_another_program_s_change_is_not_overwritten_unasked(tmp_path):
    path = write_plain(tmp_path)
    with Game("--edit", path) as editor:
        theirs = write_plain(tmp_path, note="theirs").read_bytes()
        assert "Something else has changed" in editor.press(" S")
        editor.press("n")
        assert path.read_bytes() == theirs
        assert "Saved" in editor.press("Sy")
    assert cells_of(path, "forest")


def test_a_failed_save_is_reported_and_harms_nothing(tmp_path):
    def limit_files():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    path = write_plain(tmp_path)
    before = path.read_bytes()
    with Game("--edit", path, prepare=limit_files) as editor:
        assert "Not saved" in editor.press(" Qy") and editor.process.poll() is None
    assert path.read_bytes() == before and len(list(tmp_path.glob("plain*"))) == 1


def test_a_hangup_keeps_unsaved_work_beside_the_file(tmp_path):
    path = write_plain(tmp_path)
    before = path.read_bytes()
    for name in ("plain.json.unsaved", "plain.json.unsaved2"):
        with Game("--edit", path) as editor:
            editor.press(*["n"] * ("Restore it?" in editor.text), ENTER + "w")
            editor.hang_up()
            editor.wait_for_exit()
        assert cells_of(tmp_path / name, "forest") == {(30, 19), (30, 20)}
    assert path.read_bytes() == before


def hang_up_after(keys, *arguments):
    with Game("--edit", *arguments) as editor:
        editor.press(*keys)
        editor.hang_up()
        assert editor.wait_for_exit() == 1


@pytest.mark.parametrize("name", ["plain.json", "n" * 250 + ".json"])
def test_unsaved_work_is_offered_until_it_is_saved(tmp_path, name):
    path = write_plain(tmp_path).rename(tmp_path / name)
    hang_up_after([" "], path)
    hang_up_after(["y", "w "], path)
    assert len(list(tmp_path.rglob("*.unsaved*"))) == 1
    with Game("--edit", path) as editor:
        assert "Unsaved work" in editor.press("w ") and "Unsaved work" not in editor.press("n")
        editor.press("S")
    with Game("--edit", path) as editor:
        assert "30,20 forest" in editor.press(ENTER) and not cells_of(path, "forest")
        editor.press("S")
    assert cells_of(path, "forest") == {(30, 19), (30, 20)} and not list(tmp_path.rglob("*.unsaved*"))


def test_a_map_that_was_never_saved_is_offered_and_the_offer_can_be_deleted(tmp_path):
    hang_up_after([" "], tmp_path / "new.json")
    with Game("--edit", tmp_path / "new.json") as editor:
        assert "new.json.unsaved" in editor.text and "48,32 grass" in editor.press("X")
    assert not list(tmp_path.glob("new*"))


def test_the_largest_map_full_of_ore_survives_a_hangup(tmp_path):
    path = write_plain(tmp_path, rows=["." * 512] * 512)
    hang_up_after([TAB * 4, "f"], path)
    with Game("--edit", path) as editor:
        assert "10 copper" in editor.press("y", "www")
    assert (tmp_path / "plain.json.unsaved").read_text().count("copper") == 512 * 512


@pytest.mark.parametrize("link", ["closed", "dead"])
def test_a_slow_disk_is_waited_for(tmp_path, link):
    """The alarm that ends the wait for a link comes before the work is written, as on a slow disk."""
    path = write_plain(tmp_path, rows=["." * 256] * 256)
    with Game("--edit", path) as editor:
        editor.press(TAB * 4, "f")
        if link == "dead":
            editor.block_output()
        else:
            editor.hang_up()
        for number in signal.SIGSTOP, signal.SIGHUP, signal.SIGALRM, signal.SIGCONT:
            editor.signal(number)
        assert editor.wait_for_exit() == 1
    assert (tmp_path / "plain.json.unsaved").read_text().count("copper") == 256 * 256


@pytest.mark.parametrize("text, cause", [
    ('{"rows": [', "line 1"),
    ('{"rows": [["lava"]]}', "lava"),
    ('{"grid": "square", "rows": [["grass"]]}', "grid"),
])
def test_a_bad_file_is_named_and_left_alone(tmp_path, text, cause):
    path = tmp_path / "bad.json"
    path.write_text(text)
    done = hexworld("--edit", path)
    assert done.returncode == 1 and "bad.json" in done.stderr and cause in done.stderr
    assert path.read_text() == text


def test_a_missing_folder_is_refused_at_the_start(tmp_path):
    done = hexworld("--edit", tmp_path / "nowhere" / "map.json")
    assert done.returncode == 1 and "No such file" in done.stderr


def test_help_fits_the_smallest_screen_and_the_game_s_keys_are_obeyed(tmp_path):
    write_config("key.north = k\n")
    with Game("--edit", write_plain(tmp_path), "--ascii", size=(64, 20)) as editor:
        text = editor.press("?")
        assert all(words in text for words in ("Editor keys", "narrower brush", "pan right", '"none"'))
        assert text.isascii()
        assert "30,19 grass" in editor.press(" k")
