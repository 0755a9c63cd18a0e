// Art on its way to the daemon, under a name that replaces nothing unasked.
/** @import { Part } from "./command.js" */
/** @import { Dropped } from "./recognise.js" */
/** @import { Notice } from "./store.js" */
import { isRefusal } from "./api.js";
import { byId, counted, find, stemOf } from "./dom.js";
import { attemptInTurn, state, update } from "./store.js";
import { copyOf, putTileset } from "./tilesets.js";

const VALID_NAME = /^[A-Za-z0-9][\w.-]{0,63}$/;
const nameField = find("#pack-name", HTMLInputElement);

/** @param {Dropped[]} files */
function nameFor(files) {
  const art = files.filter(({ kind }) => !["other", "pack.json", "tiled map"].includes(kind));
  const stems = new Set(art.map(({ path }) => stemOf(path.split("/")[0])));
  const stem =
    stems.size === 1 ? [...stems][0] : stemOf(art.find(({ kind }) => kind === "tsx")?.path ?? "");
  const name = stem
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/[^A-Za-z0-9]+/g, "-")
    .replace(/^-|-$/g, "")
    .slice(0, 64);
  return nameField.value.trim() || (name && name !== "demo" ? name : "my-pack");
}

/**
 * @param {number} share
 * @param {number} fileCount
 */
function showProgress(share, fileCount) {
  const bar = find("#progress progress", HTMLProgressElement);
  byId("progress").hidden = false;
  byId("progress-text").textContent =
    share < 1
      ? `Sending ${counted(fileCount, "file")}: ${Math.round(share * 100)}%`
      : "Finding the terrains…";
  if (share < 1) bar.value = share;
  else bar.removeAttribute("value");
}

/**
 * Pictures in which the daemon finds no terrain are still taken, to be tagged by hand: one as a
 * sheet, and several as the tiles of one folder.
 * @param {Dropped[]} files
 * @returns {Part[] | undefined}
 */
function forTaggingByHand(files) {
  const images = files.filter(({ kind }) => kind === "image");
  if (
    images.length === 0 ||
    files.some(({ path, kind }) => path.includes("/") || kind === "pack.json")
  )
    return undefined;
  if (images.length > 1) return files.map((file) => ({ ...file, sentAs: `tiles/${file.path}` }));
  return [
    ...files,
    {
      field: "pack.json",
      value: JSON.stringify({ sheets: { [images[0].path]: { sheet: "16x16" } } }),
    },
  ];
}

/**
 * @param {string} name
 * @param {Dropped[]} files
 * @param {boolean} replaces
 */
async function store(name, files, replaces) {
  const [first] = files;
  const body =
    files.length === 1 && first.kind !== "image" && !first.path.includes("/") ? first : files;
  /** @param {number} share */
  const onProgress = (share) => showProgress(share, files.length);
  onProgress(0);
  try {
    const old = replaces ? await copyOf(name) : undefined;
    await putTileset(name, { body, onProgress }, old).catch((error) => {
      const byHand = isRefusal(error, 422) && !replaces && forTaggingByHand(files);
      if (!byHand) throw error;
      return putTileset(name, { body: byHand, onProgress }).catch(() => Promise.reject(error));
    });
  } finally {
    byId("progress").hidden = true;
  }
  nameField.value = "";
  nameField.oninput = null;
  update({ view: state.tileset?.sheets?.length ? "sheet" : "tiles" });
}

/**
 * An offer lasts as long as its notice. Typing a name turns it into one to add the art under that.
 * @param {string} text
 * @param {{text: string, act: () => unknown} | undefined} offer
 * @param {() => Promise<unknown>} retry
 */
function askForName(text, offer, retry) {
  /** @type {Notice} */
  let notice = { text, offer, isError: true };
  update({ notice });
  nameField.oninput = () => {
    if (state.notice !== notice) return;
    const name = nameField.value.trim();
    const toAdd = { text: `Add it as ${name}`, act: () => attemptInTurn(retry) };
    if (name) notice = { text: "The art that you dropped is waiting.", offer: toAdd };
    else notice = { text, isError: true };
    update({ notice });
  };
  nameField.onkeydown = ({ key }) => {
    if (key === "Enter" && state.notice === notice && nameField.value.trim()) attemptInTurn(retry);
  };
}

/**
 * @param {Dropped[]} files
 * @param {() => Promise<unknown>} afterwards
 * @param {() => Promise<unknown>} [otherwise] to try if the daemon finds no art in them
 */
export async function uploadArt(files, afterwards, otherwise) {
  const name = nameFor(files);
  const retry = () => uploadArt(files, afterwards, otherwise);
  if (!VALID_NAME.test(name) || name === "demo") {
    const rule =
      name === "demo"
        ? "demo is the built-in tileset."
        : "A name is up to 64 letters, digits, dots, dashes and underscores, and starts with a letter or a digit.";
    return askForName(`${name} cannot be its name. ${rule} Type another.`, undefined, retry);
  }
  try {
    await store(name, files, false);
  } catch (error) {
    if (isRefusal(error, 422) && otherwise) return otherwise().catch(() => Promise.reject(error));
    if (!isRefusal(error, 412)) throw error;
    const act = () => attemptInTurn(() => store(name, files, true).then(afterwards));
    return askForName(
      `There is already a tileset called ${name}. Type another in the Name box, or ` +
        "replace that one's art and keep its corrections.",
      { text: `Replace ${name}`, act },
      retry,
    );
  }
  return afterwards();
}
