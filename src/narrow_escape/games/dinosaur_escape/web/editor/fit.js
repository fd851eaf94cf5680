/** Laying the valley out so that a finger can pick any one space, or any one fern. */

import { distance, layOut } from "../layout.js";

/** @import { Box, Layout } from "../layout.js" */

export const FINGER = 44;
/** The shapes to try when the stage's own is too tight. The stage scrolls down. */
const TALLER = [1.3, 0.99, 0.85, 0.72, 0.62, 0.52, 0.44, 0.36, 0.28];
const WIDEST = 2.2;
/** Room for a dinosaur that stands on the highest space. */
const HEADROOM = 80;

/** @param {import("../layout.js").Point[]} spots */
const leastApart = (spots) =>
  Math.min(...spots.flatMap((a, index) => spots.slice(index + 1).map((b) => distance(a, b))));

/**
 * @param {Box} box
 * @param {"spaces" | "ferns"} tapped
 * @param {number} width In pixels.
 * @param {number} height
 * @returns {{ layout: Layout, scale: number, cut: number }} With the pixels for each unit of the
 *   layout, and the units of sky that are left out to spare some scrolling.
 */
export function fitValley(box, tapped, width, height) {
  // The game turns the loop to put the mountains at the top. Here it would turn under the brush.
  const top = (box.path.length + 1) / 2;
  const own = Math.min(WIDEST, width / height);
  let layout = layOut(box, own, top);
  for (const aspect of TALLER.filter((taller) => taller < own)) {
    if ((leastApart(layout[tapped]) * width) / layout.width >= FINGER) break;
    layout = layOut(box, aspect, top);
  }
  const scale = width / layout.width;
  const sky = layout.loop.y - layout.loop.ry - HEADROOM;
  return { layout, scale, cut: Math.max(0, Math.min(sky, layout.height - height / scale)) };
}
