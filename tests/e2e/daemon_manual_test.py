"""autotiled's manual pages: their examples run, and their options are the program's."""
import json
import os
import re
import subprocess

import pytest

from support.daemon import PATIENCE, autotiled, wait_until
from support.daemon_samples import SHORE, pack_files
from support.painted_sheets import island_sheet
from support.paths import BUILD, SOURCE

API = (SOURCE / "man/autotiled-api.7").read_text()
PROGRAM = (SOURCE / "man/autotiled.8").read_text()
SUBCOMMANDS = {"scan": "POST /v1/scan", "tag": "POST /v1/tag", "resolve": "POST /v1/resolve",
               "render": "POST /v1/render", "mesh": "POST /v1/mesh", "describe": "GET /v1/tilesets/{name}"}


def sections(page, macro):
    return {text.partition("\n")[0]: text for text in page.split(f"\n{macro} ")[1:]}


def examples(text):
    return "".join(re.findall(r"^\.Bd -literal.*?\n(.*?)^\.Ed", text, re.M | re.S)).replace(r"\e", "\\")


def query_options(text):
    heads = re.findall(r"^\.It Cm (.+?)(?: Ns .*)?$", text, re.M)
    return {name for head in heads for name in head.split(" , ")}


def flags(text):
    return set(re.findall(r"^\.It Fl -(\S+)", text, re.M))


def help_flags(subcommand):
    return set(re.findall(r"^  --(\S+)", autotiled(subcommand, "--help").stdout.decode(), re.M))


@pytest.fixture
def run(tmp_path):
    """Runs a script beside the files that the examples name. An error reply fails it."""
    for path, data in {**{f"pack/{path}": data for path, data in pack_files().items()},
                       "sheet.png": island_sheet().png(),
                       "map.json": json.dumps(SHORE).encode()}.items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_bytes(data)
    strict = 'curl() { command curl -sS --noproxy "*" --fail-with-body "$@"; }\n'
    env = {**os.environ, "PATH": f"{BUILD}:{os.environ['PATH']}"}
    return lambda script: subprocess.run(["sh", "-ec", strict + script], cwd=tmp_path, env=env, check=True,
                                         timeout=PATIENCE)


def test_each_endpoint_has_its_options_and_an_example_that_works(daemon, run):
    described = {title: text for title, text in sections(API, ".Ss").items() if " /" in title}
    run(examples(API).replace("http://127.0.0.1:8642", daemon.url))
    metrics = daemon.get("/metrics").body.decode()
    for path, item in daemon.get("/v1/openapi.json").json["paths"].items():
        for method in set(item) - {"parameters"}:
            parameters = item[method].get("parameters", [])
            options = {each["name"] for each in parameters if each.get("in") == "query"}
            assert query_options(described.pop(f"{method.upper()} {path}")) == options, path
            assert f'method="{method.upper()}",route="{path}",status="20' in metrics
    assert not described


def test_the_program_s_examples_work(run, tmp_path):
    run(examples(PROGRAM))
    assert (tmp_path / "map.png").read_bytes().startswith(b"\x89PNG")
    wait_until(lambda: not (tmp_path / "tiles.pid").exists())


def test_the_flags_are_those_of_help():
    parts, endpoints = sections(PROGRAM, ".Sh"), sections(API, ".Ss")
    assert help_flags("serve") == flags(parts["SERVER OPTIONS"] + parts["LIMITS"])
    shared = flags(parts["SUBCOMMANDS"]) | set(re.findall(r"^\.It Fl -(\S+)", parts["LIMITS"], re.M)[:8])
    shared |= query_options(endpoints["PUT /v1/tilesets/{name}"])
    assert help_flags("resolve") >= shared
    for subcommand, endpoint in SUBCOMMANDS.items():
        own = query_options(endpoints[endpoint])
        assert own <= help_flags(subcommand) <= own | shared, subcommand
