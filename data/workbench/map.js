// Maps, and the changes that can be made to one. Each gives a new map.
/** @import { Point, Stroke, TileMap } from "./types.js" */
import { contains, minus, plus, rowsOf } from "./geometry.js";

export const LARGEST_SIDE = 1024;

/**
 * @param {string} grid
 * @param {(string | null)[][]} rows
 * @param {Partial<TileMap>} [more]
 * @returns {TileMap}
 */
export function mapOfRows(grid, rows, more = {}) {
  const [width, height] = [rows[0].length, rows.length];
  /** @type {Map<string | null, number>} */
  const numbers = new Map([[null, 0]]);
  const cells = new Uint16Array(width * height);
  rows.forEach((row, y) =>
    row.forEach((name, x) => {
      if (!numbers.has(name)) numbers.set(name, numbers.size);
      cells[y * width + x] = numbers.get(name) ?? 0;
    }),
  );
  return {
    grid,
    origin: [0, 0],
    width,
    height,
    names: [...numbers.keys()],
    cells,
    paths: {},
    ids: {},
    others: {},
    ...more,
  };
}

/** @param {TileMap} map */
export const boxOf = ({ width, height }) => ({ x: 0, y: 0, width, height });

/**
 * The paths through a cell, which is counted from the map's first.
 * @param {TileMap} map
 * @param {Point} cell
 */
export function pathsAt({ paths, origin }, cell) {
  const [x, y] = plus(cell, origin);
  return Object.keys(paths).filter((name) =>
    paths[name].some((each) => each[0] === x && each[1] === y),
  );
}

/**
 * @param {TileMap["paths"]} paths
 * @param {(cell: Point) => boolean} stays
 */
const filterPaths = (paths, stays) =>
  Object.fromEntries(Object.entries(paths).map(([name, cells]) => [name, cells.filter(stays)]));

/**
 * @param {TileMap} map
 * @param {string} name
 * @param {Point[]} cells absolute
 * @returns {TileMap}
 */
function withPath(map, name, cells) {
  const before = Object.hasOwn(map.paths, name) ? map.paths[name] : [];
  const all = new Map([...before, ...cells].map((cell) => [String(cell), cell]));
  return { ...map, paths: { ...map.paths, [name]: [...all.values()] } };
}

/**
 * A copy whose cells may be written, and the number that the brush writes in them.
 * @param {TileMap} map
 * @param {Stroke["brush"]} brush
 * @returns {[TileMap, number]}
 */
function readyFor(map, { kind, name, id }) {
  const copy = { ...map, cells: map.cells.slice() };
  if (kind !== "terrain") return [copy, 0];
  if (!map.names.includes(name)) copy.names = [...map.names, name];
  if (id) copy.ids = { ...map.ids, [name]: id };
  return [copy, copy.names.indexOf(name)];
}

/**
 * @param {TileMap} map
 * @param {Stroke} stroke
 * @returns {TileMap}
 */
export function painted(map, { brush, cells }) {
  const within = cells.filter((cell) => contains(boxOf(map), cell));
  const absolute = within.map((cell) => plus(cell, map.origin));
  if (brush.kind === "path") return within.length > 0 ? withPath(map, brush.name, absolute) : map;
  if (brush.kind === "terrain") {
    const [next, number] = readyFor(map, brush);
    for (const [x, y] of within) next.cells[y * map.width + x] = number;
    return next;
  }
  // An eraser takes one thing from a cell: its paths if it has any, else its ground.
  const erased = new Set(absolute.map(String));
  const onPaths = new Set(Object.values(map.paths).flat().map(String));
  const [next] = readyFor(map, brush);
  next.paths = filterPaths(map.paths, (cell) => !erased.has(String(cell)));
  within.forEach(([x, y], index) => {
    if (brush.kind === "eraser" && !onPaths.has(String(absolute[index])))
      next.cells[y * map.width + x] = 0;
  });
  return next;
}

/**
 * @param {TileMap} map
 * @param {Stroke["brush"]} brush a terrain or the eraser
 */
export function filled(map, brush) {
  const [next, number] = readyFor(map, brush);
  next.cells.fill(number);
  return brush.kind === "terrain" ? next : { ...next, paths: {} };
}

/**
 * Paints over every cell of a terrain or a path.
 * @param {TileMap} map
 * @param {string} name
 * @param {Stroke["brush"]} brush
 * @returns {TileMap}
 */
export function repainted(map, name, brush) {
  if (brush.kind === "path") {
    const { [name]: cells = [], ...paths } = map.paths;
    return withPath({ ...map, paths }, brush.name, cells);
  }
  const [next, number] = readyFor(map, brush);
  const old = map.names.indexOf(name);
  return { ...next, cells: next.cells.map((each) => (each === old ? number : each)) };
}

/**
 * The last row and column are repeated to fill what is new, in the matrices of levels too.
 * @param {TileMap} map
 * @param {Point} size
 * @returns {TileMap}
 */
export function resized(map, size) {
  const [width, height] = size;
  /** @type {<T>(at: (x: number, y: number) => T) => T[][]} */
  const stretched = (at) =>
    rowsOf(size, (x, y) => at(Math.min(x, map.width - 1), Math.min(y, map.height - 1)));
  /** @param {unknown[][] | undefined} matrix */
  const levels = (matrix) => matrix && stretched((x, y) => matrix[y][x]);
  const others = { ...map.others };
  for (const key of ["heights", "water"])
    if (others[key]) others[key] = JSON.stringify(levels(JSON.parse(others[key])));
  if (others.caves) {
    /** @type {{floor: unknown[][], ceiling: unknown[][]}[]} */
    const caves = JSON.parse(others.caves);
    others.caves = JSON.stringify(
      caves.map((cave) => ({ ...cave, floor: levels(cave.floor), ceiling: levels(cave.ceiling) })),
    );
  }
  const cells = Uint16Array.from(stretched((x, y) => map.cells[y * map.width + x]).flat());
  // Cells of a path that lay beyond the rows were put there on purpose.
  const paths = filterPaths(
    map.paths,
    (cell) =>
      contains({ x: 0, y: 0, width, height }, minus(cell, map.origin)) ||
      !contains(boxOf(map), minus(cell, map.origin)),
  );
  return { ...map, width, height, cells, paths, others };
}
