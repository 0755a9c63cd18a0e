// Outlines, edges, and where cells lie in the daemon's pictures. The page's maps are odd-q or odd-r.
/** @import { Description, Point, Shape } from "./types.js" */

/** @type {Record<Shape, string[]>} */
export const EDGE_NAMES = {
  "hex-flat": ["N", "NE", "SE", "S", "SW", "NW"],
  "hex-pointy": ["NE", "E", "SE", "SW", "W", "NW"],
  square: ["N", "NE", "E", "SE", "S", "SW", "W", "NW"],
};

/** @type {Record<Shape, string>} */
export const GRIDS = { "hex-flat": "odd-q", "hex-pointy": "odd-r", square: "square" };

/**
 * The corners in a box at the origin, clockwise from the start of the first edge.
 * @param {Shape} shape
 * @param {{width: number, height: number, side: number, diamonds?: boolean}} cell
 * @returns {Point[]}
 */
export function outlineOf(shape, { width: w, height: h, side, diamonds }) {
  const [x, y] = [(w - side) / 2, (h - side) / 2];
  if (diamonds) return [[0, h / 2], [w / 2, 0], [w, h / 2], [w / 2, h]];
  if (shape === "hex-flat") return [[x, 0], [w - x, 0], [w, h / 2], [w - x, h], [x, h], [0, h / 2]];
  if (shape === "hex-pointy") return [[w / 2, 0], [w, y], [w, h - y], [w / 2, h], [0, h - y], [0, y]];
  return [[0, 0], [w, 0], [w, h], [0, h]];
}

/**
 * @param {Point[]} points
 * @param {Point} by
 * @returns {Point[]}
 */
export const shifted = (points, by) => points.map(([x, y]) => [x + by[0], y + by[1]]);

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} share
 * @returns {Point}
 */
const between = (from, to, share) =>
  [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];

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

/**
 * The top left of a cell's box, in the picture of a map that is `columns` wide.
 * @param {Description} description
 * @param {number} columns
 * @param {Point} cell
 * @returns {Point}
 */
export function placeOf({ shape, cell: size, margins }, columns, [column, row]) {
  const [across, down] = size.diamonds ? [column + row, row - column + columns - 1] : [column, row];
  return [
    margins.left + across * size.step[0] + (shape === "hex-pointy" ? (row % 2) * size.width / 2 : 0),
    margins.top + down * size.step[1] + (shape === "hex-flat" ? (column % 2) * size.height / 2 : 0),
  ];
}

/**
 * The cell under a point of the picture, if there is one.
 * @param {Description} description
 * @param {Point} mapSize
 * @param {Point} point
 * @returns {Point | undefined}
 */
export function cellAt(description, [columns, rows], point) {
  const sides = outlineOf(description.shape, description.cell);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const [left, top] = placeOf(description, columns, [column, row]);
      const [x, y] = [point[0] - left, point[1] - top];
      const inside = sides.every(([ax, ay], index) => {
        const [bx, by] = sides[(index + 1) % sides.length];
        return (bx - ax) * (y - ay) >= (by - ay) * (x - ax);
      });
      if (inside) return [column, row];
    }
  }
  return undefined;
}
