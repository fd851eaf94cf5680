/** The view, as `view.py` builds it. This module holds types only. */

/** @typedef {number | "monkey"} Face */
/** @typedef {"resurrect" | "boost"} Token */
/** @typedef {"eaten" | "obstacle" | "backed" | "left behind"} Fate */

/**
 * @typedef {object} View
 * @property {"ready" | "rolling" | "steal" | "monkey" | "over"} phase
 * @property {number} turn
 * @property {number} round
 * @property {(number | null)[]} runners
 * @property {number} monkey
 * @property {Face[]} dice
 * @property {number} next_throw
 * @property {boolean} boosted
 * @property {Record<Token, number>[]} tokens
 * @property {Record<Token, number>} bank
 * @property {string[]} sides
 * @property {number} tile
 * @property {("easy" | "medium" | "hard" | "off")[]} levels
 * @property {number | null} time_limit
 * @property {{ seat: number, fate: Fate }[]} outs
 * @property {number | null} deadline
 * @property {number[] | null} winners
 */

/** @typedef {import("../../../web/toolkit/types.js").State<View>} State */
/** @typedef {import("../../../web/toolkit/types.js").Table} Table */
/** @typedef {import("../../../web/toolkit/types.js").Move} Move */
/** @typedef {import("../../../web/toolkit/types.js").Line} Line */

export {};
