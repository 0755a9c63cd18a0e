// The chart of the masks that each terrain has and lacks.
/** @import { Family, Shape } from "./types.js" */
import { curlFor } from "./api.js";
import { byId, html, showCurl, svg } from "./dom.js";
import { EDGE_NAMES, edgeLines, outlineOf } from "./geometry.js";
import { current, describeCall, familySwatch } from "./tileset.js";

const SIZES = {
  "hex-flat": { width: 2, height: 1.74, side: 1 },
  "hex-pointy": { width: 1.74, height: 2, side: 1 },
  square: { width: 1.7, height: 1.7, side: 0 },
};

/** @param {number} mask */
const edgeCount = (mask) => mask.toString(2).replaceAll("0", "").length;

/**
 * @param {Shape} shape
 * @param {number} mask
 * @param {boolean} has
 */
function figureOf(shape, mask, has) {
  const { width, height } = SIZES[shape];
  const outline = outlineOf(shape, SIZES[shape]);
  /** @type {(item: unknown, bit: number) => number} */
  const isSet = (_, bit) => mask & (1 << bit);
  const label = `${EDGE_NAMES[shape].filter(isSet).join(" ") || "no edge"}: ${has ? "has a" : "no"} tile`;
  const lines = edgeLines(outline, 0).filter(isSet).map(([from, to]) => `M${from}L${to}`);
  return svg("svg", { class: has ? "has" : "lacks", role: "img", viewBox: `-.15 -.15 ${width + 0.3} ${height + 0.3}` },
    svg("title", {}, label), svg("polygon", { points: outline.join(" ") }), svg("path", { d: lines.join("") }));
}

/** @param {Family} family */
function chartOf({ name, role, masks, missing }) {
  const all = [...masks, ...missing].sort((a, b) => edgeCount(a) - edgeCount(b) || a - b);
  const summary = masks.length > 0
    ? `has ${masks.length} of ${all.length} ${role === "path" ? "path pieces" : "masks"}`
    : "has no overlays, so it spreads onto nothing";
  return html("section", { class: "chart" },
    html("div", { class: "row" }, familySwatch(name), html("h3", {}, name), html("p", { class: "quiet" }, summary)),
    masks.length > 0
      ? html("div", { class: "figures" }, ...all.map((mask) => figureOf(current().shape, mask, masks.includes(mask))))
      : "");
}

export function drawMasks() {
  const { terrains, sets } = current();
  byId("charts").replaceChildren(...[...terrains].reverse().concat(sets).map(chartOf));
  showCurl(byId("masks"), curlFor(describeCall()));
}
