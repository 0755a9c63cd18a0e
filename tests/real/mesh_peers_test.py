"""The Khronos validator and assimp accept the meshes. NODE_PATH must lead to npm's gltf-validator."""
import json
import re
import shutil
import subprocess

import pytest

from support.daemon import autotiled
from support.meshes import READERS, hilly_map, rough_map

MAPS = {
    "rough": rough_map(1, 20, 20),
    "pointy and far away": rough_map(2, grid="even-r", origin=[-5000000, 70000]),
    "hills": hilly_map(40),
    "one hex": {"rows": [["grass"]]},
}

VALIDATE = """
require('gltf-validator').validateBytes(new Uint8Array(require('fs').readFileSync(0)))
    .then(report => console.log(JSON.stringify(report.issues)))
"""


def mesh(document, kind, closed):
    body = json.dumps(document).encode()
    return autotiled("mesh", "--format", kind, f"--closed={closed}", "-", stdin=body).stdout


@pytest.fixture(scope="module")
def validator():
    probe = ["node", "-e", "require('gltf-validator')"]
    if not shutil.which("node") or subprocess.run(probe, capture_output=True).returncode:
        pytest.skip("needs npm's gltf-validator on NODE_PATH")
    return ["node", "-e", VALIDATE]


@pytest.mark.parametrize("closed", [0, 1])
@pytest.mark.parametrize("name", [*MAPS, "holes"])
def test_the_validator_has_nothing_to_say(validator, name, closed):
    glb = mesh(MAPS.get(name, {"rows": [[None]]}), "glb", closed)
    report = subprocess.run(validator, input=glb, capture_output=True, check=True).stdout
    assert json.loads(report)["messages"] == []


@pytest.mark.skipif(not shutil.which("assimp"), reason="needs assimp")
@pytest.mark.parametrize("kind", ["glb", "obj"])
@pytest.mark.parametrize("name", MAPS)
def test_assimp_loads_every_triangle_and_material(tmp_path, name, kind):
    path = tmp_path / f"terrain.{kind}"
    path.write_bytes(mesh(MAPS[name], kind, 1))
    (tmp_path / "terrain.mtl").write_bytes(mesh(MAPS[name], "mtl", 1))
    info = subprocess.check_output(["assimp", "info", path, "--raw"], text=True)
    assert int(re.search(r"^Faces:\s+(\d+)", info, re.M)[1]) == len(READERS[kind](path.read_bytes()))
    assert re.search(r"^Primitive Types:\s+triangles$", info, re.M)
    assert "'grass'" in info
