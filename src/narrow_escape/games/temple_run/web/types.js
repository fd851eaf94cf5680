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

/**
 * The place that the path runs through. The spaces themselves are the same in every look.
 * Its pictures are markup; those that stand have their foot on the origin.
 * @typedef {object} Look
 * @property {string} backdrop 1600 by 1000. A narrow screen shows only the middle.
 * @property {string} shade The dark colour behind the players' names.
 * @property {string} haze What the far path fades into, as `#rrggbb`.
 * @property {string[]} panel The dark colours behind the controls, from the top down.
 * @property {string} temple Where the monkey starts.
 * @property {string[]} walls The colours of the tiles' walls, in turn.
 * @property {string} carving On the wall under each space.
 * @property {(drop: number) => string} hanging From some of those walls.
 * @property {string} post It stands behind every fourth space.
 * @property {string[]} growths They stand behind some others.
 */

/** @typedef {import("../../../web/toolkit/types.js").State<View>} State */
/** @typedef {import("../../../web/toolkit/types.js").Table} Table */
/** @typedef {import("../../../web/toolkit/types.js").Move} Move */
/** @typedef {import("../../../web/toolkit/types.js").Line} Line */

export {};
