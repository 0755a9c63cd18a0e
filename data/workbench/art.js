// The tiles' art, and colours to stand for terrains.
/** @import { Point, Tileset } from "./types.js" */
import { NO_ANSWER, isRefusal, send, tilesetPath } from "./api.js";
import { html } from "./dom.js";
import { state, update, whileLoading } from "./store.js";
import { shapeOption } from "./sync.js";

/** @typedef {{url: string, bitmap: ImageBitmap, offset: Point}} Art */

const GOLDEN_ANGLE = 137.508;

/** @type {Map<string, {etag: string, loading: Promise<Art | undefined>, last: Art | undefined}>} */
const gallery = new Map();
/** @type {Map<string, string>} */
const colours = new Map();
let galleryOwner = "";

/**
 * @param {Tileset} tileset
 * @param {string} name
 * @returns {Promise<Art>}
 */
async function fetchArt(tileset, name) {
  const query = { name, shape: shapeOption(tileset) };
  const { body, offset } = await send({
    path: `${tilesetPath(tileset.name)}/tile`,
    query,
    shownIn: false,
  });
  return { bitmap: await createImageBitmap(body), url: URL.createObjectURL(body), offset };
}

/** @param {Art | undefined} art */
const release = (art) => art && setTimeout(() => URL.revokeObjectURL(art.url), 10000);

/** @param {Tileset} tileset */
function claimGallery({ name, shape }) {
  if (galleryOwner === `${shape} ${name}`) return;
  galleryOwner = `${shape} ${name}`;
  for (const { loading } of gallery.values()) loading.then(release);
  gallery.clear();
  colours.clear();
}

/**
 * Undefined for a tile that has none, as where rules come without their textures.
 * @param {Tileset} tileset
 * @param {string} name
 */
export function artOf(tileset, name) {
  claimGallery(tileset);
  const known = gallery.get(name);
  if (known?.etag === tileset.etag) return known.loading;
  const entry = {
    etag: tileset.etag,
    last: known?.last,
    loading: whileLoading(fetchArt(tileset, name)).catch((error) => {
      if (isRefusal(error, NO_ANSWER, 401, 503)) entry.etag = ""; // so that it is asked for again
      return undefined;
    }),
  };
  entry.loading.then((art) => {
    entry.last = art;
    known?.loading.then(release);
  });
  gallery.set(name, entry);
  return entry.loading;
}

/**
 * A full tile of the terrain, else its piece with two edges, else any.
 * @param {Tileset} tileset
 * @param {string} family
 */
function tileFor({ tiles }, family) {
  const own = tiles.filter((tile) => tile.terrain === family);
  return (
    own.find((tile) => tile.role === "base") ??
    own.find((tile) => tile.mask === 255) ??
    own.find((tile) => tile.land_edges.length === 2) ??
    own[0]
  )?.name;
}

/** @param {ImageBitmap} bitmap */
function averageColour(bitmap) {
  const context = new OffscreenCanvas(8, 8).getContext("2d");
  context?.drawImage(bitmap, 0, 0, 8, 8);
  const pixels = context?.getImageData(0, 0, 8, 8).data ?? [];
  const sums = [0, 0, 0];
  let weight = 1;
  for (let at = 0; at < pixels.length; at += 4) {
    sums.forEach((_, channel) => (sums[channel] += pixels[at + channel] * pixels[at + 3]));
    weight += pixels[at + 3];
  }
  return `rgb(${sums.map((sum) => Math.round(sum / weight)).join(" ")})`;
}

/** @param {string} name */
function colourFromName(name) {
  const hash = [...name].reduce(
    (sum, letter) => (sum * 11 + (letter.codePointAt(0) ?? 0)) % 9973,
    0,
  );
  return `hsl(${Math.round(hash * GOLDEN_ANGLE) % 360} 38% ${38 + (hash % 3) * 9}%)`;
}

/**
 * The terrain's flat colour: made from its name until its art has come.
 * @param {Tileset} tileset
 * @param {string} name
 */
export function colourOf(tileset, name) {
  claimGallery(tileset);
  const known =
    tileset.terrains.find((terrain) => terrain.name === name)?.color ?? colours.get(name);
  if (known) return known;
  colours.set(name, colourFromName(name));
  const tile = tileFor(tileset, name);
  const owner = galleryOwner;
  if (tile) {
    artOf(tileset, tile).then((art) => {
      if (!art || owner !== galleryOwner) return;
      colours.set(name, averageColour(art.bitmap));
      update({ colours: state.colours + 1 });
    });
  }
  return colourFromName(name);
}

/**
 * @param {Tileset} tileset
 * @param {string | undefined} tile
 * @param {string} [colour] to show if it has no art
 */
export function tileSwatch(tileset, tile, colour = "transparent") {
  const swatch = html("span", { class: "swatch", "data-fresh": "" });
  /** @param {Art | undefined} art */
  const show = (art) => {
    swatch.style.backgroundImage = art ? `url(${art.url})` : "";
    swatch.style.backgroundColor = art ? "" : colour;
  };
  if (tile) artOf(tileset, tile).then(show);
  show(tile ? gallery.get(tile)?.last : undefined);
  return swatch;
}

/**
 * @param {Tileset} tileset
 * @param {string} family
 */
export const familySwatch = (tileset, family) =>
  tileSwatch(tileset, tileFor(tileset, family), colourOf(tileset, family));
