/** The tomb's hall, behind the menus. */

import { h, picture } from "../../../../web/toolkit/dom.js";
import { at } from "../../../../web/toolkit/svg.js";
import { TORCH } from "./things.js";

const PILLAR = `<g stroke="#150c0a" stroke-width="4" stroke-linejoin="round">
  <path d="M-52 0H52V900H-52Z" fill="#4a3122"/><path d="M-52 0H-30V900H-52Z" fill="#5c3e29" stroke="none"/>
  <path d="M-52 200H52M-52 340H52M-52 620H52M-52 740H52M-52 0V900" fill="none"/>
  <path d="M-70 40H70V100H-70ZM-70 800H70V900H-70Z" fill="#63432b"/>
  <path d="M-30 430H-8V452H-30ZM8 430H30V452H8ZM-28 490H28V524H-28Z" fill="#24160f"/>
  <path d="M-14 490v14M0 490v14M14 490v14M-36 412H-4M4 412H36M-8 472H8" stroke="#8a6238" fill="none"/></g>`;

/** @param {number} x @param {number} length */
const vine = (x, length) =>
  `<path d="M${x} 0q-16 ${length / 3} 0 ${length / 2}t0 ${length / 2}" fill="none" stroke="#27451f" stroke-width="6"/>${[
    0.2, 0.4, 0.6, 0.8, 1,
  ]
    .map(
      (along, leaf) =>
        `<path transform="translate(${x} ${along * length}) scale(${leaf % 2 ? -1 : 1} 1)" d="M0 0Q8-20 32-10 22 12 0 0Z" fill="#3f6b2c" stroke="#16290f" stroke-width="2.5"/>`,
    )
    .join("")}`;

const HALL = `<defs>
  <pattern id="idol-bricks" width="200" height="120" patternUnits="userSpaceOnUse"><rect width="200" height="120" fill="#1d1210"/>
    <path d="M3 3H117V57H3ZM63 63H197V117H63Z" fill="#35231a"/><path d="M123 3H197V57H123ZM3 63H57V117H3Z" fill="#2e1e17"/></pattern>
  <radialGradient id="idol-light"><stop stop-color="#ffbe55" stop-opacity=".55"/><stop offset="1" stop-color="#ff8a1e" stop-opacity="0"/></radialGradient></defs>
  <rect width="1600" height="900" fill="url(#idol-bricks)"/>
  <path d="M560 800V260H610V190H680V120H920V190H990V260H1040V800Z" fill="#55391f" stroke="#150c0a" stroke-width="6"/>
  <path d="M610 800V300H660V235H720V170H880V235H940V300H990V800Z" fill="#1a0f0c" stroke="#7d562c" stroke-width="5"/>
  <path d="M0 790H1600V900H0Z" fill="#3d2819"/><path d="M0 790H1600M0 836H1600M500 790 420 900M800 790V900M1100 790 1180 900" stroke="#1d1210" stroke-width="5"/>
  ${[90, 400, 1200, 1510].map((x) => at(x, 0, 1, PILLAR)).join("")}
  ${[vine(230, 260), vine(290, 150), vine(520, 190), vine(1090, 230), vine(1340, 300)].join("")}
  <ellipse cx="800" cy="420" rx="620" ry="520" fill="url(#idol-light)"/>`;

/** The hall, with two torches that flicker. */
export function hall() {
  return h(
    "div",
    { class: "idol-hall" },
    picture("0 0 1600 900", HALL, { preserveAspectRatio: "xMidYMid slice" }),
    ["left", "right"].map((side) =>
      picture("-80 -100 160 170", TORCH, { class: `idol-torch idol-${side}` }),
    ),
  );
}
