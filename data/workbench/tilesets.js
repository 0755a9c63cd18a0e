// Adding, replacing and removing tilesets. The browser keeps what went, so that each can be undone.
/** @import { Call } from "./api.js" */
/** @import { Picked } from "./command.js" */
/** @import { Step } from "./types.js" */
import { isRefusal, send, tilesetPath } from "./api.js";
import { defineReverser, record } from "./history.js";
import { reread, transact } from "./shelf.js";
import { state } from "./store.js";
import { announceChange, open } from "./sync.js";

/** @typedef {{tar: Picked, etag: string}} Copy */

/**
 * The tileset's files as stored, or undefined if there is none of that name.
 * @param {string} name
 * @returns {Promise<Copy | undefined>}
 */
export async function copyOf(name) {
  try {
    const output = `${name}-${Date.now()}.tar`;
    const { body, etag } = await send({
      path: tilesetPath(name),
      query: { format: "tar" },
      output,
    });
    return { tar: { path: output, file: body }, etag };
  } catch (error) {
    if (isRefusal(error, 404)) return undefined;
    throw error;
  }
}

/**
 * @param {Copy | undefined} seen
 * @returns {Record<string, string>}
 */
const onlyOver = (seen) => (seen ? { "If-Match": seen.etag } : { "If-None-Match": "*" });

/**
 * @param {string} name
 * @param {string} verb
 * @param {Copy | undefined} old
 */
async function recordChange(name, verb, old) {
  const change = {
    kind: /** @type {const} */ ("tileset"),
    tileset: name,
    label: `${verb} ${name}`,
  };
  await transact((shelf) => record(shelf, change, { tar: old?.tar }));
  await Promise.all([announceChange(), reread()]);
}

/**
 * @param {string} name
 * @param {Pick<Call, "body" | "onProgress">} art
 * @param {Copy} [old] the one version that it may replace
 */
export async function putTileset(name, art, old) {
  await send({ path: tilesetPath(name), method: "PUT", headers: onlyOver(old), ...art });
  await recordChange(name, old ? "replacing" : "adding", old);
  await open(name);
}

/** @param {string} name */
export async function removeTileset(name) {
  // One that is damaged cannot be copied, and can only be removed.
  const old = await copyOf(name).catch((error) =>
    isRefusal(error, 500) ? undefined : Promise.reject(error),
  );
  await send({ path: tilesetPath(name), method: "DELETE", headers: old ? onlyOver(old) : {} });
  if (old) await recordChange(name, "removing", old);
  await open("demo");
  return Boolean(old);
}

defineReverser("tileset", {
  /** @type {(step: Step, stored: {tar?: Picked}) => Promise<{tar?: Picked}>} */
  async onDaemon({ tileset: name }, { tar }) {
    const path = tilesetPath(name);
    const present = await copyOf(name);
    // It goes first, since an upload over it would be merged with its corrections.
    if (present) await send({ path, method: "DELETE", headers: onlyOver(present) });
    /** @param {Picked} body */
    const putBack = (body) => send({ path, method: "PUT", headers: onlyOver(undefined), body });
    try {
      if (tar) await putBack(tar);
    } catch (error) {
      if (present) await putBack(present.tar).catch(() => recordChange(name, "removing", present));
      throw error;
    } finally {
      await announceChange();
    }
    if (tar) await open(name);
    else if (state.wanted.name === name) await open("demo");
    return { tar: present?.tar };
  },
});
