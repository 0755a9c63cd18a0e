"""The example in hexworld-map(5) is a map that both programs take."""
import json
import re
import subprocess

from support.daemon import autotiled
from support.paths import HEXWORLD, SOURCE


def test_the_example_serves_both_programs(tmp_path):
    page = (SOURCE / "man/hexworld-map.5").read_text()
    example = tmp_path / "map.json"
    example.write_text(re.search(r"EXAMPLES\n\.Bd[^\n]*\n(.*?)\n\.Ed", page, re.S)[1])
    layers = json.loads(autotiled("resolve", example).stdout)["layers"]
    assert {layer["role"] for layer in layers} == {"base", "overlay", "path"}
    exported = json.loads(subprocess.check_output([HEXWORLD, "--map", example, "--export-map"]))
    assert exported["heights"] == json.loads(example.read_text())["heights"]
