// The list of terrains: their order, and for sheets their names.
/** @import { Family, Tileset } from "./types.js" */
/** @import { Edit } from "./corrections.js" */
import { download, tilesetPath } from "./api.js";
import { familySwatch } from "./art.js";
import { button, labelled, menu, nameField } from "./controls.js";
import { correct, isObject } from "./corrections.js";
import { byId, html, reveal } from "./dom.js";
import { shownBorder, shownSheet } from "./frames.js";
import { isSameBorder, markColour } from "./marks.js";
import { refill } from "./refill.js";
import { attempt, state, update, watch } from "./store.js";

/**
 * @param {string} name
 * @param {1 | -1} step
 * @param {boolean} atEnd
 */
function moveButton(name, step, atEnd) {
  const attributes = {
    ...labelled(`${step > 0 ? "Raise" : "Lower"} ${name}`),
    "aria-disabled": atEnd,
  };
  return button(step > 0 ? "↑" : "↓", attributes, () =>
    correct(`${step > 0 ? "raising" : "lowering"} ${name}`, ({ terrains }) => {
      const order = terrains.map((terrain) => terrain.name);
      const from = order.indexOf(name);
      if (from < 0) return [];
      order.splice(Math.max(from + step, 0), 0, ...order.splice(from, 1));
      return [{ path: ["priority"], value: order }];
    }),
  );
}

/**
 * The name changes wherever pack.json has it. Two terrains of one name are merged.
 * @param {Tileset} tileset
 * @param {string} old
 * @param {string} name
 * @returns {Edit[]}
 */
function renaming({ terrains, pack = {} }, old, name) {
  const ids = terrains.find((terrain) => terrain.name === old)?.ids ?? [];
  const edits = ids.map(
    (id) => /** @type {Edit} */ ({ path: ["terrains", id, "name"], value: name }),
  );
  for (const table of ["tiles", "sets"]) {
    for (const [key, entry] of Object.entries(pack[table] ?? {})) {
      for (const member of ["terrain", "on"])
        if (isObject(entry) && entry[member] === old)
          edits.push({ path: [table, key, member], value: name });
    }
  }
  if (Array.isArray(pack.priority))
    edits.push({
      path: ["priority"],
      value: [...new Set(pack.priority.map((each) => (each === old ? name : each)))],
    });
  return edits;
}

/**
 * @param {string} old
 * @param {string} name
 */
async function rename(old, name) {
  const isMerge = state.tileset?.terrains.some((terrain) => terrain.name === name);
  const border = shownBorder();
  await correct(isMerge ? `merging ${old} into ${name}` : `renaming ${old}`, (tileset) =>
    renaming(tileset, old, name),
  );
  if (!border || state.notice) return;
  const renamed = {
    ...border,
    terrain: border.terrain === old ? name : border.terrain,
    on: border.on === old ? name : border.on,
  };
  update({ border: shownSheet()?.sets.find((set) => isSameBorder(set, renamed)) ?? state.border });
}

/**
 * @param {Tileset} tileset
 * @param {Family} terrain
 */
function nameControls(tileset, { name }) {
  if (tileset.kind !== "sheets") return [html("span", { class: "name" }, name)];
  const field = nameField(`Name of ${name}`, name, (next) => rename(name, next), {
    class: "name",
    "data-key": "name",
  });
  field.style.borderLeftColor = markColour(tileset, name);
  /** @type {[string, string][]} */
  const others = tileset.terrains
    .filter((each) => each.name !== name)
    .map((each) => [each.name, `merge into ${each.name}`]);
  const merge = menu(`Merge ${name} into`, [["", "⋯"], ...others], "", (other) =>
    rename(name, other),
  );
  merge.title = "Merge into another terrain";
  return others.length > 0 ? [field, merge] : [field];
}

function draw() {
  const { tileset } = state;
  reveal(byId("priorities"), tileset);
  reveal(byId("naming-help"), tileset?.kind === "sheets");
  if (!tileset) return;
  const { terrains, pack } = tileset;
  refill(
    byId("order"),
    terrains
      .map((terrain, index) =>
        html(
          "li",
          { "data-key": terrain.ids?.[0] ?? terrain.name },
          familySwatch(tileset, terrain.name),
          ...nameControls(tileset, terrain),
          ...(pack
            ? [
                moveButton(terrain.name, 1, index === terrains.length - 1),
                moveButton(terrain.name, -1, index === 0),
              ]
            : []),
        ),
      )
      .reverse(),
  );
  reveal(byId("download-pack"), pack);
}

export function startPriorities() {
  watch(["tileset", "isOnline", "failures"], draw);
  byId("download-pack").onclick = () =>
    attempt(() =>
      download({ path: `${tilesetPath(state.wanted.name)}/pack.json`, output: "pack.json" }),
    );
}
