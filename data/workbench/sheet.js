// The view of a sheet, and correcting its tags by click, drag or key.
/** @import { Border, Point, Sheet, Tileset } from "./types.js" */
/** @import { Tagging } from "./frames.js" */
/** @import { SheetScene } from "./overlay.js" */
import { artOf } from "./art.js";
import { correct } from "./corrections.js";
import { byId, counted, find, reveal } from "./dom.js";
import {
  frameAt,
  frameBox,
  frameCount,
  frameMatrix,
  frameName,
  maskIn,
  shownBorder,
  shownSheet,
  taggingEdits,
  tagsOf,
} from "./frames.js";
import { EDGE_NAMES, between, distance } from "./geometry.js";
import { startGrid } from "./grid.js";
import { CENTRE, THIRDS, borderName, hasZone, isSameBorder, maskWith, zoneAt } from "./marks.js";
import { drawCursor, drawTags } from "./overlay.js";
import { startSets } from "./sets.js";
import { remembered, state, update, watch } from "./store.js";
import { Viewport } from "./viewport.js";

/** @typedef {{frame: number, zone: number}} Spot */
/** @typedef {{tool: string, isSetting: boolean, last: Point | undefined, spots: Spot[], tagged: Map<number, Tagging>}} Drag */

const HELP =
  "Choose a set, then click or drag over the corners and sides that its terrain reaches. Shift-drag pans.";
const showMarks = find("#show-marks", HTMLInputElement);

/** @type {{name: string, bitmap: ImageBitmap} | undefined} */
let picture;
/** @type {Spot | undefined} */
let cursor;
/** @type {Drag | undefined} */
let drag;
/** @type {Drag[]} Those that the daemon has not answered yet, and the one under the pointer. */
let drags = [];

const chosenTool = () => find("#sheet-tools :checked", HTMLInputElement).value;

/** @type {(tileset: Tileset, sheet: Sheet, border: Border | undefined, drags: Drag[]) => SheetScene} */
const sceneFor = (tileset, sheet, border, made) => ({
  tileset,
  sheet,
  border,
  pending: new Map(made.flatMap(({ tagged }) => [...tagged])),
});
const sceneOf = remembered(sceneFor);

function scene() {
  const { tileset } = state;
  const sheet = shownSheet();
  return tileset && sheet && sceneOf(tileset, sheet, shownBorder(), drags);
}

/**
 * @param {Point} point
 * @returns {Spot | undefined}
 */
function spotAt(point) {
  const sheet = shownSheet();
  const frame = sheet && frameAt(sheet, point);
  if (!sheet || frame === undefined) return undefined;
  const { x, y } = frameMatrix(sheet, frame)
    .inverse()
    .transformPoint(new DOMPoint(...point));
  return { frame, zone: zoneAt(shownBorder()?.scheme ?? "blob", [x, y]) };
}

function describeCursor() {
  const shown = scene();
  if (!shown || !cursor) return HELP;
  const {
    borders = [],
    full,
    doubtful,
    corrected,
  } = tagsOf(shown.tileset, shown.sheet).get(cursor.frame) ?? {};
  const facts = borders.map(
    (border) =>
      `${borderName(border)}, ${EDGE_NAMES.square.filter((_, bit) => border.mask & (1 << bit)).join(" ") || "alone"}`,
  );
  if (facts.length === 0) facts.push(full ? `all ${full}` : "not tagged");
  if (doubtful || corrected) facts.push(doubtful ? "doubtful" : "corrected");
  const isOthers =
    shown.border &&
    chosenTool() === "border" &&
    borders.length > 0 &&
    !borders.some((each) => isSameBorder(each, shown.border));
  const warning = isOthers
    ? `. A click moves it to ${borderName(shown.border ?? {})}; Look picks its own set.`
    : "";
  return `${frameName(shown.sheet, cursor.frame)} (${EDGE_NAMES.square[cursor.zone] ?? "centre"}): ${facts.join("; ")}${warning}`;
}

/** @param {Spot | undefined} spot */
function moveCursor(spot) {
  cursor = spot;
  byId("sheet-help").textContent = describeCursor();
  viewport.redraw();
}

/** @param {number} frame */
function chooseSetOf(frame) {
  const shown = scene();
  const border = shown && tagsOf(shown.tileset, shown.sheet).get(frame)?.borders[0];
  if (border) update({ border });
}

/**
 * @param {SheetScene} shown
 * @param {number} frame
 */
function presentMask({ tileset, sheet, border, pending }, frame) {
  const tagging = pending.get(frame);
  if (tagging !== undefined && tagging !== "full")
    return tagging === "ignore" ? undefined : tagging;
  return (
    border &&
    maskIn(
      tagging ? { borders: [], full: border.terrain } : tagsOf(tileset, sheet).get(frame),
      border,
    )
  );
}

/**
 * What a drag makes of a frame, or undefined if it leaves it as it is.
 * @param {SheetScene} shown
 * @param {Drag} made
 * @param {Spot} spot
 * @returns {Tagging | undefined}
 */
function taggingAt(shown, { tool, isSetting }, { frame, zone }) {
  if (tool === "full") return "full";
  if (tool === "ignore")
    return tagsOf(shown.tileset, shown.sheet).has(frame) ? "ignore" : undefined;
  const mask = presentMask(shown, frame);
  if (!shown.border || (mask === undefined && !isSetting)) return undefined;
  const next = maskWith(shown.border.scheme, mask ?? 0, zone, isSetting);
  // A click on a tile's centre says that it is right as it is.
  return next !== mask ||
    (zone === CENTRE && tagsOf(shown.tileset, shown.sheet).get(frame)?.doubtful)
    ? next
    : undefined;
}

/** @param {Spot | undefined} spot */
function touch(spot) {
  const shown = scene();
  if (!shown?.border || !drag || !spot) return;
  const mask = presentMask(shown, spot.frame) ?? 0;
  if (drag.spots.length === 0) drag.isSetting = !(mask & (1 << spot.zone));
  if (drag.spots.some(({ frame, zone }) => frame === spot.frame && zone === spot.zone)) return;
  drag.spots.push(spot);
  const tagging = taggingAt(shown, drag, spot);
  if (tagging === undefined) return;
  drag.tagged.set(spot.frame, tagging);
  drags = [...drags];
  viewport.redraw();
}

function beginDrag() {
  if (!shownBorder())
    return update({ notice: { text: "There is no set to tag yet. Make one under New set." } });
  drag = { tool: chosenTool(), isSetting: true, last: undefined, spots: [], tagged: new Map() };
  drags = [...drags, drag];
}

/** @param {Point} point */
function extendDrag(point) {
  const sheet = shownSheet();
  if (!drag || !sheet) return;
  const from = drag.last ?? point;
  const steps = Math.ceil((6 * distance(from, point)) / Math.min(...sheet.sheet.tile));
  for (let step = 0; step <= steps; step++)
    touch(spotAt(between(from, point, steps ? step / steps : 0)));
  drag.last = point;
}

/**
 * The drag is played again on the daemon's latest tags, which another tab may have changed.
 * @param {boolean} isKept
 */
async function endDrag(isKept) {
  const [ended, shown] = [drag, scene()];
  drag = undefined;
  if (isKept && ended && shown?.border && ended.tagged.size > 0) {
    const { border, sheet: seen } = shown;
    await correct(`tagging ${counted(ended.tagged.size, "tile")}`, (tileset) => {
      const sheet = tileset.sheets?.find(({ name }) => name === seen.name);
      if (!sheet || JSON.stringify(sheet.sheet) !== JSON.stringify(seen.sheet))
        throw new Error("The sheet has been cut another way since, so that was not done.");
      /** @type {SheetScene} */
      const latest = { tileset, sheet, border, pending: new Map() };
      for (const spot of ended.spots) {
        const tagging = taggingAt(latest, ended, spot);
        if (tagging !== undefined) latest.pending.set(spot.frame, tagging);
      }
      return [...latest.pending].flatMap(([frame, tagging]) =>
        taggingEdits(tileset, frameName(sheet, frame), border, tagging),
      );
    });
  }
  drags = drags.filter((each) => each !== ended);
  moveCursor(cursor);
}

/** @param {number} frame */
function showFrame(frame) {
  const sheet = shownSheet();
  if (!sheet) return;
  const { x, y, width, height } = frameBox(sheet, frame);
  viewport.keepInView([x + width / 2, y + height / 2]);
}

/**
 * Arrow keys go from zone to zone, or with a tool for whole tiles from tile to tile.
 * @param {Point} step
 */
function stepCursor([dx, dy]) {
  const sheet = shownSheet();
  if (!sheet) return;
  const { columns } = sheet.sheet;
  const scheme = shownBorder()?.scheme ?? "blob";
  if (!cursor) return moveCursor({ frame: 0, zone: zoneAt(scheme, [0, 0]) });
  const stride = chosenTool() === "border" ? 1 : 3;
  let [x, y] = [
    3 * (cursor.frame % columns) + THIRDS[cursor.zone][0],
    3 * Math.floor(cursor.frame / columns) + THIRDS[cursor.zone][1],
  ];
  for (let tries = 0; tries < 3; tries++) {
    [x, y] = [x + dx * stride, y + dy * stride];
    const frame = Math.floor(y / 3) * columns + Math.floor(x / 3);
    if (x < 0 || y < 0 || x >= 3 * columns || frame >= frameCount(sheet)) return;
    const zone = THIRDS.findIndex(([column, row]) => column === x % 3 && row === y % 3);
    if (stride === 1 && !hasZone(scheme, zone)) continue;
    showFrame(frame);
    return moveCursor({ frame, zone });
  }
}

const viewport = new Viewport(byId("sheet-board"), {
  bounds() {
    const sheet = shownSheet();
    return sheet && { x: 0, y: 0, width: sheet.width, height: sheet.height };
  },
  draw(context, scale) {
    const shown = scene();
    const hasArt = shown && picture?.name === `${shown.tileset.name} ${shown.sheet.name}`;
    byId("sheet-board").dataset.shows = hasArt && drags.length === 0 ? "art" : "waiting";
    if (!shown) return;
    context.fillStyle = "#39434e";
    context.fillRect(0, 0, shown.sheet.width, shown.sheet.height);
    if (hasArt && picture) context.drawImage(picture.bitmap, 0, 0);
    if (showMarks.checked) drawTags(context, shown, scale);
    if (cursor) drawCursor(context, shown, cursor, chosenTool() === "border", scale);
  },
  pans: () => chosenTool() === "look",
  point: (point) => moveCursor(spotAt(point)),
  press(point) {
    beginDrag();
    extendDrag(point);
  },
  drag: extendDrag,
  release: endDrag,
  step: stepCursor,
  act() {
    if (cursor && chosenTool() === "look") return chooseSetOf(cursor.frame);
    beginDrag();
    touch(cursor);
    endDrag(true);
  },
});

function doubtfulFrames() {
  const shown = scene();
  return [...(shown ? tagsOf(shown.tileset, shown.sheet) : [])]
    .filter(([, tags]) => tags.doubtful)
    .map(([frame]) => frame)
    .sort((a, b) => a - b);
}

function goToNextDoubt() {
  const [frames, sheet] = [doubtfulFrames(), shownSheet()];
  const frame = frames.find((each) => each > (cursor?.frame ?? -1)) ?? frames[0];
  if (!sheet || frame === undefined) return;
  const scale = 64 / Math.min(...sheet.sheet.tile);
  if (viewport.scale < scale) viewport.zoom(scale / viewport.scale);
  chooseSetOf(frame);
  showFrame(frame);
  moveCursor({ frame, zone: zoneAt(shownBorder()?.scheme ?? "blob", [0.5, 0.5]) });
}

async function drawView() {
  const shown = scene();
  if (!shown || state.view !== "sheet") return;
  const name = `${shown.tileset.name} ${shown.sheet.name}`;
  if (picture?.name !== name) [viewport.isFitted, cursor] = [true, undefined];
  const doubts = doubtfulFrames().length;
  reveal(byId("next-doubt"), doubts);
  byId("next-doubt").textContent = `Next of ${doubts} doubtful`;
  moveCursor(cursor);
  viewport.refresh();
  const art = await artOf(shown.tileset, shown.sheet.name);
  if (art && shownSheet() === shown.sheet) picture = { name, bitmap: art.bitmap };
  viewport.redraw();
}

export function startSheet() {
  startGrid();
  startSets();
  watch(["tileset", "view", "sheet", "border", "isOnline"], drawView);
  viewport.canvas.onclick = () => cursor && chosenTool() === "look" && chooseSetOf(cursor.frame);
  showMarks.onchange = byId("sheet-tools").onchange = () => {
    byId("sheet-board").classList.toggle("looking", chosenTool() === "look");
    viewport.redraw();
  };
  byId("next-doubt").onclick = goToNextDoubt;
}
