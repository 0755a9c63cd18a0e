// What a map's names mean to a tileset.
/** @import { Description, TileMap } from "./types.js" */
import { SQUARE_CORNERS } from "./geometry.js";
import { remembered } from "./store.js";

/**
 * Near enough to how the daemon matches names. The page sends the tileset's own spelling.
 * @param {string} name
 */
const folded = (name) =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_-]+/g, " ");

/** @param {Description} description */
export const pathNames = ({ sets }) =>
  sets.filter((set) => set.role === "path").map((set) => set.name);

/**
 * @param {Description} description
 * @param {string} name of a path
 */
export const hasDiagonals = ({ sets, shape }, name) =>
  shape === "square" &&
  sets.some((set) => set.name === name && set.masks.some((mask) => mask & SQUARE_CORNERS));

/** All that a cell may hold. Any of Selene's tiles may, whether or not it has transitions. */
export const groundNames = remembered((/** @type {Description} */ { terrains, tiles, kind }) => [
  ...new Set([
    ...terrains.map(({ name }) => name),
    ...(kind === "selene"
      ? tiles.filter(({ role }) => role === "base").map(({ name }) => name)
      : []),
  ]),
]);

const spellings = remembered((/** @type {Description} */ description) => {
  const names = groundNames(description);
  return new Map([
    ...names.map(
      (name) => /** @type {const} */ ([folded(name.slice(name.indexOf(":") + 1)), name]),
    ),
    ...names.flatMap(
      (name) =>
        /** @type {const} */ ([
          [folded(name), name],
          [name, name],
        ]),
    ),
  ]);
});

/**
 * The tileset's name for each of the map's, null for an empty cell, or undefined where it has none.
 * @param {TileMap} map
 * @param {Description} description
 */
export const meaningsOf = ({ names, ids }, description) =>
  names.map((name) => {
    if (name === null) return null;
    const id = Object.hasOwn(ids, name) ? ids[name] : undefined;
    /** @param {string | undefined} wanted */
    const byId = (wanted) =>
      description.terrains.find((terrain) => wanted && terrain.ids?.includes(wanted))?.name;
    return (
      byId(id) ??
      spellings(description).get(name) ??
      spellings(description).get(folded(name)) ??
      byId(name)
    );
  });

/**
 * @param {Description} description
 * @param {string} name
 */
export const pathMeaning = (description, name) =>
  pathNames(description).find((each) => folded(each) === folded(name));

/**
 * @param {Description} description
 * @param {string} name
 */
export const idOf = ({ terrains }, name) =>
  terrains.find((terrain) => terrain.name === name)?.ids?.[0];

/**
 * The terrains and the paths that the map holds and the tileset lacks.
 * @param {TileMap} map
 * @param {Description} description
 */
export function unknownNames(map, description) {
  const meanings = meaningsOf(map, description);
  return {
    terrains: map.names.flatMap((name, index) =>
      name !== null && meanings[index] === undefined && map.cells.includes(index) ? [name] : [],
    ),
    paths: Object.keys(map.paths).filter(
      (name) => map.paths[name].length > 0 && !pathMeaning(description, name),
    ),
  };
}
