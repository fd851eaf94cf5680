/** Light and darkness. */

import { shapes } from "../../../../../web/toolkit/dom.js";

const NIGHT = "#0b0a1c";
/** Covers all that a screen of any shape can show. */
export const BLEED = `x="-1000" y="-500" width="3000" height="2000"`;

let gradients = 0;

/**
 * A gradient down the field, with evenly spaced colours.
 * @type {(id: string, top: number, bottom: number, colours: string[]) => string}
 */
export const wash = (id, top, bottom, colours) =>
  `<linearGradient id="${id}" gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="${top}" y2="${bottom}">
  ${colours.map((colour, index) => `<stop offset="${index / (colours.length - 1)}" stop-color="${colour}"/>`).join("")}
  </linearGradient>`;

/**
 * A soft pool of light.
 * @type {(x: number, y: number, wide: number, tall: number, colour: string, strength?: number) => string}
 */
export function glow(x, y, wide, tall, colour, strength = 0.6) {
  const id = `scenery-glow-${colour.slice(1)}`;
  return `<radialGradient id="${id}"><stop stop-color="${colour}"/>
    <stop offset=".45" stop-color="${colour}" stop-opacity=".4"/>
    <stop offset="1" stop-color="${colour}" stop-opacity="0"/></radialGradient>
    <ellipse cx="${x}" cy="${y}" rx="${wide}" ry="${tall}" fill="url(#${id})" opacity="${strength}"/>`;
}

/** Darkens the edges of a wide or tall screen, to keep the eye on the field. */
export const VIGNETTE = `<radialGradient id="scenery-vignette" gradientUnits="userSpaceOnUse" cx="500" cy="500" r="1250">
  <stop offset=".36" stop-color="#0d0614" stop-opacity="0"/><stop offset="1" stop-color="#0d0614" stop-opacity=".85"/>
  </radialGradient><rect ${BLEED} fill="url(#scenery-vignette)"/>`;

/** A round `glow` at 0, 0, to move about. @param {string} colour @param {number} radius */
export function halo(colour, radius, strength = 0.8) {
  return shapes(glow(0, 0, radius, radius, colour, strength));
}

/** Darkness everywhere but round 0, 0. @param {number} radius @param {number} depth */
export function darkness(radius, depth, clear = 0.65) {
  const id = `scenery-dark-${gradients++}`;
  return shapes(`<radialGradient id="${id}" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="${radius}">
    <stop offset="${clear}" stop-color="${NIGHT}" stop-opacity="0"/><stop offset="1" stop-color="${NIGHT}" stop-opacity="${depth}"/>
    </radialGradient><rect x="-2000" y="-1500" width="4000" height="3000" fill="url(#${id})"/>`);
}
