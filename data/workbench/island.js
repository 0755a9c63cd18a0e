// The maps that the page makes up: the island that a tileset opens on, and a sample of one border.
/** @import { Border, Description, Family, Point, TileMap } from "./types.js" */
import { Lattice, clamp, defaultGrid, rowsOf } from "./geometry.js";
import { mapOfRows } from "./map.js";
import { idOf } from "./terrains.js";

/** @typedef {(string | null)[]} Bands An island's terrains, from its shore inward. */

/** From the open sea to the peak. A pack with other names uses its own order. */
const BANDS = [
  "ocean",
  "ocean",
  "water",
  "water",
  "water",
  "sand",
  "grass",
  "grass",
  "grass",
  "meadow",
  "forest",
  "forest",
  "pine",
  "rock",
  "rock",
  "snow",
];
const LEVELS = { ocean: 0, water: 0, sand: 1, marsh: 1, forest: 3, pine: 4, rock: 6, snow: 8 };
const LOWLAND = 2;
const MOST_BANDS = 8;

/** For one, two and three islands: the middle of each and its radii, on a map from -1 to 1. */
const PLACES = [
  [[0, 0, 1, 1]],
  [
    [-0.48, -0.15, 0.42, 0.75],
    [0.5, 0.15, 0.4, 0.75],
  ],
  [
    [-0.48, 0, 0.42, 0.85],
    [0.5, -0.48, 0.4, 0.38],
    [0.5, 0.5, 0.4, 0.38],
  ],
];

/** @type {Record<string, Point[]>} Waypoints, as shares of the map's size. */
const ROUTES = {
  river: [
    [0.6, 0.5],
    [0.98, 0.7],
  ],
  road: [
    [0.38, 0.2],
    [0.25, 0.4],
    [0.25, 0.58],
    [0.42, 0.8],
    [0.65, 0.72],
  ],
};

/** Each uses most of its scheme's masks. */
const SAMPLES = {
  corner: [
    "............",
    "..#####.....",
    ".#######.##.",
    ".##..###.##.",
    ".##..####...",
    ".########...",
    "..####..##..",
    ".#.##...###.",
    "............",
  ],
  blob: [
    "............",
    "..#####...#.",
    ".#######....",
    ".##.####.##.",
    ".####.#####.",
    ".#######..#.",
    "..###.#..##.",
    ".#.#..###.#.",
    "............",
  ],
  edge: [
    "............",
    ".#######..#.",
    ".#..#..#....",
    ".#########..",
    ".#..#..#..#.",
    ".#######..#.",
    "....#.....#.",
    ".##.#..####.",
    "............",
  ],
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
  const levels = new Map(
    hasBands(names) ? Object.entries(LEVELS) : names.map((name, index) => [name, index]),
  );
  return (terrain) => levels.get(terrain) ?? LOWLAND;
}

/** @param {Family} set */
const completeness = ({ masks, missing }) => masks.length / (masks.length + missing.length);

/**
 * A sheet's terrains meet only where it has a set for the two. So they lie side by side on one
 * ground, each with a hill of what has a set on it, or else with a lake.
 * @param {Description} description
 * @returns {Bands[]}
 */
function sheetIslands({ sets, terrains }) {
  if (sets.length === 0) return [terrains.slice(0, MOST_BANDS).map(({ name }) => name)];
  const areas = sets
    .filter(({ scheme }) => scheme !== "edge")
    .sort((a, b) => completeness(b) - completeness(a));
  const whole = areas.filter((set) => completeness(set) > 0.7);
  const usable = [whole, areas, sets].find((list) => list.length > 0) ?? sets;
  const ground = usable.find(({ on }) => on)?.on ?? null;
  /** @param {string | null} under */
  const lyingOn = (under) =>
    usable.filter(({ on }) => (on ?? null) === under).map(({ terrain }) => terrain ?? null);
  const lands = [...new Set([...lyingOn(ground), ...lyingOn(null)])]
    .filter((name) => name !== ground)
    .slice(0, PLACES.length);
  return lands.map((land) => {
    const top = lyingOn(land).find((name) => name !== ground);
    if (top) return [ground, land, land, top, top];
    return lands.length > 1
      ? [ground, land, land, land, land]
      : [ground, ground, land, land, land, land, ground];
  });
}

/**
 * @param {Description} description
 * @returns {Bands[]}
 */
function islandsOf(description) {
  if (hasBands(namesOf(description))) return [BANDS];
  return description.kind === "sheets"
    ? sheetIslands(description)
    : [namesOf(description).slice(0, MOST_BANDS)];
}

/**
 * @param {Bands[]} islands
 * @param {Point} point from -1 to 1 across the map
 * @param {number} seed
 */
function terrainAt(islands, [u, v], seed) {
  const hills =
    0.09 * Math.sin(5 * u + 2 * v + seed) +
    0.07 * Math.sin(6 * v - 3 * u + 2 * seed) +
    0.04 * Math.sin(13 * u * v + 11 * u + 3 * seed);
  const heights = PLACES[islands.length - 1].map(
    ([x, y, across, down]) => 1 - 0.86 * Math.hypot((u - x) / across, (v - y) / down),
  );
  const highest = Math.max(...heights);
  const bands = islands[heights.indexOf(highest)];
  return bands[clamp(Math.floor((highest + hills) * bands.length), 0, bands.length - 1)] ?? null;
}

/**
 * @param {Description} description
 * @param {Pick<TileMap, "grid" | "origin" | "width" | "height">} frame
 * @param {number} seed
 */
export function island(description, frame, seed) {
  const { grid, origin, width, height } = frame;
  const islands = islandsOf(description);
  const rows = rowsOf([width, height], (x, y) =>
    terrainAt(islands, [(2 * x + 1) / width - 1, (2 * y + 1) / height - 1], seed),
  );
  const level = levelOf(description);
  const lattice = new Lattice(description, frame);
  const paths = Object.entries(islands[0] === BANDS ? ROUTES : {}).map(([name, route]) => {
    const stops = route.map(
      ([u, v]) => /** @type {Point} */ ([Math.floor(u * width), Math.floor(v * height)]),
    );
    const chain = stops.reduce((cells, stop) => lattice.lead(cells, stop, false), [stops[0]]);
    return [
      name,
      chain
        .filter(([x, y]) => level(rows[y]?.[x] ?? "ocean") > 0)
        .map(([x, y]) => [x + origin[0], y + origin[1]]),
    ];
  });
  const ids = islands
    .flat()
    .flatMap((name) => (name && idOf(description, name) ? [[name, idOf(description, name)]] : []));
  return mapOfRows(grid, rows, {
    origin,
    paths: Object.fromEntries(paths),
    ids: Object.fromEntries(ids),
  });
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
  mapOfRows(
    defaultGrid(description),
    SAMPLES[scheme].map((row) => [...row].map((mark) => (mark === "#" ? terrain : on))),
  );
