// The API's replies and documents, as far as the page reads them.

/** @typedef {"hex-flat" | "hex-pointy" | "square"} Shape */
/** @typedef {[number, number]} Point */

/**
 * @typedef {object} Tile
 * @property {string} name
 * @property {string | null} terrain
 * @property {string} role
 * @property {string[]} land_edges
 * @property {Record<string, number>} [coverage]
 * @property {number} [confidence]
 * @property {boolean} [doubtful]
 * @property {boolean} [corrected]
 * @property {string} [made_from]
 * @property {Point[]} [outline]
 */

/** @typedef {{name: string, role?: string, masks: number[], missing: number[]}} Family */

/**
 * @typedef {object} Description
 * @property {string} name
 * @property {"pack" | "selene" | "drawn"} kind
 * @property {Shape} shape
 * @property {Shape[]} shapes
 * @property {{width: number, height: number, side: number, diamonds: boolean, step: Point}} cell
 * @property {{left: number, top: number, right: number, bottom: number}} margins
 * @property {Family[]} terrains from low priority to high
 * @property {Family[]} sets
 * @property {Tile[]} tiles
 * @property {{name: string, reason: string}[]} ignored
 * @property {string[]} warnings
 */

/** @typedef {{edges?: string[], role?: string, weight?: number}} Correction */
/** @typedef {{priority?: string[], tiles?: Record<string, Correction>}} PackJson */

/**
 * @typedef {object} MapDocument
 * @property {string} grid
 * @property {(string | null)[][]} rows
 * @property {Record<string, Point[]>} paths
 */

/** @typedef {{terrain: string, edges: string[], why: string}} Seam */

/**
 * @typedef {object} Explanation
 * @property {Point} cell
 * @property {string | null} terrain
 * @property {{edge: string, terrain: string | null, why: string}[]} neighbours
 * @property {Seam[]} seams
 * @property {Seam[]} paths
 * @property {string[]} tiles
 */

/** @typedef {{missing: {terrain: string, cells: number}[], explain?: Explanation}} Resolution */

export {};
