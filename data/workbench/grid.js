// Which sheet is shown, and how it is cut into tiles.
/** @import { Sheet } from "./types.js" */
import { correct, replacing } from "./corrections.js";
import { baseName, byId, counted, find, reveal } from "./dom.js";
import { shownSheet } from "./frames.js";
import { refillMenu } from "./refill.js";
import { state, update, watch } from "./store.js";

const form = find("#grid", HTMLFormElement);
const fileMenu = find("#sheet-file", HTMLSelectElement);
const sizeFields = [...form.querySelectorAll("input")];
const shapeField = find("[name=shape]", HTMLSelectElement, form);

/** What the fields were last filled from. */
let filledFrom = "";

/** @param {Sheet} sheet */
const valuesOf = ({ sheet: { tile, spacing, margin, shape } }) =>
  [...tile, spacing, margin, shape].map(String);
const typedValues = () => [...sizeFields, shapeField].map(({ value }) => value);

function offerCut() {
  const sheet = shownSheet();
  reveal(byId("apply-grid"), sheet && String(valuesOf(sheet)) !== String(typedValues()));
}

function draw() {
  const { tileset } = state;
  const sheet = shownSheet();
  if (!tileset?.sheets || !sheet) return;
  refillMenu(
    fileMenu,
    tileset.sheets.map(({ name }) => [name, baseName(name)]),
    sheet.name,
  );
  reveal(fileMenu, tileset.sheets.length > 1);
  const source = JSON.stringify([tileset.name, sheet.name, valuesOf(sheet)]);
  if (source !== filledFrom)
    [...sizeFields, shapeField].forEach((field, index) => (field.value = valuesOf(sheet)[index]));
  filledFrom = source;
  for (const field of sizeFields) field.disabled = Boolean(sheet.files);
  offerCut();
}

/** Corrections name tiles by number, so they go when the numbers come to mean others. */
async function cut() {
  const sheet = shownSheet();
  if (!sheet) return;
  const [width, height, spacing, margin, shape] = typedValues();
  const isRecut = String(valuesOf(sheet).slice(0, -1)) !== String(typedValues().slice(0, -1));
  /** @type {string[]} */
  let dropped = [];
  update({ border: undefined });
  await correct("cutting the sheet", ({ pack }) => {
    dropped = Object.keys(pack?.tiles ?? {}).filter(
      (name) => isRecut && name.startsWith(`${sheet.name}#`),
    );
    return [
      ...(sheet.files
        ? []
        : [
            {
              path: ["sheets", sheet.name, "sheet"],
              value: `${width}x${height},${spacing},${margin}`,
            },
          ]),
      { path: ["sheets", sheet.name, "shape"], value: shape },
      ...dropped.flatMap((name) => replacing(pack, ["tiles", name], undefined)),
    ];
  });
  if (dropped.length > 0 && !state.notice)
    update({
      notice: {
        text: `The corrections to ${counted(dropped.length, "tile")} were for the old grid. Undo brings both back.`,
      },
    });
}

export function startGrid() {
  watch(["tileset", "sheet"], draw);
  form.oninput = offerCut;
  form.onsubmit = (event) => {
    event.preventDefault();
    cut();
  };
  fileMenu.onchange = () => update({ sheet: fileMenu.value, border: undefined });
}
