// The order of the terrains, and the pack.json that holds it.
/** @import { Description } from "./types.js" */
import { curlFor, send } from "./api.js";
import { attempt, byId, html, refill, save, showCurl } from "./dom.js";
import { amend, describeCall, familySwatch, onTileset, readPackCall, writePackCall } from "./tileset.js";

const section = byId("priorities");

/**
 * @param {string} name
 * @param {1 | -1} step
 * @param {boolean} atEnd
 */
function moveButton(name, step, atEnd) {
  const label = `${step > 0 ? "Raise" : "Lower"} ${name}`;
  const button = html("button", { "aria-label": label, "data-key": label, "aria-disabled": atEnd },
    step > 0 ? "↑" : "↓");
  button.onclick = () => atEnd || attempt(section, () => amend((pack, { terrains }) => {
    const order = terrains.map((terrain) => terrain.name);
    const from = order.indexOf(name);
    order.splice(Math.max(from + step, 0), 0, ...order.splice(from, 1));
    pack.priority = order;
  }));
  return button;
}

/** @param {Description} description */
function draw({ terrains, kind }) {
  const isPack = kind === "pack";
  refill(byId("order"), terrains.map(({ name }, index) =>
    html("li", {}, familySwatch(name), html("span", {}, name), ...(isPack
      ? [moveButton(name, 1, index === terrains.length - 1), moveButton(name, -1, index === 0)]
      : []))).reverse());
  byId("pack-actions").hidden = !isPack;
  showCurl(section, curlFor(isPack ? writePackCall() : describeCall()));
}

export function startPriorities() {
  onTileset(draw);
  byId("download-pack").onclick = () => attempt(section, async () => {
    showCurl(section, curlFor(readPackCall()));
    save((await send(readPackCall())).body, "pack.json");
  });
  byId("rescan").onclick = () => attempt(section, () => amend(() => {}));
}
