// The chart of the masks that each terrain has and lacks.
/** @import { Family, Shape, Tileset } from "./types.js" */
import { familySwatch } from "./art.js";
import { byId, html, svg } from "./dom.js";
import { EDGE_NAMES, edgeLines, outlineOf } from "./geometry.js";
import { borderName, zonesOf } from "./marks.js";
import { state, watch } from "./store.js";

const SIZES = {
  "hex-flat": { width: 2, height: 1.74, side: 1 },
  "hex-pointy": { width: 1.74, height: 2, side: 1 },
  square: { width: 1.7, height: 1.7, side: 0 },
};
const VERDICTS = { has: "has a tile", made: "is made from parts of others", lacks: "has no tile" };

/** @param {number} mask */
const edgeCount = (mask) => mask.toString(2).replaceAll("0", "").length;

/**
 * @param {Shape} shape
 * @param {Family} family
 * @param {number} mask
 */
function figureOf(shape, { masks, made, scheme }, mask) {
  const { width, height } = SIZES[shape];
  const outline = outlineOf(shape, SIZES[shape]);
  /** @type {(item: unknown, bit: number) => number} */
  const isSet = (_, bit) => mask & (1 << bit);
  const owned = masks.includes(mask) ? "has" : "lacks";
  const verdict = made?.includes(mask) ? "made" : owned;
  const marks = scheme
    ? svg("path", {
        class: "area",
        d: zonesOf(scheme, mask)
          .map((zone) => `M${zone.map(([u, v]) => [u * width, v * height]).join("L")}Z`)
          .join(""),
      })
    : svg("path", {
        d: edgeLines(outline, 0)
          .filter(isSet)
          .map(([from, to]) => `M${from}L${to}`)
          .join(""),
      });
  return svg(
    "svg",
    { class: verdict, role: "img", viewBox: `-.15 -.15 ${width + 0.3} ${height + 0.3}` },
    svg(
      "title",
      {},
      `${EDGE_NAMES[shape].filter(isSet).join(" ") || "no edge"} ${VERDICTS[verdict]}`,
    ),
    svg("polygon", { points: outline.join(" ") }),
    marks,
  );
}

/**
 * @param {Tileset} tileset
 * @param {Family} family
 */
function chartOf(tileset, family) {
  const { name, role, masks, made = [], missing } = family;
  const all = [...new Set([...masks, ...made, ...missing])].sort(
    (a, b) => edgeCount(a) - edgeCount(b) || a - b,
  );
  const drawn = masks.filter((mask) => !made.includes(mask)).length;
  const isCombined = tileset.kind === "pack" && role !== "path" && missing.length > 0;
  const rest =
    (made.length ? `, and makes ${made.length} more` : "") +
    (isCombined ? "; for the rest, a map lays several tiles together" : "");
  const summary =
    masks.length > 0
      ? `has ${drawn} of ${all.length} ${role === "path" ? "path pieces" : "masks"}${rest}`
      : "has no overlays, so it spreads onto nothing";
  return html(
    "section",
    { class: "chart" },
    html(
      "div",
      { class: "row" },
      familySwatch(tileset, family.terrain ?? name),
      html("h3", {}, family.scheme ? borderName(family) : name),
      html("p", { class: "quiet" }, summary),
    ),
    masks.length > 0
      ? html(
          "div",
          { class: "figures" },
          ...all.map((mask) => figureOf(tileset.shape, family, mask)),
        )
      : "",
  );
}

export function startMasks() {
  watch(["tileset", "view", "isOnline"], () => {
    const { tileset, view } = state;
    if (!tileset || view !== "masks") return byId("charts").replaceChildren();
    const families =
      tileset.kind === "sheets"
        ? tileset.sets
        : [...tileset.terrains].reverse().concat(tileset.sets);
    byId("charts").replaceChildren(...families.map((family) => chartOf(tileset, family)));
  });
}
