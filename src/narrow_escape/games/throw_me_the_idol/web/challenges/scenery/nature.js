/** Markup for rock, leaves, masonry and light, which several scenes share. */

import { INK } from "../art.js";
import { scatter } from "./motion.js";

/** Covers all that a screen of any shape can show. */
export const BLEED = `x="-1000" y="-500" width="3000" height="2000"`;
export const OUTLINE = `stroke="${INK}" stroke-width="6" stroke-linejoin="round" stroke-linecap="round"`;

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

/**
 * A pattern of staggered blocks in three shades.
 * @type {(id: string, wide: number, tall: number, joint: string, shades: string[]) => string}
 */
export function masonry(id, wide, tall, joint, shades) {
  const blocks = scatter(16, (_, index) => {
    const [column, row] = [index % 4, Math.floor(index / 4)];
    const [x, y] = [(column - (row % 2) / 2) * wide + 3, row * tall + 3];
    const crack =
      index % 7 === 2
        ? `<path d="M${x + 24} ${y}l10 20l-9 12l12 14" fill="none" stroke="${joint}" stroke-width="3"/>`
        : "";
    return `<rect x="${x}" y="${y}" width="${wide - 6}" height="${tall - 6}" rx="9" fill="${shades[(column + row * 2) % 3]}"/>
      <path d="M${x + 9} ${y + 5}h${wide - 24}" stroke="#fff" stroke-width="4" opacity=".1"/>${crack}`;
  });
  return `<pattern id="${id}" width="${3 * wide}" height="${4 * tall}" patternUnits="userSpaceOnUse">
    <rect width="${3 * wide}" height="${4 * tall}" fill="${joint}"/>${blocks}</pattern>`;
}

/**
 * A row of points of rock, right across, that hang from `y` or, if `length` is negative, rise.
 * @type {(count: number, y: number, length: number) => string}
 */
export function crags(count, y, length) {
  const step = 3000 / count;
  const points = scatter(count, (next) => {
    const long = Math.round(length * (0.25 + 0.75 * next()));
    return `q${step * 0.3} ${long * 0.25} ${step / 2} ${long}q${step * 0.2} ${-long * 0.8} ${step / 2} ${-long}`;
  });
  return `M-1020 ${y}${points}V${length > 0 ? -520 : 1520}H-1020Z`;
}

/** @type {(x: number, y: number, length: number) => string} */
export function vine(x, y, length) {
  const leaves = scatter(Math.floor(length / 34), (next, index) => {
    const turn = (index % 2 ? 30 : 150) + next() * 30 - 15;
    return `<path transform="translate(${x} ${y + 30 + index * 34}) rotate(${turn})" d="M0 0Q18-17 42 0Q18 17 0 0Z" fill="${index % 3 ? "#4c9a4a" : "#7cc255"}"/>`;
  });
  return `<g stroke="#1d4029" stroke-width="3" stroke-linejoin="round">
    <path d="M${x} ${y}q12 ${length / 4} 0 ${length / 2}t0 ${length / 2}" fill="none" stroke-width="7"/>${leaves}</g>`;
}

/** @type {(x: number, y: number, size?: number) => string} */
export function fern(x, y, size = 1) {
  const fronds = [-68, 66, -36, 34, -2].map(
    (turn, index) =>
      `<path transform="rotate(${turn})" d="M0 0Q-24-50 0-104Q24-50 0 0ZV-70" fill="${["#2f7d46", "#4c9a4a", "#7cc255"][index >> 1]}"/>`,
  );
  return `<g transform="translate(${x} ${y}) scale(${size})" stroke="#1d4029" stroke-width="4" stroke-linejoin="round">${fronds.join("")}</g>`;
}

/**
 * Cracks and ledges on a face of rock.
 * @type {(left: number, right: number, top: number, colour: string) => string}
 */
export const strata = (left, right, top, colour) =>
  `<path fill="none" stroke="${colour}" stroke-width="7" stroke-linecap="round" stroke-linejoin="round" d="${scatter(
    Math.round((right - left) / 16),
    (next) =>
      `M${Math.round(left + next() * (right - left - 90))} ${Math.round(top + next() * 720)}l34 8l${Math.round(20 + next() * 36)}-6`,
  )}"/>`;

/**
 * A bowl of fire, seen from above.
 * @type {(x: number, y: number) => string}
 */
export const brazier = (x, y) =>
  `${glow(x, y, 230, 230, "#ffb347", 0.55)}<g transform="translate(${x} ${y})">
  <path d="M-17-42H17L42-17V17L17 42H-17L-42 17V-17Z" fill="#a8742f" ${OUTLINE}/><circle r="29" fill="#4a1d12"/>
  <path d="M0 24Q-28 22-22-6Q-14 0-13-14Q-10-34 6-50Q4-28 16-18Q34 16 0 24Z" fill="#ff7a1f"/>
  <path d="M0 20Q-16 16-9 0Q-2-6 2-20Q20 12 0 20Z" fill="#ffe27a"/></g>`;
