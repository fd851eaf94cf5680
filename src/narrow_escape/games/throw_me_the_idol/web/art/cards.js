/** Temple cards. One is 200 by 100 with its centre on the origin, before it is turned. */

import { s, shapes } from "../../../../web/toolkit/dom.js";

export const CELL = 100;

/** For each doorway, clockwise from the top left: its symbol's place, and the way that it opens. */
const DOORS = [
  [-50, -28, 0],
  [50, -28, 0],
  [78, 0, 90],
  [50, 28, 180],
  [-50, 28, 180],
  [-78, 0, 270],
];
const STONES = [
  { face: "#d9a85f", line: "#a8763a", rim: "#f6d799", back: "#9a5a22" },
  { face: "#9db7b4", line: "#688784", rim: "#d3e6e0", back: "#2f6470" },
];

/** @param {string} fill @param {string} rim */
const slab = (fill, rim) => `
  <rect x="-98.5" y="-48.5" width="197" height="97" rx="9" fill="${fill}" stroke="#24140c" stroke-width="3"/>
  <rect x="-94.5" y="-44.5" width="189" height="89" rx="6" fill="none" stroke="${rim}" stroke-width="2.5"/>`;

/**
 * @param {string[]} symbols The markup of the six symbols.
 * @param {number} team
 * @param {number} angle Degrees clockwise.
 * @param {number} [seenAt] How far the card's surroundings are turned. Symbols stay upright.
 */
export function cardFace(symbols, team, angle, seenAt = 0) {
  const stone = STONES[team];
  const doors = DOORS.map(
    ([x, y, opens], door) => `<g transform="translate(${x} ${y})">
      <path transform="rotate(${opens})" d="M-20.5-20V0A20.5 20.5 0 0 0 20.5 0V-20Z" fill="#221733" stroke="${stone.rim}" stroke-width="1.5"/>
      <g transform="rotate(${-angle - seenAt}) scale(.95)">${symbols[door]}</g></g>`,
  );
  return shapes(
    `${slab(stone.face, stone.rim)}
    <path d="M-26-26H26M-26 26H26M-8-43V-26M10 26V43M-52 0H-18M18 0H52" stroke="${stone.line}" stroke-width="2.5" stroke-linecap="round"/>
    <path d="M0-17 17 0 0 17-17 0ZM0-7 7 0 0 7-7 0Z" fill="${stone.rim}" stroke="${stone.line}" stroke-width="2.5" stroke-linejoin="round"/>
    ${doors.join("")}
    <rect x="-98" y="-48" width="196" height="96" rx="8" fill="none" stroke="${stone.rim}" stroke-width="2"/>`,
    { transform: `rotate(${angle})` },
  );
}

/** @param {number} team */
export function cardBack(team) {
  const { back, rim } = STONES[team];
  return shapes(`${slab(back, rim)}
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
