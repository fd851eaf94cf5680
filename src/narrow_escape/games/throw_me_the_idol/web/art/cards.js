/** Temple cards. One is 200 by 100 with its centre on the origin, before it is turned. */

import { s, shapes } from "../../../../web/toolkit/dom.js";
import { INK } from "./things.js";

/** @import { Sign } from "./symbols.js" */

export const CELL = 100;

const SIDE_ARCH = "M-84-46C-66-38-70-2-42-2-20-2-15-22-15-46Z";
const END_ARCH = "M-96-34C-82-22-54-28-54 0S-82 22-96 34Z";
/** For each doorway, clockwise from the top left: its symbol's place, its arch, and how that is mirrored. */
export const DOORS = [
  [-42, -25, SIDE_ARCH, "1 1"],
  [42, -25, SIDE_ARCH, "-1 1"],
  [76, 0, END_ARCH, "-1 1"],
  [42, 25, SIDE_ARCH, "-1 -1"],
  [-42, 25, SIDE_ARCH, "1 -1"],
  [-76, 0, END_ARCH, "1 1"],
];
const STONES = [
  { face: "#f0a640", line: "#a85a14", rim: "#ffe0a0", back: "#c46a1c" },
  { face: "#62cbd6", line: "#1f7686", rim: "#d6fbff", back: "#23879a" },
];

/** @param {string} fill */
const slab = (fill) =>
  `<rect x="-98.5" y="-48.5" width="197" height="97" rx="10" fill="${fill}" stroke="${INK}" stroke-width="3"/>`;

/**
 * @param {string[]} names The six symbols.
 * @param {Map<string, Sign>} signs
 * @param {number} team
 * @param {number} angle Degrees clockwise.
 * @param {number} [seenAt] How far the card's surroundings are turned. Symbols stay upright.
 */
export function cardFace(names, signs, team, angle, seenAt = 0) {
  const { face, line, rim } = STONES[team];
  const arches = DOORS.map(
    ([, , arch, mirror], door) =>
      `<path data-door="${door}" transform="scale(${mirror})" d="${arch}" fill="${signs.get(names[door])?.ground}"/>`,
  );
  const symbols = DOORS.map(
    ([x, y], door) =>
      `<g class="idol-symbol" data-door="${door}" transform="translate(${x} ${y}) rotate(${-angle - seenAt}) scale(1.12)">${signs.get(names[door])?.shape}</g>`,
  );
  return shapes(
    `${slab(face)}<g stroke="${line}" stroke-width="2">
    <path d="M0-15 13 0 0 15-13 0ZM-7-38H7V-26H-7ZM-7 38H7V26H-7Z" fill="${rim}"/>${arches.join("")}</g>
    <g stroke="${INK}" stroke-width="1.8">${symbols.join("")}</g>`,
    { transform: `rotate(${angle})`, "stroke-linejoin": "round", "stroke-linecap": "round" },
  );
}

/** @param {number} team */
export function cardBack(team) {
  const { back, rim } = STONES[team];
  return shapes(`${slab(back)}
    <g fill="none" stroke="${rim}" stroke-width="4" stroke-linejoin="round" stroke-linecap="round">
    <path d="M-36 28V16H-26V4H-16V-8H-9V-26H9V-8H16V4H26V16H36V28ZM-6 28V12H6V28"/>
    <path d="M-82 14V-14H-54V14H-72V-4H-64M82 14V-14H54V14H72V-4H64" opacity=".6"/></g>`);
}

/**
 * A card in a square picture of its own, in which it fits whichever way it is turned.
 * @param {SVGGElement} card
 * @param {string} [className]
 */
export function framed(card, className = "") {
  return s("svg", { viewBox: "-101 -101 202 202", "aria-hidden": "true", class: className }, card);
}
