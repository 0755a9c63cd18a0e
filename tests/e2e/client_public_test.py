"""The bounds on what the visitors of a public server keep on its disk."""
from support.terminal import ENTER, ESC, state_folder, visit, write_config


def begin(visitor, name="Ada"):
    visitor.press("n")
    while "Your name" not in visitor.text:
        visitor.press(ENTER)
    assert "Health" in visitor.press("\x15", name, ENTER)


def abandon(visitor):
    assert "The end" in visitor.press(ESC, "A", "y")
    visitor.press(ESC)


def seated():
    return sorted(path.read_text().split()[-1] for path in state_folder().glob("visitors/*/key"))


def test_a_key_keeps_only_its_newest_records():
    with visit("ada") as ada:
        [folder] = state_folder().glob("visitors/*")
        for number in range(40):
            (folder / f"morgue-1999-{number:02}.txt").write_text("an old game")
        (folder / "save-damaged").write_bytes(bytes(600 << 10))
        (folder / "save.tmp-00000001").write_text("left by a kill")
        for _ in range(12):
            begin(ada)
            abandon(ada)
    names = [path.name for path in folder.iterdir()]
    assert len([name for name in names if name.startswith(("morgue", "replay", "save"))]) <= 21
    assert "morgue-1999-00.txt" not in names and "save.tmp-00000001" not in names
    assert len([name for name in names if name.startswith("morgue-2")]) >= 5
    assert sum(path.stat().st_size for path in folder.iterdir()) < 800 << 10


def test_a_full_server_frees_unused_seats_but_never_a_living_game():
    write_config("seats = 3")
    with visit("living") as living:
        begin(living)
    with visit("gone") as gone:
        begin(gone)
        abandon(gone)
    with visit("present") as present, visit("new"):
        assert seated() == ["living", "new", "present"]
        with visit("late") as late:
            assert late.wait_for_exit() == 1 and "server is full" in late.text
        begin(present)
        with visit("living") as living:
            assert "Health" in living.press(".") and "NOT SAVED" not in living.text
    assert seated() == ["living", "new", "present"]
