/** Art is SVG markup as text, and these arrange it. Never put users' text into it. */

import { picture, set } from "./dom.js";

/** @type {(x: number, y: number, scale: number, markup: string, degrees?: number) => string} */
export const at = (x, y, scale, markup, degrees = 0) =>
  `<g transform="translate(${x} ${y}) rotate(${degrees}) scale(${scale})">${markup}</g>`;

/**
 * Facing the other way.
 * @param {string} markup
 * @param {number} [axis] The x of the upright line that it turns about.
 */
export const flipped = (markup, axis = 0) =>
  `<g transform="matrix(-1 0 0 1 ${2 * axis} 0)">${markup}</g>`;

/** One half of a drawing, with its other half. @type {typeof flipped} */
export const mirrored = (half, axis = 0) => half + flipped(half, axis);

/**
 * Markup as the address of an image. A browser goes through every shape of inline SVG on each
 * frame in which something moves over it, but takes an image in one step.
 * @param {{ x: number, y: number, width: number, height: number }} box
 * @param {string} markup
 */
export function still({ x, y, width, height }, markup) {
  const drawing = picture(`${x} ${y} ${width} ${height}`, markup, { width, height });
  const file = new XMLSerializer().serializeToString(drawing);
  return `data:image/svg+xml,${encodeURIComponent(file)}`;
}

/**
 * Moves an element that is already drawn, as `at` places markup.
 * @template {SVGElement} E
 * @param {E} node
 * @param {number} x
 * @param {number} y
 */
export function put(node, x, y, scale = 1, degrees = 0) {
  return set(node, { transform: `translate(${x} ${y}) rotate(${degrees}) scale(${scale})` });
}

/**
 * Flagstones that run away from the viewer, for a world's `ground`.
 * @param {string} joint The colour between them.
 * @param {string[]} shades
 */
export function paving(joint, shades) {
  const ranks = [0, 24, 56, 98, 152, 220, 302, 400];
  const corner = (/** @type {number} */ column, /** @type {number} */ y) =>
    `${Math.round(800 + column * (100 + y * 0.62))} ${y}`;
  const stones = ranks.slice(1).flatMap((near, rank) =>
    Array.from({ length: 16 }, (_, index) => {
      const [left, right, far] = [index - 8, index - 7, ranks[rank]];
      const d = `M${corner(left, far)} ${corner(right, far)} ${corner(right, near)} ${corner(left, near)}Z`;
      return `<path d="${d}" fill="${shades[(index + rank) % shades.length]}"/>`;
    }),
  );
  return `<g stroke="${joint}" stroke-width="4">${stones.join("")}</g>`;
}
