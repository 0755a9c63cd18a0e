// What the browser keeps: maps and the steps to undo, in IndexedDB, which all tabs share.
import { update } from "./store.js";

/**
 * @typedef {object} Shelf
 * @property {(key: string) => Promise<any>} get
 * @property {(key: string, value: unknown) => void} put removes the key if the value is undefined
 */

const DATABASE = "autotiled workbench";
const VERSION = 2;
const TABLE = "kept";
const otherTabs = new BroadcastChannel("autotiled shelf");

/** @type {Map<string, unknown>} What the browser has not taken yet. It is offered again with each change. */
const unsaved = new Map();
/** @type {(() => unknown)[]} */
const listeners = [];
/** @type {Promise<unknown>} */
let lastTransaction = Promise.resolve();

/**
 * @param {IDBRequest} request
 * @returns {Promise<any>}
 */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @returns {Promise<IDBDatabase>} */
async function openDatabase() {
  const request = indexedDB.open(DATABASE, VERSION);
  request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
  return resultOf(request);
}

let database = openDatabase();

/** Undefined where the browser keeps nothing for this page. */
async function openTable() {
  const begin = async () => (await database).transaction(TABLE, "readwrite").objectStore(TABLE);
  return begin().catch(() => {
    database = openDatabase(); // clearing the site's data closes it
    return begin().catch(() => undefined);
  });
}

/**
 * @param {IDBObjectStore} table
 * @returns {Promise<boolean>}
 */
function writeUnsaved(table) {
  return new Promise((resolve) => {
    table.transaction.oncomplete = () => resolve(true);
    table.transaction.onabort = () => resolve(false);
    try {
      for (const [key, value] of unsaved) {
        if (value === undefined) table.delete(key);
        else table.put(value, key);
      }
    } catch {
      table.transaction.abort();
    }
  });
}

/**
 * @template T
 * @param {(shelf: Shelf) => Promise<T>} work
 */
async function runTransaction(work) {
  const table = await openTable();
  /** @type {Map<string, unknown>} */
  const written = new Map();
  const result = await work({
    get: async (key) => (unsaved.has(key) ? unsaved.get(key) : table && resultOf(table.get(key))),
    put: (key, value) => written.set(key, value),
  });
  if (written.size === 0) return result;
  for (const [key, value] of written) unsaved.set(key, value);
  if (table && (await writeUnsaved(table))) unsaved.clear();
  update({ isUnsaved: unsaved.size > 0 });
  otherTabs.postMessage("changed");
  return result;
}

/**
 * No other tab changes anything between the work's reads and its writes, so long as it waits for
 * nothing but the shelf.
 * @template T
 * @param {(shelf: Shelf) => Promise<T>} work
 */
export function transact(work) {
  const done = lastTransaction.then(() => runTransaction(work));
  lastTransaction = done.catch(() => {});
  return done;
}

/** Has the listeners read the shelf again. */
export const reread = () => Promise.all(listeners.map((listener) => listener()));

/** @param {() => unknown} listener */
export function onShelfChange(listener) {
  listeners.push(listener);
}

otherTabs.onmessage = reread;
addEventListener("beforeunload", (event) => unsaved.size > 0 && event.preventDefault());
