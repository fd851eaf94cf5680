/** A palace on the sea bed, in a coral reef. */

import { at, flipped, mirrored } from "../../../../web/toolkit/svg.js";
import { inked, line, row, shape } from "../art/pen.js";
import { INK } from "../art/things.js";
import { glow } from "../challenges/scenery/light.js";

const BRANCHES =
  "M0 40V-4M0 22Q-26 18-28-14M-26-2-42-12M0 8Q24 4 26-28M24-10 40-20M0-4-10-40M-5-20 8-38";
/** @param {string} colour */
const coral = (colour) => line(INK, 19, BRANCHES) + line(colour, 12, BRANCHES);
const [ROSE, AMBER] = ["#ff7a9c", "#ffb04f"].map(coral);
const FRONDS = "M-16 44q-18-22 0-44t-4-44M4 44q18-26 0-54t4-56M22 44q16-16 4-34t8-34";
const KELP = line("#0b4a45", 16, FRONDS) + line("#4fd18a", 9, FRONDS);
const SPONGES =
  inked(shape("#a86fe0", "M-30 30-36-14H-12L-10 30ZM-10 30-12-36H16L12 30ZM12 30 18-4H38L30 30Z")) +
  line("#5c3596", 5, "M-29-8h10M-4-29H8M24 2h7");
const BUBBLES = `<g fill="#d6fbff1f" stroke="#d6fbff66" stroke-width="3"><circle r="11"/><circle cx="14" cy="-26" r="7"/><circle cx="4" cy="-46" r="4"/></g>`;
/** @param {string} colour */
const fish = (colour) =>
  inked(shape(colour, "M-22 0-42-16V16ZM-26 0Q-6-28 18-14Q30-6 32 0Q24 20-2 18Q-18 14-26 0Z")) +
  line("#fff", 6, "M-6-14Q-12 0-6 13") +
  line(INK, 6, "M17-3h.1");
const SHOAL = `<g opacity=".35">${row(shape("#9ff3ff", "M-22 0Q0-16 22 0Q0 16-22 0L-34-10V10Z"), [0, 0, 0.8], [44, 20, 0.6], [-20, 30, 0.6], [30, -22, 0.5])}</g>`;
const JELLYFISH = `<g opacity=".6">${line("#ffc9f0", 4, "M-14 4q-8 12 0 22t0 18M0 4q8 12 0 24t0 22M14 4q8 12 0 22t2 16")}${shape("#ffa8e6", "M-28 4Q-28-30 0-30T28 4Q0 12-28 4Z")}${line(INK, 4, "M-8-8h.1M8-8h.1")}</g>`;
const CLAM = `${glow(0, -4, 80, 76, "#d6fff5", 0.6)}${inked(
  shape("#f5a8c9", "M-8 16-40-10Q-44-32-24-34Q-16-52 0-44Q16-52 24-34Q44-32 40-10L8 16Z"),
  line("#c9628f", 3, "M-22-30-8 4M0-40V0M22-30 8 4"),
  `<circle cy="2" r="16" fill="#fffbf0"/>`,
  shape("#ffd0e3", "M-42 12Q0 22 42 12Q34 38 0 38T-42 12Z"),
)}`;
const SEAHORSE = inked(
  shape("#5fa8a8", "M-44 60V46H44V60Z"),
  shape("#7fd1c4", "M-14-8-38-18-34 12-12 10Z"),
  shape(
    "#bdeedc",
    "M-16-50-14-66-4-57 4-68 10-54Q22-50 24-40L44-36V-24L14-26Q34 6 10 26Q2 36 12 36Q24 30 22 42Q-14 56-14 22Q-12 6-20-16Q-28-38-16-50Z",
  ),
  line(INK, 7, "M6-41h.1"),
  line("#5fa8a8", 3, "M6-12h12M6 0h13M3 12h11"),
);
const ARMS = mirrored(`<path d="M8 6Q6 44 28 42M22 0Q34 32 56 24M28-10Q62 10 70-16"/>`);
const OCTOPUS = `<g fill="none" stroke-linecap="round"><g stroke="${INK}" stroke-width="21">${ARMS}</g><g stroke="#e06fc4" stroke-width="14">${ARMS}</g></g>
  ${inked(shape("#f08ad6", "M-32 4Q-52-62 0-62T32 4Q0 18-32 4Z"), mirrored(`<circle cx="14" cy="-22" r="10" fill="#fff" stroke-width="3"/>${line(INK, 8, "M13-21h.1")}`), line(INK, 3, "M-8-4Q0 3 8-4"))}`;
const SUBMARINE = inked(
  line(INK, 7, "M4-40V-58H20"),
  shape("#ff8a3d", "M-70 4-96-20V28ZM-20-22-14-44H22L28-22Z"),
  shape("#ffd34d", "M-78 4Q-60-28 8-28T82 4Q76 34 8 34T-78 4Z"),
  ...[-30, 6, 42].map((x) => `<circle cx="${x}" cy="3" r="11" fill="#9ff3ff"/>`),
);
const WHALE = shape(
  "#1673a3",
  "M-50 0Q-46-22-10-20Q22-18 38-6L54-18 50-2 60 10 38 4Q10 20-24 16L-14 26-34 14Q-50 10-50 0Z",
);
const DOMES =
  shape(
    "#0f5f8a",
    "M-60 0V-30Q-50-50-40-30V-22H-22V-38Q-26-56 0-68Q26-56 22-38V-22H40V-30Q50-50 60-30V0Z",
  ) + line("#9ff3ff", 5, "M0-40v10M-50-24v6M50-24v6");

/** @type {import("../types.js").Look} */
export const LOOK = {
  earth: "#0a3059",
  country: `${row(shape("#10477a", "M-80 30Q-84-20-36-22Q-10-56 26-28Q82-30 80 30Q0 46-80 30Z"), [90, 100, 1], [240, 240, 1])}
    ${at(70, 66, 1, ROSE)}${at(140, 92, 0.8, SPONGES)}${at(270, 200, 0.9, AMBER)}${at(205, 205, 0.9, KELP)}${at(262, 60, 0.75, fish("#ffd34d"))}${at(70, 230, 1.1, BUBBLES)}`,
  wall: ["#2c7580", "#a8e0d1"],
  court: ["#159c8f", "#0d7a80", "#0a566e", "#0a3a5c"],
  light: "#c4fff0",
  grain: BUBBLES,
  strewn: [SHOAL, JELLYFISH, at(0, 0, 0.7, KELP), flipped(SHOAL), at(0, 0, 0.7, fish("#ff7a9c"))],
  growth: ROSE,
  guardian: SEAHORSE,
  lamp: CLAM,
  beast: OCTOPUS,
  vehicle: SUBMARINE,
  sky: ["#8ff0f0", "#2aa8cf 35%", "#146aa8 90%"],
  sun: ["#c4fff0b3", "#c4fff0b3"],
  skyline: `${shape("#ffffff66", `M0 0V6${"q15 10 30 0t30 0".repeat(10)}V0Z`)}${shape("#ffffff1f", "M60 0h30L50 100H0ZM210 0h20L200 100H160ZM400 0h26l40 100H416ZM520 0h18l50 100H556Z")}
    ${at(470, 38, 0.8, WHALE)}${row(DOMES, [140, 96, 1], [400, 98, 0.55])}${row(BUBBLES, [50, 60, 0.5], [230, 56, 0.45], [560, 70, 0.5])}
    ${row(KELP, [30, 84, 0.4], [230, 86, 0.35], [545, 84, 0.45])}${shape("#0a3a5c", `M0 94${"q16-12 30-3 16-9 30 3".repeat(10)}V100H0Z`)}`,
  canopy: [50, 150, 250, 350, 450, 550]
    .map((x, n) => at(x, 22, n % 2 ? 0.7 : 1, KELP, 180))
    .join(""),
  shore: `${row(KELP, [40, 68, 0.9], [250, 72, 0.8], [540, 70, 0.9])}${at(150, 62, 0.72, SEAHORSE)}${at(330, 70, 0.9, ROSE)}${at(450, 70, 0.8, CLAM)}`,
};
