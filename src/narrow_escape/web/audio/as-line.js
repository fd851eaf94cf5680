/** Lets a game pass plain text where a line is wanted. */

import { verbatim } from "../toolkit/words.js";

/** @param {import("../toolkit/words.js").Line | string} line */
export function asLine(line) {
  return typeof line === "string" ? verbatim(line) : line;
}
