/** The characters from head to foot. Head, waving arm and body are separate, so each can move. */

import { h, picture } from "../toolkit/dom.js";
import { flipped, mirrored } from "../toolkit/svg.js";
import { face, INK, oval, patch, solid } from "./characters.js";

/** @typedef {import("./characters.js").Mood} Mood */
/** @typedef {{ fur: string, belly: string, limbs?: string, feet?: string, behind?: string, legs?: string }} Body */

/** A limb or a tail: a thick line with an outline. @type {(colour: string, d: string, width?: number) => string} */
const limb = (colour, d, width = 9) =>
  `<path d="${d}" stroke-width="${width + 6}"/><path d="${d}" stroke="${colour}" stroke-width="${width}"/>`;

/** Each stands in a box of 100 by 135, with its head over the top 80. @type {Record<string, Body>} */
const BODIES = {
  fox: {
    fur: "#f4732b",
    belly: "#fff6e8",
    feet: "#6b2d2a",
    behind:
      solid("#f4732b", "M34 118C8 126-4 104 2 82C16 86 30 96 36 106z") +
      solid("#fff6e8", "M2 82Q-1 92 1 101L8 97L10 102L13 94L19 91Q11 85 2 82z"),
  },
  frog: {
    fur: "#5ccb50",
    belly: "#d6f5a3",
    legs: mirrored(solid("#5ccb50", "M38 106C14 96 12 118 28 124L15 129L24 130L22 134H44z"), 50),
  },
  owl: {
    fur: "#8e5bd9",
    belly: "#f3e9ff",
    limbs: "#7343bd",
    feet: "#ffa51f",
    behind: solid("#7343bd", "M34 104L12 116L20 118L18 125L38 120z"),
  },
  panda: { fur: "#fff", belly: "#ebe8f5", limbs: "#454059" },
  lion: {
    fur: "#ffcd4a",
    belly: "#fff3cf",
    behind:
      limb("#ffcd4a", "M32 116Q8 120 10 100", 4) +
      solid("#cf6a1d", "M10 104Q-3 96 9 84Q22 96 10 104z"),
  },
  bunny: { fur: "#ffb9da", belly: "#fff", behind: solid("#fff", oval(24, 115, 9)) },
  octopus: {
    fur: "#f2545f",
    belly: "#ffa9a6",
    legs: mirrored(
      limb("#f2545f", "M34 106Q26 126 14 122Q8 118 13 113", 7) +
        limb("#f2545f", "M44 112Q46 130 32 129", 7),
      50,
    ),
  },
  penguin: { fur: "#2f6fe0", belly: "#fff", feet: "#ffa51f" },
  bear: { fur: "#b5763f", belly: "#f7dfb8", behind: solid("#b5763f", oval(26, 115, 6)) },
  cat: {
    fur: "#6fd3f5",
    belly: "#fff",
    feet: "#fff",
    behind: limb("#1f95c4", "M32 116C6 120 18 98 8 90", 6),
  },
  koala: { fur: "#bdb6d1", belly: "#f4f0fb", feet: "#8d85a8" },
  dragon: {
    fur: "#25cdb5",
    belly: "#ffe9a8",
    behind:
      mirrored(solid("#ff9a4d", "M34 88Q16 68 0 78Q7 83 5 92Q13 90 16 99Q24 94 32 102z"), 50) +
      solid("#25cdb5", "M34 106Q18 118 4 108Q8 130 38 122z"),
  },
};

const TRUNK = "M50 66C68 66 74 90 73 106Q72 123 50 123T27 106C26 90 32 66 50 66z";
/** The left arm. @type {Record<Mood, string>} */
const ARMS = {
  happy: "M32 86Q22 92 20 103",
  cheer: "M32 88Q14 84 7 68",
  scared: "M32 88Q20 92 22 78",
  sad: "M32 86Q25 96 27 109",
};

/** @type {(markup: string) => SVGSVGElement} */
const layer = (markup) =>
  picture(
    "0 0 100 135",
    `<g fill="none" stroke="${INK}" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">${markup}</g>`,
  );

/**
 * @param {string} id
 * @param {Mood} [mood]
 * @param {Element} [prize] What a cheering character holds up.
 */
export function figure(id, mood = "happy", prize = undefined) {
  const { fur, belly, limbs = fur, feet = limbs, behind = "", legs } = BODIES[id] ?? BODIES.fox;
  const leg = limb(limbs, "M41 116V125", 10) + solid(feet, "M48 132H30Q27 122 39 122T48 132z");
  const arm = limb(limbs, ARMS[mood]);
  const body =
    behind +
    (legs ?? mirrored(leg, 50)) +
    arm +
    solid(fur, TRUNK) +
    patch(belly, oval(50, 103, 14, 15)) +
    patch("#2b1b3d26", "M33 78H67L70 88Q50 94 30 88z");
  return h(
    "span",
    { class: `figure ${mood}` },
    h(
      "span",
      { class: "figure-body" },
      h("span", { class: "figure-arm" }, layer(flipped(arm, 50))),
      layer(body),
      h("span", { class: "figure-head" }, face(id, mood)),
      prize && h("span", { class: "figure-prize" }, prize),
    ),
  );
}
