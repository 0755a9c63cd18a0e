// The map that the browser keeps for each tileset and shape. A change is made to the stored map
// itself, so that tabs add to each other's work.
/** @import { Description, Step, Stroke, TileMap } from "./types.js" */
/** @import { Shelf } from "./shelf.js" */
import { defineReverser, record } from "./history.js";
import { firstIsland } from "./island.js";
import { mapOfRows, painted } from "./map.js";
import { onShelfChange, reread, transact } from "./shelf.js";
import { attempt, remembered, state, update, watch, whileLoading } from "./store.js";

/**
 * What takes a change back: the map that was, or only those of its cells and paths that differ.
 * @typedef {{map: TileMap | undefined} | {places: Uint32Array, cells: Uint16Array, paths: TileMap["paths"]}} Difference
 */

/** @param {{name: string, shape?: string}} tileset */
const keyOf = ({ name, shape }) => `map ${shape} ${name}`;

/**
 * Version 1 kept each map in localStorage, with rows of names. It is left where it is.
 * @param {string} key
 */
function recallVersion1(key) {
  try {
    const { grid, rows, paths } = JSON.parse(
      localStorage.getItem(key.replace("map", "map 1")) ?? "",
    );
    return mapOfRows(grid, rows, { paths });
  } catch {
    return undefined;
  }
}

/**
 * @param {Shelf} shelf
 * @param {string} key
 * @returns {Promise<TileMap | undefined>}
 */
const recall = async (shelf, key) => (await shelf.get(key)) ?? recallVersion1(key);

const islandFor = remembered(firstIsland);
const withStrokes = remembered((/** @type {TileMap} */ map, /** @type {Stroke[]} */ strokes) =>
  strokes.reduce(painted, map),
);

/** The open tileset's map, or undefined until it has been read. */
export function shownMap() {
  const { tileset, kept, strokes } = state;
  return tileset && kept?.key === keyOf(tileset)
    ? withStrokes(kept.map ?? islandFor(tileset), strokes)
    : undefined;
}

/**
 * @param {TileMap} before
 * @param {TileMap} after
 * @returns {Difference | undefined}
 */
function differenceOf(before, after) {
  const isRepainted =
    before.others === after.others &&
    before.width === after.width &&
    before.height === after.height &&
    before.names.every((name, index) => name === after.names[index]);
  if (!isRepainted) return { map: before };
  /** @type {number[]} */
  const places = [];
  before.cells.forEach((number, place) => number === after.cells[place] || places.push(place));
  if (places.length === 0 && JSON.stringify(before.paths) === JSON.stringify(after.paths))
    return undefined;
  if (places.length > before.cells.length / 3) return { map: before };
  const cells = Uint16Array.from(places, (place) => before.cells[place]);
  return { places: Uint32Array.from(places), cells, paths: before.paths };
}

/**
 * @param {Description} tileset
 * @param {string} label
 * @param {(map: TileMap) => TileMap} change
 */
export async function changeMap(tileset, label, change) {
  const key = keyOf(tileset);
  await transact(async (shelf) => {
    const kept = await recall(shelf, key);
    const before = kept ?? islandFor(tileset);
    const after = change(before);
    const difference = differenceOf(before, after);
    if (!difference) return;
    shelf.put(key, after);
    const step = {
      kind: /** @type {const} */ ("map"),
      tileset: tileset.name,
      shape: tileset.shape,
      label,
    };
    await record(shelf, step, kept ? difference : { map: undefined });
  });
  await reread();
}

/**
 * Keeps one of the state's strokes, which shows until then.
 * @param {Description} tileset
 * @param {Stroke} stroke
 */
export function keepStroke(tileset, stroke) {
  const label = stroke.brush.kind.endsWith("eraser") ? "erasing" : `painting ${stroke.brush.name}`;
  return attempt(() =>
    changeMap(tileset, label, (map) => painted(map, stroke)).finally(() =>
      update({ strokes: state.strokes.filter((each) => each !== stroke) }),
    ),
  );
}

defineReverser("map", {
  /**
   * @param {Shelf} shelf
   * @param {Step} step
   * @param {Difference} difference
   * @returns {Promise<Difference>}
   */
  async onShelf(shelf, { tileset, shape }, difference) {
    const key = keyOf({ name: tileset, shape });
    const map = await recall(shelf, key);
    if ("map" in difference || !map) {
      shelf.put(key, "map" in difference ? difference.map : undefined);
      return { map };
    }
    const { places, paths } = difference;
    const cells = map.cells.slice();
    places.forEach((place, index) => (cells[place] = difference.cells[index]));
    shelf.put(key, { ...map, cells, paths });
    return {
      places,
      cells: Uint16Array.from(places, (place) => map.cells[place]),
      paths: map.paths,
    };
  },
});

async function readKept() {
  if (!state.tileset) return;
  const key = keyOf(state.tileset);
  const map = await whileLoading(transact((shelf) => recall(shelf, key)));
  if (state.tileset && key === keyOf(state.tileset)) update({ kept: { key, map } });
}

export function startKeeping() {
  onShelfChange(readKept);
  watch(["tileset"], () => state.tileset && state.kept?.key !== keyOf(state.tileset) && readKept());
}
