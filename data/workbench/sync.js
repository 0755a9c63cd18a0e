// Keeps the page's tileset the same as the daemon's.
/** @import { Description, Shape, Tileset } from "./types.js" */
import { NO_ANSWER, isRefusal, send, tilesetPath } from "./api.js";
import { coalesced, messageOf, state, update, whileLoading } from "./store.js";

const POLL_MS = 2000;
const otherTabs = new BroadcastChannel("autotiled tilesets");

/**
 * @param {string} name
 * @param {Shape | undefined} shape
 * @param {Tileset | undefined} known is returned if it is still current
 * @returns {Promise<Tileset>}
 */
export async function fetchTileset(name, shape, known) {
  const path = tilesetPath(name);
  /** @type {Record<string, string>} */
  const headers = known ? { "If-None-Match": known.etag } : {};
  const { status, json, etag } = await send({ path, query: { shape }, headers, shownIn: false });
  if (known && status === 304) return known;
  /** @type {Description} */
  const description = await json();
  if (description.kind !== "pack" && description.kind !== "sheets")
    return { ...description, etag, pack: undefined };
  const pack = await send({ path: `${path}/pack.json`, shownIn: false });
  return pack.etag === etag
    ? { ...description, etag, pack: await pack.json() }
    : fetchTileset(name, shape, known);
}

async function fetchNames() {
  /** @type {{tilesets: {name: string}[]}} */
  const { tilesets } = await (await send({ path: "v1/tilesets", shownIn: false })).json();
  const names = tilesets.map(({ name }) => name);
  update({ isOnline: true, names: String(names) === String(state.names) ? state.names : names });
}

export const refresh = coalesced(async () => {
  const { wanted, tileset: known } = state;
  try {
    await fetchNames();
    // New art may have another shape than the one that was chosen.
    const tileset = await fetchTileset(wanted.name, wanted.shape, known).catch((error) =>
      wanted.shape && isRefusal(error, 422)
        ? fetchTileset(wanted.name, undefined, known)
        : Promise.reject(error),
    );
    if (state.wanted === wanted) update({ tileset, trouble: "" });
  } catch (error) {
    if (state.wanted !== wanted || isRefusal(error, NO_ANSWER, 503)) return;
    const trouble = isRefusal(error, 404)
      ? `The daemon has no tileset called ${wanted.name}.`
      : messageOf(error);
    update({ tileset: undefined, trouble });
  }
});

/**
 * @param {string} name
 * @param {Shape} [shape]
 */
export function open(name, shape) {
  const { tileset } = state;
  if (tileset?.name !== name || (shape && tileset.shape !== shape))
    update({ wanted: { name, shape }, tileset: undefined, trouble: "", border: undefined });
  return whileLoading(refresh());
}

/** Call after changing anything on the daemon. */
export function announceChange() {
  otherTabs.postMessage("changed");
  return refresh();
}

/**
 * The option `shape`, where the tileset needs one.
 * @param {Description} description
 */
export const shapeOption = ({ shape, shapes }) => (shapes.length > 1 ? shape : undefined);

export function startSync() {
  otherTabs.onmessage = refresh;
  document.addEventListener("visibilitychange", refresh);
  setInterval(() => document.hidden || refresh(), POLL_MS);
}
