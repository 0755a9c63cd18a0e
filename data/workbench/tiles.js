// The tiles as cards, a page at a time, the doubtful first.
/** @import { Tile, Tileset } from "./types.js" */
import { cardOf, leftOutCard } from "./card.js";
import { byId, find } from "./dom.js";
import { refill, refillMenu } from "./refill.js";
import { drawing, state, watch } from "./store.js";

const PAGE_SIZE = 60;
const ALL = "all";
const LEFT_OUT = "left out";
const TERRAIN = "terrain ";
const filter = find("#tile-filter", HTMLSelectElement);

/** @type {Map<string, number>} Fixed when a tileset opens, so that a corrected tile stays put. */
let ranks = new Map();
let owner = "";
let page = 0;

/** @param {Tile} tile */
function urgency({ doubtful, role, made_from: source, confidence = 1 }) {
  let place = confidence / 2;
  if (doubtful) place -= 2;
  if (role === "base") place += 1;
  if (source) place += 2;
  return place;
}

/** @param {Tileset} tileset */
function rank({ name, shape, tiles, ignored }) {
  if (owner !== `${shape} ${name}`) {
    owner = `${shape} ${name}`;
    ranks = new Map();
    page = 0;
    filter.value = ALL;
  }
  for (const each of [...[...tiles].sort((a, b) => urgency(a) - urgency(b)), ...ignored])
    if (!ranks.has(each.name)) ranks.set(each.name, ranks.size);
}

/** @param {Tileset} tileset */
function drawFilter({ tiles, ignored, terrains, sets }) {
  const owners = new Set(tiles.map((tile) => tile.terrain));
  const names = [
    ...new Set([...terrains, ...sets].map((family) => family.terrain ?? family.name)),
  ].filter((name) => owners.has(name));
  /** @type {[string, string][]} */
  const choices = names.map((name) => [TERRAIN + name, name]);
  refillMenu(
    filter,
    [[ALL, "All tiles"], [LEFT_OUT, `Left out (${ignored.length})`], ...choices],
    filter.value,
  );
  refill(
    byId("terrain-names"),
    terrains.map(({ name }) => new Option(name)),
  );
}

/** @param {Tileset} tileset */
function chosenCards(tileset) {
  const tiles = tileset.tiles.filter(
    (tile) => filter.value === ALL || filter.value === TERRAIN + tile.terrain,
  );
  const ignored = filter.value.startsWith(TERRAIN) ? [] : tileset.ignored;
  return [
    ...tiles.map((tile) => ({ name: tile.name, make: () => cardOf(tileset, tile) })),
    ...ignored.map((file) => ({ name: file.name, make: () => leftOutCard(tileset, file) })),
  ].sort((a, b) => (ranks.get(a.name) ?? 0) - (ranks.get(b.name) ?? 0));
}

const drawCards = drawing(async () => {
  const { tileset, view } = state;
  if (!tileset || view !== "tiles") return byId("cards").replaceChildren();
  rank(tileset);
  drawFilter(tileset);
  const chosen = chosenCards(tileset);
  const lastPage = Math.max(Math.ceil(chosen.length / PAGE_SIZE) - 1, 0);
  page = Math.min(page, lastPage);
  const shown = chosen.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE);
  const cards = await Promise.all(shown.map(({ make }) => make()));
  if (state.tileset !== tileset) return;
  refill(byId("cards"), cards);
  byId("pager").hidden = lastPage === 0;
  byId("page").textContent =
    `${page * PAGE_SIZE + 1}–${page * PAGE_SIZE + shown.length} of ${chosen.length}`;
  byId("previous-tiles").setAttribute("aria-disabled", String(page === 0));
  byId("next-tiles").setAttribute("aria-disabled", String(page === lastPage));
  byId("tiles-help").textContent = tileset.pack
    ? "Click one to correct it. Doubtful tiles come first."
    : "These edges were not scanned, so there is nothing to correct.";
});

/** @param {number} next */
function turnTo(next) {
  page = Math.max(next, 0);
  drawCards().then(() => byId("tiles").scrollTo(0, 0));
}

export function startTiles() {
  watch(["tileset", "view", "isOnline", "failures"], drawCards);
  filter.onchange = () => turnTo(0);
  byId("previous-tiles").onclick = () => turnTo(page - 1);
  byId("next-tiles").onclick = () => turnTo(page + 1);
}
