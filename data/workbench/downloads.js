// The painted map, sent to an operation or saved as a file.
/** @import { MapDocument } from "./types.js" */
/** @import { Call } from "./api.js" */
import { curlFor, send } from "./api.js";
import { attempt, byId, save, showCurl } from "./dom.js";
import { documentText } from "./map.js";
import { current, describeCall } from "./tileset.js";

const MAP_FILE = "map.json";

/**
 * @param {string} operation
 * @param {MapDocument} map
 * @param {Record<string, string | undefined>} [query]
 * @param {string} [output]
 * @returns {Call}
 */
export function mapCall(operation, map, query, output) {
  return {
    path: `v1/${operation}`,
    query: { tileset: current().name, ...query },
    body: documentText(map, current()),
    bodyWords: ["--data-binary", `@${MAP_FILE}`],
    output,
  };
}

/** @param {Call} call */
async function download(call) {
  showCurl(byId("downloads"), curlFor(call));
  save((await send(call)).body, call.output ?? "");
}

/** @param {() => MapDocument} map */
export function startDownloads(map) {
  const actions = {
    map: async () => save(new Blob([documentText(map(), current())]), MAP_FILE),
    picture: () => download(mapCall("render", map(), {}, "map.png")),
    tiled: () => download(mapCall("resolve", map(), { format: "tmj" }, "map.tmj")),
    art: () => {
      const { path, query } = describeCall();
      return download({ path, query: { ...query, format: "tiled" }, output: `${current().name}-tiled.zip` });
    },
    mesh: () => download(mapCall("mesh", map(), { format: "glb" }, "map.glb")),
  };
  for (const [name, action] of Object.entries(actions))
    byId(`download-${name}`).onclick = () => attempt(byId("downloads"), action);
}
