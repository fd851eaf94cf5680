/** How to play, in a few pictures. */

import { picture } from "../../../web/toolkit/dom.js";
import { at } from "../../../web/toolkit/svg.js";
import { IDOL, MONKEY, runnerBody } from "./art/figures.js";
import { dieFace, ICONS, LINE } from "./art/icons.js";
import { slab } from "./art/tile.js";
import { phrase } from "./words.js";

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
  return [...marks].map((mark, index) => at(50 + index * 100, 190, 1, slab(mark, 1))).join("");
}

/**
 * @param {import("./types.js").Line} text
 * @param {string[]} parts
 */
function step(text, ...parts) {
  const sky = `<rect width="400" height="240" rx="20" fill="#8a5a9e"/>`;
  return { text, picture: () => picture("0 0 400 240", sky + parts.join("")) };
}

/** @type {import("../../../web/toolkit/types.js").HowToStep[]} */
export const steps = [
  step(phrase("howto.spoken.aim"), path("...."), at(75, 190, 1, MONKEY), at(250, 190, 1, EXPLORER)),
  step(
    phrase("howto.spoken.start"),
    at(95, 122, 0.9, IDOL),
    at(240, 120, 0.7, die(1)),
    at(335, 120, 0.7, die(2)),
  ),
  step(
    phrase("howto.spoken.throw"),
    at(70, 120, 0.85, die(0, "#c9ffe9")),
    at(180, 120, 0.8, ICONS.again),
    at(320, 120, 0.95, die("monkey")),
  ),
  step(phrase("howto.spoken.stop"), at(100, 125, 1.5, ICONS.fuse), at(280, 122, 1, IDOL)),
  step(phrase("howto.spoken.obstacles"), path(".X.R"), at(50, 190, 1, EXPLORER)),
  step(phrase("howto.spoken.tokens"), path(".B.M"), at(50, 190, 1, EXPLORER)),
];
