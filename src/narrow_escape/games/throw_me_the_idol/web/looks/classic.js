/** A flooded temple court in the jungle. */

import { at, mirrored } from "../../../../web/toolkit/svg.js";
import { LINE } from "../art/pen.js";
import { TORCH } from "../art/things.js";
import { fern } from "../challenges/scenery/plants.js";

const PAD = `<ellipse cy="6" rx="40" ry="27" fill="#0a3560" opacity=".35"/>
  <path d="M0 0 30-15A36 24 0 1 0 36 2Z" fill="#4fb858" stroke="#1d6b45" stroke-width="4" stroke-linejoin="round"/>
  <path d="M0 0-22-10M0 0-18 13M0 0 8 16" stroke="#8fdc7a" stroke-width="3" stroke-linecap="round"/>`;
const BLOOM = `<g stroke="#a82f6b" stroke-width="2.5" stroke-linejoin="round">
  ${mirrored(`<path d="M0 0Q-22 4-26-14Q-8-16 0 0Z" fill="#ff8fc4"/><path d="M0 0Q-20-8-15-27Q0-20 0 0Z" fill="#ffb8da"/>`)}
  <path d="M0 0Q-13-16 0-32Q13-16 0 0Z" fill="#fff0f7"/></g>`;
const FISH = `<path d="M-22 0Q0-16 22 0Q0 16-22 0L-34-10V10Z" fill="#9ff3ff" opacity=".3"/>`;
const RIPPLE = `<path d="M-28 0q14-10 28 0t28 0" fill="none" stroke="#c8fbff" stroke-width="4" stroke-linecap="round" opacity=".35"/>`;
const CROCODILE = `<ellipse cy="12" rx="104" ry="17" fill="none" stroke="#c8fbff" stroke-width="4" opacity=".45"/><g ${LINE}>
  <path d="M-92 12l13-22 10 11 13-17 11 14 12-11V12Z" fill="#3f8d3a"/>
  <path d="M-40 14Q-42-16-18-16Q-14-40 4-35Q16-30 16-14L58-12Q66-26 76-14Q88-4 80 14Z" fill="#74c650"/>
  <path d="M8 1H78L70 10 62 2 53 10 44 2 35 10 26 2 17 10Z" fill="#fff" stroke-width="2.5"/>
  <circle cy="-22" r="8" fill="#ffe27a" stroke-width="2.5"/><path d="M2-25v6"/></g>`;
const BOAT = `<ellipse cy="22" rx="96" ry="20" fill="none" stroke="#c8fbff" stroke-width="4" opacity=".45"/><g ${LINE}>
  <path d="M-84-14Q0-34 84-14Q60 30 0 30T-84-14Z" fill="#c9612f"/><path d="M-84-14Q0-34 84-14Q0 16-84-14Z" fill="#6e3420"/>
  <path d="M-52 10l13 10 13-7 13 10 13-8 13 8 13-10 13 7 13-10" fill="none" stroke="#ffd34d"/></g>`;
const STUMP = `<ellipse cy="26" rx="44" ry="13" fill="none" stroke="#c8fbff" stroke-width="4" opacity=".45"/><g ${LINE}>
  <path d="M-25 26V-26L-10-38 0-26 14-32 25-16V26Q0 38-25 26Z" fill="#b4a7d1"/><path d="M-10-14V24M9-10V24" stroke="#7a6a9e"/>
  <path d="M-26 8Q-12 0-6 14 8 8 12 30-8 35-26 26Z" fill="#5db84a" stroke-width="3"/></g>`;
const GUARDIAN = `<g ${LINE}><path d="M-52 58V40H52V58Z" fill="#8d7fb0"/><path d="M-42 40V-38L-30-58H30L42-38V40Z" fill="#b4a7d1"/>
  ${mirrored(`<path d="M-42-22H-55V14H-42Z" fill="#8d7fb0"/><path d="M-32-20H-9V-3H-32Z" fill="#7dffd8"/><path d="M-36-29-6-25"/>`)}
  <path d="M-8 8 0-8 8 8ZM-23 18H23V32H-23Z" fill="#6b5d91"/><path d="M-8 18v8M8 18v8" stroke="#fff"/>
  <path d="M-43-36-31-59H18Q20-44 4-46-2-32-16-41-28-26-43-36Z" fill="#5db84a"/></g>`;
const BUSH = `<path d="M-70 30Q-96-8-58-24-52-66-10-54 22-80 48-44 92-40 76 2 92 40 44 42 10 62-22 44-52 56-70 30Z" stroke="#123f33" stroke-width="5"/>
  <path d="M-48-14q8-22 30-20M10-38q16-8 26 8M-6 8q12-18 32-10" fill="none" stroke="#8fdc7a" stroke-width="6" stroke-linecap="round" opacity=".4"/>`;

const FLOATING = [
  PAD + at(-8, -2, 0.8, BLOOM),
  STUMP,
  PAD + at(-8, -2, 0.8, BLOOM),
  FISH + at(40, 26, 0.7, FISH),
  PAD + at(52, 28, 0.6, PAD),
];

const BUSHES = [
  [80, 70, "#23804a"],
  [240, 100, "#2f9a4f"],
  [140, 230, "#1d7048"],
].map(([x, y, fill]) => `<g transform="translate(${x} ${y})" fill="${fill}">${BUSH}</g>`);

const SKYLINE = `<path d="M0 70 60 38 110 62 190 24 270 66 330 44 400 68 480 30 540 56 600 70V100H0Z" fill="#a8487f" opacity=".7"/>
  <path d="M120 90V62h10V52h10V42h8V32h24V42h8V52h10V62h10V90ZM420 90V66h9V57h9V46h20V57h9V66h9V90Z" fill="#6b3577"/>
  <path d="M40 22q10-12 24-6 16-12 30 0 14-2 18 8ZM340 18q10-10 22-4 14-10 26 2 10 0 14 6Z" fill="#ffd0b0" opacity=".55"/>
  <path d="M250 22q6-6 10 1 5-7 11-3M520 14q5-5 8 1 4-6 9-2" fill="none" stroke="#4a2560" stroke-width="2" stroke-linecap="round"/>
  <path d="M0 84${"q14-22 32-8 18-20 38 0 18-10 30 8".repeat(6)}V100H0Z" fill="#34506b"/>
  <path d="M0 94${"q16-18 30-4 16-14 30 4".repeat(10)}V100H0Z" fill="#1d6448"/>`;

const CANOPY = [0, 100, 200, 300, 400, 500, 600]
  .map((x, index) => at(x, 0, 1, fern(0, 0, [0.9, 0.5, 0.7, 0.45, 0.8, 0.55][index % 6]), 180))
  .join("");
const SHORE = `${[-45, 45, 150, 255, 345, 450, 555, 645].map((x, index) => fern(x, 106, index % 3 === 2 ? 0.5 : 0.8)).join("")}
  ${at(150, 66, 0.72, GUARDIAN)}${at(450, 70, 0.8, TORCH)}${at(300, 98, 0.8, BLOOM)}`;

/** @type {import("../types.js").Look} */
export const CLASSIC = {
  earth: "#175a3e",
  country: `${BUSHES.join("")}${fern(268, 285, 0.62)}${at(40, 200, 0.8, BLOOM)}`,
  wall: ["#7a6a9e", "#b4a7d1"],
  court: ["#12b3c4", "#128cc0", "#1a5fa8", "#23408f"],
  light: "#a5ffe8",
  grain: RIPPLE,
  strewn: FLOATING,
  growth: fern(0, 40),
  guardian: GUARDIAN,
  lamp: TORCH,
  beast: CROCODILE,
  vehicle: BOAT,
  sky: ["#5b3596", "#d65a86 45%", "#ffab5c 80%"],
  sun: ["#fffbd6", "#ffe58a99"],
  skyline: SKYLINE,
  canopy: CANOPY,
  shore: SHORE,
};
