// The map being painted. The browser keeps one for each tileset and shape.
/** @import { Description, MapDocument, Point } from "./types.js" */
import { GRIDS } from "./geometry.js";

/** @typedef {{kind: "terrain" | "path", name: string} | {kind: "eraser"}} Brush */

/** From the open sea to the peak; a pack with other names uses its own order. */
const ISLAND = ["ocean", "ocean", "water", "water", "sand", "grass", "grass", "grass", "meadow",
  "forest", "forest", "pine", "rock", "rock", "snow"];
const LEVELS = new Map(Object.entries({ ocean: 0, water: 0, sand: 1, marsh: 1, forest: 3, pine: 4, rock: 6, snow: 8 }));

/** @param {string[]} names */
const hasDemoTerrains = (names) => ISLAND.every((name) => names.includes(name));

/** @param {Description} description */
export const pathNames = ({ sets }) => sets.filter((set) => set.role === "path").map((set) => set.name);

/**
 * @param {MapDocument} map
 * @returns {Point}
 */
export const sizeOf = ({ rows }) => [rows[0].length, rows.length];

/**
 * @param {Point} size
 * @param {(x: number, y: number) => string | null} terrainAt
 */
const rowsOf = ([width, height], terrainAt) =>
  Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => terrainAt(x, y)));

/**
 * @param {Description} description
 * @param {Point} size
 * @param {number} seed
 * @returns {MapDocument}
 */
export function island(description, [width, height], seed) {
  const names = description.terrains.map((terrain) => terrain.name);
  const bands = hasDemoTerrains(names) ? ISLAND : names.slice(0, 8);
  const rows = rowsOf([width, height], (x, y) => {
    const [u, v] = [(2 * x + 1) / width - 1, (2 * y + 1) / height - 1];
    const hills = 0.13 * Math.sin(5 * u + 2 * v + seed) + 0.1 * Math.sin(6 * v - 3 * u + 2 * seed) +
      0.05 * Math.sin(13 * u * v + 11 * u + 3 * seed);
    const band = Math.floor((1.2 - 1.08 * Math.hypot(u, v) + hills * 0.8) / 1.2 * bands.length);
    return bands[Math.min(Math.max(band, 0), bands.length - 1)] ?? null;
  });
  // A river from the hills to the sea, and a road along the lowland. A row or a column is a chain on any grid.
  const isLowland = (/** @type {Point} */ [x, y]) => !["ocean", "water", "rock", "snow"].includes(rows[y][x] ?? "");
  const line = (/** @type {number} */ count, /** @type {(step: number) => Point} */ cell) =>
    Array.from({ length: count }, (_, step) => cell(step)).filter(isLowland);
  /** @type {MapDocument["paths"]} */
  const paths = hasDemoTerrains(names) ? {
    river: line(width >> 1, (step) => [width - 1 - step, height >> 1]),
    road: line(height, (step) => [Math.floor(width * 0.3), step]),
  } : {};
  return { grid: GRIDS[description.shape], rows, paths };
}

/**
 * @param {MapDocument} map
 * @param {Point} size
 * @returns {MapDocument}
 */
export function resized(map, size) {
  const [width, height] = sizeOf(map);
  const rows = rowsOf(size, (x, y) => map.rows[Math.min(y, height - 1)][Math.min(x, width - 1)]);
  const paths = Object.entries(map.paths)
    .map(([name, cells]) => [name, cells.filter(([x, y]) => x < size[0] && y < size[1])]);
  return { ...map, rows, paths: Object.fromEntries(paths) };
}

/**
 * Changes the cell, and returns whether it was any different. The eraser takes paths first.
 * @param {MapDocument} map
 * @param {Point} cell
 * @param {Brush} brush
 */
export function paint(map, [x, y], brush) {
  /** @param {Point} cell */
  const isHere = (cell) => cell[0] === x && cell[1] === y;
  if (brush.kind === "path") {
    const cells = Object.hasOwn(map.paths, brush.name) ? map.paths[brush.name] : [];
    if (cells.some(isHere)) return false;
    map.paths = { ...map.paths, [brush.name]: [...cells, [x, y]] };
    return true;
  }
  const paths = Object.entries(map.paths);
  if (brush.kind === "eraser" && paths.some(([, cells]) => cells.some(isHere))) {
    map.paths = Object.fromEntries(paths.map(([name, cells]) => [name, cells.filter((cell) => !isHere(cell))]));
    return true;
  }
  const before = map.rows[y][x];
  map.rows[y][x] = brush.kind === "eraser" ? null : brush.name;
  return map.rows[y][x] !== before;
}

/**
 * The map without what the tileset lacks, as after a terrain's last tile was left out.
 * @param {MapDocument} map
 * @param {Description} description
 * @returns {MapDocument}
 */
function drawable(map, description) {
  const terrains = new Set(description.terrains.map((terrain) => terrain.name));
  const paths = Object.entries(map.paths)
    .filter(([name, cells]) => cells.length > 0 && pathNames(description).includes(name));
  const rows = map.rows.map((row) => row.map((name) => (name && terrains.has(name) ? name : null)));
  return { grid: map.grid, rows, paths: Object.fromEntries(paths) };
}

/**
 * The document that is sent and saved. For the mesh, its heights follow the terrain.
 * @param {MapDocument} map
 * @param {Description} description
 */
export function documentText(map, description) {
  const { grid, rows, paths } = drawable(map, description);
  const names = description.terrains.map((terrain) => terrain.name);
  const heights = rows.map((row) =>
    row.map((name) => name && (hasDemoTerrains(names) ? LEVELS.get(name) ?? 2 : names.indexOf(name))));
  /** @param {unknown[]} matrix */
  const lines = (matrix) => `[\n${matrix.map((row) => `  ${JSON.stringify(row)}`).join(",\n")}]`;
  return `{"grid": "${grid}",\n "rows": ${lines(rows)},\n "heights": ${lines(heights)},\n` +
    ` "paths": ${JSON.stringify(paths)}}\n`;
}

/** @param {Description} description */
const storageKey = ({ name, shape }) => `map 1 ${shape} ${name}`;

/**
 * @param {Description} description
 * @returns {MapDocument}
 */
export function recall(description) {
  const kept = JSON.parse(localStorage.getItem(storageKey(description)) ?? "null");
  if (kept && drawable(kept, description).rows.flat().some(Boolean)) return kept;
  return island(description, description.shape === "hex-flat" ? [23, 13] : [20, 14], 1);
}

/**
 * @param {Description} description
 * @param {MapDocument} map
 */
export function keep(description, map) {
  localStorage.setItem(storageKey(description), JSON.stringify(map));
}
