/** Small pictures of cards and prizes, for the lesson and the how-to. */

import { s, set } from "../../../../web/toolkit/dom.js";
import { cardFace } from "./cards.js";
import { symbolsOf } from "./symbols.js";

const CARDS = [
  ["snake", "sun", "bat", "feather", "spider", "key"],
  ["gem", "skull", "torch", "spiral", "sun", "bat"],
];
const SYMBOLS = symbolsOf(CARDS);

/** @param {number} number @param {number} x @param {number} y @param {number} [angle] */
export function card(number, x, y, angle = 0) {
  return s("g", { transform: `translate(${x} ${y})` }, cardFace(CARDS[number], SYMBOLS, 0, angle));
}

/** @param {SVGSVGElement} art @param {number} x @param {number} y @param {number} size */
export const put = (art, x, y, size) => set(art, { x, y, width: size, height: size, class: null });

/** @param {string} d */
export const line = (d) =>
  s("path", {
    d,
    fill: "none",
    stroke: "#ffd34d",
    "stroke-width": 8,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  });

/** @param {SVGElement[]} parts */
export const scene = (...parts) =>
  s(
    "svg",
    { viewBox: "0 0 400 300", "aria-hidden": "true" },
    s("rect", { x: -400, y: -300, width: 1200, height: 900, fill: "#14608f" }),
    parts,
  );
