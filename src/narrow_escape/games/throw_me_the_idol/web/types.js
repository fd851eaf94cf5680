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

/**
 * The place in which the race is run. The cards and the shrine are the same in every look.
 * Pictures are markup, about their own middle unless a size is given.
 * @typedef {object} Look
 * @property {string} earth The colour of the country beyond the wall.
 * @property {string} country What is on it: 330 by 300, repeated.
 * @property {string[]} wall The colours of its mortar and its stones.
 * @property {string[]} court The floor's colours, from the shrine to the start. Both teams' cards must stand out on them.
 * @property {string} light Round the shrine, as `#rrggbb`.
 * @property {string} grain A faint mark, all over the floor.
 * @property {string[]} strewn On the floor: dim or unlike any symbol, so that nobody tries to match them.
 * @property {string} growth Along the wall.
 * @property {string} guardian
 * @property {string} lamp
 * @property {string} beast
 * @property {string} vehicle In which the Explorer came.
 * @property {string[]} sky The stops of a CSS gradient.
 * @property {string[]} sun The colours of the disc behind the idol, and of the light round it.
 * @property {string} skyline 600 by 100, repeated sideways, as are the next two.
 * @property {string} canopy It hangs below the sky.
 * @property {string} shore The near bank.
 */

export {};
