// The brushes, and what to do about names in the map that the tileset lacks.
/** @import { Brush, Tileset } from "./types.js" */
import { familySwatch } from "./art.js";
import { menu } from "./controls.js";
import { byId, find, html, reveal } from "./dom.js";
import { changeMap, shownMap } from "./kept.js";
import { repainted } from "./map.js";
import { refill } from "./refill.js";
import { attempt, state, update, watch } from "./store.js";
import { groundNames, idOf, meaningsOf, pathNames, unknownNames } from "./terrains.js";

const MOST_BRUSHES = 150;
const FEW_BRUSHES = 24;
const MOST_UNKNOWN_LISTED = 12;
const search = find("#brush-search", HTMLInputElement);

/** Whose brushes are on show. */
let owner = "";
let unknownShown = "";

/**
 * @param {Tileset} tileset
 * @param {string} name
 * @returns {Brush}
 */
const terrainBrush = (tileset, name) => ({ kind: "terrain", name, id: idOf(tileset, name) });

/**
 * Selene's registry lists items beside grounds. Those named like its terrains, or in the map, are
 * offered, and a search finds the rest.
 * @param {Tileset} tileset
 */
function offeredGrounds(tileset) {
  const wanted = search.value.trim().toLowerCase();
  if (wanted) return groundNames(tileset).filter((name) => name.toLowerCase().includes(wanted));
  if (groundNames(tileset).length <= MOST_BRUSHES) return groundNames(tileset);
  /** @param {string} name */
  const stem = (name) => name.replace(/\d+/g, "");
  const stems = new Set(tileset.terrains.map(({ name }) => stem(name)));
  const map = shownMap();
  const used = new Set(map && meaningsOf(map, tileset));
  return groundNames(tileset).filter((name) => stems.has(stem(name)) || used.has(name));
}

/**
 * @param {Brush | undefined} brush
 * @param {(Node | string)[]} face
 */
function chipOf(brush, ...face) {
  const input = html("input", { type: "radio", name: "brush" });
  input.checked = brush?.kind === state.brush?.kind && brush?.name === state.brush?.name;
  input.onchange = () => update({ brush });
  const name = brush?.name || (brush?.kind ?? "look");
  return html(
    "label",
    { class: "chip", "data-brush": name, "data-key": `${brush?.kind} ${name}` },
    input,
    ...face,
  );
}

/**
 * The brush in hand under its present name, or else a terrain from the middle.
 * @param {Tileset} tileset
 * @param {Brush | undefined} brush
 */
function fittingBrush(tileset, brush) {
  const isNewOwner = owner !== `${tileset.shape} ${tileset.name}`;
  owner = `${tileset.shape} ${tileset.name}`;
  if (isNewOwner) search.value = "";
  if (!isNewOwner && (!brush || brush.kind === "eraser")) return brush;
  if (brush?.kind === "path" && pathNames(tileset).includes(brush.name)) return brush;
  if (brush?.kind === "terrain" && groundNames(tileset).includes(brush.name))
    return terrainBrush(tileset, brush.name);
  const terrain =
    tileset.terrains.find(({ ids }) => brush?.id && ids?.includes(brush.id)) ??
    tileset.terrains[tileset.terrains.length >> 1];
  return terrain && terrainBrush(tileset, terrain.name);
}

function drawBrushes() {
  const { tileset } = state;
  if (!tileset) return;
  update({ brush: fittingBrush(tileset, state.brush) });
  reveal(search, groundNames(tileset).length > FEW_BRUSHES);
  const short = (/** @type {string} */ name) => name.slice(name.indexOf(":") + 1);
  refill(byId("brushes"), [
    chipOf(undefined, html("span", { class: "swatch glyph" }, "✥"), "look"),
    chipOf({ kind: "eraser", name: "" }, html("span", { class: "swatch glyph" }, "⌫"), "erase"),
    ...offeredGrounds(tileset)
      .slice(0, MOST_BRUSHES)
      .map((name) =>
        chipOf(
          terrainBrush(tileset, name),
          familySwatch(tileset, name),
          tileset.kind === "selene" ? short(name) : name,
        ),
      ),
    ...pathNames(tileset).map((name) =>
      chipOf({ kind: "path", name }, familySwatch(tileset, name), name),
    ),
  ]);
}

/**
 * @param {Tileset} tileset
 * @param {string} name
 * @param {Brush[]} brushes
 */
function unknownRow(tileset, name, brushes) {
  /** @type {[string, string][]} */
  const choices = brushes.map((brush, index) => [String(index), brush.name]);
  const change = menu(`Change ${name} to`, [["", "change to…"], ...choices], "", (index) =>
    attempt(() =>
      changeMap(tileset, `changing ${name}`, (map) => repainted(map, name, brushes[Number(index)])),
    ),
  );
  return html(
    "li",
    { "data-key": name },
    familySwatch(tileset, name),
    html("span", {}, name),
    brushes.length > 0 ? change : "",
  );
}

function drawUnknown() {
  const { tileset } = state;
  const map = shownMap();
  if (!tileset || !map) return;
  const { terrains, paths } = unknownNames(map, tileset);
  const shown = JSON.stringify([tileset.name, tileset.etag, terrains, paths]);
  if (shown === unknownShown) return;
  unknownShown = shown;
  const grounds = offeredGrounds(tileset)
    .slice(0, MOST_BRUSHES)
    .map((name) => terrainBrush(tileset, name));
  const ways = pathNames(tileset).map((name) => /** @type {Brush} */ ({ kind: "path", name }));
  const more = terrains.length - MOST_UNKNOWN_LISTED;
  refill(find("#unknown ul", HTMLElement), [
    ...terrains.slice(0, MOST_UNKNOWN_LISTED).map((name) => unknownRow(tileset, name, grounds)),
    ...paths.map((name) => unknownRow(tileset, name, ways)),
    more > 0 ? html("li", { class: "quiet" }, `and ${more} more`) : "",
  ]);
  reveal(byId("unknown"), terrains.length + paths.length > 0);
}

export function startBrushes() {
  watch(["tileset", "isOnline"], drawBrushes);
  watch(["tileset", "kept"], drawUnknown);
  search.oninput = drawBrushes;
}
