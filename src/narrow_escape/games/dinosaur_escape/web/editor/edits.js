/** What each brush does to a box. They keep the starts on their spaces, and a token for each fern. */

import { ADD, paintRow, REMOVE } from "../../../../web/toolkit/bench.js";
import { SPECIES } from "../art/dinosaurs.js";
import { THING_NAMES } from "../art/tokens.js";

/** @import { Components } from "../types.js" */

export const [FOOTPRINTS, ONE_MORE_DOT] = ["footprints", "one more dot"];
/** The fewest and the most of each that a box can hold. A brush does nothing beyond them. */
export const LIMITS = { spaces: [6, 36], ferns: [4, 24], sides: [2, 20] };
const [MOST_DOTS, MOST_STARTS] = [12, 6];
/** One more than fit, so that the rules get to say why there is no room. */
const MOST_IN_A_HABITAT = 9;
const NEEDED = [...SPECIES, "t-rex"];

/** @param {unknown[]} row @param {unknown} brush @param {number[]} limits */
const passesLimit = ({ length }, brush, [fewest, most]) =>
  brush === ADD ? length >= most : brush === REMOVE && length <= fewest;

/**
 * @param {Components} box
 * @param {number} space
 * @param {string} brush A terrain, a species, `FOOTPRINTS`, `ADD` or `REMOVE`.
 */
export function paintSpace(box, space, brush) {
  if (space >= box.path.length || passesLimit(box.path, brush, LIMITS.spaces)) return;
  if (brush === REMOVE) removeSpace(box, space);
  else if (brush === FOOTPRINTS) toggleFootprints(box, space);
  else if (SPECIES.includes(brush)) moveStart(box, SPECIES.indexOf(brush), space);
  else paintRow(box.path, space, brush);
  if (brush === ADD) box.starts = box.starts.map((start) => (start > space ? start + 1 : start));
}

/** A dinosaur that stood there steps on to the next free space. @param {Components} box @param {number} space */
function removeSpace(box, space) {
  const { path, starts } = box;
  const standing = starts.indexOf(space);
  if (standing >= SPECIES.length) starts.splice(standing, 1);
  else if (standing >= 0) {
    const ahead = path.map((_, steps) => (space + steps) % path.length);
    [starts[standing]] = ahead.filter((other) => !starts.includes(other));
  }
  path.splice(space, 1);
  box.starts = starts.map((start) => (start > space ? start - 1 : start));
}

/** The starts beyond the dinosaurs' own are more places to run to. @param {Components} box @param {number} space */
function toggleFootprints({ starts }, space) {
  const standing = starts.indexOf(space);
  if (standing < 0 && starts.length < MOST_STARTS) starts.push(space);
  else if (standing >= SPECIES.length) starts.splice(standing, 1);
}

/** It changes places with whatever start was there. @param {Components} box @param {number} rank @param {number} space */
function moveStart({ starts }, rank, space) {
  const other = starts.indexOf(space);
  if (other >= 0) starts[other] = starts[rank];
  starts[rank] = space;
}

/** The new fern hides the thing of which there are fewest. @param {Components} box @param {string} habitat */
export function plantFern({ ferns, tokens }, habitat) {
  if (ferns.filter((other) => other === habitat).length >= MOST_IN_A_HABITAT) return;
  ferns.splice(ferns.lastIndexOf(habitat) + 1 || ferns.length, 0, habitat);
  const count = (/** @type {string} */ thing) => tokens.filter((token) => token === thing).length;
  const [rarest] = [...THING_NAMES].sort((a, b) => count(a) - count(b));
  tokens.push(rarest);
}

/** A token that its maker named is the last to go with it. @param {Components} box @param {number} fern */
export function pullFern(box, fern) {
  const { ferns, tokens } = box;
  if (fern >= ferns.length || passesLimit(ferns, REMOVE, LIMITS.ferns)) return;
  ferns.splice(fern, 1);
  const spare = [...tokens.keys()].filter((index) => !isNeeded(box, index)).reverse();
  const going = spare.find((index) => THING_NAMES.includes(tokens[index])) ?? spare[0];
  tokens.splice(going, 1);
}

/** Whether the game cannot do without this token. @param {Components} box @param {number} index */
export const isNeeded = ({ tokens }, index) =>
  NEEDED.includes(tokens[index]) && tokens.indexOf(tokens[index]) === index;

/** @param {Components} box @param {number} index @param {string} name */
export function nameToken(box, index, name) {
  if (name.trim() && !isNeeded(box, index)) paintRow(box.tokens, index, name.trim());
}

/** @param {Components["die"]} die @param {number} index @param {number | string} brush */
export function paintFace(die, index, brush) {
  if (passesLimit(die, brush, LIMITS.sides)) return;
  const dots = die[index] === "volcano" ? 0 : Number(die[index]);
  paintRow(die, index, brush === ONE_MORE_DOT ? Math.min(MOST_DOTS, dots + 1) : brush);
}
