/** The top of the temple's wall at dusk: the stage for the lobby and the ending. */

import { scatter } from "../../../web/toolkit/random.js";
import { at, flipped, mirrored, paving } from "../../../web/toolkit/svg.js";
import { repeat } from "./art/backdrop.js";
import { IDOL, MONKEY } from "./art/figures.js";
import { INK, LINE, SPARK } from "./art/icons.js";
import { CLASSIC } from "./looks/classic.js";

/** @typedef {import("../../../web/toolkit/types.js").Scenery} Scenery */
/** @typedef {import("./types.js").Look} Look */

/** @param {Look} look */
const wall = ({ walls }) =>
  `<g ${LINE}>${repeat(17, (n) => `<rect x="${n * 100 - 50}" y="548" width="100" height="60" rx="9" fill="${walls[(n * 3) % walls.length]}"/>`)}</g>
  <path d="${repeat(17, (n) => `M${n * 100 - 12} 586v-18h24v11h-11`)}" fill="none" stroke="${INK}" stroke-width="4" opacity=".35"/>`;

/** @param {Look} look */
const beyond = ({ backdrop, growths: [growth], post }) =>
  `${at(0, -50, 1, backdrop)}
  ${mirrored(at(150, 560, 3.2, growth) + at(470, 560, 2, growth) + at(330, 552, 1.7, post), 800)}`;

/**
 * With nobody else about, so that the ending can bring the monkey.
 * @param {Look} [look]
 * @returns {Scenery}
 */
export function onTheWall(look = CLASSIC) {
  const [growth] = look.growths;
  return {
    backdrop: beyond(look) + wall(look),
    ground: `<linearGradient id="shade" x2="0" y2="1"><stop offset=".2" stop-color="${look.haze}" stop-opacity="0"/><stop offset="1" stop-color="${look.haze}" stop-opacity=".75"/></linearGradient>
    ${paving("#a9835a", ["#e3c48c", "#d6b27a", "#ecd29c"])}
    ${scatter(14, (next) => at(next() * 1600, [56, 98, 152, 220][Math.floor(next() * 4)], 0.4, growth))}
    <path d="M0 0H1600V400H0Z" fill="url(#shade)"/><path d="M0 0H1600V12H0Z" fill="${INK}" opacity=".45"/>
    ${mirrored(at(-10, 300, 4, growth, 30), 800)}`,
    drifter: `<g fill="#eaff8c"><circle cx="50" cy="50" r="22" opacity=".16"/><circle cx="50" cy="50" r="12" opacity=".3"/><circle cx="50" cy="50" r="5"/></g>`,
  };
}

/** @type {Scenery} */
export const scenery = {
  ...onTheWall(),
  backdrop: `${beyond(CLASSIC)}${at(950, 556, 1, CLASSIC.temple)}${at(740, 556, 1.45, CLASSIC.temple)}${at(740, 274, 0.7, IDOL)}${wall(CLASSIC)}${at(950, 410, 1.05, flipped(MONKEY))}`,
};

/** The shorter the time, the shorter the fuse. @type {Record<string, string>} */
const FUSES = {
  easy: "M66 98C100 118 150 108 140 84S88 78 98 54S134 52 136 28",
  medium: "M66 98C100 112 128 104 122 66",
  hard: "M66 98Q84 102 96 90",
};

/** @param {Record<string, any>} options */
export function choicePicture({ level }) {
  const night = `<path d="M0 0H160V120H0Z" fill="#73327f"/>`;
  const idol = at(46, 64, 0.5, IDOL);
  const fuse = FUSES[level];
  if (!fuse) {
    const snore = `<path d="M0 0h14L0 16h14" fill="none" stroke="#ffe3a1" stroke-width="4" stroke-linejoin="round" stroke-linecap="round"/>`;
    return night + idol + at(90, 54, 0.9, snore) + at(114, 22, 1.5, snore);
  }
  const [x, y] = fuse.split(" ").slice(-2).map(Number);
  return `${night}<g fill="none" stroke-linecap="round"><path d="${fuse}" stroke="${INK}" stroke-width="11"/>
    <path d="${fuse}" stroke="#e3b873" stroke-width="5"/></g>${idol}${at(x, y, 0.45, SPARK)}`;
}
