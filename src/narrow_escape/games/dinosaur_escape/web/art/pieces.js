/** The die, the stepping stones and the marks that are put on the board. */

import { HAND as HAND_UP } from "../../../../web/toolkit/hand.js";
import { at } from "../../../../web/toolkit/svg.js";
import { INK, inked, line, shape, spot, TERRAIN, tint } from "./ink.js";
import { EMBLEMS } from "./scenery.js";
import { FOOTPRINT } from "./tokens.js";
import { VOLCANO_SIGN } from "./volcano.js";

/** A box for anything that is centred on the origin with a radius of 50. */
export const ROUND_BOX = "-50 -50 100 100";

/** For each number, the pips' places on a grid of three by three, in reading order. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568", "0234568", "01235678", "012345678"];

/** @param {number} number */
function pips(number) {
  const pattern = PIPS[number - 1];
  if (!pattern) {
    const pip = (/** @type {number} */ n) => spot(INK, (n % 4) * 16 - 24, (n >> 2) * 20 - 20, 6);
    return [...Array(number).keys()].map(pip).join("");
  }
  const radius = number === 1 ? 13 : number < 7 ? 8.6 : 7;
  const pip = (/** @type {number} */ n) =>
    spot(INK, (n % 3) * 20 - 20, Math.floor(n / 3) * 20 - 20, radius);
  return [...pattern].map(Number).map(pip).join("");
}

/** @param {number | "volcano"} face */
export const die = (face) =>
  inked(
    `${shape("#e3c592", "M-42-20H42V30Q42 47 25 47H-25Q-42 47-42 30Z")}
    ${shape(face === "volcano" ? "#ffe3c2" : "#fffdf6", "M-25-46H25Q42-46 42-29V20Q42 37 25 37H-25Q-42 37-42 20V-29Q-42-46-25-46Z")}`,
    3.4,
  ) + at(0, -4, 1, face === "volcano" ? VOLCANO_SIGN : pips(face));

const PEBBLE = "M-48 0C-49-26-26-41 2-41S49-24 48 1S26 39-1 39S-47 25-48 0Z";

/** One space of the path. @param {string} terrain @param {boolean} start */
export function stone(terrain, start) {
  const { stone: top, deep } = TERRAIN[terrain];
  const sign = start
    ? at(-14, 5, 0.95, tint("#7d5128", FOOTPRINT), -12) +
      at(16, -6, 0.95, tint("#7d5128", FOOTPRINT), 14)
    : at(0, 0, 1.25, tint(terrain === "desert" ? "#e9c880" : "#ffffffc4", EMBLEMS[terrain]));
  return `<g stroke="${deep}" stroke-width="3.6">${at(0, 9, 1, shape(deep, PEBBLE))}${shape(top, PEBBLE)}</g>
    ${line("M-36-10Q-31-27-12-31", 4.4, "#ffffff8c")}${sign}`;
}

export const RING = `<ellipse rx="46" ry="42" fill="none" stroke="${INK}" stroke-width="12"/>
  <ellipse rx="46" ry="42" fill="none" stroke="#ffe14d" stroke-width="7"/>`;

/** Where a dinosaur can land: a ring of light. */
export const LANDING = spot("#fffbd6d9", 0, 0, 46, 42) + RING;

/** A hand that points downwards, with its fingertip at the origin; about 70 tall. */
export const HAND = at(0, -3, 0.68, HAND_UP, 180);

export const RAYS =
  spot("#fff7c9b3", 0, 0, 45) +
  [...Array(12).keys()]
    .map((ray) =>
      at(0, 0, 1, tint(ray % 2 ? "#fff7c9" : "#ffe14d", "M0 0L-8-47Q0-52 8-47Z"), ray * 30),
    )
    .join("");
