/** The shapes that this game's modules share. This module holds types only. */

/**
 * @typedef {object} View
 * @property {"roll" | "move" | "flip" | "regroup" | "over"} phase
 * @property {number} turn
 * @property {number | "volcano" | null} die
 * @property {number} volcano
 * @property {Record<string, number | null>} movers
 * @property {string[]} ferns
 * @property {{ fern: number, token: string } | null} revealed
 * @property {number[] | null} winners
 */

/**
 * The components, as `box.py` has them.
 * @typedef {object} Components
 * @property {(number | "volcano")[]} die
 * @property {(number | "volcano")[]} hard_die
 * @property {number} volcano_pieces
 * @property {string[]} path
 * @property {number[]} starts
 * @property {string[]} ferns
 * @property {string[]} tokens
 */

/** @typedef {[width: number, colour: string, dashes?: string]} Band One stroke along a line. */

/**
 * The country that the path runs through. The stones, the ferns and the island are the same in every
 * look, and each terrain keeps its hue and still answers to its name. Pictures are markup.
 * @typedef {object} Look
 * @property {string[]} sky Its colours, from the top down. It is never red, which warns of the last piece.
 * @property {(layout: import("./art/skyline.js").Sky) => string} skyline
 * @property {string[]} sea
 * @property {(crests: import("./layout.js").Point[]) => string} waves
 * @property {string} swimmer
 * @property {Band[]} surf Along the coast, the widest first.
 * @property {string} shore
 * @property {Record<string, { ground: string, edge: string }>} grounds For each terrain.
 * @property {Band[]} borders Round each habitat.
 * @property {number} [moat] How far out those borders are water, in which nothing stands.
 * @property {Record<string, { tall: string[], small: string[] }>} props For each terrain.
 * @property {(width: number) => Band[]} trail Between the stones.
 * @property {(layout: import("./layout.js").Layout) => string} [weather] Over all but the path and the pieces.
 */

/** @typedef {import("../../../web/toolkit/types.js").State<View>} State */
/** @typedef {import("../../../web/toolkit/types.js").Table} Table */
/** @typedef {import("../../../web/toolkit/types.js").Move} Move */
/** @typedef {import("../../../web/toolkit/types.js").GameEvent} GameEvent */
/** @typedef {import("../../../web/toolkit/types.js").Line} Line */

export {};
