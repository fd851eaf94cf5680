/** The tomb: its hall behind the menus, and its floor under the cards. */

import { h, picture } from "../../../../web/toolkit/dom.js";
import { at } from "../../../../web/toolkit/svg.js";
import { CELL } from "./cards.js";
import { IDOL, TORCH } from "./things.js";

/** @import { Area } from "../types.js" */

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

/** An area of cells as a rectangle in the board's picture, where y grows downward. @param {Area} area */
export function rectangle({ x, y }) {
  return {
    left: (x[0] - 0.5) * CELL,
    top: -(y[1] + 0.5) * CELL,
    width: (x[1] - x[0] + 1) * CELL,
    height: (y[1] - y[0] + 1) * CELL,
  };
}

/** What earlier visitors left. It is dim, so that nobody takes it for a symbol. */
const RELICS = [
  `<path d="M-16-34H16L11-24Q32-12 26 10 22 26 12 32H-12Q-22 26-26 10-32-12-11-24Z" fill="#7a4528"/><path d="M-26-2l9 8 8-8 9 8 9-8 8 8 9-8M-11-24H11" fill="none"/>`,
  `<path d="M-34 22-26-4-6-12 6 6 2 24ZM6 24 12 4 28 2 36 22Z" fill="#67523f"/><path d="M-26-4-14 8 6 6" fill="none"/>`,
  `<g fill="#a87a26"><ellipse cx="-14" cy="14" rx="15" ry="9"/><ellipse cx="16" cy="10" rx="15" ry="9"/><ellipse cy="0" rx="15" ry="9"/></g>`,
];

/** @param {Area} area @param {number} grown @param {string} paint */
function slab(area, grown, paint) {
  const { left, top, width, height } = rectangle(area);
  return `<rect x="${left - grown}" y="${top - grown}" width="${width + 2 * grown}" height="${height + 2 * grown}" rx="10" ${paint}/>`;
}

/**
 * A team's side of the table: a corridor of flagstones, with arrows toward the chamber.
 * @param {string} id Unique in the page.
 * @param {Area} table
 * @param {Area} chamber
 * @param {number} seenAt How far the board is turned; torches and the idol stay upright.
 * @param {boolean} withIdol
 */
export function floor(id, table, chamber, seenAt, withIdol) {
  const room = rectangle(chamber);
  const walls = rectangle(table);
  const [middle, centre] = [room.left + room.width / 2, room.top + room.height / 2];
  const size = Math.min(room.width, room.height);
  let lights = "";
  let arrows = "";
  let relics = "";
  for (let y = table.y[0] + 1; y < table.y[1]; y += 3) {
    const x = table.x[Math.abs(y) % 2] * CELL;
    const relic = RELICS[((y - table.y[0] - 1) / 3) % RELICS.length];
    relics += at(x, -y * CELL, 1, relic, -seenAt);
  }
  for (let y = 1; y < table.y[1]; y += 4) {
    for (const x of [walls.left - 55, walls.left + walls.width + 55]) {
      lights += `<circle cx="${x}" cy="${-y * CELL}" r="400" fill="url(#${id}-light)"/>
        ${at(x, -y * CELL, 1.1, TORCH, -seenAt)}`;
    }
  }
  for (let y = 2; y < chamber.y[0]; y += 2)
    arrows += `M${middle - 42} ${-y * CELL + 18}l42-36 42 36`;
  return `<defs>
    <pattern id="${id}-flags" x="-50" y="-50" width="300" height="300" patternUnits="userSpaceOnUse"><rect width="300" height="300" fill="#2a1a14"/>
      ${[0, 1, 2, 3, 4, 5, 6, 7, 8]
        .map(
          (n) =>
            `<rect x="${(n % 3) * 100 + 3}" y="${Math.floor(n / 3) * 100 + 3}" width="94" height="94" rx="9" fill="${["#4a3224", "#432d21", "#503727", "#463023"][(n * 3) % 4]}"/>`,
        )
        .join("")}
      <path d="M3 40l22 8 10 20 16 4M297 150l-24 10-6 22M140 297l8-24 20-10" fill="none" stroke="#2a1a14" stroke-width="3"/>
      <path d="M112 186q3-9 11-6 4-7 11-1 7 1 5 7ZM268 22q3-7 9-4 6-4 9 4Z" fill="#44522a"/></pattern>
    <radialGradient id="${id}-light"><stop stop-color="#ffb347" stop-opacity=".36"/><stop offset="1" stop-color="#ff8a1e" stop-opacity="0"/></radialGradient></defs>
    ${slab(table, 110, 'fill="#2b1b14"')}${slab(table, 55, 'fill="none" stroke="#38241a" stroke-width="84" stroke-dasharray="140 10"')}
    ${slab(table, 0, `fill="url(#${id}-flags)" stroke="#120a08" stroke-width="10"`)}
    <path d="${arrows}" fill="none" stroke="#ffcf70" stroke-opacity=".2" stroke-width="14" stroke-linecap="round" stroke-linejoin="round"/>
    <g stroke="#24160f" stroke-width="3" stroke-linejoin="round">${relics}</g>
    ${lights}<circle cx="${middle}" cy="${centre}" r="${size * 1.7}" fill="url(#${id}-light)"/>
    ${slab(chamber, 0, 'fill="#b97f24" stroke="#3c2006" stroke-width="8"')}
    ${slab(chamber, -size * 0.06, 'fill="none" stroke="#ffe08a" stroke-width="12" stroke-dasharray="26 18"')}
    ${slab(chamber, -size * 0.13, 'fill="#17695a" stroke="#3c2006" stroke-width="6"')}
    ${slab(chamber, -size * 0.22, 'fill="#1f8a74" stroke="#7fe0c3" stroke-width="4"')}
    ${withIdol ? at(middle, centre, size / 135, at(-50, -50, 1, IDOL), -seenAt) : ""}`;
}
