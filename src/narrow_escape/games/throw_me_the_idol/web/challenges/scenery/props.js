/** The props. Each is SVG markup centred on 0, 0 and about 100 units across. */

import { shapes } from "../../../../../web/toolkit/dom.js";
import { put } from "../../../../../web/toolkit/svg.js";
import { IDOL as IDOL_IN_SQUARE } from "../../art/things.js";

export const INK = "#24140c";
export const OUTLINE = `stroke="${INK}" stroke-width="6" stroke-linejoin="round" stroke-linecap="round"`;

/** @param {string} markup */
export const inked = (markup) =>
  `<g stroke="${INK}" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">${markup}</g>`;

export const IDOL = `<g transform="scale(1.08) translate(-50 -50)">${IDOL_IN_SQUARE}</g>`;

export const SANDBAG = inked(`
  <path d="M-12-26l-10-19q12-5 22 0q10-5 22 0l-10 19z" fill="#d9b77c"/>
  <path d="M-12-25C-42-8-50 26-38 40q38 14 76 0C50 26 42-8 12-25z" fill="#d2a968"/>
  <path d="M22-10q20 28 8 46q-24 8-50 3q46-4 42-49z" fill="#b3874a" stroke="none"/>
  <path d="M-8-16q-9 8-12 19M5-16q3 6 3 12" fill="none" stroke="#8a6434"/>
  <path d="M-25 15l18-3 3 16-18 3z" fill="#a8703c" stroke-width="2" stroke-dasharray="3 3"/>
  <rect x="-16" y="-29" width="32" height="9" rx="4" fill="#9a3b24"/>
  <path d="M14-24q13-1 16 9" fill="none" stroke="#9a3b24" stroke-width="4"/>`);

const COIL = "M-22 16C-52-14-26-42 4-40C44-37 46 12 10 16C-26 19-30-24 2-26C34-27 30 30 47 38";
export const WHIP = inked(`
  <path d="${COIL}" fill="none" stroke-width="11"/>
  <path d="${COIL}" fill="none" stroke="#b06a2e" stroke-width="6"/>
  <path d="${COIL}" fill="none" stroke="#dc9c58" stroke-width="2" stroke-dasharray="2 6"/>
  <path d="M-27 15l9-7 25 31-9 8z" fill="#6b3a1c"/>
  <path d="M-19 24l8-6M-12 32l8-6" stroke="#f2b528"/>
  <circle cx="4" cy="44" r="6" fill="#f2b528"/>`);

export const ARROW = inked(`
  <rect x="-46" y="-3" width="78" height="6" rx="3" fill="#c98f4e" stroke-width="2"/>
  <path d="M-50-13h17l12 11h-19zM-50 13h17l12-11h-19z" fill="#e2453c" stroke-width="2"/>
  <path d="M50 0L24-12l5 12-5 12z" fill="#cfdbe0" stroke-width="2"/>`);

const LEGS = "M10-6l16-24 14 8M14 0l22-12 12 14M14 6l22 2 9 20M10 12l17 12 3 20";
const LEG = `<path d="${LEGS}" fill="none" stroke-width="9"/>
  <path d="${LEGS}" fill="none" stroke="#7a4a8c" stroke-width="5"/>
  <path d="M26-30h0M36-12h0M36 8h0M27 24h0" stroke="#ff9440" stroke-width="6"/>`;
export const TARANTULA = inked(`${LEG}<g transform="scale(-1 1)">${LEG}</g>
  <ellipse cy="-16" rx="20" ry="22" fill="#5b3470"/>
  <path d="M-11-27q11-7 22 0M-14-17q14-7 28 0" fill="none" stroke="#ff9440"/>
  <ellipse cy="11" rx="19" ry="16" fill="#7a4a8c"/>
  <g stroke-width="1.5" fill="#fff"><circle cx="-7" cy="8" r="6.5"/><circle cx="7" cy="8" r="6.5"/>
  <path d="M-7 20l2 8 3-7zM7 20l-2 8-3-7z"/></g>
  <path d="M-6 9h0M6 9h0" stroke-width="6"/><path d="M-8 19q8 4 16 0" fill="none" stroke-width="2"/>`);

export const BLINDFOLD = inked(`
  <path d="M34-2l16-20q3 13-6 21q9 9 4 25z" fill="#b8322c"/>
  <path d="M-48-12q42-14 84-2v24q-22 10-36 5q-6-7-12 0q-18 5-36-5z" fill="#e2453c"/>
  <path d="M-36-3q9 9 19 0M4-3q9 9 19 0M-32 1l-2 4M-22 1l2 4M8 1l-2 4M19 1l2 4" fill="none" stroke="#ffe6c4" stroke-width="2.5"/>
  <circle cx="37" cy="-2" r="6" fill="#b8322c"/>`);

export const TORCH = inked(`
  <path d="M-7-2h14l-4 52h-6z" fill="#8a5528"/>
  <path d="M0-50q4 14 14 21q9 14-3 24h-22q-12-12-2-26q2 7 6 7q-1-16 7-26z" fill="#ff8a24" stroke="#b8421a" stroke-width="2"/>
  <path d="M1-29q12 14 5 24h-12q-5-10 7-24z" fill="#ffe46b" stroke="none"/>
  <path d="M-14-7h28l-5 14h-18z" fill="#6d6660"/>`);

export const TILE = inked(`
  <rect x="-46" y="-46" width="92" height="92" rx="8" fill="#8b7a5c"/>
  <rect x="-37" y="-37" width="74" height="74" rx="4" fill="#b5a075" stroke-width="2"/>
  <path d="M0-31l8 13 14-4-4 14 13 8-13 8 4 14-14-4-8 13-8-13-14 4 4-14-13-8 13-8-4-14 14 4z" fill="#f2b528" stroke-width="2"/>
  <circle r="10" fill="#2fd0a4" stroke-width="2"/>`);

export const CARD = inked(`
  <rect x="-48" y="-26" width="96" height="52" rx="7" fill="#3f7d62"/>
  <path d="M-48 0h96M-23-26v52M23-26v52" stroke="#e7cf9a" stroke-width="13" stroke-linecap="butt"/>
  <rect x="-48" y="-26" width="96" height="52" rx="7" fill="none"/>
  <path d="M-23-7l6 7-6 7-6-7z" fill="#e2453c" stroke-width="1.5"/>
  <path d="M23-7l7 13h-14z" fill="#f2b528" stroke-width="1.5"/>`);

/**
 * Moves a prop, and gives it a width.
 * @template {SVGElement} E
 * @param {E} group
 * @param {number} x
 * @param {number} y
 */
export function place(group, x, y, size = 100, degrees = 0) {
  return put(group, x, y, size / 100, degrees);
}

/**
 * @param {string} markup
 * @param {number} x
 * @param {number} y
 */
export function prop(markup, x, y, size = 100) {
  return place(shapes(markup), x, y, size);
}

/** The box's props, by the names that cards give them. @type {Record<string, string>} */
export const PROPS = {
  idol: IDOL,
  sandbag: SANDBAG,
  whip: WHIP,
  arrow: ARROW,
  tarantula: TARANTULA,
  blindfold: BLINDFOLD,
  tile: TILE,
  cards: CARD,
};
