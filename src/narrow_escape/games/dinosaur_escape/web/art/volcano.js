/** The volcano: a jigsaw that is built from the bottom up, in a box of 240 by 200. */

import { at } from "../../../../web/toolkit/svg.js";
import { eye, INK, inked, line, shape, spot, tint } from "./ink.js";
import { FERN_PLANT } from "./tokens.js";

export const VOLCANO_BOX = "-120 -190 240 200";
const HEIGHT = 158;
const ROCK = ["#a85a48", "#bd6c50"];

/** @param {number} share Of the way up. */
const halfWidth = (share) => 30 + 78 * (1 - share) ** 1.35;

/** @param {number} index From the bottom. @param {number} count */
function outline(index, count) {
  const [low, high] = [index / count, (index + 1) / count];
  const [foot, top, waist] = [low, high, (low + high) / 2].map(halfWidth);
  const [y0, y1] = [-12 - low * HEIGHT, -12 - high * HEIGHT];
  const bend = 2 * waist - (foot + top) / 2;
  const knob = Math.min(7, 36 / count);
  // Each seam has one jigsaw knob, on alternate sides so that the face stays clear.
  const seam = (/** @type {number} */ level, /** @type {number} */ way) => {
    const [y, half] = [-12 - (level / count) * HEIGHT, halfWidth(level / count)];
    if (level === 0) return `Q0 ${y + 26} ${way * half} ${y}`;
    if (level === count) return `Q0 ${y + 12} ${way * half} ${y}`;
    const x = half * (level % 2 ? 0.66 : -0.66);
    return `L${x - way * knob * 0.7} ${y + 3}a${knob} ${knob} 0 1 ${way > 0 ? 1 : 0} ${way * knob * 1.4} 0L${way * half} ${y}`;
  };
  const middle = (y0 + y1) / 2;
  return `M${-foot} ${y0}${seam(index, 1)}Q${bend} ${middle} ${top} ${y1}${seam(index + 1, -1)}Q${-bend} ${middle} ${-foot} ${y0}Z`;
}

/** @param {number} index @param {number} count */
function piece(index, count) {
  const share = (index + 0.45) / count;
  const [y, half] = [-12 - share * HEIGHT, halfWidth(share)];
  const x = half * (index % 2 ? 0.66 : -0.66);
  const crack = `M${x - 9} ${y - 2}l6 5l6-6l6 5`;
  return `<g class="dino-piece">${inked(shape(ROCK[index % 2], outline(index, count)))}
    ${line(crack, 4, "#ff8a2b")}${line(crack, 1.4, "#ffe066")}${spot("#00000022", -x, y + 3, 7, 3)}</g>`;
}

/** It sleeps, then stirs, then scowls. @param {number} share How much of it is built. */
function face(share) {
  const cheeks = spot("#ff8f8f99", -31, 10, 8, 5) + spot("#ff8f8f99", 31, 10, 8, 5);
  if (share < 0.35)
    return cheeks + line("M-27-3q8 9 17 0M10-3q8 9 17 0", 3.4) + spot(INK, 0, 15, 4.4, 5);
  const eyes = eye(-17, -3, 9.5) + eye(17, -3, 9.5);
  if (share < 0.7)
    return cheeks + eyes + line("M-10 18q5-4 10 0t10 0M-27-19l15-2M27-19l-15-2", 3.4);
  const brows = line("M-29-20L-8-12M29-20L8-12", 5);
  if (share < 1) return cheeks + eyes + brows + line("M-12 21q12-11 24 0", 3.8);
  return (
    eyes +
    brows +
    inked(
      shape("#5b2338", "M-17 30Q-17 10 0 10T17 30Q0 35-17 30Z") + spot("#ff6a2b", 0, 26, 10, 4.6),
    )
  );
}

const LAVA = inked(
  shape(
    "#ff6a2b",
    "M-32-171Q0-184 32-171L38-146Q36-136 29-143Q26-150 22-143V-126Q16-116 10-126V-141Q4-150-2-141Q-8-132-13-143Q-18-150-21-140L-25-118Q-33-108-37-119Q-38-146-32-171Z",
  ) + tint("#ffd84d", "M-24-169Q0-178 24-169Q0-158-24-169Z"),
);

export const PUFF = tint("#fff", "M-16 8a9 9 0 0 1-1-17a12 12 0 0 1 22-4a10 10 0 0 1 11 21Z");

/** @param {number} built @param {number} count */
export const smoke = (built, count) => at(8, -184, 0.6 + (built / count) * 0.6, PUFF);

/** @param {number} built @param {number} count */
export const volcano = (built, count) =>
  `<g class="dino-smoke">${smoke(built, count)}</g>${mountain(built, count)}`;

/** The volcano without its smoke. @param {number} built @param {number} count */
export function mountain(built, count) {
  const indexes = [...Array(count).keys()];
  const waiting = indexes
    .slice(built)
    .map(
      (index) =>
        `<path fill="${index % 2 ? "#f0dfd6" : "#e4cec6"}" stroke="#a58a8c" stroke-width="2" stroke-dasharray="5 5" stroke-linecap="round" d="${outline(index, count)}"/>`,
    );
  return `${spot("#3d2a3626", 0, -6, 119, 16)}
    ${inked(shape(built ? "#ff6a2b" : "#8a6468", "M-31-170Q0-184 31-170Q0-152-31-170Z"))}
    ${inked(shape("#dcc8c3", outline(0, 1)), 6)}${waiting.join("")}
    ${indexes
      .slice(0, built)
      .map((index) => piece(index, count))
      .join("")}
    ${built === count ? LAVA : ""}${at(0, -66, 1.12, face(built / count))}
    ${at(-98, 0, 0.42, FERN_PLANT, -8)}${at(96, 1, 0.34, FERN_PLANT, 8)}`;
}

/** Whole, but asleep. */
export const DORMANT = `${inked(shape("#8a6468", "M-31-170Q0-184 31-170Q0-152-31-170Z"))}
  ${[0, 1, 2].map((index) => piece(index, 3)).join("")}${at(0, -66, 1.12, face(0))}`;

/** A small whole volcano for the die, centred on the origin, about 60 across. */
export const VOLCANO_SIGN = inked(
  `
  ${shape("#ffb02e", "M-7-12L-17-27L-5-21L0-32L5-21L17-27L7-12Z")}
  ${shape("#9d5546", "M-29 25Q-14 8-10-12H10Q14 8 29 25Z")}
  ${shape("#ff6a2b", "M-10-12H10L14 2Q9 8 6 1Q1 14-4 2Q-9 8-14 2Z")}`,
  2.6,
);

export const LAVA_DROP = inked(
  shape("#ff6a2b", "M0-17Q15-2 13 6A13 12 0 0 1-13 6Q-15-2 0-17Z") + spot("#ffd84d", 0, 6, 6),
  2.4,
);
