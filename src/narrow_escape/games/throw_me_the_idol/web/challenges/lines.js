/** The host's words, inside the page's own sentences. */

import { lineIn } from "../../../../web/toolkit/words.js";
import { phrase } from "../words.js";
import { who } from "./seats.js";

/**
 * A field of the host's, as an argument of a sentence.
 * @param {object} holder
 * @param {string} field
 */
export function argumentIn(holder, field) {
  const line = lineIn(holder, field);
  return "verbatim" in line ? line.verbatim : line;
}

/**
 * The variant of a sentence about the Race Winners. The arcade has no race, only a first player.
 * @param {import("./types.js").Table} table
 */
export const raceOrArcade = (table) => ({ context: table.setup.options.arcade ? "arcade" : "" });

/**
 * Tells whoever acts what to do.
 * @param {import("./types.js").Table} table
 * @param {import("./types.js").Lane[]} lanes
 */
export function taskLine(table, lanes) {
  const actors = lanes.map((lane) => lane.actor);
  const task = argumentIn(lanes[0].step, "task");
  return phrase("challenges.spoken.task", { ...who(table, actors), task });
}
