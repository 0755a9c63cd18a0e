// Getting a pack from the user's disk to the daemon.
/** @import { Call } from "./api.js" */
import { Refusal, curlFor, sendForJson, shellWord, tilesetPath } from "./api.js";
import { attempt, byId, counted, find, showCurl } from "./dom.js";
import { show } from "./tileset.js";

/** @typedef {{path: string, file: File}} Picked */

const LOOSE_FOLDER = "tiles";
const nameField = find("#pack-name", HTMLInputElement);
const replaceButton = byId("replace");

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<Picked[]>}
 */
async function filesUnder(entry) {
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) =>
      /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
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
async function dropped(transfer) {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return listed(transfer.files);
  return (await Promise.all(entries.map(filesUnder))).flat();
}

/** @param {Picked[]} picked */
const topsOf = (picked) => [...new Set(picked.map(({ path }) => path.split("/")[0]))];

/** @param {Picked[]} picked */
function nameFor(picked) {
  const tops = topsOf(picked);
  const stem = tops.length === 1 ? tops[0].split(".")[0] : "";
  const name = stem.replace(/[^A-Za-z0-9]+/g, "-").replace(/^-|-$/g, "").slice(0, 64);
  return nameField.value.trim() || (name && name !== "demo" ? name : "my-pack");
}

/**
 * @param {string} name
 * @param {Picked[]} picked
 * @returns {{call: Call, command: string}}
 */
function uploadOf(name, picked) {
  const call = { path: tilesetPath(name), method: "PUT" };
  const [{ path: first, file: only }] = picked;
  if (picked.length === 1 && !/\.png$|\//i.test(first)) {
    const command = curlFor({ ...call, bodyWords: ["--data-binary", `@${first}`] });
    return { call: { ...call, body: only }, command };
  }
  const body = new FormData();
  for (const { path, file } of picked) body.append(LOOSE_FOLDER, file, path);
  const tops = topsOf(picked).map((top) => shellWord(top.startsWith("-") ? `./${top}` : top));
  const command = picked.some(({ path }) => path.includes("/"))
    ? `tar c ${tops.join(" ")} | ${curlFor({ ...call, bodyWords: ["--data-binary", "@-"] })}`
    : curlFor({ ...call, bodyWords: picked.flatMap(({ path }) => ["-F", `${LOOSE_FOLDER}=@${path}`]) });
  return { call: { ...call, body }, command };
}

/**
 * @param {number} share
 * @param {number} fileCount
 */
function showProgress(share, fileCount) {
  const bar = find("#progress progress", HTMLProgressElement);
  byId("progress").hidden = false;
  byId("progress-text").textContent = share < 1
    ? `Sending ${counted(fileCount, "file")}: ${Math.round(share * 100)}%`
    : "Scanning the tiles…";
  if (share < 1) bar.value = share;
  else bar.removeAttribute("value");
}

/**
 * @param {Picked[]} picked
 * @param {boolean} replaces
 */
async function upload(picked, replaces) {
  if (picked.length === 0) throw new Error("There are no files in that.");
  picked.sort((a, b) => (a.path < b.path ? -1 : 1));
  const name = nameFor(picked);
  const { call, command } = uploadOf(name, picked);
  replaceButton.hidden = true;
  showCurl(byId("pack"), command);
  showProgress(0, picked.length);
  try {
    show(await sendForJson({
      ...call,
      headers: replaces ? {} : { "If-None-Match": "*" },
      onProgress: (share) => showProgress(share, picked.length),
    }), true);
    nameField.value = "";
    byId("tiles-tab").click();
  } catch (error) {
    if (!(error instanceof Refusal && error.status === 412)) throw error;
    replaceButton.hidden = false;
    replaceButton.onclick = () => attempt(byId("pack"), () => upload(picked, true));
    nameField.onchange = () => replaceButton.hidden || attempt(byId("pack"), () => upload(picked, false));
    throw new Error(`There is already a pack called ${name}. Give this one another name, or ` +
      "replace that one's art and keep its corrections.", { cause: error });
  } finally {
    byId("progress").hidden = true;
  }
}

export function startUploads() {
  for (const id of ["files", "folder"]) {
    const input = find(`#${id}`, HTMLInputElement);
    byId(`choose-${id}`).onclick = () => input.click();
    input.onchange = () => {
      const picked = input.files ? listed(input.files) : [];
      input.value = "";
      attempt(byId("pack"), () => upload(picked, false));
    };
  }
  // Anywhere on the page will do, since a miss would make the browser leave for the file.
  document.ondragover = (event) => {
    event.preventDefault();
    document.body.classList.add("dragging");
  };
  document.ondragleave = () => document.body.classList.remove("dragging");
  document.ondrop = (event) => {
    event.preventDefault();
    document.body.classList.remove("dragging");
    const transfer = event.dataTransfer;
    if (!transfer?.types.includes("Files")) return;
    byId("drop").scrollIntoView({ block: "nearest" });
    attempt(byId("pack"), async () => upload(await dropped(transfer), false));
  };
  showCurl(byId("pack"), curlFor({
    path: tilesetPath("my-pack"), method: "PUT", bodyWords: ["--data-binary", "@pack.zip"],
  }));
}
