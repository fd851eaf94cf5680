/** A tile is a stone causeway that climbs across the screen, with a ladder to the next. */

import { s } from "../../../../web/toolkit/dom.js";
import { seededApart } from "../../../../web/toolkit/random.js";
import { at, still } from "../../../../web/toolkit/svg.js";
import { ROW } from "../course.js";
import { CLASSIC } from "../looks/classic.js";
import { repeat } from "./backdrop.js";
import { ICONS, INK, LINE } from "./icons.js";

/** @import { Look } from "../types.js" */

/** @type {Record<string, { top: string, edge: string, icon?: keyof typeof ICONS }>} */
const SLABS = {
  ".": { top: "#f3dca6", edge: "#c79f62" },
  X: { top: "#f0483a", edge: "#a81f2b", icon: "obstacle" },
  R: { top: "#6fd0ff", edge: "#2381cf", icon: "resurrect" },
  B: { top: "#ffe23d", edge: "#e39b00", icon: "boost" },
  M: { top: "#cf8cff", edge: "#8338c4", icon: "magnet" },
};
/** How far a tile reaches from its middle: up to the longest ladder, and down to the creepers. */
const [TOP, BOTTOM] = [-190, 115];

/**
 * @param {number} height
 */
function ladder(height) {
  const rungs = repeat(Math.floor(height / 24), (n) => `M-20 ${-14 - n * 24}h40`);
  const path = `M-20 0V${-height}M20 0V${-height}${rungs}`;
  return `<g fill="none" stroke-linecap="round"><path d="${path}" stroke="${INK}" stroke-width="11"/><path d="${path}" stroke="#c98d4b" stroke-width="5"/></g>`;
}

/**
 * The wall under one space, with what is carved on it and hangs from it.
 * @param {Look} look
 * @param {string} colour
 * @param {() => number} random
 */
function wall(look, colour, random) {
  const depth = 58 + Math.round(random() * 14);
  const drop = 34 + Math.round(random() * 26);
  return `<path d="M-50 0H50V${depth - 10}L38 ${depth}H-36L-50 ${depth - 8}Z" fill="${colour}" ${LINE}/>
    <path d="M-48 28H48V42H-48Z" fill="${INK}" opacity=".25"/>
    ${look.carving}
    ${random() < 0.45 ? at(random() < 0.5 ? 30 : -32, 30, 1, look.hanging(drop)) : ""}`;
}

/**
 * @param {string} mark
 * @param {number} direction 1 for a path that runs to the right, or -1.
 */
export function slab(mark, direction) {
  const { top, edge, icon } = SLABS[mark];
  const arrow = `<path d="M${-7 * direction}-11 ${8 * direction}-2 ${-7 * direction} 7" fill="none" stroke="${edge}" stroke-width="6" stroke-linecap="round" stroke-linejoin="round"/>`;
  return `<rect x="-47" y="-18" width="94" height="50" rx="12" fill="${edge}" ${LINE}/>
    <rect x="-47" y="-24" width="94" height="43" rx="12" fill="${top}" ${LINE}/>
    <path d="M-36-16H-14" stroke="#fff" stroke-width="4" stroke-linecap="round" opacity=".6"/>
    ${icon ? at(0, -30, 0.8, ICONS[icon]) : arrow}`;
}

/**
 * One tile, about its own middle.
 * @param {import("../course.js").Course} course
 * @param {number} tile
 * @param {Look} [look]
 */
export function tileArt(course, tile, look = CLASSIC) {
  const first = course.firstSpace(tile);
  const count = course.firstSpace(tile + 1) - first;
  const random = seededApart(tile % course.sides.length);
  /** @param {(index: number) => string} draw */
  const each = (draw) =>
    repeat(count, (index) => {
      const { x, y } = course.place(first + index);
      return at(x, y + tile * ROW, 1, draw(index));
    });
  const end = course.place(first + count - 1);
  const next = course.place(first + count);
  const lean = (Math.atan2(end.x - next.x, end.y - next.y) * -180) / Math.PI;
  const climb = Math.hypot(end.x - next.x, end.y - next.y) - 40;
  const behind = each((index) => {
    if (index === count - 1) return `<g transform="rotate(${lean})">${ladder(climb)}</g>`;
    if (tile === 0 && index === 0) return at(8, -10, 1, look.temple);
    const [roll, x] = [random(), 50 * course.direction(tile)];
    if (index % 4 === 2) return at(x, -12, 0.85, look.post);
    const growth = look.growths[(tile + index) % look.growths.length];
    return roll < 0.6 ? at(x, -14, 0.75 + roll * 0.625, growth) : "";
  });
  return (
    behind +
    each(() => wall(look, look.walls[tile % look.walls.length], random)) +
    each((index) => slab(course.mark(first + index), course.direction(tile)))
  );
}

/**
 * @param {import("../course.js").Course} course
 * @param {number} tile
 * @param {Look} [look]
 */
export function tileImage(course, tile, look = CLASSIC) {
  const box = { x: -course.width / 2, y: TOP, width: course.width, height: BOTTOM - TOP };
  return s("image", { ...box, href: still(box, tileArt(course, tile, look)) });
}
