// The page as a whole: its tabs, its messages, and which tileset is open.
/** @import { Shape } from "./types.js" */
import { tokenField } from "./api.js";
import { byId, counted, find, html, reveal } from "./dom.js";
import { startDrops } from "./drops.js";
import { nextStep, reverse, startHistory } from "./history.js";
import { startKeeping } from "./kept.js";
import { startMasks } from "./masks.js";
import { startPaint } from "./paint.js";
import { startPriorities } from "./priorities.js";
import { startSheet } from "./sheet.js";
import { refillMenu } from "./refill.js";
import { reread } from "./shelf.js";
import { attemptInTurn, state, update, watch } from "./store.js";
import { open, refresh, shapeOption, startSync } from "./sync.js";
import { startTiles } from "./tiles.js";
import { removeTileset } from "./tilesets.js";

const VIEWS = ["sheet", "paint", "tiles", "masks"];
const WAYS = /** @type {const} */ (["undo", "redo"]);
const tilesetMenu = find("#tileset", HTMLSelectElement);
const shapeMenu = find("#shape", HTMLSelectElement);

function drawTabs() {
  const { tileset, view, wanted, trouble, isOnline } = state;
  const hasSheet = tileset ? Boolean(tileset.sheets?.length) : view === "sheet";
  if (view === "sheet" && !hasSheet) return update({ view: "paint" });
  reveal(byId("sheet-tab"), hasSheet);
  for (const name of VIEWS) {
    reveal(byId(name), tileset && name === view);
    byId(`${name}-tab`).setAttribute("aria-selected", String(name === view));
    byId(`${name}-tab`).tabIndex = name === view ? 0 : -1;
  }
  byId("absent").hidden = Boolean(tileset);
  byId("absent").textContent =
    trouble ||
    (isOnline ? `Opening ${wanted.name}…` : `${wanted.name} will open when the daemon is back.`);
  const shape = tileset ? shapeOption(tileset) : wanted.shape;
  history.replaceState(null, "", `#${[wanted.name, view, ...(shape ? [shape] : [])].join("/")}`);
}

function startTabs() {
  for (const name of VIEWS) {
    const tab = byId(`${name}-tab`);
    tab.onclick = () =>
      update({ view: name, notice: state.notice?.offer ? state.notice : undefined });
    tab.onkeydown = ({ key }) => {
      if (key !== "ArrowLeft" && key !== "ArrowRight") return;
      const shown = VIEWS.filter((each) => !byId(`${each}-tab`).hidden);
      const view = shown.at((shown.indexOf(name) + (key === "ArrowRight" ? 1 : -1)) % shown.length);
      byId(`${view}-tab`).focus();
      update({ view });
    };
  }
  watch(["tileset", "view", "wanted", "trouble", "isOnline"], drawTabs);
}

/**
 * @param {string[]} words
 * @returns {[string, string][]}
 */
const asChoices = (words) => [...new Set(words)].map((word) => [word, word]);

function drawTileset() {
  const { names, wanted, tileset } = state;
  const { shapes = [], tiles = [], terrains = [], warnings = [] } = tileset ?? {};
  refillMenu(tilesetMenu, asChoices([...names, wanted.name]), wanted.name);
  if (tileset) refillMenu(shapeMenu, asChoices(shapes), tileset.shape);
  else if (!wanted.shape) shapeMenu.replaceChildren();
  reveal(shapeMenu, shapeMenu.length > 1);
  const drawn = tiles.filter((tile) => !tile.made_from).length;
  byId("summary").textContent = tileset
    ? `${counted(drawn, "tile")}, ${counted(terrains.length, "terrain")}`
    : "";
  reveal(byId("remove"), wanted.name !== "demo" && names.includes(wanted.name));
  byId("remove").textContent = `Remove ${wanted.name}`;
  byId("warnings").hidden = warnings.length === 0;
  find("#warnings summary", HTMLElement).textContent =
    `${counted(warnings.length, "note")} on this tileset`;
  find("#warnings ul", HTMLElement).replaceChildren(
    ...warnings.map((text) => html("li", {}, text)),
  );
  const doubts = tiles.filter((tile) => tile.doubtful).length;
  byId("doubt-count").hidden = doubts === 0;
  byId("doubt-count").textContent = `${doubts} doubtful`;
}

function drawMessages() {
  const { notice, isOnline, isUnsaved, needsToken } = state;
  byId("offline").hidden = isOnline;
  byId("unsaved").hidden = !isUnsaved;
  byId("token-box").hidden = !needsToken;
  reveal(byId("notice"), notice);
  byId("notice").classList.toggle("error", Boolean(notice?.isError));
  find("#notice p", HTMLElement).textContent = notice?.text ?? "";
  reveal(byId("offer"), notice?.offer);
  byId("offer").textContent = notice?.offer?.text ?? "";
}

function drawUndo() {
  for (const way of WAYS) {
    const step = nextStep(state.steps, way);
    const label = step?.label ?? "";
    byId(way).setAttribute("aria-disabled", String(!step));
    byId(way).title = label;
    find("span", HTMLElement, byId(way)).textContent = label;
  }
}

function startUndo() {
  for (const way of WAYS) byId(way).onclick = () => reverse(way);
  watch(["steps", "wanted", "names"], drawUndo);
  document.addEventListener("keydown", (event) => {
    const { target, ctrlKey, metaKey, shiftKey } = event;
    const key = event.key.toLowerCase();
    const isTyping =
      target instanceof HTMLInputElement &&
      /text|search|password/.test(target.type) &&
      target.value !== target.defaultValue;
    if (!(ctrlKey || metaKey) || (key !== "z" && key !== "y") || isTyping) return;
    event.preventDefault();
    reverse(key === "y" || shiftKey ? "redo" : "undo");
  });
}

/**
 * Choosing ends whatever was on offer for the tileset before.
 * @param {string} name
 * @param {string} [shape]
 */
function choose(name, shape) {
  update({ notice: undefined });
  open(name, /** @type {Shape | undefined} */ (shape));
}

function followAddress() {
  const [name, view, shape] = location.hash.slice(1).split("/");
  update({ view: VIEWS.includes(view) ? view : "paint" });
  choose(name || "demo", shape);
}

function remove() {
  const { name } = state.wanted;
  if (!confirm(`Remove ${name} from the server, with its corrections?`)) return;
  attemptInTurn(async () => {
    const isKept = await removeTileset(name);
    update({ notice: { text: `Removed ${name}.${isKept ? " Undo brings it back." : ""}` } });
  });
}

followAddress();
startSync();
startHistory();
startKeeping();
startTabs();
startUndo();
startDrops();
startPriorities();
startSheet();
startPaint();
startTiles();
startMasks();
watch(["names", "wanted", "tileset"], drawTileset);
watch(["notice", "isOnline", "isUnsaved", "needsToken"], drawMessages);
watch(["busy", "loading"], () =>
  byId("main").setAttribute("aria-busy", String(state.busy + state.loading > 0)),
);
reread();

onhashchange = followAddress;
tilesetMenu.onchange = () => choose(tilesetMenu.value);
shapeMenu.onchange = () => choose(state.wanted.name, shapeMenu.value);
tokenField.onchange = refresh;
byId("remove").onclick = remove;
byId("offer").onclick = () => state.notice?.offer?.act();
byId("dismiss").onclick = () => update({ notice: undefined });
byId("all-commands").onclick = () => {
  const isOpen = byId("commands").classList.toggle("open");
  byId("all-commands").setAttribute("aria-expanded", String(isOpen));
};
