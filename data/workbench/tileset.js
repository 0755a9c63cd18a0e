// The open tileset: its description, its art, and changes to its pack.json.
/** @import { Description, PackJson, Point, Shape } from "./types.js" */
/** @import { Call } from "./api.js" */
import { send, sendForJson, tilesetPath } from "./api.js";
import { html } from "./dom.js";

/** @typedef {{url: string, width: number, height: number, offset: Point}} Art */
/** @typedef {(description: Description, isNew: boolean) => void} Listener */

/** @type {Description | undefined} */
let opened;
/** @type {Listener[]} */
const listeners = [];
/** @type {Map<string, Promise<Art>>} */
const gallery = new Map();
/** @type {Promise<unknown>} */
let lastAmendment = Promise.resolve();

export function current() {
  if (!opened) throw new Error("No tileset is open.");
  return opened;
}

/**
 * The listener learns whether this is other art, or the same art corrected.
 * @param {Listener} listener
 */
export function onTileset(listener) {
  listeners.push(listener);
}

/**
 * @param {Description} description
 * @param {boolean} isNew
 */
export function show(description, isNew) {
  opened = description;
  if (isNew) {
    for (const art of gallery.values()) art.then(({ url }) => URL.revokeObjectURL(url), () => {});
    gallery.clear();
  }
  for (const listener of listeners) listener(description, isNew);
}

/**
 * @param {string} name
 * @param {Shape} [shape]
 */
export async function open(name, shape) {
  show(await sendForJson({ path: tilesetPath(name), query: { shape } }), true);
}

const shapeOption = () => (current().shapes.length > 1 ? current().shape : undefined);

/** @returns {Call} */
export const describeCall = () => ({
  path: tilesetPath(current().name),
  query: { shape: shapeOption() },
});

/** @param {string} name */
async function fetchArt(name) {
  const path = `${tilesetPath(current().name)}/tile`;
  const { body, header } = await send({ path, query: { name, shape: shapeOption() } });
  const { width, height } = await createImageBitmap(body);
  const [x, y] = header("Autotiled-Offset").split(",").map(Number);
  return { url: URL.createObjectURL(body), width, height, offset: /** @type {Point} */ ([x, y]) };
}

/** @param {string} name */
export function artOf(name) {
  const art = gallery.get(name) ?? fetchArt(name);
  gallery.set(name, art);
  return art;
}

/** @param {string | undefined} name */
export function tileSwatch(name) {
  const image = html("img", { class: "swatch", alt: "" });
  if (name) artOf(name).then(({ url }) => (image.src = url), () => image.remove());
  return name ? image : "";
}

/**
 * A full tile of the terrain, else its piece with two edges, else any.
 * @param {string} family
 */
export function familySwatch(family) {
  const tiles = current().tiles.filter((tile) => tile.terrain === family);
  const best = tiles.find((tile) => tile.role === "base") ??
    tiles.find((tile) => tile.land_edges.length === 2) ?? tiles[0];
  return tileSwatch(best?.name);
}

/** @returns {Call} */
export const readPackCall = () => ({
  path: `${tilesetPath(current().name)}/pack.json`,
  output: "pack.json",
});

/** @returns {Call} */
export const writePackCall = () => ({
  path: readPackCall().path,
  method: "PUT",
  bodyWords: ["--data-binary", "@pack.json"],
});

/**
 * Changes pack.json, which scans the pack again. Changes wait their turn, and If-Match keeps
 * them from undoing what someone else stored in between.
 * @param {(pack: PackJson, description: Description) => void} change
 */
export function amend(change) {
  const { name } = current();
  const done = lastAmendment.then(async () => {
    if (current().name !== name) return;
    const { body, header } = await send(readPackCall());
    const pack = JSON.parse(await body.text());
    change(pack, current());
    const description = await sendForJson({
      ...writePackCall(),
      path: `${tilesetPath(name)}/pack.json`,
      headers: { "If-Match": header("ETag").replace(/^W\//, "") }, // a compressing proxy weakens it
      body: JSON.stringify(pack),
    });
    if (current().name === name) show(description, false);
  });
  lastAmendment = done.catch(() => {});
  return done;
}
