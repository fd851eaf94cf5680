/** Small pictures of the path and the dice, for the lesson and the how-to. */

import { picture } from "../../../../web/toolkit/dom.js";
import { at } from "../../../../web/toolkit/svg.js";
import { runnerBody } from "./figures.js";
import { dieFace, LINE } from "./icons.js";
import { slab } from "./tile.js";

const HEAD = `<g ${LINE}><circle cy="-84" r="29" fill="#e8a56f"/>
  <path d="M-40-94Q0-84 42-94L30-102Q26-126 0-126T-29-102Z" fill="#e8d29a"/>
  <path d="M-4-81v4M15-81v4M-2-68Q7-62 15-68" fill="none"/></g>`;
/** @param {string} shirt Its colour. */
export const explorer = (shirt) => runnerBody(shirt) + HEAD;
export const EXPLORER = explorer("#ff7a3c");
export const RIVAL = explorer("#2fb8a6");

const DUSK = `<rect x="-400" y="-240" width="1200" height="720" fill="#6b4a94"/>
  <rect x="-400" y="110" width="1200" height="400" fill="#b5689a"/>
  <circle cx="310" cy="120" r="64" fill="#ffc96b"/>
  <path d="M-400 150H-20L30 96 84 150 130 122H150V100H176V78H204V100H230V122H250L290 160 350 132 420 160H800V480H-400Z" fill="#3d2a5c"/>`;

/** @param {import("../types.js").Face} face */
export function die(face) {
  const colour = face === "monkey" ? "#e5483a" : "#fffdf4";
  return `<rect x="-54" y="-54" width="108" height="108" rx="22" fill="${colour}" ${LINE}/>${dieFace(face)}`;
}

/** @param {string} marks Four spaces. */
export function path(marks) {
  return [...marks].map((mark, index) => at(50 + index * 100, 190, 1, slab(mark, 1))).join("");
}

/** @param {string[]} parts In a box of 400 by 260. */
export const scene =
  (...parts) =>
  () =>
    picture("0 0 400 260", DUSK + parts.join(""));
