/** What the race's scenery is drawn with. */

import { at } from "../../../../web/toolkit/svg.js";
import { INK } from "./things.js";

export const LINE = `stroke="${INK}" stroke-width="4" stroke-linejoin="round" stroke-linecap="round"`;

/** @param {string[]} parts */
export const inked = (...parts) => `<g ${LINE}>${parts.join("")}</g>`;

/** @param {string} fill @param {string} d */
export const shape = (fill, d) => `<path d="${d}" fill="${fill}"/>`;

/** @param {string} colour @param {number} width @param {string} d */
export const line = (colour, width, d) =>
  `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`;

/** One drawing at many places, each an x, a y and a scale. @type {(art: string, ...places: number[][]) => string} */
export const row = (art, ...places) => places.map(([x, y, scale]) => at(x, y, scale, art)).join("");
