// Outlines, edges and lines of cells. Where cells lie comes from the daemon's description.
/** @import { Box, CellSize, Description, Placing, Point, Shape, TileMap } from "./types.js" */

/** @type {Record<Shape, string[]>} */
export const EDGE_NAMES = {
  "hex-flat": ["N", "NE", "SE", "S", "SW", "NW"],
  "hex-pointy": ["NE", "E", "SE", "SW", "W", "NW"],
  square: ["N", "NE", "E", "SE", "S", "SW", "W", "NW"],
};

export const SQUARE_CORNERS = 0xaa;

/** @param {Description} description */
export function defaultGrid({ shape, cell }) {
  if (shape === "square") return cell.projection === "isometric" ? "isometric" : "square";
  return shape === "hex-flat" ? "odd-q" : "odd-r";
}

/**
 * @param {string} grid
 * @returns {Shape}
 */
export function shapeOfGrid(grid) {
  if (!/^(odd|even)-/.test(grid)) return "square";
  return grid.endsWith("q") ? "hex-flat" : "hex-pointy";
}

/**
 * The corners in a box at the origin, clockwise from the start of the first edge.
 * @param {Shape} shape
 * @param {CellSize} cell
 * @returns {Point[]}
 */
export function outlineOf(shape, { width: w, height: h, side, projection }) {
  const [x, y] = [(w - side) / 2, (h - side) / 2];
  if (shape === "hex-flat")
    return [
      [x, 0],
      [w - x, 0],
      [w, h / 2],
      [w - x, h],
      [x, h],
      [0, h / 2],
    ];
  if (shape === "hex-pointy")
    return [
      [w / 2, 0],
      [w, y],
      [w, h - y],
      [w / 2, h],
      [0, h - y],
      [0, y],
    ];
  if (projection === "selene")
    return [
      [0, h / 2],
      [w / 2, 0],
      [w, h / 2],
      [w / 2, h],
    ];
  if (projection === "isometric")
    return [
      [w / 2, 0],
      [w, h / 2],
      [w / 2, h],
      [0, h / 2],
    ];
  return [
    [0, 0],
    [w, 0],
    [w, h],
    [0, h],
  ];
}

/** @type {(a: Point, b: Point) => Point} */
export const plus = (a, b) => [a[0] + b[0], a[1] + b[1]];

/** @type {(a: Point, b: Point) => Point} */
export const minus = (a, b) => [a[0] - b[0], a[1] - b[1]];

/** @type {(a: Point, b: Point) => number} */
const cross = (a, b) => a[0] * b[1] - a[1] * b[0];

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(...minus(a, b));

/** @type {(a: Point | undefined, b: Point | undefined) => boolean} */
export const isSamePoint = (a, b) => a?.[0] === b?.[0] && a?.[1] === b?.[1];

/** @type {(points: Point[], by: Point) => Point[]} */
export const shifted = (points, by) => points.map((point) => plus(point, by));

/** @type {(from: Point, to: Point, share: number) => Point} */
export const between = (from, to, share) => [
  from[0] + (to[0] - from[0]) * share,
  from[1] + (to[1] - from[1]) * share,
];

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** @type {(box: Box, point: Point) => boolean} */
export const contains = ({ x, y, width, height }, point) =>
  point[0] >= x && point[0] < x + width && point[1] >= y && point[1] < y + height;

/** @type {(box: Box) => Point[]} */
export const cornersOf = ({ x, y, width, height }) => [
  [x, y],
  [x + width, y],
  [x + width, y + height],
  [x, y + height],
];

/**
 * @param {Point[]} points
 * @returns {Box}
 */
export function boundsOf(points) {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} cost
 */
export const leastBy = (items, cost) =>
  items.reduce((best, item) => (cost(item) < cost(best) ? item : best));

/**
 * A line for each edge in mask order, stopping short of the corners. A square's corner is a dot.
 * @param {Point[]} outline
 * @param {number} gap as a share of the side
 * @returns {[Point, Point][]}
 */
export function edgeLines(outline, gap) {
  return outline.flatMap((from, index) => {
    const to = outline[(index + 1) % outline.length];
    /** @type {[Point, Point]} */
    const side = [between(from, to, gap), between(to, from, gap)];
    return outline.length === 4 ? [side, [to, to]] : [side];
  });
}

/**
 * @template T
 * @param {Point} size
 * @param {(x: number, y: number) => T} valueAt
 */
export const rowsOf = ([width, height], valueAt) =>
  Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => valueAt(x, y)));

/** The cells of one map, counted from its first, and their places in pixels of art. */
export class Lattice {
  /**
   * @param {Description} description
   * @param {Pick<TileMap, "grid" | "origin">} map
   */
  constructor({ grids, shape }, { grid, origin }) {
    /** @type {Placing} */
    this.placing = grids[grid];
    this.origin = origin;
    this.outline = outlineOf(shape, this.placing.cell);
    /** @type {Point} */
    this.middle = [this.placing.cell.width / 2, this.placing.cell.height / 2];
  }

  /**
   * The top left of the cell's box.
   * @param {Point} cell
   * @returns {Point}
   */
  placeOf([x, y]) {
    const { column, row, odd_column: oddColumn, odd_row: oddRow } = this.placing;
    const [isOddColumn, isOddRow] = [(x + this.origin[0]) & 1, (y + this.origin[1]) & 1];
    return [
      x * column[0] + y * row[0] + isOddColumn * oddColumn[0] + isOddRow * oddRow[0],
      x * column[1] + y * row[1] + isOddColumn * oddColumn[1] + isOddRow * oddRow[1],
    ];
  }

  /** @param {Point} cell */
  centreOf(cell) {
    return plus(this.placeOf(cell), this.middle);
  }

  /** @param {Point} cell */
  outlineAt(cell) {
    return shifted(this.outline, this.placeOf(cell));
  }

  /**
   * How far out of the cell a point is: 0 at its centre and 1 on its outline.
   * @param {Point} cell
   * @param {Point} point
   */
  reach(cell, point) {
    const offset = minus(point, this.centreOf(cell));
    return Math.max(
      ...this.outline.map((from, index) => {
        const side = minus(this.outline[(index + 1) % this.outline.length], from);
        return cross(offset, side) / cross(minus(from, this.middle), side);
      }),
    );
  }

  /**
   * The cell under a point, which may lie beyond the map.
   * @param {Point} point
   */
  cellAt(point) {
    const { column, row } = this.placing;
    const offset = minus(point, this.middle);
    const x = Math.round(cross(offset, row) / cross(column, row));
    const y = Math.round(cross(column, offset) / cross(column, row));
    const near = rowsOf([3, 3], (dx, dy) => plus([x - 1, y - 1], [dx, dy])).flat();
    return leastBy(near, (cell) => this.reach(cell, point));
  }

  /**
   * @param {Point} cell
   * @param {boolean} acrossCorners for squares
   */
  neighboursOf(cell, acrossCorners) {
    const outline = this.outlineAt(cell);
    const sides = outline.map((from, index) =>
      between(from, outline[(index + 1) % outline.length], 0.5),
    );
    const gates = acrossCorners && outline.length === 4 ? [...sides, ...outline] : sides;
    return gates.map((gate) => this.cellAt(between(this.centreOf(cell), gate, 2)));
  }

  /**
   * The chain of neighbours along the straight line, without its first cell.
   * @param {Point} from
   * @param {Point} to
   * @param {boolean} acrossCorners
   */
  line(from, to, acrossCorners) {
    const [start, goal] = [this.centreOf(from), this.centreOf(to)];
    /** @param {Point} cell */
    const stray = (cell) => Math.abs(cross(minus(this.centreOf(cell), start), minus(goal, start)));
    const chain = [];
    for (let here = from; !isSamePoint(here, to); chain.push(here)) {
      const around = this.neighboursOf(here, acrossCorners);
      const left = distance(this.centreOf(here), goal);
      const nearer = around.filter((cell) => distance(this.centreOf(cell), goal) < left);
      here =
        nearer.length === 0 || around.some((cell) => isSamePoint(cell, to))
          ? to
          : leastBy(nearer, stray);
    }
    return chain;
  }

  /**
   * Leads a path on to a cell. Wherever it would touch itself it takes the short cut, since
   * neighbouring cells of a path all connect.
   * @param {Point[]} chain
   * @param {Point} to
   * @param {boolean} acrossCorners
   */
  lead(chain, to, acrossCorners) {
    const led = [...chain];
    for (const cell of this.line(chain[chain.length - 1], to, acrossCorners)) {
      const around = this.neighboursOf(cell, acrossCorners);
      const touched = led.findIndex(
        (earlier, index) =>
          index >= led.length - 3 && around.some((each) => isSamePoint(each, earlier)),
      );
      led.splice(touched < 0 ? led.length : touched + 1, Infinity, cell);
    }
    return led;
  }

  /**
   * The pixels that a map of this size covers.
   * @param {Pick<TileMap, "width" | "height">} map
   */
  boundsOf({ width, height }) {
    /** @param {number} side */
    const ends = (side) => [0, Math.min(1, side - 1), Math.max(side - 2, 0), side - 1];
    return boundsOf(
      ends(width).flatMap((x) => ends(height).flatMap((y) => this.outlineAt([x, y]))),
    );
  }
}
