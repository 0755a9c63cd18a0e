// One tile with its outline and its edges, which a click corrects.
/** @import { Point, Tile, Tileset } from "./types.js" */
import { artOf } from "./art.js";
import { button, labelled, menu, nameField } from "./controls.js";
import { correct, replacing, valueAt } from "./corrections.js";
import { html, svg } from "./dom.js";
import { EDGE_NAMES, edgeLines, minus, outlineOf, shifted } from "./geometry.js";
import { hasZone, maskWith } from "./marks.js";

/** @type {Record<string, [string, string][]>} */
const ROLES = {
  pack: [
    ["overlay", "overlay"],
    ["base", "full tile"],
    ["path", "path"],
    ["ignore", "leave out"],
  ],
  sheets: [
    ["overlay", "border"],
    ["base", "full tile"],
    ["ignore", "leave out"],
  ],
};
/** @type {Record<string, number>} */
const TURNS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/**
 * The edges with one set or cleared. A square overlay's corner counts only while both sides next
 * to it are bare.
 * @param {Tileset} tileset
 * @param {Tile} tile
 * @param {string} edge
 * @param {boolean} isSet
 */
function edgesWith({ shape, kind }, { land_edges: edges, role, scheme, mask }, edge, isSet) {
  const names = EDGE_NAMES[shape];
  if (kind === "sheets" && scheme) {
    const changed = maskWith(scheme, mask, names.indexOf(edge), isSet);
    return names.filter((_, bit) => changed & (1 << bit));
  }
  if (!isSet) return edges.filter((each) => each !== edge);
  /** @param {string} each */
  const clashes = (each) =>
    shape === "square" && role === "overlay" && (edge.includes(each) || each.includes(edge));
  return names.filter((each) => each === edge || (edges.includes(each) && !clashes(each)));
}

/**
 * @param {Tileset} tileset
 * @param {Tile} tile
 */
const isCorrectable = (tileset, tile) => Boolean(tileset.pack) && !tile.made_from;

/**
 * @param {Tileset} tileset
 * @param {Tile} tile
 * @param {string} edge
 * @param {[Point, Point]} line
 */
function edgeControl(tileset, tile, edge, [[x1, y1], [x2, y2]]) {
  const coverage = tile.coverage?.[edge];
  const control = svg(
    "g",
    {
      class: x1 === x2 && y1 === y2 ? "edge corner" : "edge",
      role: "checkbox",
      "aria-checked": tile.role === "base" || tile.land_edges.includes(edge),
      "aria-label": `${edge} edge of ${tile.name}`,
      "data-key": `${edge} ${tile.name}`,
    },
    svg(
      "title",
      {},
      coverage === undefined ? edge : `${edge}: ${Math.round(coverage * 100)}% covered`,
    ),
    svg("line", { class: "target", x1, y1, x2, y2 }),
    svg("line", { class: "mark", x1, y1, x2, y2 }),
  );
  if (!isCorrectable(tileset, tile) || tile.role === "base") {
    control.setAttribute("aria-readonly", "true");
    return control;
  }
  /** @param {Event} event */
  const toggle = (event) => {
    const shown = /** @type {SVGGElement} */ (event.currentTarget);
    const isSet = shown.getAttribute("aria-checked") !== "true";
    shown.setAttribute("aria-checked", String(isSet));
    correct(`correcting ${tile.name}`, (latest) => {
      const present = latest.tiles.find(({ name }) => name === tile.name) ?? tile;
      return [
        { path: ["tiles", tile.name, "mask"], value: undefined },
        { path: ["tiles", tile.name, "edges"], value: edgesWith(latest, present, edge, isSet) },
      ];
    });
  };
  control.tabIndex = -1;
  control.onclick = toggle;
  control.onkeydown = (event) => {
    const shown = /** @type {SVGGElement} */ (event.currentTarget);
    const edges = [...(shown.parentNode?.querySelectorAll("g") ?? [])];
    if (event.key in TURNS)
      edges.at((edges.indexOf(shown) + TURNS[event.key]) % edges.length)?.focus();
    else if (event.key === " " || event.key === "Enter") toggle(event);
    else return;
    event.preventDefault();
  };
  return control;
}

/**
 * Its edges are one stop for Tab, and the arrow keys go round them.
 * @param {Tileset} tileset
 * @param {Tile} tile
 */
async function figureOf(tileset, tile) {
  const { shape, cell } = tileset;
  const art = await artOf(tileset, tile.name);
  const { width, height } = art?.bitmap ?? cell;
  const outline =
    tile.outline ?? shifted(outlineOf(shape, cell), minus([0, 0], art?.offset ?? [0, 0]));
  const pad = Math.max(width, height) * 0.09;
  const edges = edgeLines(outline, outline.length === 4 ? 0.18 : 0.1).flatMap((line, bit) =>
    tileset.kind === "sheets" && tile.scheme && !hasZone(tile.scheme, bit)
      ? []
      : edgeControl(tileset, tile, EDGE_NAMES[shape][bit], line),
  );
  if (edges[0].hasAttribute("tabindex")) edges[0].tabIndex = 0;
  return svg(
    "svg",
    { viewBox: `${-pad} ${-pad} ${width + 2 * pad} ${height + 2 * pad}` },
    svg("image", { href: art?.url, width, height }),
    ...edges,
  );
}

/**
 * @param {Tileset} tileset
 * @param {string} name
 * @param {string} role
 */
function roleMenu(tileset, name, role) {
  return menu(`Role of ${name}`, ROLES[tileset.kind], role, (value) => {
    const label = value === "ignore" ? `leaving out ${name}` : `correcting ${name}`;
    return correct(label, () => [{ path: ["tiles", name, "role"], value }]);
  });
}

/**
 * @param {string} name
 * @param {string | null} terrain
 */
function terrainField(name, terrain) {
  /** @param {string} value */
  const give = (value) =>
    correct(`giving ${name} to ${value}`, () => [{ path: ["tiles", name, "terrain"], value }]);
  return nameField(`Terrain of ${name}`, terrain ?? "", give, {
    list: "terrain-names",
    placeholder: "Its terrain",
    title: "Its terrain; a new name makes one",
  });
}

/** @param {string} name */
function resetButton(name) {
  const attributes = { ...labelled(`Drop the corrections to ${name}`), title: "As it was found" };
  /** @param {Tileset} tileset */
  const edits = ({ pack }) =>
    replacing(pack, ["tiles", name], undefined).filter(({ path }) => path[2] !== "weight");
  return button("↺", attributes, () => correct(`resetting ${name}`, edits));
}

/** @param {Tile} tile */
function verdictOf({ corrected, doubtful, confidence, made_from: source, role }) {
  if (corrected) return "corrected";
  if (source) return "made from others";
  if (confidence === undefined) return role === "base" ? "full tile" : role;
  return doubtful ? "doubtful" : `${Math.round(confidence * 100)}% sure`;
}

/**
 * @param {Tileset} tileset
 * @param {Tile} tile
 */
export async function cardOf(tileset, tile) {
  const canChange = isCorrectable(tileset, tile);
  const isCorrected =
    tile.corrected || valueAt(tileset.pack, ["tiles", tile.name, "terrain"]) !== undefined;
  const card = html(
    "li",
    { class: "card", "data-key": tile.name },
    await figureOf(tileset, tile),
    html("p", {}, tile.name),
    canChange ? terrainField(tile.name, tile.terrain) : "",
    html(
      "div",
      { class: "row" },
      html("span", { class: "verdict quiet" }, verdictOf({ ...tile, corrected: isCorrected })),
      isCorrected ? resetButton(tile.name) : "",
      canChange ? roleMenu(tileset, tile.name, tile.role) : "",
    ),
  );
  card.classList.toggle("doubtful", Boolean(tile.doubtful));
  card.classList.toggle("corrected", isCorrected);
  return card;
}

/**
 * @param {Tileset} tileset
 * @param {{name: string, reason: string}} file
 */
export async function leftOutCard(tileset, { name, reason }) {
  const wasTold = valueAt(tileset.pack, ["tiles", name, "role"]) === "ignore";
  const isTile = tileset.pack && (wasTold || /\.png\b/i.test(name));
  const art = isTile && tileset.kind === "sheets" ? await artOf(tileset, name) : undefined;
  const putBack = button("Put back", labelled(`Put back ${name}`), () =>
    correct(`putting back ${name}`, () => [{ path: ["tiles", name, "role"], value: undefined }]),
  );
  return html(
    "li",
    { class: "card left-out", "data-key": name },
    art ? html("img", { src: art.url, alt: "" }) : "",
    html("p", {}, name),
    html("p", { class: "quiet" }, wasTold ? "Left out, as you chose." : `Left out: ${reason}`),
    isTile && !wasTold && tileset.kind === "sheets" ? terrainField(name, null) : "",
    isTile
      ? html("div", { class: "row" }, wasTold ? putBack : "", roleMenu(tileset, name, "ignore"))
      : "",
  );
}
