/** A cave that is lit by its crystals. */

import { at, flipped, mirrored } from "../../../../web/toolkit/svg.js";
import { inked, line, row, shape } from "../art/pen.js";
import { INK } from "../art/things.js";
import { glow } from "../challenges/scenery/light.js";

/** @param {string} face @param {string} facet */
function crystals(face, facet) {
  const prism =
    inked(shape(face, "M-9 0-15-62 0-84 15-62 9 0Z")) + shape(facet, "M0-79-12-61-7-3H0Z");
  return `${glow(0, 0, 78, 70, face, 0.5)}${at(-10, 34, 0.7, prism, -38)}${at(10, 34, 0.78, prism, 32)}${at(0, 36, 1.05, prism, -3)}
    ${inked(shape("#4a3a75", "M-34 42-22 26-4 31 16 24 34 42Z"))}`;
}
const PINK = crystals("#ff6fc4", "#ffd0ee");
const MINT = crystals("#4fe6b0", "#d0fff0");
const LILAC = crystals("#b48cff", "#ecdfff");
const ROCK = `<g stroke="#120b2b" stroke-width="5" stroke-linejoin="round">${shape("#2f2359", "M-74 34-66-16-26-48 34-42 72-4 66 40 0 50Z")}</g>${shape("#41327a", "M-62-15-25-43 32-37 8-12Z")}`;
const SPIRE =
  shape("#3a2b6e", "M-22 0-8-44-4-86 6-84 12-36 24 0Z") +
  shape("#53409a", "M-22 0-8-44-4-86 0-85-2 0Z");
const STALAGMITES = `<g opacity=".8">${row(SPIRE, [-22, 26, 0.55], [8, 30, 0.8], [34, 28, 0.4])}</g>`;
const POOL = `<g opacity=".45">${shape("#1d1447", "M-56 0Q-50-26 0-22T56 0Q50 24 0 22T-56 0Z")}${line("#9ff3ff", 3, "M-26 0Q0-14 26 0Q0 14-26 0M-6 0H6")}</g>`;
const GOLEM = `${at(0, -56, 0.5, MINT)}${inked(
  shape("#6a5aa8", "M-50 58-56 8-38-4H38L56 8 50 58Z"),
  shape("#8f7fd1", "M-36 20-42-26-22-46H24L42-24 34 20Z"),
  mirrored(shape("#7dffd8", "M9-20 19-28 28-18 18-10Z")),
  line(INK, 4, "M-14 3Q0 12 14 3M-30 34V56M30 34V56"),
)}`;
const MOLE = `${inked(
  shape("#8a7591", "M-38 18Q-44-44 0-44T38 18Z"),
  shape("#ffd34d", "M-38-30Q-32-62 0-62T38-30Z"),
  `<circle cy="-48" r="10" fill="#fffbe6"/><ellipse cy="-6" rx="10" ry="7" fill="#ff9fc0"/>`,
  line(INK, 6, "M-16-17h.1M16-17h.1"),
  shape("#3a2b6e", "M-80 32-56 10-30 16 0 10 30 16 56 8 80 32Z"),
  mirrored(shape("#ffc9d9", "M22 20Q20 2 34 2T46 20Z")),
)}`;
const CART = `${line("#8a6242", 9, "M-90 36v16M-45 36v16M0 36v16M45 36v16M90 36v16")}${line("#b8b0d9", 6, "M-112 40H112")}${row(PINK, [-26, -26, 0.5])}${row(MINT, [24, -24, 0.45])}
  ${inked(shape("#a8623f", "M-66-18H66L54 24H-54Z"), shape("#7d7f9c", "M-72-24H72V-10H-72Z"), mirrored(`<circle cx="34" cy="26" r="13" fill="#7d7f9c"/>`))}`;
const DRIPSTONES = "l14 30 10-22 12 62 14-58 12 16 10-20 14 44 14-52";

/** @type {import("../types.js").Look} */
export const LOOK = {
  earth: "#1d1440",
  country: `${row(ROCK, [84, 62, 1], [240, 210, 1.1])}${at(250, 62, 0.7, flipped(ROCK))}${at(80, 210, 0.85, PINK)}${at(190, 110, 0.55, MINT)}`,
  wall: ["#2f2359", "#6a5aa8"],
  court: ["#8a4fc4", "#6a3fad", "#4c318f", "#35256e"],
  light: "#ffb8f0",
  grain: shape(
    "#ffe0fa66",
    "M0-11 3-3 11 0 3 3 0 11-3 3-11 0-3-3ZM26 12l2 5 5 2-5 2-2 5-2-5-5-2 5-2Z",
  ),
  strewn: [STALAGMITES, at(0, 0, 0.6, LILAC), POOL, flipped(STALAGMITES), at(0, 0, 0.5, PINK)],
  growth: LILAC,
  guardian: GOLEM,
  lamp: PINK,
  beast: MOLE,
  vehicle: CART,
  sky: ["#1d1440", "#53309a 55%", "#c46fd6 90%"],
  sun: ["#ffb8f0b3", "#ffb8f0b3"],
  skyline: `${shape("#150e33", `M0 0V6${"l10 14 8-12 10 30 10-28 14 8 10-12 14 20 10-18 14-2".repeat(6)}V0Z`)}
    ${row(SPIRE, [30, 100, 0.7], [170, 100, 0.55], [230, 100, 0.4], [400, 100, 0.6], [560, 100, 0.5])}
    ${row(PINK, [110, 78, 0.5], [500, 82, 0.4])}${row(MINT, [440, 78, 0.5], [200, 86, 0.3])}${shape("#241a52", `M0 94${"l30-6 34 8 36-2".repeat(6)}V100H0Z`)}`,
  canopy: inked(shape("#41327a", `M0-4V8${DRIPSTONES.repeat(6)}V-4Z`)),
  shore: `${row(ROCK, [70, 96, 0.8], [240, 100, 0.7], [380, 98, 0.8], [530, 100, 0.8])}${at(150, 74, 0.62, GOLEM)}${at(310, 70, 0.8, MINT)}${at(460, 68, 0.8, PINK)}`,
};
