// Map documents, in and out.
/** @import { Box, Description, Point, TileMap } from "./types.js" */
import { contains, minus, plus, rowsOf } from "./geometry.js";
import { levelOf } from "./island.js";
import { LARGEST_SIDE, boxOf, mapOfRows } from "./map.js";
import { meaningsOf, pathMeaning } from "./terrains.js";

const FIRST_SPARE_CHARACTER = 0x20000;
const PLAIN_CHARACTERS = [...Array(92).keys()]
  .map((code) => String.fromCharCode(35 + code))
  .filter((each) => each !== "\\");
const EDITED_KEYS = ["grid", "origin", "legend", "rows", "paths"];

/**
 * The text of each of an object's members. Parsing would round its large numbers.
 * @param {string} text valid JSON
 */
function membersOf(text) {
  /** @type {[string, string][]} */
  const members = [];
  let [depth, key, start] = [0, "", 0];
  for (const { 0: token, index = 0 } of text.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"|[[\]{}:,]/g)) {
    if (depth === 1 && start && (token === "," || token === "}")) {
      members.push([JSON.parse(key), text.slice(start, index).trim()]);
      start = 0;
    } else if (depth === 1 && !start) {
      if (token === ":") start = index + 1;
      else key = token;
    }
    if (token === "{" || token === "[") depth++;
    if (token === "}" || token === "]") depth--;
  }
  return members;
}

/**
 * @param {string} text as the daemon writes it
 * @param {string} file the name of what it was read from
 * @param {string} [original] that file's own text, if it is a map document
 * @returns {TileMap}
 */
export function readDocument(text, file, original) {
  const { grid, origin, legend, rows, paths = {} } = JSON.parse(text);
  const [width, height] = [[...(rows[0] ?? "")].length, rows.length];
  if (width === 0) throw new Error(`${file} is a map with no cells.`);
  if (Math.max(width, height) > LARGEST_SIDE) {
    throw new Error(
      `${file} is ${width} by ${height} cells, and this page opens maps of up to ${LARGEST_SIDE} a side. ` +
        "Use autotiled render or autotiled resolve for it.",
    );
  }
  const members = membersOf(original ?? text).map(([key, value]) => [
    /^(grid|origin|legend|rows|paths|heights|water|caves)$/i.test(key) ? key.toLowerCase() : key,
    value,
  ]);
  const ownLegend = original && members.find(([key]) => key === "legend")?.[1];
  return mapOfRows(
    grid,
    rows.map((/** @type {string} */ row) => [...row].map((character) => legend[character])),
    {
      origin,
      paths,
      file,
      legend: original ? (JSON.parse(ownLegend ?? "null") ?? undefined) : legend,
      others: Object.fromEntries(members.filter(([key]) => !EDITED_KEYS.includes(key))),
    },
  );
}

/**
 * A character for each name: the one that the legend has for it, or else one that is added.
 * @param {(string | null)[]} names
 * @param {Record<string, string | null>} legend
 */
function charactersFor(names, legend) {
  const characters = new Map(
    Object.entries(legend)
      .reverse()
      .map(([character, name]) => [name || null, character]),
  );
  let spare = FIRST_SPARE_CHARACTER;
  return names.map((name) => {
    const liked =
      name === null
        ? [" "]
        : [...name.toLowerCase(), ...name.toUpperCase()].filter((each) => /[a-z]/i.test(each));
    let character =
      characters.get(name) ??
      [...liked, ...PLAIN_CHARACTERS].find((each) => !Object.hasOwn(legend, each));
    while (!character || (!characters.has(name) && Object.hasOwn(legend, character)))
      character = String.fromCodePoint(spare++);
    if (!characters.has(name)) legend[character] = name;
    characters.set(name, character);
    return character;
  });
}

/**
 * The rows in the form that the legend calls for, and the legend with whatever it lacked.
 * @param {number[][]} rows indexes into `names`
 * @param {(string | null)[]} names
 * @param {TileMap["legend"]} given
 */
function encodeRows(rows, names, given) {
  if (!given) return { rows: rows.map((row) => row.map((number) => names[number])) };
  const used = [...new Set(rows.flat())];
  if (Array.isArray(given)) {
    const legend = [...given];
    for (const number of used)
      if (names[number] !== null && !legend.includes(names[number])) legend.push(names[number]);
    const indexes = names.map((name) => (legend.includes(name) ? legend.indexOf(name) : null));
    return { legend, rows: rows.map((row) => row.map((number) => indexes[number])) };
  }
  const legend = { ...given };
  const characters = charactersFor(
    used.map((number) => names[number]),
    legend,
  );
  const byNumber = new Map(used.map((number, index) => [number, characters[index]]));
  return { legend, rows: rows.map((row) => row.map((number) => byNumber.get(number)).join("")) };
}

/** @param {unknown[]} matrix */
const linesOf = (matrix) => `[\n${matrix.map((row) => `  ${JSON.stringify(row)}`).join(",\n")}]`;

/** @param {[string, string | undefined][]} members */
const objectText = (members) =>
  `{${members
    .filter(([, value]) => value)
    .map(([key, value]) => `${JSON.stringify(key)}: ${value}`)
    .join(",\n ")}}\n`;

/**
 * @param {TileMap} map
 * @param {Box} box
 */
const numbersIn = (map, box) =>
  rowsOf([box.width, box.height], (x, y) =>
    contains(boxOf(map), [box.x + x, box.y + y])
      ? map.cells[(box.y + y) * map.width + box.x + x]
      : 0,
  );

/**
 * A map that was begun on this page has heights that follow its terrain.
 * @param {TileMap} map
 * @param {Description} description
 * @returns {[string, string][]}
 */
function otherMembers(map, description) {
  if (map.file) return Object.entries(map.others);
  const level = levelOf(description);
  const levels = meaningsOf(map, description).map((name) => (name ? level(name) : 0));
  return [
    [
      "heights",
      linesOf(numbersIn(map, boxOf(map)).map((row) => row.map((number) => levels[number]))),
    ],
  ];
}

/**
 * The whole map, to be saved. Nothing is left out of it, whatever the tileset lacks.
 * @param {TileMap} map
 * @param {Description} description
 */
export function documentText(map, description) {
  const meanings = meaningsOf(map, description);
  const names = map.names.map((name, index) =>
    name && Object.hasOwn(map.ids, name) ? (meanings[index] ?? name) : name,
  );
  const { legend, rows } = encodeRows(numbersIn(map, boxOf(map)), names, map.legend);
  return objectText([
    ["grid", JSON.stringify(map.grid)],
    ["origin", JSON.stringify(map.origin)],
    ["legend", JSON.stringify(legend)],
    ["rows", linesOf(rows)],
    ["paths", JSON.stringify(map.paths)],
    ...otherMembers(map, description),
  ]);
}

/**
 * What the tileset can draw of the map, to be sent: all of it, or the cells of a box.
 * @param {TileMap} map
 * @param {Description} description
 * @param {{box?: Box, hasLevels?: boolean}} [options]
 */
export function requestText(map, description, { box = boxOf(map), hasLevels = false } = {}) {
  const names = meaningsOf(map, description).map((name) => name ?? null);
  const { legend, rows } = encodeRows(numbersIn(map, box), names, {});
  const reach = { x: box.x - 2, y: box.y - 2, width: box.width + 4, height: box.height + 4 };
  /** @type {Map<string, Point[]>} */
  const paths = new Map();
  for (const [written, cells] of Object.entries(map.paths)) {
    const name = pathMeaning(description, written);
    const near = cells.filter((cell) => contains(reach, minus(cell, map.origin)));
    if (name && near.length > 0) paths.set(name, [...(paths.get(name) ?? []), ...near]);
  }
  return objectText([
    ["grid", JSON.stringify(map.grid)],
    ["origin", JSON.stringify(plus(map.origin, [box.x, box.y]))],
    ["legend", JSON.stringify(legend)],
    ["rows", linesOf(rows)],
    ["paths", JSON.stringify(Object.fromEntries(paths))],
    ...(hasLevels
      ? otherMembers(map, description).filter(([key]) => /^(heights|water|caves)$/.test(key))
      : []),
  ]);
}

/** Cells this far off can change a cell's tiles, on a staggered grid. */
const APRON = 2;

/**
 * The call for one box of the map, which gives what the whole would give there.
 * @param {string} operation
 * @param {TileMap} map
 * @param {Description} description
 * @param {Box} box
 */
export function boxCall(operation, map, description, box) {
  const apron = box.width === map.width && box.height === map.height ? 0 : APRON;
  const wider = {
    x: box.x - apron,
    y: box.y - apron,
    width: box.width + 2 * apron,
    height: box.height + 2 * apron,
  };
  return {
    path: `v1/${operation}`,
    query: { tileset: description.name, apron: apron ? String(apron) : undefined },
    body: requestText(map, description, { box: wider }),
  };
}
