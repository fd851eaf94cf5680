/** The race's world: a flooded temple court in the jungle, with the idol's shrine at its far end. */

import { s } from "../../../../web/toolkit/dom.js";
import { scatter } from "../../../../web/toolkit/random.js";
import { at, mirrored, still } from "../../../../web/toolkit/svg.js";
import { glow, wash } from "../challenges/scenery/light.js";
import { fern } from "../challenges/scenery/plants.js";
import { CELL } from "./cards.js";
import { INK, TORCH } from "./things.js";

/** @import { Area } from "../types.js" */

/** How far the jungle reaches beyond the table: enough for the widest screen. */
const JUNGLE = 2400;
const LINE = `stroke="${INK}" stroke-width="4" stroke-linejoin="round" stroke-linecap="round"`;

const PAD = `<ellipse cy="6" rx="40" ry="27" fill="#0a3560" opacity=".35"/>
  <path d="M0 0 30-15A36 24 0 1 0 36 2Z" fill="#4fb858" stroke="#1d6b45" stroke-width="4" stroke-linejoin="round"/>
  <path d="M0 0-22-10M0 0-18 13M0 0 8 16" stroke="#8fdc7a" stroke-width="3" stroke-linecap="round"/>`;
const BLOOM = `<g stroke="#a82f6b" stroke-width="2.5" stroke-linejoin="round">
  ${mirrored(`<path d="M0 0Q-22 4-26-14Q-8-16 0 0Z" fill="#ff8fc4"/><path d="M0 0Q-20-8-15-27Q0-20 0 0Z" fill="#ffb8da"/>`)}
  <path d="M0 0Q-13-16 0-32Q13-16 0 0Z" fill="#fff0f7"/></g>`;
const FISH = `<path d="M-22 0Q0-16 22 0Q0 16-22 0L-34-10V10Z" fill="#9ff3ff" opacity=".3"/>`;
const RIPPLE = `<path d="M-28 0q14-10 28 0t28 0" fill="none" stroke="#c8fbff" stroke-width="4" stroke-linecap="round" opacity=".35"/>`;
const CROCODILE = `<ellipse cy="12" rx="104" ry="17" fill="none" stroke="#c8fbff" stroke-width="4" opacity=".45"/><g ${LINE}>
  <path d="M-92 12l13-22 10 11 13-17 11 14 12-11V12Z" fill="#3f8d3a"/>
  <path d="M-40 14Q-42-16-18-16Q-14-40 4-35Q16-30 16-14L58-12Q66-26 76-14Q88-4 80 14Z" fill="#74c650"/>
  <path d="M8 1H78L70 10 62 2 53 10 44 2 35 10 26 2 17 10Z" fill="#fff" stroke-width="2.5"/>
  <circle cy="-22" r="8" fill="#ffe27a" stroke-width="2.5"/><path d="M2-25v6"/></g>`;
const BOAT = `<ellipse cy="22" rx="96" ry="20" fill="none" stroke="#c8fbff" stroke-width="4" opacity=".45"/><g ${LINE}>
  <path d="M-84-14Q0-34 84-14Q60 30 0 30T-84-14Z" fill="#c9612f"/><path d="M-84-14Q0-34 84-14Q0 16-84-14Z" fill="#6e3420"/>
  <path d="M-52 10l13 10 13-7 13 10 13-8 13 8 13-10 13 7 13-10" fill="none" stroke="#ffd34d"/></g>`;
const STUMP = `<ellipse cy="26" rx="44" ry="13" fill="none" stroke="#c8fbff" stroke-width="4" opacity=".45"/><g ${LINE}>
  <path d="M-25 26V-26L-10-38 0-26 14-32 25-16V26Q0 38-25 26Z" fill="#b4a7d1"/><path d="M-10-14V24M9-10V24" stroke="#7a6a9e"/>
  <path d="M-26 8Q-12 0-6 14 8 8 12 30-8 35-26 26Z" fill="#5db84a" stroke-width="3"/></g>`;
const GUARDIAN = `<g ${LINE}><path d="M-52 58V40H52V58Z" fill="#8d7fb0"/><path d="M-42 40V-38L-30-58H30L42-38V40Z" fill="#b4a7d1"/>
  ${mirrored(`<path d="M-42-22H-55V14H-42Z" fill="#8d7fb0"/><path d="M-32-20H-9V-3H-32Z" fill="#7dffd8"/><path d="M-36-29-6-25"/>`)}
  <path d="M-8 8 0-8 8 8ZM-23 18H23V32H-23Z" fill="#6b5d91"/><path d="M-8 18v8M8 18v8" stroke="#fff"/>
  <path d="M-43-36-31-59H18Q20-44 4-46-2-32-16-41-28-26-43-36Z" fill="#5db84a"/></g>`;
const BUSH = `<path d="M-70 30Q-96-8-58-24-52-66-10-54 22-80 48-44 92-40 76 2 92 40 44 42 10 62-22 44-52 56-70 30Z" stroke="#123f33" stroke-width="5"/>
  <path d="M-48-14q8-22 30-20M10-38q16-8 26 8M-6 8q12-18 32-10" fill="none" stroke="#8fdc7a" stroke-width="6" stroke-linecap="round" opacity=".4"/>`;

/** What floats, dim or unlike any symbol so that nobody tries to match it. */
const FLOATING = [
  PAD + at(-8, -2, 0.8, BLOOM),
  STUMP,
  PAD + at(-8, -2, 0.8, BLOOM),
  FISH + at(40, 26, 0.7, FISH),
  PAD + at(52, 28, 0.6, PAD),
];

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

/** The jungle, and the wall that holds the water in. @param {Area} table @param {number} seenAt */
function banks(table, seenAt) {
  const bushes = [
    [80, 70, "#23804a"],
    [240, 100, "#2f9a4f"],
    [140, 230, "#1d7048"],
  ].map(([x, y, fill]) => `<g transform="translate(${x} ${y})" fill="${fill}">${BUSH}</g>`);
  return `<pattern id="jungle" width="330" height="300" patternUnits="userSpaceOnUse" patternTransform="rotate(${-seenAt})">
      <path d="M0 0H330V300H0Z" fill="#175a3e"/>${bushes.join("")}${fern(268, 285, 0.62)}${at(40, 200, 0.8, BLOOM)}</pattern>
    ${slab(table, JUNGLE, 'fill="url(#jungle)"')}${slab(table, 62, `fill="#7a6a9e" ${LINE}`)}
    ${slab(table, 31, 'fill="none" stroke="#b4a7d1" stroke-width="50" stroke-dasharray="92 8"')}`;
}

/** Brighter toward the shrine, over drowned flagstones that show the grid. @param {Area} table @param {Area} chamber @param {Stand} stand */
function water(table, chamber, stand) {
  const goal = rectangle(chamber);
  const { x, y, width, height } = rectangle(table);
  const rows = Math.round(height / 70);
  return `${wash("water", y, y + height, ["#12b3c4", "#128cc0", "#1a5fa8", "#23408f"])}
    <pattern id="flags" x="50" y="50" width="100" height="100" patternUnits="userSpaceOnUse">
      <rect x="4" y="4" width="92" height="92" rx="16" fill="#fff" opacity=".07"/></pattern>
    ${slab(table, 0, `fill="url(#water)" ${LINE}`)}${slab(table, 0, 'fill="url(#flags)"')}
    ${glow(goal.x + goal.width / 2, goal.y + goal.height / 2, width / 2, 700, "#a5ffe8", 0.9)}
    ${slab(table, -12, 'fill="none" stroke="#c8fbff" stroke-width="14" opacity=".25"')}
    ${scatter(2 * rows, (next) => stand(x + 60 + next() * (width - 120), y + next() * height, 1, RIPPLE))}
    ${scatter(rows, (next, index) => {
      const fromBank = width * (0.07 + 0.22 * next());
      const thing = FLOATING[Math.floor(next() * FLOATING.length)];
      const across = x + (index % 2 ? fromBank : width - fromBank);
      return stand(across, y + ((index + 0.5) * height) / rows, 0.8 + next() * 0.3, thing);
    })}`;
}

/** Guardians, torches and crocodiles, down both sides. @param {Area} table @param {Stand} stand */
function onlookers(table, stand) {
  const { x, width } = rectangle(table);
  let markup = "";
  for (let row = table.y[0] + 1, turn = 0; row < table.y[1]; row += 2, turn++) {
    [-1, 1].forEach((side, index) => {
      const [bank, y] = [x + index * width, -row * CELL];
      markup += stand(bank + side * 75, y + 100, 0.8, fern(0, 40));
      markup += stand(bank + side * 42, y, 1, turn % 2 ? GUARDIAN : TORCH);
      if (turn % 4 === 1 + 2 * index) markup += stand(bank - side * 170, y, 0.9, CROCODILE);
    });
  }
  return markup;
}

/** Steps of gold that cover exactly the chamber's cells. @param {Area} chamber @param {Stand} stand */
function shrine(chamber, stand) {
  const { x, y, width, height } = rectangle(chamber);
  const size = Math.min(width, height);
  const steps = ["#f5b92b", "#ffdc6b", "#a82a5c"].map((fill, step) =>
    slab(chamber, -size * 0.085 * step, `fill="${fill}" ${LINE}`),
  );
  const corners = [0.1, 0.9].flatMap((across) =>
    [0.1, 0.9].map((down) => stand(x + across * width, y + down * height, size / 480, TORCH)),
  );
  return `${slab(chamber, 14, 'fill="#fff" opacity=".55"')}${steps.join("")}
    ${slab(chamber, -size * 0.045, 'fill="none" stroke="#a85a14" stroke-width="10" stroke-dasharray="18 14"')}
    ${slab(chamber, -size * 0.22, `fill="#5b1f5e"`)}${corners.join("")}`;
}

/**
 * A team's side of the table, as one image.
 * @param {Area} table
 * @param {Area} chamber
 * @param {number} seenAt How far the board is turned; whatever stands on it stays upright.
 */
export function lagoon(table, chamber, seenAt) {
  /** @type {Stand} */
  const stand = (x, y, scale, markup) => at(x, y, scale, markup, -seenAt);
  const seam = -((chamber.y[0] + chamber.y[1]) / 2) * CELL;
  /** @type {Stand} Turned floors meet across the chamber, and would cut in half what stood there. */
  const standClear = (x, y, ...rest) =>
    seenAt && Math.abs(y - seam) < CELL ? "" : stand(x, y, ...rest);
  const middle = ((chamber.x[0] + chamber.x[1]) / 2) * CELL;
  let arrows = "";
  for (let y = 2; y < chamber.y[0]; y += 2)
    arrows += `M${middle - 36} ${16 - y * CELL}l36-32 36 32`;
  const box = rectangle(table, JUNGLE);
  const markup = `${banks(table, seenAt)}${water(table, chamber, standClear)}
    <path d="${arrows}" fill="none" stroke="#ffe98a" opacity=".5" stroke-width="14" stroke-linecap="round" stroke-linejoin="round"/>
    ${onlookers(table, standClear)}${stand(CELL / 2, 1.3 * CELL, 0.8, at(0, seenAt ? 50 : 14, 1, BOAT))}${shrine(chamber, stand)}`;
  return s("image", { ...box, href: still(box, markup) });
}

const SKYLINE = `<path d="M0 70 60 38 110 62 190 24 270 66 330 44 400 68 480 30 540 56 600 70V100H0Z" fill="#a8487f" opacity=".7"/>
  <path d="M120 90V62h10V52h10V42h8V32h24V42h8V52h10V62h10V90ZM420 90V66h9V57h9V46h20V57h9V66h9V90Z" fill="#6b3577"/>
  <path d="M40 22q10-12 24-6 16-12 30 0 14-2 18 8ZM340 18q10-10 22-4 14-10 26 2 10 0 14 6Z" fill="#ffd0b0" opacity=".55"/>
  <path d="M250 22q6-6 10 1 5-7 11-3M520 14q5-5 8 1 4-6 9-2" fill="none" stroke="#4a2560" stroke-width="2" stroke-linecap="round"/>
  <path d="M0 84${"q14-22 32-8 18-20 38 0 18-10 30 8".repeat(6)}V100H0Z" fill="#34506b"/>
  <path d="M0 94${"q16-18 30-4 16-14 30 4".repeat(10)}V100H0Z" fill="#1d6448"/>`;

const CANOPY = [0, 100, 200, 300, 400, 500, 600]
  .map((x, index) => at(x, 0, 1, fern(0, 0, [0.9, 0.5, 0.7, 0.45, 0.8, 0.55][index % 6]), 180))
  .join("");
const SHORE = `${[-45, 45, 150, 255, 345, 450, 555, 645].map((x, index) => fern(x, 106, index % 3 === 2 ? 0.5 : 0.8)).join("")}
  ${at(150, 66, 0.72, GUARDIAN)}${at(450, 70, 0.8, TORCH)}${at(300, 98, 0.8, BLOOM)}`;

/** @param {string} markup */
const strip = (markup) => `url("${still({ x: 0, y: 0, width: 600, height: 100 }, markup)}")`;

/** CSS images that repeat sideways: far hills, leaves that hang below them, and the near bank. */
export const scenery = () => ({
  "--skyline": strip(SKYLINE),
  "--canopy": strip(CANOPY),
  "--shore": strip(SHORE),
});
