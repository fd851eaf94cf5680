/** What is drawn over a scene for the player to read: figures, sights and counters. */

import { s, set, shapes } from "../../../../../web/toolkit/dom.js";
import { INK } from "./props.js";

/** Outlined figures, such as a stopwatch's. @param {number} size */
export function figures(size, fill = "#fff3cf") {
  return s("text", {
    fill,
    stroke: INK,
    "stroke-width": size / 6,
    "stroke-linejoin": "round",
    "paint-order": "stroke",
    "font-size": size,
    "font-weight": 800,
    "text-anchor": "middle",
  });
}

/** The sights with which the keyboard aims. @param {number} radius */
export function sights(radius) {
  const dash = (radius * Math.PI) / 4;
  const ring = `r="${radius}" fill="none" stroke-linecap="round" stroke-dasharray="${dash}"`;
  return shapes(
    `<circle ${ring} stroke="${INK}" stroke-width="15"/><circle ${ring} stroke="#fff" stroke-width="8"/>`,
    { opacity: 0 },
  );
}

/** Dims the first few of a row of counters. @param {SVGElement[]} marks @param {number} used */
export function crossOff(marks, used) {
  for (const [at, mark] of marks.entries()) set(mark, { opacity: at < used ? 0.2 : 1 });
}
