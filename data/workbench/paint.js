// Painting: the brushes, the pointer and the keys, and the picture that the daemon draws.
/** @import { Description, MapDocument, Point, Resolution } from "./types.js" */
/** @import { Brush } from "./map.js" */
import { curlFor, send, sendForJson } from "./api.js";
import { attempt, byId, coalesced, counted, find, html, showCurl } from "./dom.js";
import { mapCall, startDownloads } from "./downloads.js";
import { showExplanation } from "./explain.js";
import { cellAt, outlineOf, placeOf, shifted } from "./geometry.js";
import { island } from "./island.js";
import { keep, paint, pathNames, recall, resized, sizeOf } from "./map.js";
import { current, familySwatch, onTileset } from "./tileset.js";

const UNDO_DEPTH = 100;
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const board = byId("board");
const picture = find("#picture", HTMLImageElement);
const overlay = find("#overlay", SVGSVGElement);
const sizeFields = ["#map-width", "#map-height"].map((id) => find(id, HTMLInputElement));

/** @type {MapDocument} */
let map = { grid: "odd-q", rows: [[null]], paths: {} };
/** @type {MapDocument[]} */
let history = [];
/** @type {Brush} */
let brush = { kind: "eraser" };
/** @type {Point | undefined} */
let cursor;
let strokeIsNew = true;

const redraw = coalesced(() => attempt(byId("paint"), async () => {
  const call = mapCall("render", map, {}, "map.png");
  showCurl(byId("paint"), curlFor(call));
  const { body } = await send(call);
  const previous = picture.src;
  picture.src = URL.createObjectURL(body);
  await picture.decode();
  URL.revokeObjectURL(previous);
  overlay.setAttribute("viewBox", `0 0 ${picture.naturalWidth} ${picture.naturalHeight}`);
}));

const reexplain = coalesced(() => attempt(byId("explain"), async () => {
  const call = mapCall("resolve", map, { explain: cursor?.join(",") });
  showCurl(byId("explain"), curlFor(call));
  /** @type {Resolution} */
  const { explain, missing } = await sendForJson(call);
  showExplanation(explain);
  const seams = missing.reduce((sum, { cells }) => sum + cells, 0);
  const names = [...new Set(missing.map(({ terrain }) => terrain))].join(", ");
  byId("missing").textContent = seams ? `The pack has no exact art for ${counted(seams, "seam")} (${names}).` : "";
}));

/** @param {Point | undefined} cell */
function moveCursor(cell) {
  cursor = cell;
  const { shape, cell: size } = current();
  const outline = cell ? shifted(outlineOf(shape, size), placeOf(current(), sizeOf(map)[0], cell)) : [];
  find("#cursor", SVGElement).setAttribute("points", outline.join(" "));
  reexplain();
}

export function drawPaint() {
  const size = sizeOf(map);
  sizeFields.forEach((field, axis) => (field.value = String(size[axis])));
  find("#undo", HTMLButtonElement).disabled = history.length === 0;
  moveCursor(cursor?.every((place, axis) => place < size[axis]) ? cursor : undefined);
  redraw();
}

/**
 * @param {MapDocument} next
 * @param {boolean} isUndoStep
 */
function change(next, isUndoStep = true) {
  if (isUndoStep) history = [...history.slice(1 - UNDO_DEPTH), map];
  map = next;
  drawPaint();
  keep(current(), map);
}

/** @param {Point[]} cells */
function paintCells(cells) {
  const next = structuredClone(map);
  if (cells.filter((cell) => paint(next, cell, brush)).length === 0) return;
  change(next, strokeIsNew);
  strokeIsNew = false;
}

function undo() {
  const previous = history.pop();
  if (previous) change(previous, false);
}

/** @param {PointerEvent} event */
function onPointer(event) {
  const isPress = event.type === "pointerdown";
  strokeIsNew ||= isPress;
  // A quick drag reports several places at once, and a road must not skip any.
  for (const { clientX, clientY } of [...(event.getCoalescedEvents?.() ?? []), event]) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(overlay.getScreenCTM()?.inverse());
    const cell = cellAt(current(), sizeOf(map), [x, y]);
    if (!cell || (!isPress && String(cell) === String(cursor))) continue;
    moveCursor(cell);
    if (event.buttons === 1) paintCells([cell]);
  }
}

/** @returns {Point} */
const middle = () => [sizeOf(map)[0] >> 1, sizeOf(map)[1] >> 1];

/** @param {KeyboardEvent} event */
function onKey(event) {
  const [x, y] = cursor ?? middle();
  if (event.key in ARROWS) {
    const [dx, dy] = ARROWS[event.key];
    if (map.rows[y + dy]?.[x + dx] !== undefined) moveCursor([x + dx, y + dy]);
  } else if (event.key === " " || event.key === "Enter") {
    strokeIsNew = true;
    paintCells([[x, y]]);
  } else if (event.key === "z" && (event.ctrlKey || event.metaKey)) {
    undo();
  } else {
    return;
  }
  event.preventDefault();
}

/** @param {Description} description */
function drawBrushes(description) {
  /** @type {Brush[]} */
  const brushes = [
    ...description.terrains.map(({ name }) => /** @type {Brush} */ ({ kind: "terrain", name })),
    ...pathNames(description).map((name) => /** @type {Brush} */ ({ kind: "path", name })),
    { kind: "eraser" },
  ];
  const chosen = brush.kind === "eraser" ? "" : brush.name;
  brush = brushes.find((each) => each.kind !== "eraser" && each.name === chosen) ??
    brushes[description.terrains.length >> 1];
  byId("brushes").replaceChildren(...brushes.map((each) => {
    const input = html("input", { type: "radio", name: "brush" });
    input.checked = each === brush;
    input.onchange = () => (brush = each);
    return html("label", {}, input, ...(each.kind === "eraser" ? ["⌫ erase"] : [familySwatch(each.name), each.name]));
  }));
}

export function startPaint() {
  onTileset((description, isNew) => {
    drawBrushes(description);
    if (!isNew) return;
    map = recall(description);
    history = [];
    cursor = undefined;
    picture.removeAttribute("src");
  });
  board.onpointerdown = board.onpointermove = onPointer;
  board.onkeydown = onKey;
  board.onfocus = () => cursor ?? moveCursor(middle());
  byId("undo").onclick = undo;
  byId("island").onclick = () => change(island(current(), sizeOf(map), Math.random() * 100));
  byId("fill").onclick = () => {
    strokeIsNew = true;
    paintCells(map.rows.flatMap((row, y) => row.map((_, x) => /** @type {Point} */ ([x, y]))));
  };
  for (const field of sizeFields) {
    field.required = true;
    field.onchange = () => sizeFields.every((each) => each.reportValidity()) &&
      change(resized(map, [sizeFields[0].valueAsNumber, sizeFields[1].valueAsNumber]));
  }
  startDownloads(() => map);
}
