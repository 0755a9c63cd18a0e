// The parts of a sheet's tile that a mask's bits stand for, in a square from 0 to 1.
/** @import { Border, Description, Point, Scheme, Tile } from "./types.js" */
import { SQUARE_CORNERS, distance, leastBy } from "./geometry.js";

/** The zone of an edge or blob tile that stands for no bit. */
export const CENTRE = 8;

/** @type {Point[]} By bit, and then the centre: which third of the tile, across and down. */
export const THIRDS = [
  [1, 0],
  [2, 0],
  [2, 1],
  [2, 2],
  [1, 2],
  [0, 2],
  [0, 1],
  [0, 0],
  [1, 1],
];

/** Chosen to show on art, which a terrain's own colour does not. */
const COLOURS = [
  "#ff5fd2",
  "#38e1ff",
  "#ffffff",
  "#ff7a45",
  "#a98bff",
  "#b6ff4a",
  "#ff4d6a",
  "#4d8dff",
  "#2dffc0",
  "#ffc2e8",
];

/**
 * It goes by the terrain's id, so that it outlasts a change of name or order.
 * @param {Description} description
 * @param {string} name
 */
export function markColour({ terrains }, name) {
  const keys = terrains.map((terrain) => terrain.ids?.[0] ?? terrain.name);
  const key = keys[terrains.findIndex((terrain) => terrain.name === name)];
  return COLOURS[
    (key === undefined ? keys.length : [...keys].sort().indexOf(key)) % COLOURS.length
  ];
}

/**
 * @param {Scheme} scheme
 * @param {number} zone
 */
export function hasZone(scheme, zone) {
  const isCorner = Boolean(SQUARE_CORNERS & (1 << zone));
  return scheme === "blob" || isCorner === (scheme === "corner");
}

/**
 * @param {Scheme} scheme
 * @param {Point} point
 */
export function zoneAt(scheme, point) {
  const zones = [...THIRDS.keys()].filter((zone) => hasZone(scheme, zone));
  return leastBy(zones, (zone) =>
    distance([(THIRDS[zone][0] + 0.5) / 3, (THIRDS[zone][1] + 0.5) / 3], point),
  );
}

/**
 * @param {Scheme} scheme
 * @param {number} zone
 * @returns {Point[]}
 */
export function zoneOutline(scheme, zone) {
  const [column, row] = THIRDS[zone];
  if (scheme !== "corner") {
    const cuts = scheme === "edge" ? [0, 0.36, 0.64, 1] : [0, 0.3, 0.7, 1];
    return [
      [cuts[column], cuts[row]],
      [cuts[column + 1], cuts[row]],
      [cuts[column + 1], cuts[row + 1]],
      [cuts[column], cuts[row + 1]],
    ];
  }
  const [x, y] = [column / 2, row / 2];
  /** @type {Point[]} */
  const arc = [0, 1, 2, 3, 4, 5, 6].map((step) => [
    Math.abs(x - 0.3 * Math.cos((step * Math.PI) / 12)),
    Math.abs(y - 0.3 * Math.sin((step * Math.PI) / 12)),
  ]);
  return [[x, y], ...arc];
}

/**
 * @param {Scheme} scheme
 * @param {number} mask
 */
export const zonesOf = (scheme, mask) =>
  [...THIRDS.keys()]
    .filter((zone) => hasZone(scheme, zone) && (zone === CENTRE || mask & (1 << zone)))
    .map((zone) => zoneOutline(scheme, zone));

/**
 * A blob's corner brings its two sides with it, and goes with either.
 * @param {Scheme} scheme
 * @param {number} mask
 * @param {number} zone
 * @param {boolean} isSet
 */
export function maskWith(scheme, mask, zone, isSet) {
  if (zone === CENTRE) return mask;
  const isCorner = Boolean(SQUARE_CORNERS & (1 << zone));
  const beside =
    scheme === "blob" && isCorner === isSet ? (1 << (zone + 1) % 8) | (1 << (zone + 7) % 8) : 0;
  return isSet ? mask | (1 << zone) | beside : mask & ~((1 << zone) | beside);
}

/**
 * @param {Partial<Border> | Tile | undefined} a
 * @param {Partial<Border> | undefined} b
 */
export const isSameBorder = (a, b) =>
  Boolean(a && b) &&
  a?.terrain === b?.terrain &&
  (a?.on ?? null) === (b?.on ?? null) &&
  a?.scheme === b?.scheme;

/** @param {Partial<Border>} border */
export const borderName = ({ terrain, on }) => (on ? `${terrain} on ${on}` : String(terrain));
