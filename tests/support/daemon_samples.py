"""Small inputs, and requests sent by hand, for the tests of the server."""
import io
import json
import resource

from PIL import Image, ImageDraw

from support.daemon import zipped

SHORE = {"grid": "square", "rows": [["grass"], ["water"]]}
HEXES = {"legend": {"~": "water", ".": "grass"}, "rows": ["~~..", "~..."],
         "heights": [[0, 0, 1, 2], [0, 1, 1, 3]]}
STRIPS = {"n": (0, 0, 31, 8), "e": (23, 0, 31, 31), "s": (0, 23, 31, 31), "w": (0, 0, 8, 31)}


def square_png(colour, box=(0, 0, 31, 31)):
    image, out = Image.new("RGBA", (32, 32)), io.BytesIO()
    ImageDraw.Draw(image).rectangle(box, colour)
    image.save(out, "PNG")
    return out.getvalue()


def pack_files(tag=""):
    """Square grass and water. The tag is in every file's name, to tell versions apart."""
    files = {f"water/full{tag}.png": square_png("blue"), f"grass/full{tag}.png": square_png("green")}
    for edge, box in STRIPS.items():
        files[f"grass transitions/{edge}{tag}.png"] = square_png("green", box)
    return files


def pack(tag=""):
    return zipped(pack_files(tag))


def tile_names(reply):
    return sorted(tile["name"] for tile in reply.ok().json["tiles"])


def stripes(side):
    """A map document with seams everywhere."""
    rows = [("~~.." * side)[y % 3:][:side] for y in range(side)]
    return json.dumps({"legend": HEXES["legend"], "rows": rows}).encode()


def begin(client, method, path, *headers, version="1.1", body=b""):
    """Sends a request's head and that much of its body in one write, and returns the open socket."""
    connection = client.connect()
    lines = [f"{method} {path} HTTP/{version}", "Host: localhost", *headers, "", ""]
    connection.sendall("\r\n".join(lines).encode() + body)
    return connection


def ask(client, operation, body, version="1.1"):
    """Sends a whole request, and returns the open socket."""
    return begin(client, "POST", f"/v1/{operation}", f"Content-Length: {len(body)}", version=version, body=body)


def fill_the_disk(room=1000):
    """For a child process: no file can grow past this many bytes."""
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))
