// Why a cell got its tiles, in sentences.
/** @import { Explanation } from "./types.js" */
import { byId, html } from "./dom.js";
import { tileSwatch } from "./tileset.js";

/**
 * One line for each neighbouring terrain that differs and has no seam here to speak for it.
 * @param {Explanation} explanation
 */
function otherNeighbours({ terrain, neighbours, seams }) {
  const others = neighbours.filter((each) => each.terrain && each.terrain !== terrain &&
    !seams.some((seam) => seam.terrain === each.terrain));
  return [...new Set(others.map((each) => each.terrain))].map((name) => {
    const alike = others.filter((each) => each.terrain === name);
    const edges = alike.map((each) => each.edge).join(", ");
    return html("p", { class: "quiet" }, `${name} to the ${edges}: ${alike[0].why}.`);
  });
}

/** @param {Explanation | undefined} explanation */
export function showExplanation(explanation) {
  if (!explanation) {
    byId("reasons").replaceChildren(html("p", { class: "quiet" }, "Point at a cell to see why it got its tiles."));
    return;
  }
  const { cell, terrain, seams, paths, tiles } = explanation;
  byId("reasons").replaceChildren(
    html("h3", {}, `${terrain ?? "Nothing"} at ${cell.join(", ")}`),
    ...seams.map(({ terrain: name, edges, why }) =>
      html("p", {}, html("strong", {}, name), ` spreads in from the ${edges.join(", ")}: ${why}.`)),
    ...paths.map(({ terrain: name, edges, why }) =>
      html("p", {}, html("strong", {}, name), ` leads ${edges.join(", ") || "nowhere"}: ${why}.`)),
    ...otherNeighbours(explanation),
    html("ul", { "aria-label": "Its tiles, from the top down" },
      ...tiles.map((name) => html("li", {}, tileSwatch(name), name)).reverse()));
}
