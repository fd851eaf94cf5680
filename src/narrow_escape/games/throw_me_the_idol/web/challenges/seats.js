/** Names, faces and seats, as every part of the challenge page needs them. */

import { h } from "../../../../web/toolkit/dom.js";
import { named, TEAM_NAMES } from "../teams.js";
import { t } from "../words.js";

/** @typedef {import("./types.js").Table} Table */
/** @typedef {import("./types.js").Context} Context */

export const TRIES = 3;

/** @param {number} seat */
export const teamOf = (seat) => seat % 2;

/** @param {number} team */
export const teamLabel = (team) => t("challenges.team", { team: TEAM_NAMES[team] });

/**
 * As `named`, though one seat may have two roles.
 * @param {Table} table
 * @param {number[]} seats
 */
export function who(table, seats) {
  return named(table, [...new Set(seats)]);
}

/**
 * A seat's face in a ring of its team's colour.
 * @param {Table} table
 * @param {number} seat
 * @param {Parameters<Table["face"]>[1]} [mood]
 */
export function portrait(table, seat, mood) {
  const label = table.seats[seat].name;
  const attributes = { class: `dare-face dare-team-${teamOf(seat)}`, role: "img" };
  return h("span", { ...attributes, "aria-label": label }, table.face(seat, mood));
}

/**
 * The seats for which this device may now make a kind of move.
 * @param {Context} context
 * @param {string} kind
 */
export function seatsThatMay({ state }, kind) {
  return Object.keys(state.legal)
    .map(Number)
    .filter((seat) => state.legal[seat].some((move) => move.do === kind));
}

/**
 * Makes a move for every seat of this device that may.
 * @param {Context} context
 * @param {string} kind
 */
export function moveAll(context, kind) {
  const seats = seatsThatMay(context, kind);
  return Promise.all(seats.map((seat) => context.table.move(seat, { do: kind })));
}

/** @param {import("./types.js").Context} context */
export function waitingFor({ table, challenge }) {
  return h("p", { class: "dare-note" }, t("challenges.waiting", who(table, challenge.waiting)));
}
