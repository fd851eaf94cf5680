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
