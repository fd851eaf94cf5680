/** How to play, in five pictures. */

import { s, set, shapes } from "../../../web/toolkit/dom.js";
import { cardFace } from "./art/cards.js";
import { symbolsOf } from "./art/symbols.js";
import { badge, idol, TORCH, token } from "./art/things.js";
import { phrase } from "./words.js";

const CARDS = [
  ["snake", "sun", "bat", "feather", "spider", "key"],
  ["gem", "skull", "torch", "spiral", "sun", "bat"],
];
const SYMBOLS = symbolsOf(CARDS);

/** @param {number} number @param {number} x @param {number} y @param {number} [angle] */
function card(number, x, y, angle = 0) {
  return s("g", { transform: `translate(${x} ${y})` }, cardFace(CARDS[number], SYMBOLS, 0, angle));
}

/** @param {SVGSVGElement} art @param {number} x @param {number} y @param {number} size */
const put = (art, x, y, size) => set(art, { x, y, width: size, height: size, class: null });

/** @param {string} d */
const line = (d) =>
  s("path", {
    d,
    fill: "none",
    stroke: "#ffd34d",
    "stroke-width": 8,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  });

/** @param {SVGElement[]} parts */
const scene = (...parts) =>
  s(
    "svg",
    { viewBox: "0 0 400 300", "aria-hidden": "true" },
    s("rect", { width: 400, height: 300, rx: 20, fill: "#14608f" }),
    parts,
  );

/** @param {number} x */
const torch = (x) => shapes(TORCH, { transform: `translate(${x} 100) scale(.8)` });

/** @type {import("../../../web/toolkit/types.js").HowToStep[]} */
export const steps = [
  {
    text: phrase("how_to.spoken.aim"),
    picture: () =>
      scene(
        torch(70),
        torch(330),
        put(idol(), 115, 30, 170),
        put(badge(0), 20, 180, 110),
        put(badge(1), 270, 180, 110),
        line("M140 250h35v-35m-14 12 14-14 14 14M260 250h-35v-35m-14 12 14-14 14 14"),
      ),
  },
  {
    text: phrase("how_to.spoken.match"),
    picture: () =>
      scene(
        card(0, 150, 205),
        card(1, 250, 105),
        line("M170 130a30 30 0 0 1 60 0v50a30 30 0 0 1-60 0Z"),
      ),
  },
  {
    text: phrase("how_to.spoken.turn"),
    picture: () =>
      scene(
        card(1, 115, 190),
        card(1, 325, 150, -90),
        line("M120 110Q150 40 245 60m-18-24 22 25-28 16"),
      ),
  },
  {
    text: phrase("how_to.spoken.gold"),
    picture: () =>
      scene(
        put(idol(), 120, 10, 160),
        put(token("wood"), 50, 185, 90),
        put(token("stone"), 155, 185, 90),
        put(token("gold"), 260, 185, 90),
      ),
  },
  {
    text: phrase("how_to.spoken.points"),
    picture: () =>
      scene(
        put(badge(0), 50, 20, 110),
        put(badge(1), 240, 20, 110),
        put(token("gold"), 20, 160, 85),
        put(token("stone"), 105, 160, 85),
        put(token("gold"), 210, 160, 85),
        put(token("wood"), 295, 160, 85),
      ),
  },
];
