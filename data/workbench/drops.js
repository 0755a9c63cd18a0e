// Files from the user's disk: each is taken for what it is.
/** @import { Picked } from "./command.js" */
/** @import { Dropped } from "./recognise.js" */
import { isRefusal, send } from "./api.js";
import { correct, replacing } from "./corrections.js";
import { readDocument } from "./document.js";
import { asSentence, baseName, byId, counted, find } from "./dom.js";
import { defaultGrid, shapeOfGrid } from "./geometry.js";
import { changeMap } from "./kept.js";
import { recognise } from "./recognise.js";
import { attemptInTurn, messageOf, state, update } from "./store.js";
import { open } from "./sync.js";
import { unknownNames } from "./terrains.js";
import { uploadArt } from "./upload.js";

/** What pack.json says of itself, rather than of the art. */
const BOOKKEEPING = ["revision", "keep", "pack_version"];

/**
 * Files that wait for the next drop to bring one that they refer to.
 * @type {{files: Dropped[], isFor: (file: Dropped) => boolean} | undefined}
 */
let waiting;

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<Picked[]>}
 */
async function filesUnder(entry) {
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) =>
      /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
    );
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const picked = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return picked;
    picked.push(...(await Promise.all(batch.map(filesUnder))).flat());
  }
}

/** @param {FileList} files */
const listed = (files) =>
  [...files].map((file) => ({ path: file.webkitRelativePath || file.name, file }));

/** @param {DataTransfer} transfer */
async function filesOf(transfer) {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return listed(transfer.files);
  return (await Promise.all(entries.map(filesUnder))).flat();
}

/**
 * Returns the name of the picture that they need, if they give one.
 * @param {Dropped[]} files
 */
function waitForPicture(files) {
  const picture = files.find((file) => file.picture)?.picture;
  /** @param {Dropped} file */
  const isFor = ({ path }) => baseName(path).toLowerCase() === picture?.toLowerCase();
  waiting = { files, isFor };
  return picture;
}

/**
 * Has the daemon write the map as a plain document.
 * @param {Dropped} file
 * @param {Dropped[]} tilesets that a Tiled map may refer to
 */
async function convertMap(file, tilesets) {
  const name = baseName(file.path);
  const body = tilesets.length > 0 ? [file, ...tilesets] : file;
  try {
    return await send({ path: "v1/map", query: { tileset: state.tileset?.name }, body });
  } catch (error) {
    if (!isRefusal(error, 400, 404, 413, 422)) throw error;
    const lacked = /tileset "(.*)" is not in the upload/.exec(messageOf(error));
    if (!lacked) throw new Error(`${name} cannot be opened: ${messageOf(error)}`);
    waiting = { files: [file, ...tilesets], isFor: ({ kind }) => kind === "tsx" };
    const tileset = baseName(lacked[1]);
    throw new Error(
      `${name} is a Tiled map that needs its tileset, ${tileset}. Drop that file now.`,
    );
  }
}

/**
 * Opens it with the open tileset, or with the built-in one if that has no tiles of its shape.
 * @param {Dropped} file
 * @param {Dropped[]} tilesets
 */
async function openMap(file, tilesets) {
  const name = baseName(file.path);
  const reply = await convertMap(file, tilesets);
  const map = readDocument(await reply.body.text(), name, file.text);
  const present = state.tileset;
  if (present && file.text && !/"grid"\s*:/i.test(file.text)) map.grid = defaultGrid(present);
  const shape = shapeOfGrid(map.grid);
  const fits = present?.shapes.includes(shape);
  await open(present && fits ? present.name : "demo", shape);
  const { tileset } = state;
  if (!tileset) throw new Error(`${name} was not opened, since no tileset is.`);
  await changeMap(tileset, `opening ${name}`, () => map);

  const text = [`Opened ${name}, ${map.width} by ${map.height}. Undo brings back the map before.`];
  if (present && !fits)
    text.push(`${present.name} has no ${shape} tiles, so it is drawn with demo.`);
  const lacksArt = unknownNames(map, tileset).terrains.length > 0;
  const picture = lacksArt && waitForPicture([...tilesets, file]);
  if (picture && !tileset.sheets?.some((sheet) => baseName(sheet.name) === picture))
    text.push(`To see it in its own art, drop ${picture} now.`);
  text.push(...reply.warnings.map(asSentence));
  update({ view: "paint", notice: { text: text.join(" ") } });
}

/** @param {Dropped} file */
function offerPackJson({ path, text = "" }) {
  const { tileset } = state;
  if (!tileset?.pack)
    throw new Error(
      `${baseName(path)} holds a pack's settings. Open the pack that it is for, then drop it again.`,
    );
  const settings = JSON.parse(text);
  const act = () =>
    correct(
      `applying ${baseName(path)}`,
      ({ pack }) =>
        replacing(pack, [], settings).filter((edit) => !BOOKKEEPING.includes(edit.path[0])),
      tileset.name,
    );
  const offer = { text: `Replace the settings of ${tileset.name}`, act };
  update({
    notice: { text: `${baseName(path)} holds a pack's priorities and corrections.`, offer },
  });
}

/** @param {Dropped} file */
function askForImage(file) {
  const picture = waitForPicture([file]);
  const needed = picture ? `, ${picture}. Drop that file now.` : ". Drop the two together.";
  throw new Error(`${baseName(file.path)} is a Tiled tileset, which needs its picture${needed}`);
}

/** @param {Picked[]} picked */
async function take(picked) {
  if (picked.length === 0) throw new Error("There are no files in that.");
  const files = await Promise.all(picked.sort((a, b) => (a.path < b.path ? -1 : 1)).map(recognise));
  /** @param {Dropped["kind"][]} kinds */
  const those = (...kinds) => files.filter(({ kind }) => kinds.includes(kind));
  if (waiting && files.some(waiting.isFor))
    files.push(...waiting.files.filter(({ path }) => !files.some((file) => file.path === path)));
  waiting = undefined;

  const maps = those("map", "tiled map");
  const openOnlyMap = async () => maps.length === 1 && openMap(maps[0], those("tsx"));
  if (those("image", "archive", "rules").length > 0) {
    // A Tiled map may hold the tileset of a sheet, and with it the sheet's terrains.
    const holdsTileset = maps.length === 1 && maps[0].picture && those("image", "tsx").length === 1;
    const art = holdsTileset ? files : files.filter((file) => !maps.includes(file));
    // An archive may turn out to hold a map, and no art.
    const asMap =
      art.length === 1 && art[0].kind === "archive" ? () => openMap(art[0], []) : undefined;
    return uploadArt(art, openOnlyMap, asMap);
  }
  if (maps.length > 1)
    throw new Error(`That is ${counted(maps.length, "map")}. Drop one at a time.`);
  if (maps.length === 1) return openOnlyMap();
  if (those("pack.json").length > 0) return offerPackJson(those("pack.json")[0]);
  if (those("tsx").length > 0) return askForImage(those("tsx")[0]);
  const lead = files.length > 1 ? `None of those ${files.length} files can be used. ` : "";
  throw new Error(`${lead}${baseName(files[0].path)} is ${files[0].advice}`);
}

export function startDrops() {
  for (const id of ["files", "folder"]) {
    const input = find(`#${id}`, HTMLInputElement);
    byId(`choose-${id}`).onclick = () => input.click();
    input.onchange = () => {
      const picked = input.files ? listed(input.files) : [];
      input.value = "";
      attemptInTurn(() => take(picked));
    };
  }
  // Anywhere on the page will do, since a miss would make the browser leave for the file.
  document.ondragover = (event) => {
    event.preventDefault();
    document.body.classList.toggle("dragging", event.dataTransfer?.types.includes("Files"));
  };
  document.ondragleave = () => document.body.classList.remove("dragging");
  document.ondrop = (event) => {
    event.preventDefault();
    document.body.classList.remove("dragging");
    if (!event.dataTransfer?.types.includes("Files")) return;
    const reading = filesOf(event.dataTransfer); // which is emptied once this returns
    attemptInTurn(async () => take(await reading));
  };
}
