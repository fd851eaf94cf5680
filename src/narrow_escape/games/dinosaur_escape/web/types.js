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

/** @typedef {import("../../../web/toolkit/types.js").State<View>} State */
/** @typedef {import("../../../web/toolkit/types.js").Table} Table */
/** @typedef {import("../../../web/toolkit/types.js").Move} Move */
/** @typedef {import("../../../web/toolkit/types.js").GameEvent} GameEvent */
/** @typedef {import("../../../web/toolkit/types.js").Line} Line */

export {};
