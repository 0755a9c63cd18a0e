// The map being painted. The browser keeps one for each tileset and shape.
/** @import { Description, MapDocument, Point } from "./types.js" */
import { rowsOf } from "./geometry.js";
import { island, levelOf } from "./island.js";

/** @typedef {{kind: "terrain" | "path", name: string} | {kind: "eraser"}} Brush */

/** @param {Description} description */
export const pathNames = ({ sets }) => sets.filter((set) => set.role === "path").map((set) => set.name);

/**
 * @param {MapDocument} map
 * @returns {Point}
 */
export const sizeOf = ({ rows }) => [rows[0].length, rows.length];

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
  const level = levelOf(description);
  const heights = rows.map((row) => row.map((name) => name && level(name)));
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
