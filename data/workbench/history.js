// Undo and redo, of every kind of change. Each tileset has its own line of steps.
/** @import { Step } from "./types.js" */
/** @import { Shelf } from "./shelf.js" */
import { onShelfChange, reread, transact } from "./shelf.js";
import { attemptInTurn, state, update, whileLoading } from "./store.js";
import { open } from "./sync.js";

/**
 * Undoing and redoing are one act: each takes what was stored for the step, and returns what takes
 * the change back again. A change to the shelf is reversed within the shelf's transaction.
 * @typedef {object} Reverser
 * @property {(shelf: Shelf, step: Step, stored: any) => Promise<unknown>} [onShelf]
 * @property {(step: Step, stored: any) => Promise<unknown>} [onDaemon]
 */

/** Thrown by a reverser whose step can never be reversed, so that it stands in no other's way. */
export class Overtaken extends Error {}

const MOST_STEPS = 1000;
const MOST_TILESETS_KEPT = 20;

/** @type {Partial<Record<Step["kind"], Reverser>>} */
const reversers = {};

/**
 * @param {Step["kind"]} kind
 * @param {Reverser} reverser
 */
export function defineReverser(kind, reverser) {
  reversers[kind] = reverser;
}

/**
 * @param {Shelf} shelf
 * @returns {Promise<Step[]>}
 */
const readSteps = async (shelf) => (await shelf.get("steps")) ?? [];

/**
 * @param {Shelf} shelf
 * @param {Step[]} steps
 * @param {Step[]} dropped
 */
function writeSteps(shelf, steps, dropped) {
  for (const { id } of dropped) shelf.put(`step ${id}`, undefined);
  shelf.put(
    "steps",
    steps.filter((step) => !dropped.includes(step)),
  );
}

/**
 * @param {Shelf} shelf
 * @param {Omit<Step, "id" | "undone">} change
 * @param {unknown} stored for its reverser
 */
export async function record(shelf, change, stored) {
  const steps = await readSteps(shelf);
  const id = (steps.at(-1)?.id ?? 0) + 1;
  const done = steps.filter((step) => !step.undone);
  writeSteps(
    shelf,
    [...steps, { ...change, id, undone: 0 }],
    [
      ...steps.filter((step) => step.undone && step.tileset === change.tileset),
      ...done.slice(0, -MOST_STEPS),
      ...done.filter((step) => step.kind === "tileset").slice(0, -MOST_TILESETS_KEPT),
    ],
  );
  shelf.put(`step ${id}`, stored);
}

/**
 * The step that comes next. One that brings a tileset back is offered whichever is open.
 * @param {Step[]} steps
 * @param {"undo" | "redo"} way
 */
export function nextStep(steps, way) {
  const within = steps.filter(
    ({ tileset, kind }) =>
      tileset === state.wanted.name || (kind === "tileset" && !state.names.includes(tileset)),
  );
  if (way === "undo") return within.filter((step) => !step.undone).at(-1);
  return within
    .filter((step) => step.undone)
    .sort((a, b) => a.undone - b.undone)
    .at(-1);
}

/**
 * @param {Shelf} shelf
 * @param {Step} reversed
 * @param {unknown} stored undefined to forget the step
 */
async function markReversed(shelf, reversed, stored) {
  const steps = await readSteps(shelf);
  const undone = reversed.undone ? 0 : Math.max(0, ...steps.map((step) => step.undone)) + 1;
  const marked = steps.map((step) => (step.id === reversed.id ? { ...step, undone } : step));
  shelf.put(`step ${reversed.id}`, stored);
  writeSteps(
    shelf,
    marked,
    marked.filter((step) => step.id === reversed.id && stored === undefined),
  );
}

/** @param {"undo" | "redo"} way */
async function reverseNext(way) {
  const next = await transact(async (shelf) => {
    const step = nextStep(await readSteps(shelf), way);
    if (!step) return undefined;
    const stored = await shelf.get(`step ${step.id}`);
    const onShelf = reversers[step.kind]?.onShelf;
    if (onShelf) await markReversed(shelf, step, await onShelf(shelf, step, stored));
    return { step, stored };
  });
  if (!next) return;
  const { step, stored } = next;
  const onDaemon = reversers[step.kind]?.onDaemon;
  if (!onDaemon) return step.shape === state.tileset?.shape || open(step.tileset, step.shape);
  try {
    const opposite = await onDaemon(step, stored);
    await transact((shelf) => markReversed(shelf, step, opposite));
  } catch (error) {
    if (error instanceof Overtaken) await transact((shelf) => markReversed(shelf, step, undefined));
    throw error;
  }
}

/** @param {"undo" | "redo"} way */
export const reverse = (way) => attemptInTurn(() => reverseNext(way).finally(reread));

export function startHistory() {
  onShelfChange(async () => update({ steps: await whileLoading(transact(readSteps)) }));
}
