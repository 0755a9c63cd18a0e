"""Archives that are cut, damaged, at the limits, or named in other encodings."""
import bz2
import gzip
import io
import json
import lzma
import random
import tarfile
import unicodedata

import pytest

from support.daemon import autotiled, zipped
from support.packs import COLOURS, as_json, full_tile, plain_pack, tarred, write_folder
from support.paths import FIXTURES

T = "/v1/tilesets/t"
TILE = full_tile("hex-flat", COLOURS["grass"])


def header_offsets(tar):
    with tarfile.open(fileobj=io.BytesIO(tar)) as archive:
        return [member.offset for member in archive]


def zeroed(data, start, size=4096):
    return (data[:start] + bytes(size) + data[start + size:])[:len(data)]


def terrains(reply):
    return sorted(terrain["name"] for terrain in reply.ok().json["terrains"])


def old_style_zip(names, encoding):
    """As Windows and macOS make them: the names are bytes, with no flag for UTF-8."""
    raw = [f"{name}/1.png".encode(encoding) for name in names]
    stand_ins = [chr(ord("Q") + number) * len(path) for number, path in enumerate(raw)]
    body = zipped(dict.fromkeys(stand_ins, TILE))
    for stand_in, path in zip(stand_ins, raw):
        body = body.replace(stand_in.encode(), path)
    return body


def test_an_archive_cut_anywhere_is_refused_and_the_old_version_stays(daemon):
    files = plain_pack() | {"sand/" + "long" * 40 + ".png": TILE}
    tar, whole_zip = tarred(files), zipped(files)
    old = daemon.put(T, tar).ok()
    cuts = [tar[:offset + more] for offset in header_offsets(tar)[1:] for more in (0, 100, 512)]
    cuts += [gzip.compress(cut) for cut in cuts] + [zeroed(tar, header_offsets(tar)[3], 1024)]
    cuts += [whole_zip[:at] for at in range(4, len(whole_zip)) if whole_zip[at:at + 2] == b"PK"]
    cuts += [gzip.compress(cuts[-1]), tar + tar]
    for cut in cuts:
        detail = daemon.put(T, cut).problem(400)
        assert "cut short" in detail or "damaged" in detail
    assert daemon.get(T).body == old.body
    assert daemon.put(T, gzip.compress(whole_zip)).ok().body == old.body


def flipped(data, at):
    return data[:at] + bytes([data[at] ^ 1]) + data[at + 1:]


@pytest.mark.parametrize("compress, check_at", [(gzip.compress, -8), (gzip.compress, -4), (bz2.compress, -2),
                                                (lzma.compress, -32)], ids=["crc", "size", "bzip2", "xz"])
def test_a_wrong_checksum_is_refused_however_far_past_the_files_it_lies(daemon, compress, check_at):
    files = plain_pack()
    for body in tarred(files), tarred(files) + bytes(1 << 20), zipped(files), TILE:
        packed = compress(body)
        for wrap in bytes, gzip.compress, lzma.compress:
            daemon.post("/v1/scan", wrap(packed)).ok()
            for spoilt in flipped(packed, len(packed) + check_at), packed[:-3]:
                assert "damaged" in daemon.post("/v1/scan", wrap(spoilt)).problem(400)


def test_a_changed_byte_in_a_gzipped_map_is_refused():
    packed = gzip.compress(b'{"legend": ["grass", "water"], "rows": [[0, 1]]}', compresslevel=0)
    done = autotiled("resolve", "-", stdin=packed.replace(b"[0, 1]", b"[1, 1]"), check=False)
    assert done.returncode == 1 and b"damaged" in done.stderr and not done.stdout


def test_a_gzip_may_come_in_members_but_may_not_go_on_for_ever(daemon):
    tar = tarred(plain_pack())
    whole = daemon.post("/v1/scan", tar).ok().body
    members = b"".join(map(gzip.compress, [tar[:700], b"", tar[700:]]))
    assert daemon.post("/v1/scan", members + bytes(9)).ok().body == whole
    assert "end marker" in daemon.post("/v1/scan", members + gzip.compress(bytes(1 << 20)) * 5000).problem(400)
    assert "times over" in daemon.post("/v1/scan", (FIXTURES / "costly/gzipped-again.gz").read_bytes()).problem(413)


@pytest.mark.parametrize("released", [False, True])
def test_a_damaged_stored_tileset_is_never_served_in_part(daemon, released):
    daemon.put(T, tarred(plain_pack() | {"notes.txt": b"x" * 9000})).ok()
    folder = daemon.state_dir / "tilesets/v1"
    whole = (FIXTURES / "daemon/store-v1.tar" if released else folder / "t.tar").read_bytes()
    damaged = [broken for at in header_offsets(whole) for broken in (whole[:at], zeroed(whole, at))]
    if not released:
        damaged.append(zeroed(whole, whole.index(b"xxxx") + 512))
    for number, broken in enumerate(damaged):
        (folder / f"d{number}.tar").write_bytes(broken)
        assert f'stored tileset "d{number}"' in daemon.get(f"/v1/tilesets/d{number}").problem(500)


def test_what_was_stored_at_the_limits_can_be_put_back(start_daemon):
    files = plain_pack() | {"art.psd": bytes(300_000)}
    daemon = start_daemon("--max-files", len(files), "--max-body", 100_000,
                          "--max-unpacked", sum(map(len, files.values())))
    daemon.put(T, tarred(files | {".DS_Store": b""}, "gz"), priority="sand,grass").ok()
    stored = daemon.put(T + "/pack.json", {"priority": ["grass", "sand"]}).ok().json
    for copy in (daemon.state_dir / "tilesets/v1/t.tar").read_bytes(), daemon.get(T, format="tar").body:
        assert daemon.put(T, copy).ok().json == stored
        daemon.delete(T).ok()
        assert daemon.put(T, copy).ok().json == stored
        with tarfile.open(fileobj=io.BytesIO(copy)) as archive:
            assert archive.extractfile("art.psd").read() == files["art.psd"]


def test_what_could_not_be_put_back_is_not_stored(start_daemon):
    noise = random.Random(1).randbytes(3 << 20)
    body = tarred({"grass/1.png": TILE, "a.psd": noise, "b.psd": noise}, "xz")
    assert "--max-body" in start_daemon("--max-body", len(body)).put(T, body).problem(413)


def test_names_in_old_code_pages(daemon):
    assert terrains(daemon.put(T, old_style_zip(["forêt", "søen"], "cp850"))) == ["forêt", "søen"]
    russian = old_style_zip(["вода", "поле"], "cp866")
    guessed = daemon.put(T, russian)
    assert len(terrains(guessed)) == 2 and "charset" in guessed.json["warnings"][0]
    assert terrains(daemon.put(T, russian, charset="cp866")) == ["вода", "поле"]
    assert terrains(daemon.put(T, old_style_zip(["地表", "海"], "cp932"), charset="CP932")) == ["地表", "海"]
    assert "charset" in daemon.put(T, russian, charset="nonsense").problem()


def test_a_name_from_a_mac_is_found_in_either_form(daemon):
    forms = [unicodedata.normalize(form, "Forêt") for form in ("NFD", "NFC")]
    for stored, asked in forms, forms[::-1]:
        daemon.put(T, old_style_zip([stored, "eau"], "utf-8"), priority=f"{asked},eau").ok()
        reply = daemon.post("/v1/resolve", {"rows": [[asked.upper()]]}, tileset="t").ok().json
        assert reply["tiles"][1] == f"{stored}/1.png"


def test_folders_whose_names_are_not_text_stay_apart(tmp_path):
    names = ["a\udce9", "a\udce8", "a\1", "a\2"]
    folder = write_folder(tmp_path / "pack", {f"{name}/1.png": TILE for name in names})
    description = json.loads(autotiled("describe", folder).stdout)
    assert sorted(each["name"] for each in description["terrains"]) == ["a%01", "a%02", "a%E8", "a%E9"]


def test_a_mesh_finds_a_terrain_s_colour_under_any_spelling(tmp_path):
    folder = write_folder(tmp_path / "pack", {"Deep Water/1.png": TILE})
    pictures = [autotiled("mesh", "--tileset", folder, "--format", "svg", "-",
                          stdin=as_json({"rows": [[name]]})).stdout.replace(name.encode(), b"")
                for name in ("Deep Water", "deep_water")]
    assert pictures[0] == pictures[1]
