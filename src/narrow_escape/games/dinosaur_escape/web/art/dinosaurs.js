/** The dinosaurs. Each faces right in a square of 120, and stands on y = 112. */

import { at } from "../../../../web/toolkit/svg.js";
import { CREAM, eye, inked, line, shape, spot, tint } from "./ink.js";

/** @typedef {import("./ink.js").Mood} Mood */

const BLUSH = "#ff8fa3";

/** @param {string} fill @param {number} x */
const farLeg = (fill, x) => shape(fill, `M${x} 90v15q0 5 5 5h6q5 0 5-5v-15Z`);

/** @param {number} x */
const toes = (x) => tint(CREAM, `M${x} 110.5a2.6 3.4 0 0 1 5.2 0a2.6 3.4 0 0 1 5.2 0Z`);

/** @param {number} x @param {number} y @param {Mood} mood */
function mouth(x, y, mood) {
  if (mood === "scared") return spot("#5b2338", x + 7, y + 2, 3.4, 4);
  if (mood === "happy") return line(`M${x} ${y}q6 6 14 1.5`, 2.4);
  return inked(shape("#c23a55", `M${x} ${y - 1}q7 2 14 0q-1 8-7 8t-7-8Z`), 2);
}

/** @param {Mood} mood */
function stegosaurus(mood) {
  const plate = (/** @type {string} */ fill) =>
    shape(fill, "M-7 6Q-14-8-9-13L-2-22Q0-24 2-22L9-13Q14-8 7 6Z") +
    tint("#ffe08a", "M-3 2Q-6-8 0-15Q6-8 3 2Z");
  return inked(`
    ${shape(CREAM, "M7 72L2 55L13 69ZM13 76L15 58L21 75Z")}
    ${at(29, 69, 0.8, plate("#ff7f50"), -48)}${at(77, 61, 0.88, plate("#ff7f50"), 26)}
    ${at(42, 57, 1.1, plate("#ff9f3d"), -26)}${at(60, 53, 1.22, plate("#ff7f50"), 2)}
    ${farLeg("#23a08a", 42)}${farLeg("#23a08a", 73)}
    ${shape("#3fd0ad", "M3 68C12 76 20 75 27 66C40 48 68 46 82 64C86 54 104 52 110 66C121 70 121 90 106 94C98 97 88 96 81 94V107q0 5-5 5h-8q-5 0-5-5V101H48V107q0 5-5 5h-8q-5 0-5-5V96C16 94 5 84 3 68Z")}
    ${tint("#c9f7d9", "M49 99.5Q48 90 56 90T62 99.5Z")}
    ${spot("#23a98f", 44, 69, 5, 4)}${spot("#23a98f", 58, 64, 4, 3.2)}${spot("#23a98f", 56, 76, 3)}${spot("#23a98f", 69, 71, 3.4)}${spot("#23a98f", 33, 79, 2.6)}
    ${line("M48 101q1-7-2-11M63 101q-1-6 1-10", 2.4)}${toes(36)}${toes(69)}
    ${spot(BLUSH, 89, 83, 5, 3.6)}${eye(96, 70, 7, mood)}${spot("#17705f", 112, 75, 1.4)}
    ${mouth(97, 84, mood)}`);
}

/** @param {Mood} mood */
function triceratops(mood) {
  return inked(`
    ${farLeg("#d4568f", 36)}${farLeg("#d4568f", 69)}
    ${shape("#fb83b4", "M2 76C10 81 16 79 21 72C32 56 60 56 76 70L77 107q0 5-5 5h-8q-5 0-5-5V101H43V107q0 5-5 5h-8q-5 0-5-5V97C12 96 4 88 2 76Z")}
    ${spot("#e05c9a", 32, 75, 4.6, 3.6)}${spot("#e05c9a", 43, 69, 3.2)}${spot("#e05c9a", 42, 81, 3)}${spot("#e05c9a", 21, 85, 2.4)}
    ${tint("#ffd9e6", "M44 99.5Q43 91 51 91T58 99.5Z")}
    ${line("M43 101q1-7-2-11M59 101q-1-5 0-8", 2.4)}${toes(31)}${toes(65)}
    ${shape("#ffd24d", "M68 88Q54 89 54 77Q43 71 50 60Q43 48 54 42Q53 28 67 29Q74 17 85 26Q98 22 100 36L100 60Z")}
    ${tint("#ffa63d", "M68 80C52 66 58 38 80 35Q92 35 95 46L90 66Z")}
    ${spot(CREAM, 56, 66, 2)}${spot(CREAM, 55, 52, 2)}${spot(CREAM, 62, 38, 2)}${spot(CREAM, 75, 29, 2)}
    ${shape(CREAM, "M93 50Q101 42 106 29Q111 44 102 57Z")}
    ${shape("#fb83b4", "M66 68C66 44 98 40 105 63C122 66 123 90 104 94C84 99 66 90 66 68Z")}
    ${shape(CREAM, "M77 51Q84 41 87 26Q95 41 88 52Q82 55 77 51Z")}
    ${shape(CREAM, "M104 66Q110 61 113 53Q118 63 113 70Q107 70 104 66Z")}
    ${spot("#ff5f8f", 79, 81, 5.4, 3.8)}${eye(88, 67, 7.4, mood)}${spot("#9c2f63", 111, 76, 1.4)}
    ${mouth(92, 83, mood)}`);
}

/** @param {Mood} mood */
function brachiosaurus(mood) {
  return inked(`
    ${farLeg("#3583d6", 43)}${farLeg("#3583d6", 76)}
    ${shape("#5db5fb", "M3 72C12 82 21 80 28 73C38 61 54 60 64 62C71 58 70 42 69 28C67 0 99-4 104 13C122 14 123 39 104 41Q97 42 92 42C91 60 100 82 84 96V107q0 5-5 5h-8q-5 0-5-5V101H50V107q0 5-5 5h-8q-5 0-5-5V97C16 96 5 88 3 72Z")}
    ${tint("#d5efff", "M90.5 43C89.5 60 98 81 83.5 94Q76 88 81 76C85 66 82 54 83 42Z")}
    ${line("M84 53h5M85 63h5M83 74h8", 1.6, "#8ccbf7")}
    ${spot("#3a8fe3", 44, 74, 5, 4)}${spot("#3a8fe3", 58, 71, 3.6)}${spot("#3a8fe3", 55, 82, 2.8)}${spot("#3a8fe3", 31, 84, 2.8)}${spot("#3a8fe3", 75, 50, 2.2, 3)}${spot("#3a8fe3", 72, 63, 2.6)}
    ${line("M50 101q1-7-2-11M66 101q-1-6 1-10", 2.4)}${toes(38)}${toes(72)}
    ${spot(BLUSH, 82, 31, 5, 3.6)}${eye(89, 18, 7, mood)}${spot("#1f5fa6", 110, 22, 1.4)}
    ${mouth(94, 30.5, mood)}`);
}

/** All teeth and no manners, but not so fierce as to keep anyone awake. */
export const T_REX = inked(`
  ${shape("#c23a32", "M28 70l-3-11l11 3l0-12l10 4l-3-14l8-1l-5-13l10 0l-1-13l11 4l4-10l8 9Z")}
  ${shape("#c23a32", "M60 92v14q0 4 4 4h17q2-7-7-8v-12Z")}
  ${shape("#7a1f35", "M72 40L108 44L100 66L72 62Z")}
  ${tint("#ff8fa3", "M78 60Q88 50 100 61L96 66Z")}
  ${shape("#f2604a", "M2 70C14 80 28 76 38 64Q48 54 50 38C50 8 84 6 94 18C122 16 124 44 110 47L80 47Q73 52 80 59L104 61C108 72 92 76 80 74C84 88 74 100 57 101V103q9 1 7 9H43q-4 0-4-4V98C18 98 5 88 2 70Z")}
  ${inked(shape("#fff", "M84 47l3.5 7l3.5-7ZM93 47l3.5 7l3.5-7ZM102 47l3.5 7l3.5-7ZM87 59.5l3.5-5l3 5.5ZM96 60.3l3.5-5l3 5.5Z"), 1.6)}
  ${tint("#ffd9a0", "M78.5 75C82 87 73 98 59 99.5Q60 80 70 72Z")}
  ${shape("#f2604a", "M62 72q8 4 15 3l4 4l-4 1l1 4q-10 1-18-4")}
  ${line("M57 101q3-14-8-18", 2.4)}
  ${spot("#c9402f", 41, 76, 3.4)}${spot("#c9402f", 29, 85, 2.8)}${spot("#c9402f", 56, 54, 3)}${spot("#c9402f", 50, 66, 2.4)}
  ${eye(76, 30, 7.5)}${line("M66 18L86 24", 4)}${spot("#7a1f35", 108, 28, 1.8)}${spot("#7a1f35", 101, 27, 1.8)}`);

/** The coach: a small flyer who sees the whole valley from above, but not under the ferns. */
export const PTEROSAUR = inked(`
  ${shape("#b896f5", "M52 66Q30 40 3 52Q14 60 12 74Q24 70 30 84Q40 78 52 88ZM68 66Q90 46 117 58Q106 64 108 78Q96 74 90 86Q80 80 68 88Z")}
  ${line("M54 98l-3 10M66 98l3 10", 4)}
  ${shape("#8f66e0", "M48 62Q42 100 60 102Q78 100 72 62Z")}${spot("#e9dcff", 60, 86, 7, 11)}
  ${shape("#ff9f3d", "M48 38Q34 28 28 12Q50 14 62 28Z")}
  ${shape("#8f66e0", "M40 46C40 20 80 18 81 44C82 70 40 72 40 46Z")}
  ${shape("#ffd24d", "M74 40Q92 42 106 50Q90 58 72 57Q68 48 74 40Z")}${line("M76 50h18", 2)}
  ${eye(61, 42, 7.5)}${spot(BLUSH, 53, 55, 4.6, 3.2)}`);

/** @type {Record<string, (mood: Mood) => string>} */
const DRAWINGS = { stegosaurus, triceratops, brachiosaurus };

export const SPECIES = Object.keys(DRAWINGS);

/** @param {string} species @param {Mood} [mood] */
export const dinosaur = (species, mood = "happy") => DRAWINGS[species](mood);
