// Draws a sheet's grid and tags over its picture.
/** @import { Border, Box, Point, Sheet, Tileset } from "./types.js" */
/** @import { Tagging, Tags } from "./frames.js" */
import { frameBox, frameCount, frameMatrix, maskIn, tagsOf } from "./frames.js";
import { clamp, cornersOf } from "./geometry.js";
import { CENTRE, isSameBorder, markColour, zoneOutline, zonesOf } from "./marks.js";
import { remembered } from "./store.js";
import { strokeBoldly, tracePolygon } from "./viewport.js";

/**
 * @typedef {object} SheetScene
 * @property {Tileset} tileset
 * @property {Sheet} sheet
 * @property {Border | undefined} border
 * @property {Map<number, Tagging>} pending by frame: tagged, and not yet the daemon's
 */

const DOUBT = "#f2c661";
const MENDED = "#6db8f2";
/** @type {Point[]} */
const WHOLE = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];
/** @type {Point[]} */
const FULL_MARK = [
  [0.5, 0.34],
  [0.66, 0.5],
  [0.5, 0.66],
  [0.34, 0.5],
];

/**
 * @param {Sheet} sheet
 * @param {number} frame
 * @param {Point[][]} shapes in the tile's own square
 */
function pathIn(sheet, frame, shapes) {
  const [own, placed] = [new Path2D(), new Path2D()];
  for (const shape of shapes) tracePolygon(own, shape);
  placed.addPath(own, frameMatrix(sheet, frame));
  return placed;
}

/**
 * Where the shapes end within the tile: their sides, but for those that two share or on its rim.
 * @param {Point[][]} shapes
 */
function bordersOf(shapes) {
  const sides = shapes.flatMap((shape) =>
    shape.map((from, index) => [from, shape[(index + 1) % shape.length]]),
  );
  const keys = sides.map((side) => String(side.map(String).sort()));
  /** @param {Point[]} side */
  const isOnRim = ([from, to]) =>
    [0, 1].some((axis) => from[axis] % 1 === 0 && Math.abs(from[axis] - to[axis]) < 1e-6);
  return sides.filter(
    (side, index) => !isOnRim(side) && keys.indexOf(keys[index]) === keys.lastIndexOf(keys[index]),
  );
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Sheet} sheet
 * @param {number} scale
 */
function drawGrid(context, sheet, scale) {
  const { tile, spacing, columns, rows } = sheet.sheet;
  if (Math.min(...tile) * scale < 5) return;
  const [first, last] = [frameBox(sheet, 0), frameBox(sheet, columns * rows - 1)];
  context.beginPath();
  for (let column = 0; column < columns; column++)
    context.rect(
      first.x + column * (tile[0] + spacing),
      first.y,
      tile[0],
      last.y + tile[1] - first.y,
    );
  for (let row = 0; row < rows; row++)
    context.rect(first.x, first.y + row * (tile[1] + spacing), last.x + tile[0] - first.x, tile[1]);
  Object.assign(context, { strokeStyle: "#10151a99", lineWidth: 1 / scale });
  context.stroke();
}

/**
 * What to draw on one frame. The set in hand hides any other that the frame is in.
 * @param {SheetScene} scene
 * @param {number} frame
 * @param {Tags | undefined} tags
 * @returns {{terrain: string, shapes: Point[][], isChosen: boolean} | undefined}
 */
function marksOf({ border, pending }, frame, tags) {
  const tagging = pending.get(frame);
  if (tagging === "ignore") return undefined;
  if (border && tagging !== undefined)
    return {
      terrain: border.terrain,
      shapes: tagging === "full" ? [FULL_MARK] : zonesOf(border.scheme, tagging),
      isChosen: true,
    };
  const own = tags?.borders.find((each) => isSameBorder(each, border)) ?? tags?.borders[0];
  if (own)
    return {
      terrain: own.terrain,
      shapes: zonesOf(own.scheme, own.mask),
      isChosen: isSameBorder(own, border),
    };
  if (!tags?.full) return undefined;
  return {
    terrain: tags.full,
    shapes: [FULL_MARK],
    isChosen: Boolean(border && maskIn(tags, border) !== undefined),
  };
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Box} box
 * @param {number} scale
 */
function drawDoubt(context, { x, y, width, height }, scale) {
  const outline = new Path2D();
  outline.rect(x + 1 / scale, y + 1 / scale, width - 2 / scale, height - 2 / scale);
  strokeBoldly(context, outline, DOUBT, 2 / scale);
  if (width * scale < 26) return;
  context.save();
  context.translate(x + width / 2, y + height / 2);
  context.scale(1 / scale, 1 / scale);
  context.beginPath();
  context.arc(0, 0, 7, 0, 2 * Math.PI);
  context.fillStyle = DOUBT;
  context.fill();
  Object.assign(context, {
    fillStyle: "#231a03",
    font: "bold 11px system-ui, sans-serif",
    textAlign: "center",
  });
  context.fillText("?", 0, 4);
  context.restore();
}

/** The marks as a few paths, which every frame of a pan or of a pointer's move can use again. */
const pathsOf = remembered((/** @type {SheetScene} */ scene) => {
  const { tileset, sheet } = scene;
  const all = tagsOf(tileset, sheet);
  const [untagged, chosen] = [new Path2D(), new Path2D()];
  /** @type {Map<string, {colour: string, isChosen: boolean, area: Path2D, border: Path2D}>} */
  const groups = new Map();
  for (let frame = 0; frame < frameCount(sheet); frame++) {
    const marks = marksOf(scene, frame, all.get(frame));
    if (!marks) {
      tracePolygon(untagged, cornersOf(frameBox(sheet, frame)));
      continue;
    }
    const { terrain, isChosen, shapes } = marks;
    if (isChosen) tracePolygon(chosen, cornersOf(frameBox(sheet, frame)));
    const key = `${isChosen} ${terrain}`;
    const group = groups.get(key) ?? {
      colour: markColour(tileset, terrain),
      isChosen,
      area: new Path2D(),
      border: new Path2D(),
    };
    groups.set(key, group);
    group.area.addPath(pathIn(sheet, frame, shapes));
    group.border.addPath(pathIn(sheet, frame, bordersOf(shapes)));
  }
  return { untagged, chosen, groups: [...groups.values()] };
});

/**
 * @param {CanvasRenderingContext2D} context
 * @param {SheetScene} scene
 * @param {number} scale
 */
export function drawTags(context, scene, scale) {
  const { tileset, sheet, pending } = scene;
  const all = tagsOf(tileset, sheet);
  const { untagged, chosen, groups } = pathsOf(scene);
  context.fillStyle = "#0b0f1366";
  context.fill(untagged);
  const width = clamp((Math.min(...sheet.sheet.tile) * scale) / 26, 0.8, 2.5) / scale;
  for (const { colour, isChosen, area, border } of groups) {
    Object.assign(context, { fillStyle: colour, globalAlpha: isChosen ? 0.16 : 0.1 });
    context.fill(area);
    context.globalAlpha = isChosen ? 1 : 0.7;
    strokeBoldly(context, border, colour, isChosen ? width : width * 0.7);
  }
  context.globalAlpha = 1;
  drawGrid(context, sheet, scale);
  // From far off the marks are too fine to show which tiles the set in hand has.
  if (sheet.sets.length > 1 && Math.min(...sheet.sheet.tile) * scale < 26)
    strokeBoldly(context, chosen, "#fff", 1 / scale);
  for (const [frame, { doubtful, corrected }] of all) {
    if (doubtful && !pending.has(frame)) drawDoubt(context, frameBox(sheet, frame), scale);
    if (corrected) strokeBoldly(context, pathIn(sheet, frame, [WHOLE]), MENDED, 1 / scale);
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {SheetScene} scene
 * @param {{frame: number, zone: number}} cursor
 * @param {boolean} showsZone
 * @param {number} scale
 */
export function drawCursor(context, { sheet, border }, { frame, zone }, showsZone, scale) {
  if (frame >= frameCount(sheet)) return;
  strokeBoldly(context, pathIn(sheet, frame, [WHOLE]), "#fff", 1 / scale);
  if (showsZone && border && (zone !== CENTRE || border.scheme !== "corner"))
    strokeBoldly(
      context,
      pathIn(sheet, frame, [zoneOutline(border.scheme, zone)]),
      "#fff",
      2 / scale,
    );
}
