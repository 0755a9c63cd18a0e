// The view of the map, and painting on it.
/** @import { Point, Stroke, TileMap, Tileset } from "./types.js" */
import { boxInView, drawMap, fetchPicture, latticeOf } from "./board.js";
import { startBrushes } from "./brushes.js";
import { byId, find, html } from "./dom.js";
import { startDownloads } from "./downloads.js";
import { explain } from "./explain.js";
import { contains, isSamePoint, plus } from "./geometry.js";
import { island } from "./island.js";
import { changeMap, keepStroke, shownMap } from "./kept.js";
import { LARGEST_SIDE, boxOf, filled, pathsAt, resized } from "./map.js";
import { attempt, drawing, state, update, watch } from "./store.js";
import { hasDiagonals } from "./terrains.js";
import { Viewport, strokeBoldly, tracePolygon } from "./viewport.js";

const sizeFields = ["#map-width", "#map-height"].map((id) => find(id, HTMLInputElement));

/** @type {Point | undefined} */
let cursor;
/** @type {Stroke | undefined} The one under the pointer. */
let stroke;
/** Which map the viewport was last fitted to. */
let fitted = "";

/** Undefined until there is a map to show. */
function scene() {
  const { tileset } = state;
  const map = shownMap();
  return tileset && map && { tileset, map, lattice: latticeOf(tileset, map) };
}

/** @param {Point | undefined} cell */
function moveCursor(cell) {
  const map = shownMap();
  if (!map || !cell || !contains(boxOf(map), cell) || isSamePoint(cell, cursor)) return;
  cursor = cell;
  viewport.redraw();
  explain(cursor);
}

/** @param {Stroke | undefined} next */
function setStroke(next) {
  update({
    strokes: [...state.strokes.filter((each) => each !== stroke), ...(next ? [next] : [])],
  });
  stroke = next;
}

/** @param {Point} cell */
function beginStroke(cell) {
  const { brush } = state;
  const map = shownMap();
  if (!brush || !map) return;
  const takesPaths = brush.kind === "eraser" && pathsAt(map, cell).length > 0;
  setStroke({ brush: takesPaths ? { ...brush, kind: "path eraser" } : brush, cells: [cell] });
}

/** @param {Point} point */
function extendStroke(point) {
  const shown = scene();
  if (!shown || !stroke) return;
  const { brush, cells } = stroke;
  const [last, cell] = [cells[cells.length - 1], shown.lattice.cellAt(point)];
  if (isSamePoint(last, cell)) return;
  setStroke({
    brush,
    cells:
      brush.kind === "path"
        ? shown.lattice.lead(cells, cell, hasDiagonals(shown.tileset, brush.name))
        : [...cells, ...shown.lattice.line(last, cell, false)],
  });
}

/** @param {boolean} isKept */
function endStroke(isKept) {
  if (isKept && stroke && state.tileset) keepStroke(state.tileset, stroke);
  else setStroke(undefined);
  stroke = undefined;
}

/** The cursor's cell, or else the one in the middle of the view. */
function keyboardCell() {
  const { x, y, width, height } = viewport.visible;
  const lattice = scene()?.lattice;
  const isInView = cursor && lattice && contains(viewport.visible, lattice.centreOf(cursor));
  return isInView ? cursor : lattice?.cellAt([x + width / 2 + 0.5, y + height / 2 + 0.5]);
}

const updatePicture = drawing(async () => {
  const shown = scene();
  if (!shown || state.view !== "paint") return;
  const box = boxInView(shown.tileset, shown.map, viewport.visible);
  const notes = box
    ? await fetchPicture(shown.tileset, shown.map, box)
    : ["Flat colours, from so far off. Zoom in to see the art."];
  if (!box) byId("picture-command").replaceChildren();
  byId("map-notes").replaceChildren(...notes.map((text) => html("p", {}, text)));
  viewport.redraw();
});

const viewport = new Viewport(byId("board"), {
  bounds: () => {
    const shown = scene();
    return shown?.lattice.boundsOf(shown.map);
  },
  draw(context, scale) {
    const shown = scene();
    byId("board").dataset.shows = shown
      ? drawMap(context, shown.tileset, shown.map, viewport.visible)
      : "nothing";
    if (!shown || !cursor) return;
    const outline = new Path2D();
    tracePolygon(outline, shown.lattice.outlineAt(cursor));
    strokeBoldly(context, outline, "#fff", 2 / scale);
  },
  pans: () => !state.brush,
  point: (point) => moveCursor(scene()?.lattice.cellAt(point)),
  press(point) {
    const cell = scene()?.lattice.cellAt(point);
    if (cell) beginStroke(cell);
  },
  drag: extendStroke,
  release: endStroke,
  step(step) {
    const [from, shown] = [keyboardCell(), scene()];
    if (!from || !shown) return;
    moveCursor(from);
    moveCursor(plus(from, step));
    if (cursor) viewport.keepInView(shown.lattice.centreOf(cursor));
  },
  act() {
    moveCursor(keyboardCell());
    if (cursor) beginStroke(cursor);
    endStroke(true);
  },
  moved: updatePicture,
});

function drawView() {
  const shown = scene();
  if (shown) {
    const { tileset, map } = shown;
    const identity = JSON.stringify([tileset.name, tileset.grids[map.grid], map.file, map.origin]);
    if (identity !== fitted) [viewport.isFitted, cursor] = [true, undefined];
    fitted = identity;
    if (cursor && !contains(boxOf(map), cursor)) cursor = undefined;
    [map.width, map.height].forEach((side, axis) => {
      const field = sizeFields[axis];
      if (
        field.defaultValue !== String(side) &&
        !(state.busy > 1 && field === document.activeElement)
      )
        field.value = String(side);
      field.defaultValue = String(side);
    });
  }
  viewport.refresh();
  if (state.view === "paint") explain(cursor);
}

/**
 * @param {string} label
 * @param {(map: TileMap, tileset: Tileset) => TileMap} change
 */
function changeShown(label, change) {
  const { tileset } = state;
  if (tileset) attempt(() => changeMap(tileset, label, (map) => change(map, tileset)));
}

export function startPaint() {
  startBrushes();
  startDownloads();
  watch(["tileset", "kept", "strokes", "view", "isOnline"], drawView);
  watch(["colours"], () => viewport.redraw());
  watch(["brush"], () => {
    byId("board").classList.toggle("looking", !state.brush);
    byId("fill").setAttribute("aria-disabled", String(!state.brush || state.brush.kind === "path"));
  });
  viewport.canvas.onfocus = () =>
    viewport.canvas.matches(":focus-visible") && moveCursor(keyboardCell());
  byId("island").onclick = () =>
    changeShown("the new island", (map, tileset) => island(tileset, map, Math.random() * 100));
  byId("fill").onclick = () => {
    const { brush } = state;
    if (brush && brush.kind !== "path") changeShown("filling", (map) => filled(map, brush));
  };
  sizeFields.forEach((field, axis) => {
    Object.assign(field, { required: true, min: 1, max: LARGEST_SIDE });
    field.onchange = () => {
      const side = field.valueAsNumber;
      if (field.reportValidity())
        changeShown("resizing", (map) =>
          resized(map, axis ? [map.width, side] : [side, map.height]),
        );
    };
  });
}
