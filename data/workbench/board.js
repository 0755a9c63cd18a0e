// Draws the map: the daemon's picture of the part in view, and flat colours wherever that is not
// yet, or cannot be, up to date.
/** @import { Box, Point, TileMap, Tileset } from "./types.js" */
import { NO_ANSWER, isRefusal, send } from "./api.js";
import { colourOf } from "./art.js";
import { boxCall } from "./document.js";
import { Lattice, boundsOf, clamp, contains, cornersOf, minus, plus } from "./geometry.js";
import { boxOf } from "./map.js";
import { messageOf, remembered, state } from "./store.js";
import { meaningsOf, pathMeaning } from "./terrains.js";
import { tracePolygon } from "./viewport.js";

/**
 * @typedef {object} Picture
 * @property {string} request
 * @property {Tileset} tileset
 * @property {TileMap} map
 * @property {Box} box its cells
 * @property {{bitmap: ImageBitmap, place: Point}} [art] absent if the daemon refused
 * @property {string[]} notes
 */

const MOST_CELLS = 40_000;
const MOST_PIXELS = 24_000_000;
/** The box is rounded out to this many cells, so that a small pan needs no new picture. */
const BOX_STEP = 4;

/** @type {Picture | undefined} */
let picture;

export const latticeOf = remembered(
  (/** @type {Tileset} */ tileset, /** @type {TileMap} */ map) => new Lattice(tileset, map),
);

/**
 * The cells in view, or undefined if they are too many to draw with their art.
 * @param {Tileset} tileset
 * @param {TileMap} map
 * @param {Box} visible
 * @returns {Box | undefined}
 */
export function boxInView(tileset, map, visible) {
  const lattice = latticeOf(tileset, map);
  const { x, y, width, height } = boundsOf(
    cornersOf(visible).map((corner) => lattice.cellAt(corner)),
  );
  /** @type {(start: number, length: number, side: number) => Point} */
  const span = (start, length, side) => [
    clamp(Math.floor((start - 2) / BOX_STEP) * BOX_STEP, 0, side - 1),
    clamp(Math.ceil((start + length + 3) / BOX_STEP) * BOX_STEP, 1, side),
  ];
  const [[left, right], [top, bottom]] = [span(x, width, map.width), span(y, height, map.height)];
  const box = { x: left, y: top, width: right - left, height: bottom - top };
  const pixels = lattice.boundsOf(box);
  return box.width * box.height <= MOST_CELLS && pixels.width * pixels.height <= MOST_PIXELS
    ? box
    : undefined;
}

/**
 * Brings the picture up to date if it can, and returns what there is to say about it.
 * @param {Tileset} tileset
 * @param {TileMap} map
 * @param {Box} box
 */
export async function fetchPicture(tileset, map, box) {
  const call = boxCall("render", map, tileset, box);
  const request = tileset.etag + JSON.stringify(call);
  if (picture?.request === request) {
    picture = { ...picture, map, tileset };
    return picture.notes;
  }
  /** @type {Picture} */
  const next = { request, tileset, map, box, notes: [] };
  try {
    const { body, offset, warnings } = await send({
      ...call,
      output: "map.png",
      shownIn: "picture-command",
    });
    const place = plus(new Lattice(tileset, map).placeOf([box.x, box.y]), offset);
    Object.assign(next, { art: { bitmap: await createImageBitmap(body), place }, notes: warnings });
  } catch (error) {
    if (isRefusal(error, NO_ANSWER, 401, 503)) next.request = "";
    if (isRefusal(error, NO_ANSWER)) return [];
    const hasNoTextures = tileset.kind === "selene" && /texture/.test(messageOf(error));
    next.notes = [
      hasNoTextures
        ? "These tiles have no textures, so the map is in flat colours."
        : messageOf(error),
    ];
  }
  picture?.art?.bitmap.close();
  picture = next;
  return next.notes;
}

/**
 * @param {Tileset} tileset
 * @param {TileMap} map
 */
function coloursOf(tileset, map) {
  const meanings = meaningsOf(map, tileset);
  return map.names.map((name, index) =>
    name === null ? "transparent" : colourOf(tileset, meanings[index] ?? name),
  );
}

/** The map at a pixel a cell. It is made again when more colours have been learnt. */
const miniatureOf = remembered(
  (/** @type {Tileset} */ tileset, /** @type {TileMap} */ map, /** @type {number} */ version) => {
    const canvas = new OffscreenCanvas(Math.max(map.width, map.names.length), map.height);
    const context = canvas.getContext("2d", { willReadFrequently: true });
    if (!context) return { canvas, version };
    coloursOf(tileset, map).forEach((colour, index) => {
      context.fillStyle = colour;
      context.fillRect(index, 0, 1, 1);
    });
    const palette = new Uint32Array(context.getImageData(0, 0, map.names.length, 1).data.buffer);
    const image = context.createImageData(map.width, map.height);
    const pixels = new Uint32Array(image.data.buffer);
    map.cells.forEach((number, place) => (pixels[place] = palette[number]));
    context.reset();
    context.putImageData(image, 0, 0);
    for (const [name, cells] of Object.entries(map.paths)) {
      context.fillStyle = colourOf(tileset, pathMeaning(tileset, name) ?? name);
      for (const cell of cells)
        if (contains(boxOf(map), minus(cell, map.origin)))
          context.fillRect(...minus(cell, map.origin), 1, 1);
    }
    return { canvas, version };
  },
);

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Tileset} tileset
 * @param {TileMap} map
 */
function drawMiniature(context, tileset, map) {
  const { placing, middle } = latticeOf(tileset, map);
  context.save();
  context.transform(...placing.column, ...placing.row, ...middle);
  context.imageSmoothingEnabled = false;
  context.drawImage(miniatureOf(tileset, map, state.colours).canvas, -0.5, -0.5);
  context.restore();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Tileset} tileset
 * @param {TileMap} map
 * @param {Box} box
 * @param {Picture | undefined} shown
 */
function drawFlatCells(context, tileset, map, box, shown) {
  const lattice = latticeOf(tileset, map);
  const meanings = meaningsOf(map, tileset);
  const drawn = shown && meaningsOf(shown.map, tileset);
  /** @type {Map<number, Path2D>} */
  const areas = new Map();
  for (let y = box.y; y < box.y + box.height; y++) {
    for (let x = box.x; x < box.x + box.width; x++) {
      const number = map.cells[y * map.width + x];
      const pictured =
        drawn && contains(shown.box, [x, y])
          ? (drawn[shown.map.cells[y * map.width + x]] ?? null)
          : null;
      if (meanings[number] === pictured) continue;
      const area = areas.get(number) ?? new Path2D();
      areas.set(number, area);
      tracePolygon(area, lattice.outlineAt([x, y]));
    }
  }
  const colours = coloursOf(tileset, map);
  for (const [number, area] of areas) {
    context.fillStyle = number === 0 ? "#0b0f13" : colours[number];
    context.fill(area);
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Tileset} tileset
 * @param {TileMap} map
 * @param {Box} box
 * @param {Picture | undefined} shown
 */
function drawFlatPaths(context, tileset, map, box, shown) {
  const lattice = latticeOf(tileset, map);
  for (const [name, cells] of Object.entries(map.paths)) {
    const isPictured = shown && pathMeaning(tileset, name) && Object.hasOwn(shown.map.paths, name);
    if (isPictured && shown.map.paths[name] === cells) continue;
    const pictured = new Set(isPictured ? shown.map.paths[name].map(String) : []);
    context.fillStyle = colourOf(tileset, pathMeaning(tileset, name) ?? name);
    for (const cell of cells) {
      if (pictured.has(String(cell)) || !contains(box, minus(cell, map.origin))) continue;
      context.beginPath();
      context.arc(
        ...lattice.centreOf(minus(cell, map.origin)),
        Math.min(...lattice.middle) * 0.6,
        0,
        2 * Math.PI,
      );
      context.fill();
    }
  }
}

/**
 * The picture, if it has art and is of this map's frame and this tileset.
 * @param {Tileset} tileset
 * @param {TileMap} map
 */
function pictureFor(tileset, map) {
  /** @type {(tileset: Tileset, map: TileMap) => string} */
  const frameOf = ({ name, grids }, { grid, origin, width, height }) =>
    JSON.stringify([name, grids[grid], origin, width, height]);
  return picture?.art && frameOf(picture.tileset, picture.map) === frameOf(tileset, map)
    ? picture
    : undefined;
}

/**
 * Returns what was drawn: "art" when all of it is the daemon's picture of this very map.
 * @param {CanvasRenderingContext2D} context
 * @param {Tileset} tileset
 * @param {TileMap} map
 * @param {Box} visible
 */
export function drawMap(context, tileset, map, visible) {
  const lattice = latticeOf(tileset, map);
  const ends = cornersOf({ x: 0, y: 0, width: map.width - 1, height: map.height - 1 });
  context.beginPath();
  const isTurned = lattice.placing.column[1] !== 0;
  tracePolygon(
    context,
    isTurned
      ? ends.map((cell, index) => lattice.outlineAt(cell)[index])
      : cornersOf(lattice.boundsOf(map)),
  );
  context.fillStyle = "#ffffff0d";
  context.fill();
  const box = boxInView(tileset, map, visible);
  if (!box) {
    drawMiniature(context, tileset, map);
    return "flat";
  }
  const shown = pictureFor(tileset, map);
  if (shown?.art) context.drawImage(shown.art.bitmap, ...shown.art.place);
  drawFlatCells(context, tileset, map, box, shown);
  drawFlatPaths(context, tileset, map, box, shown);
  const isCurrent =
    picture?.map === map &&
    picture.tileset === tileset &&
    JSON.stringify(picture.box) === JSON.stringify(box);
  if (!isCurrent) return "waiting";
  return shown ? "art" : "flat";
}
