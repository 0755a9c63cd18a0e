// All that the page shows. Views read it and watch it, and keep no copy.
/** @import { Border, Brush, Shape, Step, Stroke, TileMap, Tileset } from "./types.js" */

/**
 * @typedef {object} Notice
 * @property {string} text
 * @property {boolean} [isError]
 * @property {{text: string, act: () => unknown}} [offer]
 */

/**
 * @typedef {object} State
 * @property {{name: string, shape?: Shape}} wanted
 * @property {string} view
 * @property {string[]} names of the daemon's tilesets
 * @property {Tileset | undefined} tileset the wanted one as the daemon has it, and never another
 * @property {string} trouble why that may be missing or out of date
 * @property {boolean} isOnline
 * @property {boolean} needsToken
 * @property {{key: string, map: TileMap | undefined} | undefined} kept the browser's map for a tileset
 * @property {Stroke[]} strokes painted, and not kept yet
 * @property {Brush | undefined} brush undefined to look around
 * @property {Border | undefined} border the set that the sheet is tagged with
 * @property {string} sheet which of the tileset's is shown; the first if it has no such one
 * @property {Step[]} steps
 * @property {boolean} isUnsaved the browser has refused to store something
 * @property {number} colours counts the terrains' colours that have been learnt from their art
 * @property {number} busy changes under way
 * @property {number} loading things that are being fetched to be shown
 * @property {number} failures counts the changes that failed, after which controls go back to what is so
 * @property {Notice | undefined} notice
 */

/** @type {State} */
const current = {
  wanted: { name: "demo" },
  view: "paint",
  names: [],
  tileset: undefined,
  trouble: "",
  isOnline: true,
  needsToken: false,
  kept: undefined,
  strokes: [],
  brush: undefined,
  border: undefined,
  sheet: "",
  steps: [],
  isUnsaved: false,
  colours: 0,
  busy: 0,
  loading: 0,
  failures: 0,
  notice: undefined,
};

/** @type {Readonly<State>} */
export const state = current;

/** @type {{keys: (keyof State)[], draw: () => unknown}[]} */
const watchers = [];
/** @type {Set<string>} */
const changed = new Set();

function tellWatchers() {
  const due = watchers.filter(({ keys }) => keys.some((key) => changed.has(key)));
  changed.clear();
  for (const { draw } of due) draw();
}

/** @param {Partial<State>} changes */
export function update(changes) {
  const wasQuiet = changed.size === 0;
  for (const [key, value] of Object.entries(changes))
    if (Reflect.get(current, key) !== value) changed.add(key);
  Object.assign(current, changes);
  if (wasQuiet && changed.size > 0) queueMicrotask(tellWatchers);
}

/**
 * Calls `draw` now, and whenever one of the keys has changed.
 * @param {(keyof State)[]} keys
 * @param {() => unknown} draw
 */
export function watch(keys, draw) {
  watchers.push({ keys, draw });
  draw();
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * Does what the user asked for, and shows its failure.
 * @param {() => Promise<unknown>} work
 */
export async function attempt(work) {
  update({ notice: undefined, busy: state.busy + 1 });
  try {
    await work();
  } catch (error) {
    update({ notice: { text: messageOf(error), isError: true }, failures: state.failures + 1 });
  } finally {
    update({ busy: state.busy - 1 });
  }
}

/** @type {Promise<unknown>} */
let lastInTurn = Promise.resolve();

/**
 * As `attempt`, once the changes asked for before it are done.
 * @param {() => Promise<unknown>} work
 */
export function attemptInTurn(work) {
  return attempt(() => (lastInTurn = lastInTurn.then(work, work)));
}

/**
 * Makes a function that asks for `work`, and resolves once a run begun after the asking has ended.
 * Askings made during a run share the next.
 * @param {() => Promise<unknown>} work
 */
export function coalesced(work) {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  let isWaiting = false;
  const run = () => {
    isWaiting = false;
    return work();
  };
  return () => {
    if (!isWaiting) last = last.then(run, run);
    isWaiting = true;
    return last;
  };
}

/**
 * The page counts as busy until the work is done.
 * @template T
 * @param {Promise<T>} work
 */
export function whileLoading(work) {
  update({ loading: state.loading + 1 });
  return work.finally(() => update({ loading: state.loading - 1 }));
}

/**
 * As `coalesced`, for a part of the page that has to fetch what it shows.
 * @param {() => Promise<unknown>} draw
 */
export const drawing = (draw) => coalesced(() => whileLoading(draw()));

/**
 * Makes a function that works out its result again only for other arguments.
 * @template {(...values: any[]) => unknown} F
 * @param {F} compute
 */
export function remembered(compute) {
  /** @type {{values: unknown[], result: unknown} | undefined} */
  let last;
  return /** @type {F} */ (
    (...values) => {
      if (!last || last.values.some((value, index) => value !== values[index]))
        last = { values, result: compute(...values) };
      return last.result;
    }
  );
}
