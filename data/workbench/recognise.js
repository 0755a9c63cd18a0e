// Tells what a file is by its content.
/** @import { Picked } from "./command.js" */
import { baseName } from "./dom.js";

/**
 * @typedef {object} Recognised
 * @property {"image" | "archive" | "rules" | "tsx" | "pack.json" | "map" | "tiled map" | "other"} kind
 * @property {string} [text] of a file that was read
 * @property {string} [picture] the name of the first image that a Tiled file refers to
 * @property {string} [advice] for another kind: what it is, and what to do
 */
/** @typedef {Picked & Recognised} Dropped */

const LARGEST_TEXT = 128 << 20;
const MAY_BE_TEXT = /^\s*([{<[]|$)/;
const PACK_KEYS = [
  "pack_version",
  "version",
  "priority",
  "tiles",
  "pairs",
  "coast",
  "water",
  "paths",
  "flip",
  "rotate",
  "shape",
  "box",
  "polygon",
  "sheet",
  "sheets",
  "names",
  "terrains",
  "sets",
  "keep",
  "revision",
  "guesses",
];
const AS_PNG = "Save it as a PNG, and drop that.";
const ITS_SHEET = "Drop the PNG sheet that it uses; its terrains are found from the pixels.";

/** @type {[RegExp, Recognised][]} Matched against the first bytes, in hex. */
const SIGNATURES = [
  [/^89504e47/, { kind: "image" }],
  [/^(504b0304|1f8b|425a68|fd377a58|28b52ffd|04224d18)|^.{514}7573746172/, { kind: "archive" }],
  [/^ffd8ff/, { kind: "other", advice: `a JPEG picture. ${AS_PNG}` }],
  [/^47494638/, { kind: "other", advice: `a GIF picture. ${AS_PNG}` }],
  [/^52494646.{8}57454250/, { kind: "other", advice: `a WebP picture. ${AS_PNG}` }],
  [/^424d.{8}00000000/, { kind: "other", advice: `a BMP picture. ${AS_PNG}` }],
  [
    /^(38425053|67696d7020786366)|^.{8}e0a5/,
    { kind: "other", advice: `a paint program's own file. ${AS_PNG}` },
  ],
  [
    /^(52617221|377abcaf)/,
    { kind: "other", advice: "a RAR or 7z archive. Unpack it and drop the folder, or make a zip." },
  ],
];

/** @type {Recognised} */
const UNKNOWN = {
  kind: "other",
  advice:
    "nothing that this page reads. Drop a PNG sheet, a folder or a zip of tiles, a map, a pack.json or a .tsx.",
};

/** @param {string} text of a Tiled file */
function pictureIn(text) {
  const found = /<image[^>]*\ssource="([^"]*)"|"image"\s*:\s*"([^"]*)"/.exec(text);
  return found ? baseName((found[1] ?? found[2]).replaceAll("\\", "/")) : undefined;
}

/**
 * @param {string} text
 * @param {string} name
 * @returns {Recognised}
 */
function recogniseJson(text, name) {
  let json;
  try {
    json = JSON.parse(text);
  } catch (error) {
    // The daemon says where a map is broken.
    if (/"rows"\s*:/i.test(text)) return { kind: "map" };
    return {
      kind: "other",
      advice: `not valid JSON (${/** @type {Error} */ (error).message}). Mend it, and drop it again.`,
    };
  }
  const keys = Object.keys(json).map((key) => key.toLowerCase());
  if (keys.includes("rows")) return { kind: "map", text };
  if (keys.includes("__header__") || keys.includes("jsonversion"))
    return { kind: "other", advice: `an LDtk project. ${ITS_SHEET}` };
  if (keys.includes("layers") || keys.includes("tilesets"))
    return { kind: "tiled map", picture: pictureIn(text) };
  if (keys.includes("tilewidth")) return { kind: "tsx", picture: pictureIn(text) };
  if (keys.includes("entries") || /^(transitions|bundle)\.json$/i.test(name))
    return { kind: "rules" };
  const isPack =
    /^pack\b/i.test(name) || (keys.length > 0 && keys.every((key) => PACK_KEYS.includes(key)));
  if (isPack) return { kind: "pack.json", text };
  return {
    kind: "other",
    advice:
      'JSON, but neither a map, which has "rows" or "layers", nor a pack.json, nor a tileset.',
  };
}

/**
 * The text in a gzipped file. One that holds anything else, or is damaged, is left to the daemon.
 * @param {Blob} file
 */
async function gunzippedText(file) {
  const reader = file.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const parts = [];
  for (let size = 0; size <= LARGEST_TEXT; size += parts[parts.length - 1].length) {
    const { done, value } = await reader.read();
    if (done) return new Blob(parts);
    if (size === 0 && !MAY_BE_TEXT.test(new TextDecoder().decode(value))) break;
    parts.push(value);
  }
  await reader.cancel();
  return undefined;
}

/**
 * @param {Picked} picked
 * @returns {Promise<Recognised>}
 */
async function kindOf({ path, file }) {
  if (file.size === 0) return { kind: "other", advice: "empty. Save or copy it again." };
  const head = new Uint8Array(await file.slice(0, 264).arrayBuffer());
  const hex = [...head].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const inner = hex.startsWith("1f8b") && (await gunzippedText(file).catch(() => undefined));
  if (inner) return kindOf({ path, file: inner });
  const signed = SIGNATURES.find(([pattern]) => pattern.test(hex));
  if (signed) return signed[1];
  const decoder = new TextDecoder(
    { fffe: "utf-16le", feff: "utf-16be" }[hex.slice(0, 4)] ?? "utf-8",
  );
  if (!MAY_BE_TEXT.test(decoder.decode(head)) || file.size > LARGEST_TEXT) return UNKNOWN;
  const text = decoder.decode(await file.arrayBuffer()).trim();
  if (text.startsWith("{")) return recogniseJson(text, baseName(path));
  if (text.startsWith("[gd_")) return { kind: "other", advice: `a Godot resource. ${ITS_SHEET}` };
  const root = /<([a-z]+)[\s>]/.exec(text)?.[1];
  if (root === "map") return { kind: "tiled map", picture: pictureIn(text) };
  if (root === "tileset") return { kind: "tsx", picture: pictureIn(text) };
  return root === "svg" ? { kind: "other", advice: `an SVG drawing. ${AS_PNG}` } : UNKNOWN;
}

/**
 * @param {Picked} picked
 * @returns {Promise<Dropped>}
 */
export const recognise = async (picked) => ({ ...picked, ...(await kindOf(picked)) });
