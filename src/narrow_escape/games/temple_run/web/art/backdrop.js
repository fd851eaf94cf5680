/** What the looks' backdrops are drawn with. A backdrop is 1600 by 1000. */

import { scatter } from "../../../../web/toolkit/random.js";

/**
 * @param {number} count
 * @param {(index: number) => string} draw
 */
export function repeat(count, draw) {
  return Array.from({ length: count }, (_, index) => draw(index)).join("");
}

/**
 * A line of treetops.
 * @param {number} y
 * @param {number} size
 * @param {string} colour
 */
export function canopy(y, size, colour) {
  const crowns = scatter(Math.ceil(1600 / size) + 1, (next, n) => {
    const radius = Math.round(size * (0.6 + next() * 0.4));
    return `<circle cx="${n * size}" cy="${Math.round(y + next() * size * 0.7)}" r="${radius}"/>`;
  });
  return `<g fill="${colour}">${crowns}<path d="M0 ${y + size / 2}H1600V1000H0Z"/></g>`;
}

/**
 * @param {number[]} angles
 * @param {string} colour
 */
export function fronds(angles, colour) {
  const frond = "M0 0Q50-52 130-8L108-12 104 2 88-13 80 3 66-12 56 4 44-9 32 4Z";
  return angles
    .map((angle) => {
      const turn = angle < -90 ? `scale(-1 1) rotate(${-180 - angle})` : `rotate(${angle})`;
      return `<path d="${frond}" fill="${colour}" transform="${turn}"/>`;
    })
    .join("");
}

/** @param {string} colour */
export function palm(colour) {
  const crown = fronds([35, 0, -40, -75, -115, -150, -185, -220], colour);
  return `<path d="M-6 0Q-30 140-14 320H10Q-14 140 6 0Z" fill="${colour}"/>${crown}`;
}

/** @param {string[]} colours From the top down to the horizon. */
export const sky = (...colours) =>
  `<linearGradient id="tr-sky" x2="0" y2=".52">${repeat(colours.length, (n) => `<stop offset="${n / (colours.length - 1)}" stop-color="${colours[n]}"/>`)}</linearGradient>
  <path d="M0 0H1600V1000H0Z" fill="url(#tr-sky)"/>`;

/** The sun or the moon, in its haze. @param {number} radius @param {string} colour */
export const orb = (radius, colour) =>
  `<g fill="${colour}"><circle r="${radius * 1.9}" opacity=".14"/><circle r="${radius * 1.4}" opacity=".22"/><circle r="${radius}"/></g>`;

/** @param {string} fill @param {string} d */
export const shape = (fill, d) => `<path d="${d}" fill="${fill}"/>`;

/** @param {string} colour @param {number} width @param {string} d */
export const line = (colour, width, d) =>
  `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`;

/**
 * Scenery by the path has a coloured outline, so that nobody takes it for something to pick up.
 * @param {string} colour
 * @param {string} markup
 */
export const edged = (colour, markup) =>
  `<g stroke="${colour}" stroke-width="2.5" stroke-linejoin="round">${markup}</g>`;
