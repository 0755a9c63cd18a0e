// Why a cell got its tiles, in sentences.
/** @import { Explanation, Point, Seam, Tileset } from "./types.js" */
import { send } from "./api.js";
import { tileSwatch } from "./art.js";
import { boxCall } from "./document.js";
import { byId, html } from "./dom.js";
import { plus } from "./geometry.js";
import { shownMap } from "./kept.js";
import { drawing, messageOf, state } from "./store.js";
import { meaningsOf } from "./terrains.js";

const UNDRAWN = ["missing", "outranked"];

/** @type {Point | undefined} */
let asked;

/** @param {string} text */
const aside = (text) => html("p", { class: "quiet" }, text);

/**
 * One line for each neighbouring terrain that differs and has no seam here to speak for it.
 * @param {Explanation} explanation
 */
function otherNeighbours({ terrain, neighbours, seams }) {
  const others = neighbours.filter(
    (each) =>
      each.terrain &&
      each.terrain !== terrain &&
      !seams.some((seam) => seam.terrain === each.terrain),
  );
  return [...new Set(others.map((each) => each.terrain))].map((name) => {
    const alike = others.filter((each) => each.terrain === name);
    return aside(`${name} to the ${alike.map((each) => each.edge).join(", ")}: ${alike[0].why}.`);
  });
}

/**
 * @param {Seam} seam
 * @param {string} verb
 * @param {Point} cell
 */
function sentenceOf({ terrain, edges, outcome, why, vertex }, verb, cell) {
  const sides = edges.join(", ") || "no side";
  // Corner tiles lie on the cell's four corners, and each has its own seams.
  const place = vertex
    ? `${vertex[1] > cell[1] ? "S" : "N"}${vertex[0] > cell[0] ? "E" : "W"} tile: `
    : "";
  if (UNDRAWN.includes(outcome))
    return aside(`${place}Not drawn: ${terrain} (${sides}), since ${why}.`);
  const reason = vertex && outcome === "exact" ? "" : `: ${why}`;
  return html("p", {}, place, html("strong", {}, terrain), ` ${verb} ${sides}${reason}.`);
}

/**
 * @param {Tileset} tileset
 * @param {Explanation} explanation
 */
function reasonsOf(tileset, explanation) {
  const { cell, terrain, seams, paths, tiles } = explanation;
  return [
    html("h3", {}, `${terrain ?? "Nothing"} at ${cell.join(", ")}`),
    ...seams.map((seam) =>
      sentenceOf(seam, tileset.kind === "sheets" ? "reaches" : "spreads in from the", cell),
    ),
    ...paths.map((seam) => sentenceOf(seam, "leads to", cell)),
    ...otherNeighbours(explanation),
    html(
      "ul",
      { "aria-label": "Its tiles, from the top down" },
      ...tiles.map((name) => html("li", {}, tileSwatch(tileset, name), name)).reverse(),
    ),
  ];
}

async function fetchReasons() {
  const { tileset } = state;
  const map = shownMap();
  const cell = asked;
  if (!tileset || !map || !cell) {
    byId("explain-command").replaceChildren();
    return [aside("Point at a cell, or tap it with the look tool, to see why it got its tiles.")];
  }
  const place = plus(cell, map.origin);
  const number = map.cells[cell[1] * map.width + cell[0]];
  if (meaningsOf(map, tileset)[number] === undefined)
    return [
      html("h3", {}, `${map.names[number]} at ${place.join(", ")}`),
      aside(`${tileset.name} has no such terrain.`),
    ];
  const call = boxCall("resolve", map, tileset, { x: cell[0], y: cell[1], width: 1, height: 1 });
  const reply = await send({
    ...call,
    query: { ...call.query, explain: place.join(",") },
    shownIn: "explain-command",
  });
  return reasonsOf(tileset, (await reply.json()).explain);
}

const showReasons = drawing(async () =>
  byId("reasons").replaceChildren(
    ...(await fetchReasons().catch((error) => [aside(messageOf(error))])),
  ),
);

/** @param {Point | undefined} cell counted from the map's first */
export function explain(cell) {
  asked = cell;
  showReasons();
}
