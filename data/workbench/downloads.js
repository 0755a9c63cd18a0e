// The painted map, saved as a file or sent through an operation.
/** @import { TileMap, Tileset } from "./types.js" */
import { download } from "./api.js";
import { documentText, requestText } from "./document.js";
import { byId, reveal, save, stemOf } from "./dom.js";
import { shownMap } from "./kept.js";
import { attempt, state, watch } from "./store.js";

/** @param {TileMap} map */
const stemFor = ({ file }) => (file ? stemOf(file) : "map");

/**
 * @param {string} operation
 * @param {string | undefined} format
 * @param {string} ending of the file's name
 * @param {string} [advice]
 * @returns {(map: TileMap, tileset: Tileset) => Promise<void>}
 */
const through = (operation, format, ending, advice) => (map, tileset) =>
  download(
    {
      path: `v1/${operation}`,
      query: { tileset: tileset.name, format },
      body: requestText(map, tileset, { hasLevels: operation === "mesh" }),
      output: stemFor(map) + ending,
    },
    advice,
  );

/** @type {Record<string, (map: TileMap, tileset: Tileset) => Promise<void>>} */
const ACTIONS = {
  map: async (map, tileset) => save(new Blob([documentText(map, tileset)]), `${stemFor(map)}.json`),
  picture: through("render", undefined, ".png"),
  tiled: through(
    "resolve",
    "tiled",
    "-tiled.zip",
    "Unpack it, and open the map in Tiled: its art is beside it.",
  ),
  mesh: through("mesh", "glb", ".glb"),
};

export function startDownloads() {
  for (const [name, action] of Object.entries(ACTIONS)) {
    byId(`download-${name}`).onclick = () => {
      const { tileset } = state;
      const map = shownMap();
      if (tileset && map) attempt(() => action(map, tileset));
    };
  }
  watch(["tileset"], () => reveal(byId("download-mesh"), state.tileset?.shape !== "square"));
}
