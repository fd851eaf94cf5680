/** The living room, as in `challenges/living_room_state.py`. This module holds types only. */

/**
 * @typedef {object} Timer
 * @property {number} started
 * @property {number} ends
 * @property {boolean} running
 * @property {[number, string][]} calls
 * @property {(number | null)[]} stops
 */

/** @typedef {{ team: number, result: import("../../../../../web/toolkit/types.js").Move }} Claim */

/**
 * @typedef {object} LivingRoom
 * @property {Timer | null} timer
 * @property {Claim | null} claim
 * @property {boolean} disputed
 * @property {number} mark
 * @property {(number | null)[]} rolls
 */

export {};
