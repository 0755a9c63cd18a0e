"""Files that are written: whole or not at all, and otherwise as they were."""
import json
import os

from support.daemon import autotiled
from support.daemon_samples import fill_the_disk
from support.packs import as_json, noise_map
from support.painted_sheets import island_sheet

MAP = as_json(noise_map("odd-q", ["water", "grass"], 40, 40))


def resolve_to(path, **more):
    return autotiled("resolve", "-", "-o", path, stdin=MAP, **more)


def test_a_write_that_fails_leaves_the_old_file_and_no_litter(tmp_path):
    old = tmp_path / "home/out.json"
    old.write_text("old")
    done = resolve_to(old, check=False, preexec_fn=fill_the_disk)
    assert done.returncode != 0 and b"out.json" in done.stderr
    assert old.read_text() == "old" and list(old.parent.iterdir()) == [old]


def test_a_file_keeps_its_owner_its_mode_and_the_links_to_it(tmp_path):
    target, link = tmp_path / ("long" * 63), tmp_path / "link"
    link.symlink_to(target.name)
    resolve_to(link, umask=0o027)
    assert target.stat().st_mode & 0o777 == 0o640
    owner = (1234, 5678) if os.geteuid() == 0 else (os.geteuid(), os.getegid())
    target.write_text("old")
    os.chown(target, *owner)
    target.chmod(0o664)
    resolve_to(link)
    status = target.stat()
    assert (status.st_uid, status.st_gid, status.st_mode & 0o777) == (*owner, 0o664)
    assert link.is_symlink() and json.loads(target.read_text())["width"] == 40


def test_the_art_that_is_read_is_never_replaced(tmp_path):
    art = island_sheet().png()
    (tmp_path / "a.png").write_bytes(art)
    (tmp_path / "link.png").symlink_to("a.png")
    for words in ["tag", "a.png"], ["scan", "./a.png"], ["describe", "a.png"], ["render", "--tileset", "a.png", "-"]:
        done = autotiled(*words, "-o", "link.png", stdin=b'{"rows": [["green"]]}', cwd=tmp_path, check=False)
        assert b"would replace" in done.stderr and (tmp_path / "a.png").read_bytes() == art


def test_a_pipe_is_written_to():
    assert json.loads(resolve_to("/dev/stdout").stdout)["width"] == 40
