// Every tile with its outline and its edges, which a click corrects.
/** @import { Correction, Description, Point, Tile } from "./types.js" */
import { curlFor } from "./api.js";
import { attempt, byId, find, html, refill, showCurl, svg } from "./dom.js";
import { EDGE_NAMES, edgeLines, outlineOf, shifted } from "./geometry.js";
import { amend, artOf, current, describeCall, onTileset, readPackCall, writePackCall } from "./tileset.js";

const PAGE_SIZE = 60;
const ROLES = { overlay: "overlay", base: "full tile", path: "path", ignore: "leave out" };
const filter = find("#tile-filter", HTMLSelectElement);

/** @type {Map<string, number>} Fixed when a pack opens, so that a corrected tile stays put. */
let ranks = new Map();
let shownCount = PAGE_SIZE;
let drawing = 0;

/**
 * @param {Element} card
 * @param {string} name
 * @param {(correction: Correction, tile: Tile | undefined) => void} change
 */
function correct(card, name, change) {
  attempt(card, () => amend((pack, { tiles }) => {
    const corrections = new Map(Object.entries(pack.tiles ?? {}));
    const correction = corrections.get(name) ?? {};
    change(correction, tiles.find((tile) => tile.name === name));
    if (Object.keys(correction).length > 0) corrections.set(name, correction);
    else corrections.delete(name);
    pack.tiles = Object.fromEntries(corrections);
  }));
}

/**
 * A square overlay's corner counts only while both sides next to it are bare.
 * @param {Tile} tile
 * @param {string} edge
 */
function toggled({ land_edges: edges, role }, edge) {
  if (edges.includes(edge)) return edges.filter((each) => each !== edge);
  const { shape } = current();
  /** @param {string} each */
  const clashes = (each) =>
    shape === "square" && role === "overlay" && (edge.includes(each) || each.includes(edge));
  return EDGE_NAMES[shape].filter((each) => each === edge || (edges.includes(each) && !clashes(each)));
}

/** @param {Tile} tile */
const isCorrectable = (tile) => current().kind === "pack" && !tile.made_from;

/**
 * @param {Element} card
 * @param {Tile} tile
 * @param {string} edge
 * @param {[Point, Point]} line
 */
function edgeControl(card, tile, edge, [[x1, y1], [x2, y2]]) {
  const coverage = tile.coverage?.[edge];
  const control = svg("g", {
    class: x1 === x2 && y1 === y2 ? "edge corner" : "edge",
    role: "checkbox",
    "aria-checked": tile.role === "base" || tile.land_edges.includes(edge),
    "aria-label": `${edge} edge of ${tile.name}`,
    "data-key": `${edge} ${tile.name}`,
  },
  svg("title", {}, coverage === undefined ? edge : `${edge}: ${Math.round(coverage * 100)}% covered`),
  svg("line", { class: "target", x1, y1, x2, y2 }),
  svg("line", { class: "mark", x1, y1, x2, y2 }));
  if (!isCorrectable(tile) || tile.role === "base") {
    control.setAttribute("aria-readonly", "true");
    return control;
  }
  const toggle = () => correct(card, tile.name, (correction, latest) => {
    correction.edges = toggled(latest ?? tile, edge);
  });
  control.tabIndex = 0;
  control.onclick = toggle;
  control.onkeydown = (event) => {
    if (event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    toggle();
  };
  return control;
}

/**
 * @param {Element} card
 * @param {Tile} tile
 */
async function figureOf(card, tile) {
  const { shape, cell } = current();
  const art = await artOf(tile.name).catch(() => undefined); // rules may come without their art
  const { width, height } = art ?? cell;
  const outline = tile.outline ??
    shifted(outlineOf(shape, cell), art ? [-art.offset[0], -art.offset[1]] : [0, 0]);
  const pad = Math.max(width, height) * 0.09;
  const edges = edgeLines(outline, outline.length === 4 ? 0.18 : 0.1)
    .map((line, index) => edgeControl(card, tile, EDGE_NAMES[shape][index], line));
  return svg("svg", { viewBox: `${-pad} ${-pad} ${width + 2 * pad} ${height + 2 * pad}` },
    svg("image", { href: art?.url, width, height }), ...edges);
}

/**
 * @param {Element} card
 * @param {string} name
 */
function resetButton(card, name) {
  const button = html("button", { "aria-label": `Undo the corrections to ${name}`, title: "Undo" }, "↺");
  button.onclick = () => correct(card, name, (correction) => {
    delete correction.edges;
    delete correction.role;
  });
  return button;
}

/**
 * @param {Element} card
 * @param {string} name
 * @param {string} role
 */
function roleMenu(card, name, role) {
  const menu = html("select", { "aria-label": `Role of ${name}`, "data-key": `role ${name}` },
    ...Object.entries(ROLES).map(([value, text]) => new Option(text, value, false, value === role)));
  menu.onchange = () => correct(card, name, (correction) => {
    correction.role = menu.value;
    if (menu.value === "base") delete correction.edges;
  });
  return menu;
}

/** @param {Tile} tile */
function verdictOf({ corrected, doubtful, confidence, made_from: source, role }) {
  if (corrected) return "corrected";
  if (source) return "flipped or turned";
  if (confidence === undefined) return role === "base" ? "full tile" : role;
  return doubtful ? "doubtful" : `${Math.round(confidence * 100)}% sure`;
}

/** @param {Tile} tile */
async function cardOf(tile) {
  const card = html("li", { class: "card", "data-tile": tile.name });
  card.classList.toggle("doubtful", Boolean(tile.doubtful));
  card.classList.toggle("corrected", Boolean(tile.corrected));
  card.append(await figureOf(card, tile), html("p", {}, tile.name),
    html("div", { class: "row" },
      html("span", { class: "verdict quiet" }, verdictOf(tile)),
      tile.corrected ? resetButton(card, tile.name) : "",
      isCorrectable(tile) ? roleMenu(card, tile.name, tile.role) : ""),
    html("p", { class: "error", role: "alert" }));
  return card;
}

/** @param {{name: string, reason: string}} file */
function leftOutCard({ name, reason }) {
  const card = html("li", { class: "card", "data-tile": name });
  card.append(html("p", {}, name), html("p", { class: "quiet" }, `Left out: ${reason}`),
    /\.png\b/i.test(name) && current().kind === "pack" ? roleMenu(card, name, "ignore") : "",
    html("p", { class: "error", role: "alert" }));
  return card;
}

export async function drawTiles() {
  const mine = ++drawing;
  const { tiles, ignored } = current();
  const chosen = tiles.filter((tile) => !filter.value || tile.terrain === filter.value)
    .sort((a, b) => (ranks.get(a.name) ?? 0) - (ranks.get(b.name) ?? 0));
  const makers = [
    ...chosen.map((tile) => () => cardOf(tile)),
    ...(filter.value ? [] : ignored).map((file) => () => leftOutCard(file)),
  ];
  const cards = await Promise.all(makers.slice(0, shownCount).map((make) => make()));
  if (mine !== drawing) return;
  refill(byId("cards"), cards);
  byId("more-tiles").hidden = makers.length <= shownCount;
  byId("more-tiles").textContent = `Show more (${makers.length - shownCount} to go)`;
}

/** @param {Description} description */
function reset({ tiles, kind }) {
  /** @param {Tile} tile */
  const urgency = (tile) => (tile.doubtful ? -2 : 0) + (tile.role === "base" ? 1 : 0) +
    (tile.confidence ?? 1) / 2;
  ranks = new Map([...tiles].sort((a, b) => urgency(a) - urgency(b))
    .map((tile, index) => [tile.name, index]));
  shownCount = PAGE_SIZE;
  const families = new Set(tiles.flatMap((tile) => tile.terrain ?? []));
  filter.replaceChildren(new Option("All terrains", ""), ...[...families].map((name) => new Option(name, name)));
  byId("cards").replaceChildren();
  byId("tiles-help").textContent = kind === "pack"
    ? "Click an edge to correct it. Doubtful tiles come first."
    : "These edges were not scanned, so there is nothing to correct.";
  const calls = kind === "pack" ? [readPackCall(), writePackCall()] : [describeCall()];
  showCurl(byId("tiles"), calls.map(curlFor).join(
    '\n# set {"tiles": {"TILE": {"edges": ["N", "NE"]}}} in it, then\n'));
}

export function startTiles() {
  onTileset((description, isNew) => {
    if (isNew) reset(description);
    const doubts = description.tiles.filter((tile) => tile.doubtful).length;
    byId("doubt-count").hidden = doubts === 0;
    byId("doubt-count").textContent = `${doubts} doubtful`;
  });
  filter.onchange = () => {
    shownCount = PAGE_SIZE;
    drawTiles();
  };
  byId("more-tiles").onclick = () => {
    shownCount += 2 * PAGE_SIZE;
    drawTiles();
  };
}
