/** Both sides of a fern token, centred on the origin, with a radius of 50. */

import { at, mirrored } from "../../../../web/toolkit/svg.js";
import { dinosaur, SPECIES, T_REX } from "./dinosaurs.js";
import { CREAM, eye, inked, line, shape, sparkle, spot, TERRAIN, tint } from "./ink.js";

/** A three-toed print, about 30 across. */
export const FOOTPRINT =
  "M0 17Q-9 16-11 6Q-19-4-16-10Q-9-8-5-1Q-6-14 0-19Q6-14 5-1Q9-8 16-10Q19-4 11 6Q9 16 0 17Z";

const BONE = shape(
  "#fff",
  "M-20-5C-24-17-39-11-32 0C-39 11-24 17-20 5H20C24 17 39 11 32 0C39-11 24-17 20-5Z",
);
const egg = (/** @type {string} */ fill, /** @type {string} */ fleck) =>
  shape(fill, "M0-22C10-22 16-6 16 4C16 22-16 22-16 4C-16-6-10-22 0-22Z") +
  spot(fleck, -5, -7, 3) +
  spot(fleck, 6, 1, 3.6) +
  spot(fleck, -5, 8, 2.4);
const WINGS = shape(
  "#d3f4ff",
  "M3-10C16-28 42-26 36-14C32-7 14-7 3-10ZM3-6C18-8 38-2 31 7C25 12 10 4 3-6Z",
);

/** @type {Record<string, string>} */
const THINGS = {
  rock: `${shape("#a4a9bd", "M-31 20Q-36 2-24-10L-12-25Q4-30 18-20Q34-4 32 18Q20 27 0 27T-31 20Z")}
    ${tint("#cdd1e0", "M-22-9L-11-22Q2-26 12-20Q-6-18-14-4Z")}${tint("#868ba3", "M30 17Q16 26-8 25Q22 16 27-4Q31 6 30 17Z")}
    ${line("M-14 3q4 4 8 0M6 3q4 4 8 0M-3 11q3 3 6 0")}${spot("#ff9fb0", -18, 10, 3.6, 2.4)}${spot("#ff9fb0", 18, 10, 3.6, 2.4)}`,
  bones: at(0, 0, 1, BONE, 38) + at(0, 0, 1, BONE, -38),
  footprints:
    at(-14, 13, 1.05, shape("#a8693f", FOOTPRINT), -8) +
    at(15, -12, 1.05, shape("#a8693f", FOOTPRINT), 22),
  eggs: `${at(-15, -3, 0.92, egg("#bfe9ff", "#6cb8ea"), -16)}${at(15, -3, 0.92, egg("#ffd6e4", "#f58bb2"), 16)}${at(0, -6, 1.1, egg("#fff", "#8fd16a"))}
    ${shape("#c48a4a", "M-34 8Q0 18 34 8Q32 32 0 32T-34 8Z")}${line("M-24 18l14 5M-6 19l14 6M12 22l12-5", 2, "#7d5128")}`,
  lizard: `${line("M-2-4l-15-6l-4 3M8-2l14 3l4-4M-5 12l-14 2l-2 5M5 14l11 8l5-1", 8)}${line("M-2-4l-15-6l-4 3M8-2l14 3l4-4M-5 12l-14 2l-2 5M5 14l11 8l5-1", 3.4, "#8fdc4a")}
    ${shape("#8fdc4a", "M-3-12C-14-22-4-37 8-36C20-35 22-18 11-11C14 6 8 16 2 24C-4 36-20 38-26 27C-14 32-8 24-7 14Q-8 0-3-12Z")}
    ${spot("#ffb43d", 3, -3, 2.6)}${spot("#ffb43d", 2, 6, 2.6)}${spot("#ffb43d", -1, 15, 2.2)}${eye(0, -27, 4.4)}${eye(13, -26, 4.4)}${line("M2-18q4 3 8 0", 2)}`,
  feather: `${shape("#ff6f7d", "M-20 22C-30-6-2-34 30-31C31-20 28-12 24-5L14-4L20 2Q14 11 6 16L-3 14L0 20Q-10 24-20 22Z")}
    ${tint("#ffc94d", "M4-25Q16-30 28.5-29.5Q29-18 23-7Q10-10 4-25Z")}${line("M-28 31Q-6 2 19-20", 3)}${line("M-10 9l-5-13M0-2l-4-13", 2)}`,
  dragonfly: `${mirrored(WINGS)}${shape("#27b6d6", "M-6-14Q-7 4-3 33Q0 38 3 33Q7 4 6-14Z")}${line("M-4 6h8M-4 15h8M-3 24h6", 2)}
    ${shape("#27b6d6", "M-10-21a10 9 0 1 1 0 .1Z")}${eye(-6, -25, 4.6)}${eye(6, -25, 4.6)}${line("M-3-17q3 2 6 0", 1.6)}`,
  shell: `${shape("#ffb98a", "M-33 8C-36-38 32-42 32-2C32 20 12 30-6 27L-12 31Q-32 28-33 8Z")}
    ${line("M-6 27Q-16 22-15 4C-14-18 16-18 15 0C14 12-2 12-2 2Q-1-3 4-1", 3)}
    ${line("M-30-5l14 4M-20-22l11 12M0-28v14M20-21l-9 11M29-1l-12 1M21 17l-9-8", 2.4, "#d9744a")}`,
};

/** The tokens that are drawn, besides the dinosaurs. */
export const THING_NAMES = Object.keys(THINGS);

/** What a box's own token gets when there is no drawing for its name: a gem, coloured by it. */
function gem(/** @type {string} */ name) {
  const hue = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 7);
  return `${shape(`hsl(${hue},75%,62%)`, "M-28-12L-15-29H15L28-12L0 20Z")}
    ${tint(`hsl(${hue},85%,82%)`, "M-10-12L0-27L10-12L0 16Z")}${line("M-27-12H27", 2)}${sparkle(27, -27, 8, "#ffc94d")}`;
}

/** The drawing for a name, which may be singular where ours is plural, or the reverse. */
const drawingOf = (/** @type {string} */ token) =>
  THING_NAMES.find((name) => [token, `${token}s`, token.replace(/s$/, "")].includes(name));

/** @param {string} token */
export const isDrawn = (token) =>
  SPECIES.includes(token) || token === "t-rex" || !!drawingOf(token);

/** @param {string} rim @param {string} fill */
const disc = (rim, fill) =>
  `${spot("#3d2a3633", 0, 6, 48, 46)}${inked(shape(rim, "M-46 0a46 46 0 1 1 0 .1Z"))}${spot(fill, 0, 0, 39.5)}`;

/** A token, face up. @param {string} token */
export function tokenFace(token) {
  if (SPECIES.includes(token))
    return disc("#ffc933", "#fff3b8") + at(-41, -45, 0.68, dinosaur(token));
  if (token === "t-rex") return disc("#d63a3a", "#ffd9b8") + at(-44, -45, 0.72, T_REX);
  const name = drawingOf(token);
  return disc("#e2b877", CREAM) + at(0, 0, 0.96, inked(name ? THINGS[name] : gem(token), 2.8));
}

/**
 * One frond that arches from the origin to its tip, with leaflets that shrink along it.
 * @param {string} fill @param {number[]} bend @param {number[]} tip @param {number} leaf
 */
function frond(fill, [bx, by], [x, y], leaf) {
  const leaflets = [0.2, 0.35, 0.5, 0.64, 0.77, 0.89, 0.96].flatMap((t) => {
    const [px, py] = [2 * t * (1 - t) * bx + t * t * x, 2 * t * (1 - t) * by + t * t * y];
    const heading = Math.atan2((1 - 2 * t) * by + t * y, (1 - 2 * t) * bx + t * x);
    const length = leaf * (t > 0.9 ? 0.55 : 1.26 - t * 0.9);
    return (t > 0.9 ? [0] : [-1.05, 1.05]).map((side) => {
      const reach = (/** @type {number} */ turn, /** @type {number} */ share) =>
        [
          px + Math.cos(heading + side + turn) * length * share,
          py + Math.sin(heading + side + turn) * length * share,
        ]
          .map((value) => value.toFixed(1))
          .join(" ");
      return `M${reach(0, 0)}Q${reach(-0.6, 0.75)} ${reach(0, 1)}Q${reach(0.6, 0.75)} ${reach(0, 0)}Z`;
    });
  });
  const [stem, leaves] = [`M0 0Q${bx} ${by} ${x} ${y}`, leaflets.join("")];
  return line(stem + leaves, 4.4, "#1d5a3a") + tint(fill, leaves) + line(stem, 2, fill);
}

export const FERN_PLANT = `${mirrored(frond("#3fae5c", [12, -50], [36, -56], 14))}
  ${mirrored(frond("#62cb5c", [16, -34], [45, -20], 14))}${frond("#a2e86a", [-4, -36], [3, -68], 17)}`;

const FIDDLEHEAD = "M-8 32Q10 30 19 22C28 13 19 5 14 11Q12 16 17 16";

/** A token, fern side up, in the colour of its habitat. @param {string} habitat */
export const fernBack = (habitat) =>
  disc(CREAM, TERRAIN[habitat].deep) +
  line(FIDDLEHEAD, 7.6, "#1d5a3a") +
  line(FIDDLEHEAD, 3.6, "#6fd062") +
  at(-10, 33, 1, frond("#a9ee6e", [-6, -44], [24, -66], 25));

/** What is left where a dinosaur was found. */
export const EMPTY_NEST = `${spot("#3d2a361f", 0, 2, 38, 36)}${spot("#ffffff66", 0, 0, 35, 33)}
  ${inked(shape("#ff7d96", "M0 18C-30-2-16-26 0-10C16-26 30-2 0 18Z"), 2.6)}${sparkle(22, -20, 7)}${sparkle(-24, 14, 5)}`;
