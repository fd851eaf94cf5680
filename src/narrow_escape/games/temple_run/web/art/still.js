/** Scenery that never changes within itself. */

import { picture } from "../../../../web/toolkit/dom.js";

/**
 * Our own SVG markup as the address of an image. A browser goes through every shape of inline SVG
 * on each frame in which something moves over it, but takes an image in one step.
 * @param {{ x: number, y: number, width: number, height: number }} box
 * @param {string} markup
 */
export function still({ x, y, width, height }, markup) {
  const drawing = picture(`${x} ${y} ${width} ${height}`, markup, { width, height });
  const file = new XMLSerializer().serializeToString(drawing);
  return `data:image/svg+xml,${encodeURIComponent(file)}`;
}
