// Changes to a tileset's pack.json. Only the values that change are sent, so others' changes stay.
/** @import { PackJson, Step, Tileset } from "./types.js" */
import { isRefusal, send, tilesetPath } from "./api.js";
import { Overtaken, defineReverser, record } from "./history.js";
import { reread, transact } from "./shelf.js";
import { attemptInTurn, state } from "./store.js";
import { announceChange, fetchTileset } from "./sync.js";

/** @typedef {{path: string[], value: unknown}} Edit A value of undefined removes the key. */
/** @typedef {Edit & {before: unknown}} Made */

const MOST_TRIES = 5;

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
export const isObject = (value) =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * @param {unknown} root
 * @param {string[]} path
 */
export const valueAt = (root, path) =>
  path.reduce(
    (value, key) => (isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined),
    root,
  );

/**
 * @param {unknown} a
 * @param {unknown} b
 */
const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/**
 * The edits that turn whatever is at `path` into `value`.
 * @param {PackJson | undefined} pack
 * @param {string[]} path
 * @param {unknown} value
 * @returns {Edit[]}
 */
export function replacing(pack, path, value) {
  const objects = [valueAt(pack, path), value].filter(isObject);
  if (objects.length === 0 || (value !== undefined && !isObject(value)))
    return [{ path, value: value ?? undefined }];
  const keys = new Set(objects.flatMap((object) => Object.keys(object)));
  return [...keys].flatMap((key) => replacing(pack, [...path, key], valueAt(value, [key])));
}

/** @param {Edit[]} edits */
function mergePatchOf(edits) {
  const patch = Object.create(null);
  for (const { path, value } of edits) {
    const parent = path
      .slice(0, -1)
      .reduce((object, key) => (object[key] ??= Object.create(null)), patch);
    parent[path[path.length - 1]] = value ?? null;
  }
  return JSON.stringify(patch);
}

/**
 * Works the edits out from the daemon's latest version, and again if another gets in first.
 * @param {string} name
 * @param {(tileset: Tileset) => Edit[]} editsFor
 * @returns {Promise<Made[]>}
 */
async function patch(name, editsFor) {
  for (let tries = 1; ; tries++) {
    const tileset = await fetchTileset(
      name,
      undefined,
      state.tileset?.name === name ? state.tileset : undefined,
    );
    const made = editsFor(tileset)
      .map((edit) => ({ ...edit, before: valueAt(tileset.pack, edit.path) }))
      .filter(({ value, before }) => !isSame(value, before));
    if (made.length === 0) return made;
    try {
      await send({
        path: `${tilesetPath(name)}/pack.json`,
        method: "PATCH",
        headers: { "If-Match": tileset.etag },
        body: mergePatchOf(made),
      });
      return made;
    } catch (error) {
      if (!isRefusal(error, 412) || tries === MOST_TRIES) throw error;
    }
  }
}

/**
 * Changes the open tileset's pack.json, as one step.
 * @param {string} label
 * @param {(tileset: Tileset) => Edit[]} editsFor
 * @param {string} [name] of another tileset
 */
export function correct(label, editsFor, name = state.wanted.name) {
  return attemptInTurn(async () => {
    try {
      const made = await patch(name, editsFor);
      if (made.length > 0)
        await transact((shelf) => record(shelf, { kind: "pack", tileset: name, label }, made));
    } finally {
      await Promise.all([announceChange(), reread()]);
    }
  });
}

defineReverser("pack", {
  /** @type {(step: Step, made: Made[]) => Promise<Made[]>} */
  async onDaemon({ tileset, label }, made) {
    await patch(tileset, ({ pack }) =>
      made.map(({ path, value, before }) => {
        const now = valueAt(pack, path);
        if (isSame(now, value) || isSame(now, before)) return { path, value: before };
        throw new Overtaken(
          `Since ${label}, ${path.join(" › ")} was changed elsewhere, so it stays as it is.`,
        );
      }),
    );
    await announceChange();
    return made.map(({ path, value, before }) => ({ path, value: before, before: value }));
  },
});
