// Beside the sheet: its sets, a sample map of the one in hand, and the files for engines.
/** @import { Border, Family, Scheme, Tileset } from "./types.js" */
import { NO_ANSWER, download, isRefusal, send, tilesetPath } from "./api.js";
import { button, labelled, menu } from "./controls.js";
import { correct } from "./corrections.js";
import { requestText } from "./document.js";
import { byId, find, html } from "./dom.js";
import { borderEdits, removalEdits, shownBorder, shownSheet } from "./frames.js";
import { sampleOf } from "./island.js";
import { borderName, isSameBorder, markColour } from "./marks.js";
import { refill } from "./refill.js";
import { attempt, drawing, messageOf, state, update, watch } from "./store.js";

/** @type {[string, string][]} */
const SCHEMES = [
  ["corner", "corners"],
  ["edge", "sides"],
  ["blob", "blob"],
];
const EXPORTS = [
  ["Tiled", "tsx", "Unpack it, and add the .tsx to a map in Tiled."],
  ["Godot 4", "godot", "Unpack it in your project, and give the .tres to a TileMapLayer."],
  ["Godot 3", "godot3", "Unpack it at the top of your project, and give the .tres to a TileMap."],
  ["LDtk", "ldtk", "Unpack it, and open the project in LDtk."],
];
const sample = find("#sample", HTMLCanvasElement);

/**
 * @param {Border} from
 * @param {Border} to
 */
async function change(from, to) {
  await correct(`changing ${borderName(from)}`, (tileset) => borderEdits(tileset, from, to));
  if (!state.notice) update({ border: to });
}

/**
 * @param {Tileset} tileset
 * @param {Border} border
 */
function controlsOf({ terrains }, border) {
  /** @type {[string, string][]} */
  const grounds = terrains
    .filter(({ name }) => name !== border.terrain)
    .map(({ name }) => [name, `on ${name}`]);
  return html(
    "div",
    { class: "row" },
    menu("Scheme of the set", SCHEMES, border.scheme, (scheme) =>
      change(border, { ...border, scheme: /** @type {Scheme} */ (scheme) }),
    ),
    menu("Ground of the set", [["", "on anything"], ...grounds], border.on ?? "", (on) =>
      change(border, { ...border, on: on || null }),
    ),
    button("✕", { ...labelled("Remove the set"), title: "Remove the set" }, () =>
      correct(`removing ${borderName(border)}`, (tileset) => removalEdits(tileset, border)),
    ),
  );
}

/** @param {Family | undefined} set */
function countOf(set) {
  if (!set) return "new";
  return `${set.masks.length}/${set.masks.length + set.missing.length}`;
}

/**
 * @param {Tileset} tileset
 * @param {Border} border
 */
function rowOf(tileset, { terrain, on, scheme }) {
  const border = { terrain, on, scheme };
  const set = tileset.sets.find((each) => isSameBorder(each, border));
  const input = html("input", { type: "radio", name: "set" });
  input.checked = isSameBorder(border, shownBorder());
  input.onchange = () => update({ border });
  const dot = html("span", { class: "dot" });
  dot.style.background = markColour(tileset, terrain);
  const title =
    set &&
    `The sheet draws ${set.masks.length} of its masks, and ${set.made?.length ?? 0} more are made from those`;
  return html(
    "li",
    { class: "set", "data-key": set?.ids?.[0] ?? `${borderName(border)} ${scheme}` },
    html(
      "label",
      {},
      input,
      dot,
      html("span", { class: "name" }, borderName(border)),
      html("span", { class: "quiet", title }, `${scheme} ${countOf(set)}`),
    ),
    input.checked && set ? controlsOf(tileset, border) : "",
  );
}

/** A set that was undone, renamed or changed elsewhere gives way to its like. One that is new waits for its tiles. */
function followBorder() {
  const { tileset, border } = state;
  if (!tileset || !border) return;
  const sets = shownSheet()?.sets ?? [];
  const found = sets.find((set) => isSameBorder(set, border));
  if (found || !border.isNew)
    update({ border: found ?? sets.find(({ terrain }) => terrain === border.terrain) });
}

function drawSets() {
  const { tileset } = state;
  const sheet = shownSheet();
  const chosen = shownBorder();
  if (!tileset || !sheet) return;
  const borders =
    chosen && !sheet.sets.some((set) => isSameBorder(set, chosen))
      ? [...sheet.sets, chosen]
      : sheet.sets;
  refill(
    byId("sets"),
    borders.map((border) => rowOf(tileset, border)),
  );
  refill(
    byId("set-terrains"),
    tileset.terrains.map(({ name }) => new Option(name)),
  );
  if (borders.length === 0) find("#new-set", HTMLDetailsElement).open = true;
}

/** @param {ImageBitmap} [bitmap] */
function showSample(bitmap) {
  Object.assign(sample, { width: bitmap?.width ?? 1, height: bitmap?.height ?? 1 });
  sample.classList.toggle("large", sample.width > sample.clientWidth);
  if (bitmap) sample.getContext("2d")?.drawImage(bitmap, 0, 0);
}

const drawSample = drawing(async () => {
  const { tileset, view } = state;
  const border = shownBorder();
  if (!tileset || view !== "sheet") return;
  byId("sample-title").textContent = border ? borderName(border) : "Sample";
  try {
    if (!border || !tileset.sets.some((set) => isSameBorder(set, border)))
      throw new Error(
        border
          ? "Tag some of its tiles to see it."
          : "No terrain was found. Check the tile's size, or make a new set.",
      );
    const { body, warnings } = await send({
      path: "v1/render",
      query: { tileset: tileset.name },
      body: requestText(sampleOf(tileset, border), tileset),
      output: "sample.png",
      shownIn: "sample-command",
    });
    showSample(await createImageBitmap(body));
    byId("sample-note").textContent =
      warnings.length > 0 ? "Some of these cells have no tile of their own." : "";
    byId("sample-note").title = warnings.join("\n");
  } catch (error) {
    showSample();
    byId("sample-note").textContent = isRefusal(error, NO_ANSWER) ? "" : messageOf(error);
  }
});

/** @param {SubmitEvent} event */
function beginSet(event) {
  event.preventDefault();
  const form = find("#new-set form", HTMLFormElement);
  const [terrain, on, scheme] = ["terrain", "on", "scheme"].map((name) =>
    String(new FormData(form).get(name)).trim(),
  );
  if (!terrain) return;
  update({
    border: {
      terrain,
      on: on && on !== terrain ? on : null,
      scheme: /** @type {Scheme} */ (scheme),
      isNew: true,
    },
  });
  form.reset();
  find("#sheet-board canvas", HTMLElement).focus();
  find("#new-set", HTMLDetailsElement).open = false;
}

export function startSets() {
  watch(["tileset"], followBorder);
  watch(["tileset", "sheet", "border", "failures"], drawSets);
  watch(["border"], () =>
    document.querySelector(".set:has(input:checked)")?.scrollIntoView({ block: "nearest" }),
  );
  watch(["tileset", "sheet", "border", "view", "isOnline"], drawSample);
  find("#new-set form", HTMLFormElement).onsubmit = beginSet;
  find("#exports .row", HTMLElement).append(
    ...EXPORTS.map(([text, format, advice]) =>
      button(text, { id: `export-${format}` }, () =>
        attempt(() => {
          const { name } = state.wanted;
          return download(
            { path: tilesetPath(name), query: { format }, output: `${name}-${format}.zip` },
            advice,
          );
        }),
      ),
    ),
  );
}
