/** The game's view, as the page reads it. This module holds types only. */

/** @typedef {{ x: [number, number], y: [number, number] }} Area */
/** @typedef {{ card: number, x: number, y: number, turn: number }} Placement */
/** @typedef {{ x: number, y: number }} Point */
/** @typedef {"happy" | "cheer" | "scared" | "sad"} Mood */
/** @typedef {{ kind: "wood" | "stone" | "gold", value: number | null }} Token */

/**
 * @typedef {object} Team
 * @property {number[]} seats
 * @property {number} explorer
 * @property {boolean} ready
 * @property {Area} table
 * @property {Area} chamber
 * @property {Placement[]} path
 * @property {number} distance
 * @property {number[]} row
 * @property {number} deck
 * @property {Token[]} tokens
 */

/**
 * @typedef {object} View
 * @property {"ready" | "countdown" | "race" | "challenge" | "over"} phase
 * @property {number} round
 * @property {string[][]} cards
 * @property {number | null} race_winners
 * @property {number[]} wrong_cards
 * @property {{ id: string, shape: string, stage: string, players: number[] } | null} challenge
 * @property {Team[]} teams
 * @property {number[] | null} arcade_scores
 * @property {number[] | null} winners
 * @property {number | null} deadline
 */

/** @typedef {import("../../../web/toolkit/types.js").State<View>} State */
/** @typedef {import("../../../web/toolkit/types.js").Table} Table */
/** @typedef {import("../../../web/toolkit/types.js").GameEvent} GameEvent */
/** @typedef {import("../../../web/toolkit/types.js").Live} Live */
/** @typedef {import("../../../web/toolkit/types.js").Move} Move */

export {};
