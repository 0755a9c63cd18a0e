// The API's replies and the page's own records.

/** @typedef {"hex-flat" | "hex-pointy" | "square"} Shape */
/** @typedef {"corner" | "edge" | "blob"} Scheme */
/** @typedef {[number, number]} Point */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {{width: number, height: number, side: number, projection?: string}} CellSize */

/**
 * @typedef {object} Tile
 * @property {string} name
 * @property {string | null} terrain
 * @property {string} role
 * @property {number} mask
 * @property {string[]} land_edges
 * @property {string | null} [on]
 * @property {Scheme} [scheme]
 * @property {Record<string, number>} [coverage]
 * @property {number} [confidence]
 * @property {boolean} [doubtful]
 * @property {boolean} [corrected]
 * @property {string} [made_from]
 * @property {Point[]} [outline]
 * @property {string} [sheet]
 * @property {Point} [at]
 */

/**
 * A terrain or a set. Those of sheets have `ids`, which outlast their names.
 * @typedef {object} Family
 * @property {string} name
 * @property {number[]} masks
 * @property {number[]} missing
 * @property {number[]} [made]
 * @property {string} [role]
 * @property {string[]} [ids]
 * @property {string} [color]
 * @property {string} [terrain]
 * @property {string | null} [on]
 * @property {Scheme} [scheme]
 */

/** @typedef {{terrain: string, on: string | null, scheme: Scheme, isNew?: boolean}} Border */

/**
 * @typedef {object} Sheet
 * @property {string} name
 * @property {number} width
 * @property {number} height
 * @property {{tile: Point, spacing: number, margin: number, shape: string, columns: number, rows: number, diamond?: number[]}} sheet
 * @property {(Border & {tiles: {at: Point, mask: number}[]})[]} sets
 * @property {string[]} [files] its frames, if it was put together from loose tiles
 */

/** @typedef {{cell: CellSize, column: Point, row: Point, odd_column: Point, odd_row: Point}} Placing */

/**
 * @typedef {object} Description
 * @property {string} name
 * @property {"pack" | "sheets" | "selene" | "drawn"} kind
 * @property {Shape} shape
 * @property {Shape[]} shapes
 * @property {CellSize} cell
 * @property {Record<string, Placing>} grids
 * @property {Family[]} terrains from low priority to high
 * @property {Family[]} sets
 * @property {Tile[]} tiles
 * @property {Sheet[]} [sheets]
 * @property {{name: string, reason: string}[]} ignored
 * @property {string[]} warnings
 */

/** @typedef {Record<string, any>} PackJson */

/**
 * One version of a tileset.
 * @typedef {Description & {etag: string, pack: PackJson | undefined}} Tileset
 */

/**
 * A map as the page keeps it. It is never changed in place.
 * @typedef {object} TileMap
 * @property {string} grid
 * @property {Point} origin
 * @property {number} width
 * @property {number} height
 * @property {(string | null)[]} names from null for an empty cell; they are only ever added to
 * @property {Uint16Array} cells indexes into `names`, row by row
 * @property {Record<string, Point[]>} paths in absolute coordinates
 * @property {Record<string, string>} ids by name, to follow a terrain that is renamed
 * @property {Record<string, string>} others the document's other members, as JSON text
 * @property {Record<string, string | null> | (string | null)[]} [legend] as the opened file had it
 * @property {string} [file] the name that it was opened from
 */

/** @typedef {{kind: "terrain" | "path" | "eraser" | "path eraser", name: string, id?: string}} Brush */
/** @typedef {{brush: Brush, cells: Point[]}} Stroke */

/**
 * A change that can be undone. What it takes to do so is stored under its id.
 * @typedef {object} Step
 * @property {number} id
 * @property {"map" | "pack" | "tileset"} kind
 * @property {string} tileset
 * @property {Shape} [shape]
 * @property {string} label
 * @property {number} undone 0, or higher for one that was undone later
 */

/** @typedef {{terrain: string, edges: string[], outcome: string, why: string, vertex?: Point}} Seam */

/**
 * @typedef {object} Explanation
 * @property {Point} cell
 * @property {string | null} terrain
 * @property {{edge: string, terrain: string | null, why: string}[]} neighbours
 * @property {Seam[]} seams
 * @property {Seam[]} paths
 * @property {string[]} tiles
 */

export {};
