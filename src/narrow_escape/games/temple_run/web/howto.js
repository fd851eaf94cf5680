/** How to play, in a few pictures. */

import { picture } from "../../../web/toolkit/dom.js";
import { IDOL, MONKEY, runnerBody } from "./art/figures.js";
import { at, dieFace, ICONS, LINE } from "./art/icons.js";
import { slab } from "./art/tile.js";

const HEAD = `<g ${LINE}><circle cy="-84" r="29" fill="#e8a56f"/>
  <path d="M-40-94Q0-84 42-94L30-102Q26-126 0-126T-29-102Z" fill="#e8d29a"/>
  <path d="M-4-81v4M15-81v4M-2-68Q7-62 15-68" fill="none"/></g>`;
export const EXPLORER = runnerBody("#ff7a3c") + HEAD;

/**
 * @param {import("./types.js").Face} face
 * @param {string} [colour]
 */
export function die(face, colour = face === "monkey" ? "#e5483a" : "#fffdf4") {
  return `<rect x="-54" y="-54" width="108" height="108" rx="22" fill="${colour}" ${LINE}/>${dieFace(face)}`;
}

/** @param {string} marks Four spaces. */
function path(marks) {
  return [...marks].map((mark, index) => at(slab(mark, 1), 50 + index * 100, 190)).join("");
}

/**
 * @param {string} text
 * @param {string[]} parts
 */
function step(text, ...parts) {
  const sky = `<rect width="400" height="240" rx="20" fill="#8a5a9e"/>`;
  return { text, picture: () => picture("0 0 400 240", sky + parts.join("")) };
}

/** @type {import("../../../web/toolkit/types.js").HowToStep[]} */
export const steps = [
  step(
    "Run from the monkey! The last runner left wins.",
    path("...."),
    at(MONKEY, 75, 190),
    at(EXPLORER, 250, 190),
  ),
  step(
    "Press the idol to throw the dice. Each little runner is one step.",
    at(IDOL, 95, 122, 0.9),
    at(die(1), 240, 120, 0.7),
    at(die(2), 335, 120, 0.7),
  ),
  step(
    "Tap dice to throw them again. A monkey die is stuck, and moves the monkey.",
    at(die(0, "#c9ffe9"), 70, 120, 0.85),
    at(ICONS.again, 180, 120, 0.8),
    at(die("monkey"), 320, 120, 0.95),
  ),
  step(
    "Press the idol again before the fuse burns out, or you go to the back.",
    at(ICONS.fuse, 100, 125, 1.5),
    at(IDOL, 280, 122),
  ),
  step(
    "Count ahead, and do not stop on fire. A blue heart saves you once.",
    path(".X.R"),
    at(EXPLORER, 50, 190),
  ),
  step(
    "Use a yellow Boost before you roll, to run twice as far. A magnet takes a token from someone.",
    path(".B.M"),
    at(EXPLORER, 50, 190),
  ),
];
