"""Sheets in flat colours with their tags in a .tsx, so that a map's every pixel can be foretold."""
from PIL import Image

from support.painted_sheets import BLOB, CORNERS, SIDES, as_diamond, png_of

SIZE, RIM = 16, 3
COLOURS = {"water": (40, 90, 200, 255), "sand": (230, 210, 120, 255), "grass": (60, 160, 60, 255),
           "rock": (110, 110, 110, 255), "fence": (140, 80, 30, 255), None: (0, 0, 0, 0)}
# A wangset cannot tell a lone tile from the bare ground, so there is none.
MASKS = {"corner": [m for m in range(1, CORNERS) if not m & SIDES], "blob": BLOB[1:],
         "edge": [m for m in range(256) if m and not m & CORNERS]}
STEPS = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]


def reaches(scheme, mask, x, y):
    """Corner tiles change at the middle, and the others have a rim."""
    if scheme == "corner":
        return mask >> STEPS.index((1 if x >= SIZE // 2 else -1, 1 if y >= SIZE // 2 else -1)) & 1
    step = tuple((at >= SIZE - RIM) - (at < RIM) for at in (x, y))
    return step == (0, 0) or mask >> STEPS.index(step) & 1


def flat_tile(scheme, mask, terrain, on=None):
    tile = Image.new("RGBA", (SIZE, SIZE))
    tile.putdata([COLOURS[terrain if reaches(scheme, mask, x, y) else on] for y in range(SIZE) for x in range(SIZE)])
    return tile


def flat_sheet(name, *sets, isometric=False):
    """Each set is a scheme, a terrain, its ground and perhaps the only masks to draw. Gives the files."""
    tiles, wangsets = [], []
    for scheme, terrain, on, *only in sets:
        known = {"corner": CORNERS, "edge": SIDES, "blob": 0xFF}[scheme]
        masks = (only[0] if only else MASKS[scheme]) + ([CORNERS] if scheme == "corner" else [])
        rows = []
        for mask in masks + ([None] if on else []):
            colours = [0 if not known >> bit & 1 else bool(on) + ((mask or 0) >> bit & 1) for bit in range(8)]
            rows.append(f'<wangtile tileid="{len(tiles)}" wangid="{",".join(map(str, colours))}"/>')
            tiles.append(flat_tile(scheme, mask, terrain, on) if mask is not None
                         else Image.new("RGBA", (SIZE, SIZE), COLOURS[on]))
        colours = "".join(f'<wangcolor name="{each}" color="#808080" tile="-1"/>' for each in (on, terrain) if each)
        wangsets.append(f'<wangset name="{terrain}" type="{"mixed" if scheme == "blob" else scheme}" tile="-1">'
                        f'{colours}{"".join(rows)}</wangset>')
    tiles = [as_diamond(tile) for tile in tiles] if isometric else tiles
    width, height = tiles[0].size
    image = Image.new("RGBA", (width * len(tiles), height))
    for i, tile in enumerate(tiles):
        image.paste(tile, (i * width, 0))
    grid = f'<grid orientation="isometric" width="{width}" height="{height}"/>' * isometric
    tsx = (f'<?xml version="1.0"?><tileset name="{name}" tilewidth="{width}" tileheight="{height}" '
           f'tilecount="{len(tiles)}" columns="{len(tiles)}">{grid}'
           f'<image source="{name}.png" width="{image.width}" height="{height}"/>'
           f'<wangsets>{"".join(wangsets)}</wangsets></tileset>')
    return {f"{name}.tsx": tsx.encode(), f"{name}.png": png_of(image)}
