/** The pictures of an album's awards. */

import { picture } from "../../toolkit/dom.js";
import { STAR } from "../../toolkit/stars.js";
import { at, mirrored } from "../../toolkit/svg.js";
import { CUP } from "../../ui/cup.js";

const COLOURS = ["#e5483a", "#2f6fe0", "#35b368", "#8e5bd9", "#f4732b", "#ff6fa5", "#1fb5b5"];
const GOLD = "#ffc93c";
const DARK_GOLD = "#e08e0b";

/** @type {(fill: string, d: string) => string} */
const solid = (fill, d) => `<path d="${d}" fill="${fill}"/>`;
/** @type {(fill: string, y: number, radius: number) => string} */
const disc = (fill, y, radius) => `<circle cy="${y}" r="${radius}" fill="${fill}"/>`;

/** @type {((colour: string) => string)[]} A cup, a medal, a rosette, a crown and a star. */
const SHAPES = [
  (colour) => solid(colour, "M-44 20h88l-9 11 9 11h-88l9-11z") + at(-50, -50, 1, CUP),
  (colour) =>
    mirrored(solid(colour, "M-34-48H-10L12-8H-12Z") + solid("#fff8e7", "M-26-48H-18L4-8H-4Z")) +
    disc(DARK_GOLD, 17, 31) +
    disc("#fff0a8", 17, 22) +
    at(0, 18, 0.36, STAR),
  (colour) =>
    mirrored(solid(colour, "M-22 6-34 42-19 38-10 50 2 12Z")) +
    Array.from({ length: 12 }, (_, n) => at(0, -12, 1, disc(colour, -27, 10), n * 30)).join("") +
    disc("#fff8e7", -12, 25) +
    at(0, -11, 0.42, STAR),
  (colour) =>
    solid(colour, "M-46 26Q0 14 46 26 52 36 46 46 0 40-46 46-52 36-46 26Z") +
    solid(GOLD, "M-32 28-42-24-18-2 0-36 18-2 42-24 32 28Z") +
    solid(DARK_GOLD, "M-34 18H34L32 30H-32Z") +
    mirrored(at(41, 0, 1, disc(colour, -27, 6))) +
    disc(colour, -39, 7) +
    solid(colour, "M0-10 8 1 0 12-8 1Z"),
  (colour) =>
    solid(DARK_GOLD, "M-5 0H5L9 30H-9Z") +
    solid(colour, "M-24 28H24L30 48H-30Z") +
    solid("#fff8e7", "M-11 35H11V42H-11Z") +
    at(0, -14, 0.76, STAR),
];

/**
 * An award looks the same in everybody's album.
 * @param {string} id
 */
export function trophy(id) {
  const lot = [...id].reduce((sum, letter) => (31 * sum + letter.charCodeAt(0)) % 9973, 0);
  const art = SHAPES[lot % SHAPES.length](COLOURS[lot % COLOURS.length]);
  const inked = `<g stroke="#2b1b3d" stroke-width="3.5" stroke-linejoin="round">${art}</g>`;
  return picture("-56 -56 112 112", inked, { class: "sticker" });
}
