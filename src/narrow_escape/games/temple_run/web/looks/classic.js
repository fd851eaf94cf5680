/** The jungle at dusk. */

import { scatter } from "../../../../web/toolkit/random.js";
import { at, mirrored } from "../../../../web/toolkit/svg.js";
import { canopy, fronds, palm, repeat } from "../art/backdrop.js";
import { INK, LINE } from "../art/icons.js";

const PYRAMID = `<g fill="#6b3576">${repeat(6, (n) => `<path d="M${-70 - n * 36} ${n * 42}h${140 + n * 72}l14 43H${-84 - n * 36}Z"/>`)}
  <path d="M-48 2V-52H-60L-50-72H-26V-92H26V-72H50L60-52H48V2Z"/></g>
  <path d="M-24 0H24L58 252H-58Z" fill="#8a4680"/>
  ${repeat(6, (n) => `<path d="M${-70 - n * 36} ${n * 42}h${140 + n * 72}" stroke="#a8557f" stroke-width="4"/>`)}
  <path d="M-15 0V-30Q0-48 15-30V0Z" fill="#ffd37a"/>`;

const JUNGLE = `<linearGradient id="tr-sky" x2="0" y2="1">
    <stop stop-color="#2a1a5e"/><stop offset=".2" stop-color="#73327f"/>
    <stop offset=".38" stop-color="#e2626b"/><stop offset=".52" stop-color="#ffb562"/></linearGradient>
  <path d="M0 0H1600V1000H0Z" fill="url(#tr-sky)"/>
  ${scatter(36, (next, n) => `<circle cx="${Math.round(next() * 1600)}" cy="${Math.round(next() * 190)}" r="${1.5 + (n % 3) * 0.7}" fill="#ffeccf" opacity=".7"/>`)}
  <g fill="#ffe3a1"><circle cx="560" cy="400" r="210" opacity=".14"/><circle cx="560" cy="400" r="155" opacity=".22"/><circle cx="560" cy="400" r="108"/></g>
  <path d="M180 290h260m-190 26h290M1120 220h250m-170 26h260M690 170h170" stroke="#f08a8a" stroke-width="18" stroke-linecap="round" opacity=".45"/>
  <path d="M0 470 170 350 300 440 400 400 600 510 1250 440 1400 330 1600 450V700H0Z" fill="#a84c7a"/>
  ${at(1000, 250, 1.25, PYRAMID)}
  ${at(330, 380, 0.8, palm("#55306f"))}${at(1380, 400, 0.7, palm("#55306f"))}
  ${canopy(545, 56, "#4b2f6c")}${at(130, 430, 1.15, palm("#2f3060"))}${at(1500, 470, 1.1, palm("#2f3060"))}
  ${canopy(660, 74, "#2c3260")}${canopy(790, 92, "#1b3550")}${canopy(930, 110, "#11303f")}
  ${at(-20, 1000, 2.6, fronds([-5, -35, -65], "#175247"))}${at(1620, 1000, 2.6, fronds([-175, -145, -115], "#175247"))}
  ${at(-10, -10, 2.2, fronds([20, 50, 80], "#1a1440"))}${at(1610, -10, 2.2, fronds([-200, -230, -260], "#1a1440"))}
  ${scatter(22, (next) => at(Math.round(next() * 1600), Math.round(600 + next() * 380), 1, `<circle r="9" opacity=".18"/><circle r="3"/>`.replaceAll("<circle", '<circle fill="#eaff8c"')))}`;

const WALLS = ["#8d7a6b", "#6f8577", "#95705f", "#74799a", "#8a8560"];

const TORCH = `<circle cy="-84" r="34" fill="#ffcf6b" opacity=".2"/><g ${LINE} stroke-opacity=".8">
  <path d="M-3 0V-58H3V0Z" fill="#6b4226"/><path d="M-12-68H12L7-55H-7Z" fill="#8d7a6b"/></g>
  <path d="M-8-70Q-16-86 1-104 2-92 9-86 13-77 8-70Z" fill="#ffb52e"/><path d="M-3-70Q-7-79 1-87 7-77 3-70Z" fill="#fff6c9"/>`;
const FERN = fronds([-25, -60, -120, -155], "#1f8a5b") + fronds([-45, -85, -135], "#3dbb6e");

const TEMPLE = `<g ${LINE}>
  <path d="M-74 0-64-112H64L74 0Z" fill="#9c8770"/><path d="M-76-110V-132H-52V-150H52V-132H76V-110Z" fill="#b59f82"/>
  <path d="M-42 0V-70L-24-96H24L42-70V0Z" fill="#2b1230"/>
  ${mirrored(`<path d="M12-138 36-143 31-126 14-127Z" fill="#ff6b3d" stroke-width="3"/><path d="M10-96 18-78 24-96Z" fill="#fff3d6" stroke-width="3"/><path d="M46-30H70M46-62H66" stroke-width="3"/>`)}
  <path d="M-76-130Q-60-140-50-130-52-108-60-112-62-84-70-98-78-104-76-130Z" fill="#3dbb6e" stroke-width="3"/></g>`;

/** @param {number} drop */
function creeper(drop) {
  const leaves = repeat(3, (n) => {
    const side = n % 2 ? -1 : 1;
    return `<path d="M0 ${drop - n * 13}q${side * 12}-10 ${side * 17} 3q${side * -9} 7 ${side * -17}-3" fill="#4fc978"/>`;
  });
  return `<path d="M0 0Q-5 ${drop / 2} 0 ${drop}" fill="none" stroke="#2c9a5c" stroke-width="4"/>${leaves}`;
}

/** @type {import("../types.js").Look} */
export const CLASSIC = {
  backdrop: JUNGLE,
  shade: "#1a1033",
  haze: "#2a1a5e",
  panel: ["#463763", "#2a1e44"],
  temple: TEMPLE,
  walls: WALLS,
  carving: `<path d="M-30 54v-8h14v6h-6M8 54v-8h14v6h-6" fill="none" stroke="${INK}" stroke-width="3" opacity=".35"/>`,
  hanging: creeper,
  post: TORCH,
  growths: [at(0, 0, 0.4, FERN)],
};
