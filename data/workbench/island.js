// The maps that the page makes up: the island that a tileset opens on, and a sample of one border.
/** @import { Border, Description, Point, TileMap } from "./types.js" */
import { Lattice, clamp, defaultGrid, rowsOf } from "./geometry.js";
import { mapOfRows } from "./map.js";
import { idOf } from "./terrains.js";

/** From the open sea to the peak. A pack with other names uses its own order. */
const BANDS = ["ocean", "ocean", "water", "water", "water", "sand", "grass", "grass", "grass", "meadow",
  "forest", "forest", "pine", "rock", "rock", "snow"];
const LEVELS = { ocean: 0, water: 0, sand: 1, marsh: 1, forest: 3, pine: 4, rock: 6, snow: 8 };
const LOWLAND = 2;
const MOST_BANDS = 8;
const MOST_SHEET_BANDS = 4;

/** @type {Record<string, Point[]>} Waypoints, as shares of the map's size. */
const ROUTES = {
  river: [[0.6, 0.5], [0.98, 0.7]],
  road: [[0.38, 0.2], [0.25, 0.4], [0.25, 0.58], [0.42, 0.8], [0.65, 0.72]],
};

/** Each uses most of its scheme's masks. */
const SAMPLES = {
  corner: ["............", "..#####.....", ".#######.##.", ".##..###.##.", ".##..####...", ".########...",
    "..####..##..", ".#.##...###.", "............"],
  blob: ["............", "..#####...#.", ".#######....", ".##.####.##.", ".####.#####.", ".#######..#.",
    "..###.#..##.", ".#.#..###.#.", "............"],
  edge: ["............", ".#######..#.", ".#..#..#....", ".#########..", ".#..#..#..#.", ".#######..#.",
    "....#.....#.", ".##.#..####.", "............"],
};

/** @param {Description} description */
const namesOf = ({ terrains }) => terrains.map((terrain) => terrain.name);

/** @param {string[]} names */
const hasBands = (names) => BANDS.every((name) => names.includes(name));

/**
 * @param {Description} description
 * @returns {(terrain: string) => number}
 */
export function levelOf(description) {
  const names = namesOf(description);
  const levels = new Map(hasBands(names) ? Object.entries(LEVELS) : names.map((name, index) => [name, index]));
  return (terrain) => levels.get(terrain) ?? LOWLAND;
}

/**
 * A sheet's terrains meet only where it has a set for the two, so its bands follow its sets.
 * @param {Description} description
 */
function sheetBands({ sets, terrains }) {
  const areas = sets.filter(({ scheme }) => scheme !== "edge").sort((a, b) => b.masks.length - a.masks.length);
  const first = areas.find(({ on }) => on) ?? areas[0] ?? sets[0];
  if (!first) return terrains.slice(0, MOST_SHEET_BANDS).map(({ name }) => name);
  const bands = [first.on ?? null, first.terrain ?? null];
  while (bands.length < MOST_SHEET_BANDS) {
    const unused = areas.filter(({ terrain }) => terrain && !bands.includes(terrain));
    const next = unused.find(({ on }) => on === bands.at(-1));
    if (!next) break;
    bands.push(next.terrain ?? null);
  }
  return bands.length === 2 ? [bands[0], bands[0], bands[1], bands[1], bands[1], bands[1], bands[0]] : bands;
}

/**
 * @param {Description} description
 * @returns {(string | null)[]}
 */
function bandsOf(description) {
  if (hasBands(namesOf(description))) return BANDS;
  return description.kind === "sheets" ? sheetBands(description) : namesOf(description).slice(0, MOST_BANDS);
}

/**
 * @param {Description} description
 * @param {Pick<TileMap, "grid" | "origin" | "width" | "height">} frame
 * @param {number} seed
 */
export function island(description, frame, seed) {
  const { grid, origin, width, height } = frame;
  const bands = bandsOf(description);
  const rows = rowsOf([width, height], (x, y) => {
    const [u, v] = [(2 * x + 1) / width - 1, (2 * y + 1) / height - 1];
    const hills = 0.09 * Math.sin(5 * u + 2 * v + seed) + 0.07 * Math.sin(6 * v - 3 * u + 2 * seed) +
      0.04 * Math.sin(13 * u * v + 11 * u + 3 * seed);
    const band = Math.floor((1 - 0.86 * Math.hypot(u, v) + hills) * bands.length);
    return bands[clamp(band, 0, bands.length - 1)] ?? null;
  });
  const level = levelOf(description);
  const lattice = new Lattice(description, frame);
  const paths = Object.entries(bands === BANDS ? ROUTES : {}).map(([name, route]) => {
    const stops = route.map(([u, v]) => /** @type {Point} */ ([Math.floor(u * width), Math.floor(v * height)]));
    const chain = stops.reduce((cells, stop) => lattice.lead(cells, stop, false), [stops[0]]);
    return [name, chain.filter(([x, y]) => level(rows[y]?.[x] ?? "ocean") > 0).map(([x, y]) => [x + origin[0], y + origin[1]])];
  });
  const ids = bands.flatMap((name) => (name && idOf(description, name) ? [[name, idOf(description, name)]] : []));
  return mapOfRows(grid, rows, { origin, paths: Object.fromEntries(paths), ids: Object.fromEntries(ids) });
}

/** @param {Description} description */
export function firstIsland(description) {
  const [width, height] = description.shape === "hex-flat" ? [23, 13] : [20, 14];
  return island(description, { grid: defaultGrid(description), origin: [0, 0], width, height }, 1);
}

/**
 * @param {Description} description
 * @param {Border} border
 */
export const sampleOf = (description, { terrain, on, scheme }) =>
  mapOfRows(defaultGrid(description), SAMPLES[scheme].map((row) => [...row].map((mark) => (mark === "#" ? terrain : on))));
