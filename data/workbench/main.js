// The page as a whole: its tabs, and which tileset is open.
/** @import { Description, Shape } from "./types.js" */
import { curlFor, send, sendForJson, tilesetPath, tokenField } from "./api.js";
import { attempt, byId, counted, find, html, showCurl } from "./dom.js";
import { drawMasks } from "./masks.js";
import { drawPaint, startPaint } from "./paint.js";
import { startPriorities } from "./priorities.js";
import { drawTiles, startTiles } from "./tiles.js";
import { current, onTileset, open } from "./tileset.js";
import { startUploads } from "./upload.js";

/** @type {Record<string, () => unknown>} Only the view on show is drawn. */
const VIEWS = { paint: drawPaint, tiles: drawTiles, masks: drawMasks };
const tilesetMenu = find("#tileset", HTMLSelectElement);
const shapeMenu = find("#shape", HTMLSelectElement);
let view = "paint";

/** @param {string} chosen */
function showView(chosen) {
  view = chosen;
  for (const name of Object.keys(VIEWS)) {
    byId(name).hidden = name !== view;
    byId(`${name}-tab`).ariaSelected = String(name === view);
  }
  if (shapeMenu.value) VIEWS[view]();
}

function startTabs() {
  const names = Object.keys(VIEWS);
  names.forEach((name, index) => {
    const tab = byId(`${name}-tab`);
    tab.onclick = () => showView(name);
    tab.onkeydown = ({ key }) => {
      if (key !== "ArrowLeft" && key !== "ArrowRight") return;
      const next = names[(index + (key === "ArrowRight" ? 1 : names.length - 1)) % names.length];
      byId(`${next}-tab`).focus();
      showView(next);
    };
  });
}

/** @param {Description} description */
function describe({ name, kind, shape, shapes, terrains, tiles, warnings }) {
  if (![...tilesetMenu.options].some((option) => option.value === name)) tilesetMenu.add(new Option(name));
  tilesetMenu.value = name;
  shapeMenu.replaceChildren(...shapes.map((each) => new Option(each, each, false, each === shape)));
  shapeMenu.disabled = shapes.length === 1;
  byId("summary").textContent = `${counted(tiles.length, "tile")}, ${counted(terrains.length, "terrain")}`;
  byId("remove").hidden = kind === "drawn";
  byId("warnings").hidden = warnings.length === 0;
  find("#warnings summary", HTMLElement).textContent = counted(warnings.length, "note") + " on this pack";
  find("#warnings ul", HTMLElement).replaceChildren(...warnings.map((text) => html("li", {}, text)));
  history.replaceState(null, "", `#${name}`);
  VIEWS[view]();
}

async function openFirst() {
  /** @type {{tilesets: {name: string}[]}} */
  const { tilesets } = await sendForJson({ path: "v1/tilesets" });
  const names = tilesets.map(({ name }) => name);
  tilesetMenu.replaceChildren(...names.map((name) => new Option(name)));
  await open(names.find((name) => `#${name}` === location.hash) ?? "demo");
}

async function remove() {
  const { name } = current();
  if (!confirm(`Remove ${name} from the server, with its corrections?`)) return;
  const call = { path: tilesetPath(name), method: "DELETE" };
  showCurl(byId("pack"), curlFor(call));
  await send(call);
  await openFirst();
}

startTabs();
startUploads();
startPriorities();
startTiles();
startPaint();
onTileset(describe);
byId("to-pack").onclick = () => {
  byId("pack").scrollIntoView({ block: "center" });
  tilesetMenu.focus();
};
byId("remove").onclick = () => attempt(byId("pack"), remove);
tilesetMenu.onchange = () => attempt(byId("pack"), () => open(tilesetMenu.value));
shapeMenu.onchange = () => attempt(byId("pack"), () => open(current().name, /** @type {Shape} */ (shapeMenu.value)));
tokenField.onchange = () => shapeMenu.value || attempt(byId("pack"), openFirst);
attempt(byId("pack"), openFirst);
