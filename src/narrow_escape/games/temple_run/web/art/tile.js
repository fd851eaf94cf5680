/** A tile is a stone causeway that climbs across the screen, with a ladder to the next. */

import { s } from "../../../../web/toolkit/dom.js";
import { seededApart } from "../../../../web/toolkit/random.js";
import { at, mirrored, still } from "../../../../web/toolkit/svg.js";
import { ROW } from "../course.js";
import { fronds, repeat } from "./backdrop.js";
import { ICONS, INK, LINE } from "./icons.js";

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
const WALLS = ["#8d7a6b", "#6f8577", "#95705f", "#74799a", "#8a8560"];

export const TORCH = `<circle cy="-84" r="34" fill="#ffcf6b" opacity=".2"/><g ${LINE} stroke-opacity=".8">
  <path d="M-3 0V-58H3V0Z" fill="#6b4226"/><path d="M-12-68H12L7-55H-7Z" fill="#8d7a6b"/></g>
  <path d="M-8-70Q-16-86 1-104 2-92 9-86 13-77 8-70Z" fill="#ffb52e"/><path d="M-3-70Q-7-79 1-87 7-77 3-70Z" fill="#fff6c9"/>`;
const FERN = fronds([-25, -60, -120, -155], "#1f8a5b") + fronds([-45, -85, -135], "#3dbb6e");

export const TEMPLE = `<g ${LINE}>
  <path d="M-74 0-64-112H64L74 0Z" fill="#9c8770"/><path d="M-76-110V-132H-52V-150H52V-132H76V-110Z" fill="#b59f82"/>
  <path d="M-42 0V-70L-24-96H24L42-70V0Z" fill="#2b1230"/>
  ${mirrored(`<path d="M12-138 36-143 31-126 14-127Z" fill="#ff6b3d" stroke-width="3"/><path d="M10-96 18-78 24-96Z" fill="#fff3d6" stroke-width="3"/><path d="M46-30H70M46-62H66" stroke-width="3"/>`)}
  <path d="M-76-130Q-60-140-50-130-52-108-60-112-62-84-70-98-78-104-76-130Z" fill="#3dbb6e" stroke-width="3"/></g>`;

/**
 * @param {number} height
 */
function ladder(height) {
  const rungs = repeat(Math.floor(height / 24), (n) => `M-20 ${-14 - n * 24}h40`);
  const path = `M-20 0V${-height}M20 0V${-height}${rungs}`;
  return `<g fill="none" stroke-linecap="round"><path d="${path}" stroke="${INK}" stroke-width="11"/><path d="${path}" stroke="#c98d4b" stroke-width="5"/></g>`;
}

/**
 * The wall under one space, with its moss and creepers.
 * @param {string} colour
 * @param {() => number} random
 */
function wall(colour, random) {
  const depth = 58 + Math.round(random() * 14);
  const drop = 34 + Math.round(random() * 26);
  const leaves = repeat(3, (n) => {
    const side = n % 2 ? -1 : 1;
    return `<path d="M0 ${drop - n * 13}q${side * 12}-10 ${side * 17} 3q${side * -9} 7 ${side * -17}-3" fill="#4fc978"/>`;
  });
  const creeper = `<path d="M0 0Q-5 ${drop / 2} 0 ${drop}" fill="none" stroke="#2c9a5c" stroke-width="4"/>${leaves}`;
  return `<path d="M-50 0H50V${depth - 10}L38 ${depth}H-36L-50 ${depth - 8}Z" fill="${colour}" ${LINE}/>
    <path d="M-48 28H48V42H-48Z" fill="${INK}" opacity=".25"/>
    <path d="M-30 54v-8h14v6h-6M8 54v-8h14v6h-6" fill="none" stroke="${INK}" stroke-width="3" opacity=".35"/>
    ${random() < 0.45 ? at(random() < 0.5 ? 30 : -32, 30, 1, creeper) : ""}`;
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
 */
function tileArt(course, tile) {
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
    if (tile === 0 && index === 0) return at(8, -10, 1, TEMPLE);
    const [roll, x] = [random(), 50 * course.direction(tile)];
    if (index % 4 === 2) return at(x, -12, 0.85, TORCH);
    return roll < 0.6 ? at(x, -14, 0.3 + roll / 4, FERN) : "";
  });
  return (
    behind +
    each(() => wall(WALLS[tile % WALLS.length], random)) +
    each((index) => slab(course.mark(first + index), course.direction(tile)))
  );
}

/**
 * @param {import("../course.js").Course} course
 * @param {number} tile
 */
export function tileImage(course, tile) {
  const box = { x: -course.width / 2, y: TOP, width: course.width, height: BOTTOM - TOP };
  return s("image", { ...box, href: still(box, tileArt(course, tile)) });
}
