/** The twelve characters that players choose among, each drawn as a head in a square of 100. */

import { picture } from "../toolkit/dom.js";
import { mirrored } from "../toolkit/svg.js";
import { t } from "../toolkit/words.js";

/** @typedef {"happy" | "cheer" | "scared" | "sad"} Mood */
/**
 * @typedef {object} Character
 * @property {string} colour
 * @property {string} head Everything under the eyes and the mouth.
 * @property {string} [front] What lies over the mouth, such as a nose.
 * @property {number[]} [eyes] Their distance from the middle, and their height.
 * @property {number} [mouth] Its height.
 */

export const INK = "#2b1b3d";

/**
 * A shape on the left, and its mirror image.
 * @param {string} markup
 */
const pair = (markup) => mirrored(markup, 50);
/** @type {(fill: string, d: string) => string} */
export const solid = (fill, d) => `<path fill="${fill}" d="${d}"/>`;
/** @type {(fill: string, d: string) => string} */
export const patch = (fill, d) => `<path fill="${fill}" stroke="none" d="${d}"/>`;
/** @type {(x: number, y: number, rx: number, ry?: number) => string} */
export const oval = (x, y, rx, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;
/** @type {(y: number, fill?: string) => string} */
const nose = (y, fill = INK) =>
  `<path fill="${fill}" stroke-width="2" d="M45 ${y}q5-2.5 10 0q-1 5-5 5.500q-4-.5-5-5.500z"/>`;
/** @type {(x: number, y: number) => string} */
const cheeks = (x, y) => pair(patch("#ff6f91a0", oval(x, y, 6, 4)));

const ROUND = "M50 20C76 20 90 38 90 60S72 93 50 93S10 82 10 60S24 20 50 20z";
const FOX =
  "M50 22C72 22 84 36 86 52L96 64L86 68C78 84 62 94 50 94S22 84 14 68L4 64L14 52C16 36 28 22 50 22z";
const MANE = Array.from({ length: 12 }, (_, tuft) => {
  const angle = ((tuft + 1.5) * Math.PI) / 6;
  return `A12 12 0 0 1 ${(50 + 42 * Math.cos(angle)).toFixed(1)} ${(50 + 42 * Math.sin(angle)).toFixed(1)}`;
}).join("");

/** @type {Record<string, Character>} */
export const CHARACTERS = {
  fox: {
    colour: "#f4732b",
    head:
      pair(
        solid("#f4732b", "M16 46Q7 22 14 5Q34 9 44 26z") +
          patch("#6b2d2a", "M21 33Q17 23 19 14Q28 18 33 25z"),
      ) +
      solid("#f4732b", FOX) +
      patch(
        "#fff6e8",
        "M7 64C24 58 42 62 50 70C58 62 76 58 93 64L85 68C77 84 62 93 50 93S23 84 15 68z",
      ) +
      solid("none", FOX),
    front: nose(66),
    eyes: [17, 51],
    mouth: 77,
  },
  frog: {
    colour: "#4cb944",
    head:
      solid(
        "#5ccb50",
        "M12 44C4 12 42 4 46 29H54C58 4 96 12 88 44C104 70 84 90 50 90S-4 70 12 44z",
      ) +
      patch("#d6f5a3", "M16 74Q50 84 84 74Q74 88 50 88T16 74z") +
      pair(patch("#fff", oval(28, 33, 12)) + patch(INK, oval(45, 53, 1.6))) +
      cheeks(20, 62),
    eyes: [22, 33],
    mouth: 64,
  },
  owl: {
    colour: "#8e5bd9",
    head:
      solid(
        "#8e5bd9",
        "M10 8Q26 18 36 17Q50 13 64 17Q74 18 90 8Q92 22 86 32C100 70 80 94 50 94S0 70 14 32Q8 22 10 8z",
      ) +
      patch(
        "#f3e9ff",
        "M50 38C36 18 12 32 15 54C17 70 34 70 38 84Q50 90 62 84C66 70 83 70 85 54C88 32 64 18 50 38z",
      ) +
      pair(patch("#ffd75e", oval(33, 49, 12))),
    front: `<path fill="#ffa51f" stroke-width="2.5" d="M43 59Q50 53 57 59L50 70z"/>`,
    eyes: [17, 49],
    mouth: 74,
  },
  panda: {
    colour: "#5f6f86",
    head:
      pair(solid("#454059", oval(20, 25, 14))) +
      solid("#fff", ROUND) +
      pair(patch("#6d6787", "M38 40C48 44 44 60 34 65C22 70 16 58 22 49Q29 38 38 40z")) +
      cheeks(22, 73),
    front: nose(64),
  },
  lion: {
    colour: "#f2b01e",
    head:
      solid("#cf6a1d", `M90.6 60.9${MANE}z`) +
      pair(solid("#ffcd4a", oval(27, 27, 8.5))) +
      solid("#ffcd4a", oval(50, 55, 31, 30)) +
      patch("#fff3cf", oval(50, 69, 17, 13)),
    front: nose(58, "#8a3b22"),
    eyes: [14, 48],
    mouth: 69,
  },
  bunny: {
    colour: "#f277b0",
    head:
      pair(
        solid("#ffb9da", "M29 46C12 18 20 3 29 3S48 18 45 44z") +
          patch("#f2609f", "M34 38C24 20 26 11 30 11S40 22 39 38z"),
      ) +
      solid("#ffb9da", "M50 35C74 35 87 52 87 70S68 96 50 96S13 88 13 70S26 35 50 35z") +
      patch("#fff", oval(50, 79, 17, 13)) +
      cheeks(24, 75),
    front: nose(68, "#f2609f"),
    eyes: [16, 60],
    mouth: 79,
  },
  octopus: {
    colour: "#e5404f",
    head:
      solid(
        "#f2545f",
        "M50 6C78 6 88 30 84 52Q82 66 90 68Q98 68 96 77C93 88 80 86 75 80C78 98 54 100 50 84C46 100 22 98 25 80C20 86 7 88 4 77Q2 68 10 68Q18 66 16 52C12 30 22 6 50 6z",
      ) +
      patch(
        "#ffa9a6",
        oval(34, 21, 6, 4.5) +
          oval(47, 15, 3) +
          oval(24, 31, 2.5) +
          oval(36, 86, 3) +
          oval(64, 86, 3) +
          oval(12, 77, 3) +
          oval(88, 77, 3),
      ),
    eyes: [16, 45],
    mouth: 60,
  },
  penguin: {
    colour: "#2f6fe0",
    head:
      solid(
        "#2f6fe0",
        "M43 15Q38 6 44 4Q50 6 51 11Q56 3 62 6Q62 12 58 15C80 19 91 38 91 58C91 82 72 94 50 94S9 82 9 58C9 38 20 18 43 15z",
      ) +
      patch("#fff", "M50 44C42 24 18 32 17 60C17 82 34 91 50 91S83 82 83 60C82 32 58 24 50 44z") +
      cheeks(26, 68),
    front: `<path fill="#ffa51f" stroke-width="2.5" d="M40 64Q50 55 60 64L50 72z"/>`,
    eyes: [16, 52],
    mouth: 76,
  },
  bear: {
    colour: "#a5683a",
    head:
      pair(solid("#b5763f", oval(20, 26, 14)) + patch("#f0cfa0", oval(20, 26, 7))) +
      solid("#b5763f", ROUND) +
      patch("#f7dfb8", oval(50, 73, 20, 16)),
    front: nose(63),
    eyes: [18, 50],
  },
  cat: {
    colour: "#22b8e6",
    head:
      pair(
        solid("#6fd3f5", "M13 50Q7 24 15 8Q32 12 44 26z") +
          patch("#ff9fc0", "M19 35Q17 24 19 17Q27 21 32 26z"),
      ) +
      solid("#6fd3f5", ROUND) +
      patch("#1f95c4", "M46 22h8l-4 17zM35 24l7-2-1 13zM65 24l-7-2 1 13z") +
      patch("#fff", oval(50, 76, 17, 13)) +
      pair(`<path stroke-width="2.2" d="M23 68L4 64M24 74L6 78"/>`),
    front: nose(65, "#ff7fa9"),
  },
  koala: {
    colour: "#a99fc4",
    head:
      pair(solid("#bdb6d1", oval(19, 34, 17, 19)) + patch("#ffe0ec", oval(18, 35, 9, 11))) +
      solid("#bdb6d1", oval(50, 58, 36, 34)) +
      cheeks(27, 69),
    front: solid("#4d4360", "M50 47C57 47 59 60 58 65Q50 72 42 65C41 60 43 47 50 47z"),
    eyes: [19, 53],
    mouth: 77,
  },
  dragon: {
    colour: "#12b5a0",
    head:
      pair(
        solid("#ffe9a8", "M24 32Q12 20 18 4Q24 18 38 22z") +
          solid("#ff9a4d", "M18 42L3 38L8 50L3 60L18 62z"),
      ) +
      solid("#ff9a4d", "M40 22L50 6L60 22z") +
      solid("#25cdb5", "M50 19C74 19 86 34 85 58C94 84 74 94 50 94S6 84 15 58C14 34 26 19 50 19z") +
      patch("#b5f5dc", oval(50, 74, 29, 16)) +
      pair(patch(INK, oval(42, 66, 2.2, 2.8))),
    eyes: [17, 46],
    mouth: 76,
  },
};

/** @type {(size: number) => string} */
const openEye = (size) =>
  patch(INK, oval(0, 0, 5.4 * size, 6.6 * size)) + patch("#fff", oval(-1.6, -2.4, 2.1));

/**
 * The left eye and the mouth, each around its own origin.
 * @type {Record<Mood, { eye: string, mouth: string }>}
 */
const MOODS = {
  happy: { eye: openEye(1), mouth: `<path stroke-width="3" d="M-9 0Q0 10 9 0"/>` },
  cheer: {
    eye: `<path stroke-width="4" d="M-6 3Q0-8 6 3"/>`,
    mouth:
      `<path fill="#8c1d3b" stroke-width="2.5" d="M-11-1H11C10 15-10 15-11-1z"/>` +
      patch("#ff8fa3", oval(0, 6.5, 5, 2.8)),
  },
  scared: {
    eye: `<path fill="#fff" stroke-width="2.2" d="${oval(0, 0, 7.5, 8.5)}"/>${patch(INK, oval(1, 0, 2.8))}<path stroke-width="2.5" d="M-7-12L4-15"/>`,
    mouth: `<path fill="#8c1d3b" stroke-width="2.5" d="${oval(0, 4, 5.5, 6.5)}"/>`,
  },
  sad: {
    eye: `${openEye(0.9)}<path stroke-width="2.5" d="M-8-8L4-13"/>${patch("#8fdcff", "M-5 6q-6 9 0 9t0-9z")}`,
    mouth: `<path stroke-width="3" d="M-8 6Q0-2 8 6"/>`,
  },
};

/** @param {string} id One that a newer server knows and this page does not is drawn as the fox. */
export function character(id) {
  return CHARACTERS[id] ?? CHARACTERS.fox;
}

/** @param {string} id A program may choose one that this page lacks, and then the id is its name. */
export function characterName(id) {
  if (Object.keys(CHARACTERS).includes(id)) return t(`characters.${id}`);
  return id.charAt(0).toUpperCase() + id.slice(1);
}

/**
 * @param {string} id
 * @param {Mood} [mood]
 */
export function face(id, mood = "happy") {
  const { head, front = "", eyes: [apart, high] = [17, 53], mouth = 75 } = character(id);
  const look = MOODS[mood];
  const eyes = pair(`<g transform="translate(${50 - apart} ${high})">${look.eye}</g>`);
  return picture(
    "0 0 100 100",
    `<g fill="none" stroke="${INK}" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
      ${head}${eyes}<g transform="translate(50 ${mouth})">${look.mouth}</g>${front}</g>`,
    { class: "face" },
  );
}
