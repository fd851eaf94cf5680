/** Who is at this device, and what they may do. */

import { phrase } from "./words.js";

/** @import { State, Table } from "./types.js" */

export const TEAM_NAMES = [phrase("teams.jones"), phrase("teams.belloq")];
export const ROUNDS = 3;

/**
 * The seats of a team that people play on this device.
 * @param {Table} table
 * @param {State} state
 * @param {number} team
 */
export function seatsHere(table, state, team) {
  return state.view.teams[team].seats.filter(
    (seat) => !table.seats[seat].bot && (table.seats[seat].mine || seat in state.legal),
  );
}

/**
 * A seat on this device that may make a move, if there is one.
 * @param {State} state
 * @param {number} team
 * @param {string} kind
 * @param {number} [picked] The seat that a `pick` names.
 */
export function seatThatMay(state, team, kind, picked) {
  return state.view.teams[team].seats.find((seat) =>
    state.legal[seat]?.some((move) => move.do === kind && move.seat === picked),
  );
}

/**
 * The arguments of a sentence about some seats: their `names` for a list, and a `count` for its verb.
 * @param {Table} table
 * @param {number[]} seats
 */
export function named(table, seats) {
  return { names: seats.map((seat) => table.seats[seat]), count: seats.length };
}
