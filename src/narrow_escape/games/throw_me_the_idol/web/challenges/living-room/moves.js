/** The living room's moves are open to every seat, though only those that end a card are listed. */

import { seatsThatMay } from "../seats.js";

/** @import { Context } from "../types.js" */

/** @param {Context} context */
export function mySeats(context) {
  return seatsThatMay(context, context.challenge.card.shape === "real" ? "award" : "report");
}

/**
 * @param {Context} context
 * @param {import("../../../../../web/toolkit/types.js").Move} move
 * @param {number} [seat]
 */
export function send(context, move, seat = mySeats(context)[0]) {
  return seat !== undefined && context.table.move(seat, move);
}
