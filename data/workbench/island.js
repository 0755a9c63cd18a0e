// The map that a tileset opens on.
/** @import { Description, MapDocument, Point } from "./types.js" */
import { GRIDS, placeOf, rowsOf } from "./geometry.js";

/** From the open sea to the peak. A pack with other names uses its own order. */
const BANDS = ["ocean", "ocean", "water", "water", "water", "sand", "grass", "grass", "grass", "meadow",
  "forest", "forest", "pine", "rock", "rock", "snow"];
const LEVELS = { ocean: 0, water: 0, sand: 1, marsh: 1, forest: 3, pine: 4, rock: 6, snow: 8 };
const LOWLAND = 2;

/** @type {Record<string, Point[]>} Waypoints, as shares of the map's size. */
const ROUTES = {
  river: [[0.6, 0.5], [0.98, 0.7]],
  road: [[0.38, 0.2], [0.25, 0.4], [0.25, 0.58], [0.42, 0.8], [0.65, 0.72]],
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
 * A chain of neighbours through the waypoints.
 * @param {Description} description
 * @param {Point} size
 * @param {Point[]} route
 */
function walk(description, [width, height], route) {
  /** @type {(a: Point, b: Point) => number} */
  const apart = (a, b) => {
    const [from, to] = [a, b].map((cell) => placeOf(description, width, cell));
    return Math.hypot(from[0] - to[0], from[1] - to[1]);
  };
  const reach = 1.2 * Math.max(...description.cell.step);
  const cells = rowsOf([width, height], (x, y) => /** @type {Point} */ ([x, y])).flat();
  const [start, ...goals] = route.map(([u, v]) => cells[Math.floor(v * height) * width + Math.floor(u * width)]);
  const chain = [start];
  for (const goal of goals) {
    for (let here = chain[chain.length - 1]; here !== goal && chain.length < cells.length; chain.push(here)) {
      const around = cells.filter((cell) => apart(cell, here) < reach);
      here = around.sort((a, b) => apart(a, goal) - apart(b, goal))[0];
    }
  }
  return chain;
}

/**
 * @param {Description} description
 * @param {Point} size
 * @param {number} seed
 * @returns {MapDocument}
 */
export function island(description, size, seed) {
  const names = namesOf(description);
  const bands = hasBands(names) ? BANDS : names.slice(0, 8);
  const rows = rowsOf(size, (x, y) => {
    const [u, v] = [(2 * x + 1) / size[0] - 1, (2 * y + 1) / size[1] - 1];
    const hills = 0.09 * Math.sin(5 * u + 2 * v + seed) + 0.07 * Math.sin(6 * v - 3 * u + 2 * seed) +
      0.04 * Math.sin(13 * u * v + 11 * u + 3 * seed);
    const band = Math.floor((1 - 0.86 * Math.hypot(u, v) + hills) * bands.length);
    return bands[Math.min(Math.max(band, 0), bands.length - 1)] ?? null;
  });
  const level = levelOf(description);
  const paths = Object.entries(hasBands(names) ? ROUTES : {}).map(([name, route]) =>
    [name, walk(description, size, route).filter(([x, y]) => level(rows[y][x] ?? "") > 0)]);
  return { grid: GRIDS[description.shape], rows, paths: Object.fromEntries(paths) };
}
