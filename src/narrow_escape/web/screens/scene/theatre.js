/** The world of a game that brings none of its own: a little theatre. */

import { scatter } from "../../toolkit/random.js";
import { at, mirrored } from "../../toolkit/svg.js";

const FLAGS = ["#ffc93c", "#ff6f91", "#4cc3f0", "#5ccb50", "#b48cff"];
const STAR = `<path fill="#ffe9a8" d="M0-10 3-3 10-3 5 2 6 9 0 5-6 9-5 2-10-3-3-3Z"/>`;

const HALF = `<path d="M330 0H420L900 600H420Z" fill="#fff6c9" opacity=".13"/>
  <g stroke="#5c1230" stroke-width="6" stroke-linejoin="round" stroke-linecap="round">
  <path fill="#d63a56" d="M-9-9H470C450 200 330 360 200 420Q250 500 260 609H-9Z"/>
  <path fill="none" stroke="#a52444" stroke-width="16" d="M370 0Q340 260 170 410Q205 500 205 600M250 0Q240 240 120 410Q140 500 135 600M120 0Q130 240 60 410V600"/>
  <path fill="#ffc93c" d="M-9 410Q110 430 206 400L216 432Q110 466-9 446Z"/></g>`;

const BUNTING = scatter(15, (_, flag) => {
  const across = (flag - 7) / 7;
  const cloth = `<path d="M-26 0H26L0 56Z" fill="${FLAGS[flag % FLAGS.length]}"/>`;
  return at(800 + across * 440, 250 - 110 * across ** 2, 1, cloth, -26 * across);
});

/** @type {import("../../toolkit/types.js").Scenery} */
export const scenery = {
  backdrop: `<radialGradient id="light" cy="1" r=".9"><stop stop-color="#8f6ae0"/><stop offset="1" stop-color="#2c1d5c"/></radialGradient>
    <path d="M0 0H1600V600H0Z" fill="url(#light)"/>
    ${scatter(40, (next) => at(300 + next() * 1000, next() * 560, 0.5 + next(), STAR, next() * 70))}
    <g stroke="#2b1b3d" stroke-width="4" stroke-linejoin="round"><path d="M330 125Q800 375 1270 125" fill="none"/>${BUNTING}</g>
    ${mirrored(HALF, 800)}`,
  ground: `<path d="M0 0H1600V400H0Z" fill="#d99c5c"/>
    <path stroke="#b9773c" stroke-width="5" d="${scatter(17, (_, plank) => `M${plank * 100} 0l${(plank - 8) * 50} 400`)}"/>
    <ellipse cx="800" cy="130" rx="640" ry="120" fill="#fff6c9" opacity=".35"/>
    <path d="M0 0H1600V14H0Z" fill="#5c3416"/>`,
};
