/** The race's world: a walled court in the look's country, with the idol's shrine at its far end. */

import { s } from "../../../../web/toolkit/dom.js";
import { scatter } from "../../../../web/toolkit/random.js";
import { at, still } from "../../../../web/toolkit/svg.js";
import { glow, wash } from "../challenges/scenery/light.js";
import { CLASSIC } from "../looks/classic.js";
import { CELL } from "./cards.js";
import { LINE } from "./pen.js";

/** @import { Area, Look } from "../types.js" */

/** How far the country reaches beyond the table: enough for the widest screen. */
const BEYOND = 2400;

/** An area of cells as a rectangle in the board's picture, where y grows downward. @param {Area} area */
function rectangle({ x, y }, grown = 0) {
  return {
    x: (x[0] - 0.5) * CELL - grown,
    y: -(y[1] + 0.5) * CELL - grown,
    width: (x[1] - x[0] + 1) * CELL + 2 * grown,
    height: (y[1] - y[0] + 1) * CELL + 2 * grown,
  };
}

/** @param {Area} area @param {number} grown @param {string} paint */
function slab(area, grown, paint) {
  const { x, y, width, height } = rectangle(area, grown);
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="14" ${paint}/>`;
}

/** @typedef {(x: number, y: number, scale: number, markup: string) => string} Stand */

/** The country, and the wall round the court. @param {Area} table @param {number} seenAt @param {Look} look */
function banks(table, seenAt, { earth, country, wall: [mortar, stone] }) {
  return `<pattern id="country" width="330" height="300" patternUnits="userSpaceOnUse" patternTransform="rotate(${-seenAt})">
      <path d="M0 0H330V300H0Z" fill="${earth}"/>${country}</pattern>
    ${slab(table, BEYOND, 'fill="url(#country)"')}${slab(table, 62, `fill="${mortar}" ${LINE}`)}
    ${slab(table, 31, `fill="none" stroke="${stone}" stroke-width="50" stroke-dasharray="92 8"`)}`;
}

/** Brighter toward the shrine, over flagstones that show the grid. @param {Area} table @param {Area} chamber @param {Stand} stand @param {Look} look */
function court(table, chamber, stand, look) {
  const goal = rectangle(chamber);
  const { x, y, width, height } = rectangle(table);
  const rows = Math.round(height / 70);
  return `${wash("court", y, y + height, look.court)}
    <pattern id="flags" x="50" y="50" width="100" height="100" patternUnits="userSpaceOnUse">
      <rect x="4" y="4" width="92" height="92" rx="16" fill="#fff" opacity=".07"/></pattern>
    ${slab(table, 0, `fill="url(#court)" ${LINE}`)}${slab(table, 0, 'fill="url(#flags)"')}
    ${glow(goal.x + goal.width / 2, goal.y + goal.height / 2, width / 2, 700, look.light, 0.9)}
    ${slab(table, -12, `fill="none" stroke="${look.light}" stroke-width="14" opacity=".25"`)}
    ${scatter(2 * rows, (next) => stand(x + 60 + next() * (width - 120), y + next() * height, 1, look.grain))}
    ${scatter(rows, (next, index) => {
      const fromBank = width * (0.07 + 0.22 * next());
      const thing = look.strewn[Math.floor(next() * look.strewn.length)];
      const across = x + (index % 2 ? fromBank : width - fromBank);
      return stand(across, y + ((index + 0.5) * height) / rows, 0.8 + next() * 0.3, thing);
    })}`;
}

/** Guardians, lamps and beasts, down both sides. @param {Area} table @param {Stand} stand @param {Look} look */
function onlookers(table, stand, { growth, guardian, lamp, beast }) {
  const { x, width } = rectangle(table);
  let markup = "";
  for (let row = table.y[0] + 1, turn = 0; row < table.y[1]; row += 2, turn++) {
    [-1, 1].forEach((side, index) => {
      const [bank, y] = [x + index * width, -row * CELL];
      markup += stand(bank + side * 75, y + 100, 0.8, growth);
      markup += stand(bank + side * 42, y, 1, turn % 2 ? guardian : lamp);
      if (turn % 4 === 1 + 2 * index) markup += stand(bank - side * 170, y, 0.9, beast);
    });
  }
  return markup;
}

/** Steps of gold that cover exactly the chamber's cells. @param {Area} chamber @param {Stand} stand @param {Look} look */
function shrine(chamber, stand, { lamp }) {
  const { x, y, width, height } = rectangle(chamber);
  const size = Math.min(width, height);
  const steps = ["#f5b92b", "#ffdc6b", "#a82a5c"].map((fill, step) =>
    slab(chamber, -size * 0.085 * step, `fill="${fill}" ${LINE}`),
  );
  const corners = [0.1, 0.9].flatMap((across) =>
    [0.1, 0.9].map((down) => stand(x + across * width, y + down * height, size / 480, lamp)),
  );
  return `${slab(chamber, 14, 'fill="#fff" opacity=".55"')}${steps.join("")}
    ${slab(chamber, -size * 0.045, 'fill="none" stroke="#a85a14" stroke-width="10" stroke-dasharray="18 14"')}
    ${slab(chamber, -size * 0.22, `fill="#5b1f5e"`)}${corners.join("")}`;
}

/** From the start card to the chamber, which may be out of sight and off to one side. @param {Area} chamber */
function arrows(chamber) {
  const drift = ((chamber.x[0] + chamber.x[1]) / 2 - 0.5) / chamber.y[0];
  const angle = (Math.atan(drift) * 180) / Math.PI;
  let markup = "";
  for (let y = 2; y < chamber.y[0]; y += 2) {
    markup += at((0.5 + drift * y) * CELL, -y * CELL, 1, '<path d="M-36 16l36-32 36 32"/>', angle);
  }
  return markup;
}

/**
 * A team's side of the table, as one image.
 * @param {Area} table
 * @param {Area} chamber
 * @param {number} seenAt How far the board is turned; whatever stands on it stays upright.
 * @param {Look} [look]
 */
export function floor(table, chamber, seenAt, look = CLASSIC) {
  /** @type {Stand} */
  const stand = (x, y, scale, markup) => at(x, y, scale, markup, -seenAt);
  const seam = -((chamber.y[0] + chamber.y[1]) / 2) * CELL;
  /** @type {Stand} Turned floors meet across the chamber, and would cut in half what stood there. */
  const standClear = (x, y, ...rest) =>
    seenAt && Math.abs(y - seam) < CELL ? "" : stand(x, y, ...rest);
  const box = rectangle(table, BEYOND);
  const markup = `${banks(table, seenAt, look)}${court(table, chamber, standClear, look)}
    <g fill="none" stroke="#ffe98a" opacity=".5" stroke-width="14" stroke-linecap="round" stroke-linejoin="round">${arrows(chamber)}</g>
    ${onlookers(table, standClear, look)}${stand(CELL / 2, 1.3 * CELL, 0.8, at(0, seenAt ? 50 : 14, 1, look.vehicle))}${shrine(chamber, stand, look)}`;
  return s("image", { ...box, href: still(box, markup) });
}

/** @param {string} markup */
const strip = (markup) => `url("${still({ x: 0, y: 0, width: 600, height: 100 }, markup)}")`;

/** The properties from which the style sheets draw what lies round the floor. @param {Look} look */
export const scenery = (look) => ({
  "--earth": look.earth,
  "--heavens": look.sky.join(),
  "--disc": look.sun[0],
  "--corona": look.sun[1],
  "--skyline": strip(look.skyline),
  "--canopy": strip(look.canopy),
  "--shore": strip(look.shore),
});
