"""The OpenAPI document against the server's real replies."""
import copy
import re

import jsonschema

from support.daemon import autotiled
from support.daemon_samples import HEXES, SHORE, pack, square_png
from support.painted_sheets import island_sheet

TILESET = "/v1/tilesets/{name}"
RULES = {"entries": {"a:grass": {"priority": 1, "transitions": [{"neighbours": ["010", "0x0", "000"],
                                                                 "tile": "a:edge"}]}}}
CAVERN = {**HEXES, "water": [[1, 1, None, None], [1, None, None, None]], "paths": {"road": [[2, 0], [3, 0]]},
          "caves": [{"floor": [[-3] * 4] * 2, "ceiling": [[-1] * 4] * 2}]}

# Method, path, tileset, body, options and the status expected. Each `format` is tried as well.
CALLS = [
    ("put", TILESET, "a", pack(), {"rotate": 1}, 201),
    ("put", TILESET, "a", pack(), {}, 200),
    ("put", TILESET, "b", RULES, {}, 201),
    ("put", TILESET, "b", b"rubbish", {}, None),
    ("get", TILESET, "a", None, {}, 200),
    ("get", TILESET, "demo", None, {"shape": "hex-pointy", "format": "json"}, 200),
    ("get", TILESET + "/pack.json", "a", None, {}, 200),
    ("put", TILESET + "/pack.json", "a", {"tiles": {"grass transitions/n.png": {"role": "ignore"}}}, {}, 200),
    ("patch", TILESET + "/pack.json", "a", {"priority": ["grass", "water"]}, {}, 200),
    ("get", TILESET + "/tile", "a", None, {"name": "water/full.png"}, 200),
    ("get", "/v1/tilesets", "", None, {}, 200),
    ("post", "/v1/scan", "", pack(), {}, 200),
    ("post", "/v1/scan", "", square_png("red"), {"sheet": "16x16", "method": "darts"}, 200),
    ("post", "/v1/tag", "", island_sheet().png(), {"names": "water,grass"}, 200),
    ("post", "/v1/resolve", "", CAVERN, {}, 200),
    ("post", "/v1/resolve", "", CAVERN, {"explain": "2,0", "format": "json"}, 200),
    ("post", "/v1/resolve", "", SHORE, {"tileset": "a", "explain": "0,1", "format": "json"}, 200),
    ("post", "/v1/resolve", "", {"rows": 3}, {}, None),
    ("post", "/v1/render", "", HEXES, {}, 200),
    ("post", "/v1/mesh", "", CAVERN, {"closed": "true"}, 200),
    ("post", "/v1/map", "", CAVERN, {}, 200),
    ("delete", TILESET, "a", None, {}, 204),
    *[("get", path, "", None, {}, 200) for path in ("/v1/health", "/v1/openapi.json", "/metrics", "/")],
]


def follow(document, node):
    if "$ref" not in node:
        return node
    _, _, kind, name = node["$ref"].split("/")
    return document["components"][kind][name]


def forbid_undocumented_keys(node):
    if isinstance(node, dict) and "properties" in node:
        node.setdefault("additionalProperties", False)
    for child in node.values() if isinstance(node, dict) else node if isinstance(node, list) else []:
        forbid_undocumented_keys(child)


def check_reply(document, entry, reply):
    response = follow(document, entry["responses"].get(str(reply.status), entry["responses"]["default"]))
    if "content" not in response:
        assert reply.body == b""
        return
    schema = response["content"][reply.headers.get_content_type()].get("schema")
    if schema:
        jsonschema.Draft202012Validator({**schema, "components": document["components"]}).validate(reply.json)


def query_options(entry):
    return {each["name"]: each for each in entry.get("parameters", []) if each.get("in") == "query"}


def test_every_endpoint_replies_as_documented(daemon):
    document = daemon.get("/v1/openapi.json").json
    strict = copy.deepcopy(document)
    forbid_undocumented_keys(strict["components"]["schemas"])
    for method, path, name, body, options, status in CALLS:
        entry = document["paths"][path][method]
        documented = query_options(entry)
        assert set(options) <= set(documented)
        for kind in documented["format"]["schema"]["enum"] if "format" in documented else [None]:
            query = {"format": kind, **options} if kind else options
            reply = daemon.request(method.upper(), path.format(name=name), body, **query)
            assert reply.status == status if status else reply.problem(), (path, query, reply.body[:300])
            check_reply(strict, entry, reply)
    assert {call[:2] for call in CALLS} == {(method, path) for path, item in document["paths"].items()
                                            for method in item if method != "parameters"}


def test_the_document_is_sound(daemon):
    reply = daemon.get("/v1/openapi.json")
    document = reply.json
    assert autotiled("--version").stdout.decode() == f"autotiled {document['info']['version']}\n"
    for reference in re.findall(r'"\$ref":"(.+?)"', reply.body.decode()):
        assert follow(document, {"$ref": reference})
    for schema in document["components"]["schemas"].values():
        jsonschema.Draft202012Validator.check_schema(schema)
    jsonschema.validate(CAVERN, {"$ref": "#/components/schemas/Map", "components": document["components"]})
