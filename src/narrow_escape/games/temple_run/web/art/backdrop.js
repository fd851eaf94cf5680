/** The jungle at dusk, behind everything. */

import { h } from "../../../../web/toolkit/dom.js";
import { scatter } from "../../../../web/toolkit/random.js";
import { at, still } from "../../../../web/toolkit/svg.js";

/**
 * @param {number} count
 * @param {(index: number) => string} draw
 */
export function repeat(count, draw) {
  return Array.from({ length: count }, (_, index) => draw(index)).join("");
}

/**
 * A line of treetops.
 * @param {number} y
 * @param {number} size
 * @param {string} colour
 */
function canopy(y, size, colour) {
  const crowns = scatter(Math.ceil(1600 / size) + 1, (next, n) => {
    const radius = Math.round(size * (0.6 + next() * 0.4));
    return `<circle cx="${n * size}" cy="${Math.round(y + next() * size * 0.7)}" r="${radius}"/>`;
  });
  return `<g fill="${colour}">${crowns}<path d="M0 ${y + size / 2}H1600V1000H0Z"/></g>`;
}

/**
 * @param {number[]} angles
 * @param {string} colour
 */
export function fronds(angles, colour) {
  const frond = "M0 0Q50-52 130-8L108-12 104 2 88-13 80 3 66-12 56 4 44-9 32 4Z";
  return angles
    .map((angle) => {
      const turn = angle < -90 ? `scale(-1 1) rotate(${-180 - angle})` : `rotate(${angle})`;
      return `<path d="${frond}" fill="${colour}" transform="${turn}"/>`;
    })
    .join("");
}

/** @param {string} colour */
function palm(colour) {
  const crown = fronds([35, 0, -40, -75, -115, -150, -185, -220], colour);
  return `<path d="M-6 0Q-30 140-14 320H10Q-14 140 6 0Z" fill="${colour}"/>${crown}`;
}

const PYRAMID = `<g fill="#6b3576">${repeat(6, (n) => `<path d="M${-70 - n * 36} ${n * 42}h${140 + n * 72}l14 43H${-84 - n * 36}Z"/>`)}
  <path d="M-48 2V-52H-60L-50-72H-26V-92H26V-72H50L60-52H48V2Z"/></g>
  <path d="M-24 0H24L58 252H-58Z" fill="#8a4680"/>
  ${repeat(6, (n) => `<path d="M${-70 - n * 36} ${n * 42}h${140 + n * 72}" stroke="#a8557f" stroke-width="4"/>`)}
  <path d="M-15 0V-30Q0-48 15-30V0Z" fill="#ffd37a"/>`;

export const JUNGLE = `<linearGradient id="tr-sky" x2="0" y2="1">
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

export function backdrop() {
  const src = still({ x: 0, y: 0, width: 1600, height: 1000 }, JUNGLE);
  return h("img", { class: "tr-backdrop", src, alt: "" });
}
