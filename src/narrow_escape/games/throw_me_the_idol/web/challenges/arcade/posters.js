/** A small picture of each on-screen card, for the arcade. */

import { picture } from "../../../../../web/toolkit/dom.js";
import { HAND } from "../../../../../web/toolkit/hand.js";
import { at } from "../../../../../web/toolkit/svg.js";
import { ARROW, BLINDFOLD, IDOL, INK, SANDBAG, TARANTULA, TILE, TORCH } from "../scenery/props.js";

/** @type {(path: string, fill: string) => string} */
const solid = (path, fill) =>
  `<path d="${path}" fill="${fill}" stroke="${INK}" stroke-width="2.5" stroke-linejoin="round"/>`;
/** @type {(path: string, colour: string, width: number) => string} */
const line = (path, colour, width) =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round"/>`;
/** @param {string} path */
const dots = (path) => `<g stroke-dasharray="1 8">${line(path, "#ffe9a8", 3.5)}</g>`;

const LEDGES = solid("M-5 96h55l-8 40H-5zM205 96h-52l8 40h44z", "#a07848");
const URN =
  solid("M-14-36h28l-4 10q26 14 18 40l-8 20h-40l-8-20q-8-26 18-40z", "#c9683a") +
  line("M-22 2l11-8 11 8 11-8 11 8", "#ffd044", 3);
const BOULDER =
  solid("M-40-18l20-24 32-2 28 22 4 32-22 30-34 4-28-22z", "#8d8578") +
  line("M-20-20l14 10-4 16M14 8l12 10M10-28l12 8", "#5c554b", 3);
const STEPS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]
  .map((n) =>
    solid(
      `M${22 + (n % 4) * 41} ${14 + Math.floor(n / 4) * 36}h33l3 28h-39z`,
      [3, 5, 6, 8].includes(n) ? "#ffd044" : "#5b5680",
    ),
  )
  .join("");

/** @type {Record<string, [string, string]>} The colour behind each, and what stands before it. */
const POSTERS = {
  "throw-me-the-idol": [
    "#5a3060",
    LEDGES +
      dots("M28 86Q100-20 170 66") +
      at(100, 44, 0.64, IDOL, 18) +
      at(168, 66, 0.42, HAND, -25),
  ],
  "pressure-plate": [
    "#2f5d62",
    at(148, 60, 0.7, TILE, 8) +
      line("M8 76h30M16 92h26M12 108h34", "#ffe9a8", 3) +
      at(76, 84, 0.62, SANDBAG, -10),
  ],
  "arrow-alley": [
    "#6b3a22",
    dots("M66 62L104 8l46 50") +
      solid("M92 66h36v26q0 18-18 26q-18-8-18-26z", "#8fa8b5") +
      line("M110 72v38M98 84h24", "#ffd044", 4) +
      at(42, 92, 0.8, ARROW, -54) +
      at(168, 78, 0.62, IDOL),
  ],
  "the-swap": [
    "#3c4a7a",
    solid("M96 100h8l16 28H80z", "#c9861a") +
      solid("M18 98l164-8v8l-164 8z", "#f2b528") +
      at(50, 62, 0.7, IDOL, -3) +
      line("M150-2v30", "#f0d49a", 5) +
      at(150, 60, 0.64, SANDBAG, -3),
  ],
  "whip-swing": [
    "#24524a",
    LEDGES +
      line("M84-4l36 64", "#d08a44", 5) +
      dots("M40 62q36 34 72 14M140 56q24-2 32 28") +
      at(126, 76, 0.5, IDOL, -28),
  ],
  "quick-draw": [
    "#7a2c34",
    solid(
      "M100 4l14 26 30-14-6 30 34 18-34 14 8 32-32-12-14 28-14-28-32 12 8-32-34-14 34-18-6-30 30 14z",
      "#ffe9a8",
    ) +
      at(100, 62, 0.78, IDOL) +
      at(54, 88, 0.55, HAND, 55) +
      at(150, 88, 0.55, HAND, -60),
  ],
  "blind-passage": [
    "#241f45",
    line("M24 110V80h56v30h50V50h42V34", "#514a86", 24) +
      dots("M24 110V80h56v30h50V50h42") +
      at(58, 32, 0.84, BLINDFOLD, -8) +
      at(172, 32, 0.46, IDOL),
  ],
  "idol-balance": [
    "#2c5a80",
    line("M52 20q-10 18-4 36M158 26q10 16 4 34", "#ffe9a8", 3) +
      at(96, 86, 0.7, HAND) +
      at(106, 48, 0.78, IDOL, 14),
  ],
  "boulder-run": [
    "#4e3a2b",
    line("M-5 60C60 40 70 110 120 90S150 30 205 40", "#c9a368", 40) +
      dots("M86 88C140 116 140 40 200 40") +
      at(44, 60, 0.92, BOULDER) +
      at(150, 62, 0.48, HAND, -15),
  ],
  "tarantula-bluff": [
    "#4a2c5e",
    at(36, 90, 0.8, URN) +
      at(164, 98, 0.44, IDOL) +
      at(168, 42, 0.8, URN, 16) +
      at(100, 90, 0.8, URN) +
      at(76, 38, 0.6, TARANTULA, -14),
  ],
  "dark-steps": ["#1f1b3a", STEPS + at(122, 66, 0.5, HAND, -15)],
  "spider-brush": [
    "#1e3a34",
    `<path d="M34 76L200 0v124z" fill="#ffe9a8" opacity=".45"/>${at(32, 84, 0.76, TORCH, 12)}${at(140, 54, 0.66, TARANTULA, 14)}${at(100, 92, 0.36, TARANTULA, -20)}`,
  ],
};

/** @param {string} id */
export function poster(id) {
  const [colour, markup] = POSTERS[id];
  return picture("0 0 200 130", `<path d="M0 0h200v130H0z" fill="${colour}"/>${markup}`);
}
