// A sheet's frames: where they lie, how they are tagged, and the corrections that tag them anew.
/** @import { Border, Box, Point, Scheme, Sheet, Tileset } from "./types.js" */
/** @import { Edit } from "./corrections.js" */
import { replacing, valueAt } from "./corrections.js";
import { SQUARE_CORNERS } from "./geometry.js";
import { isSameBorder } from "./marks.js";
import { remembered, state } from "./store.js";

/**
 * @typedef {object} Tags
 * @property {(Border & {mask: number})[]} borders
 * @property {string} [full] the terrain that it is all of
 * @property {boolean} [doubtful]
 * @property {boolean} [corrected]
 */
/** @typedef {number | "full" | "ignore"} Tagging A number is a mask. */

/** @type {Record<Scheme, number>} */
const FULL_MASKS = { corner: SQUARE_CORNERS, edge: 0x55, blob: 0xff };

export const shownSheet = () =>
  state.tileset?.sheets?.find(({ name }) => name === state.sheet) ?? state.tileset?.sheets?.[0];

/**
 * The set that was chosen, or else the sheet's first.
 * @returns {Border | undefined}
 */
export const shownBorder = () => state.border ?? shownSheet()?.sets[0];

/**
 * @param {Sheet} sheet
 * @param {number} frame
 */
export const frameName = ({ name, files }, frame) => files?.[frame] ?? `${name}#${frame}`;

/**
 * @param {Sheet} sheet
 * @param {number} frame
 * @returns {Box}
 */
export function frameBox(
  {
    sheet: {
      tile: [width, height],
      spacing,
      margin,
      columns,
    },
  },
  frame,
) {
  return {
    x: margin + (frame % columns) * (width + spacing),
    y: margin + Math.floor(frame / columns) * (height + spacing),
    width,
    height,
  };
}

/** @param {Sheet} sheet */
export const frameCount = ({ sheet, files }) => files?.length ?? sheet.columns * sheet.rows;

/**
 * @param {Sheet} sheet
 * @param {Point} point
 */
export function frameAt(sheet, point) {
  const { tile, spacing, margin, columns } = sheet.sheet;
  const [column, row] = point.map((place, axis) =>
    Math.floor((place - margin + spacing / 2) / (tile[axis] + spacing)),
  );
  const frame = row * columns + column;
  return column >= 0 && column < columns && row >= 0 && frame < frameCount(sheet)
    ? frame
    : undefined;
}

/**
 * From a tile's own square to the sheet. A diamond's top is the square's north-west corner.
 * @param {Sheet} sheet
 * @param {number} frame
 */
export function frameMatrix(sheet, frame) {
  const { x, y, width, height } = frameBox(sheet, frame);
  if (sheet.sheet.shape !== "isometric") return new DOMMatrix([width, 0, 0, height, x, y]);
  const [left, top, across, down] = sheet.sheet.diamond ?? [0, 0, width, height];
  return new DOMMatrix([
    across / 2,
    down / 2,
    -across / 2,
    down / 2,
    x + left + across / 2,
    y + top,
  ]);
}

/** By frame, for those that have any. */
export const tagsOf = remembered((/** @type {Tileset} */ tileset, /** @type {Sheet} */ sheet) => {
  /** @type {Map<number, Tags>} */
  const all = new Map();
  /** @param {Point} at */
  const tagsAt = ([column, row]) => {
    const frame = row * sheet.sheet.columns + column;
    const tags = all.get(frame) ?? { borders: [] };
    all.set(frame, tags);
    return tags;
  };
  for (const { terrain, on, scheme, tiles } of sheet.sets)
    for (const { at, mask } of tiles) tagsAt(at).borders.push({ terrain, on, scheme, mask });
  for (const { sheet: name, at, role, terrain, doubtful, corrected } of tileset.tiles)
    if (name === sheet.name && at)
      Object.assign(tagsAt(at), { doubtful, corrected }, role === "base" ? { full: terrain } : {});
  return all;
});

/**
 * The frame's mask in a set, if it has a place there.
 * @param {Tags | undefined} tags
 * @param {Border} border
 */
export function maskIn(tags, border) {
  const own = tags?.borders.find((each) => isSameBorder(each, border));
  if (own || !tags?.full) return own?.mask;
  if (tags.full === border.terrain) return FULL_MASKS[border.scheme];
  return tags.full === border.on && border.scheme === "corner" ? 0 : undefined;
}

/**
 * A corner tile with all its corners, or none, is a full tile of the one terrain or the other.
 * @param {Border} border
 * @param {Tagging} tagging
 */
function correctionFor({ terrain, on, scheme }, tagging) {
  if (tagging === "full" || (scheme === "corner" && tagging === SQUARE_CORNERS))
    return { terrain, role: "base" };
  if (scheme === "corner" && tagging === 0)
    return on ? { terrain: on, role: "base" } : { role: "ignore" };
  return tagging === "ignore"
    ? { role: "ignore" }
    : { terrain, on: on ?? "", scheme, mask: tagging };
}

/**
 * @param {Tileset} tileset
 * @param {string} name of a frame
 * @param {Border} border
 * @param {Tagging} tagging
 */
export const taggingEdits = ({ pack }, name, border, tagging) =>
  replacing(pack, ["tiles", name], correctionFor(border, tagging)).filter(
    ({ path }) => path[2] !== "weight",
  );

/**
 * The mask that looks most alike in another scheme.
 * @param {number} mask
 * @param {Scheme} from
 * @param {Scheme} to
 */
function converted(mask, from, to) {
  /** @param {number} bits */
  const beside = (bits) => [((bits << 1) | (bits >> 7)) & 0xff, ((bits >> 1) | (bits << 7)) & 0xff];
  const [left, right] = beside(mask);
  const blob = { corner: mask | left | right, edge: mask | (left & right), blob: mask }[from];
  return blob & FULL_MASKS[to];
}

/**
 * A set's tiles that were tagged by hand, and the ids of what was found of it.
 * @param {Tileset} tileset
 * @param {Border} border
 */
function partsOf({ tiles, sets, pack }, border) {
  const drawn = tiles.filter((tile) => isSameBorder(tile, border) && !tile.made_from);
  const own = drawn.filter(({ name }) =>
    ["scheme", "mask", "edges"].some((key) => valueAt(pack, ["tiles", name, key]) !== undefined),
  );
  const ids = own.length < drawn.length ? sets.find((set) => isSameBorder(set, border))?.ids : [];
  return { own, ids: ids ?? [] };
}

/**
 * @param {Tileset} tileset
 * @param {Border} border
 * @returns {Edit[]}
 */
export function removalEdits(tileset, border) {
  const { own, ids } = partsOf(tileset, border);
  return [
    ...ids.map((id) => ({ path: ["sets", id, "ignore"], value: true })),
    ...own.flatMap(({ name }) => taggingEdits(tileset, name, border, "ignore")),
  ];
}

/**
 * Changes a set's scheme or its ground.
 * @param {Tileset} tileset
 * @param {Border} from
 * @param {Border} to
 * @returns {Edit[]}
 */
export function borderEdits(tileset, from, to) {
  const { own, ids } = partsOf(tileset, from);
  return [
    ...ids.map((id) =>
      from.scheme === to.scheme
        ? { path: ["sets", id, "on"], value: to.on ?? "" }
        : { path: ["sets", id, "scheme"], value: to.scheme },
    ),
    ...own.flatMap(({ name, mask }) =>
      taggingEdits(tileset, name, to, converted(mask, from.scheme, to.scheme)),
    ),
  ];
}
