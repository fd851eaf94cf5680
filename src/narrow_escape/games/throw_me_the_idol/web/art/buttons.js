/** The pictures on the race's buttons. Each shows what will happen to a card, or what will be seen. */

import { picture } from "../../../../web/toolkit/dom.js";
import { at, mirrored } from "../../../../web/toolkit/svg.js";
import { INK } from "./things.js";

const CARD = `<rect x="-14" y="-7.5" width="28" height="15" rx="3" fill="#f0a640"/>
  <path d="M-11-7a4 5 0 0 0 8 0M3-7a4 5 0 0 0 8 0M-11 7a4 5 0 0 1 8 0M3 7a4 5 0 0 1 8 0" fill="#fff" stroke-width="1.2"/>`;

/** @type {(d: string, colour: string) => string} */
const arrow = (d, colour) =>
  `<g fill="none"><path d="${d}" stroke-width="6.5"/><path d="${d}" stroke="${colour}" stroke-width="3.5"/></g>`;

const PICTURES = {
  turn: at(26, 23, 0.9, CARD, -35) + arrow("M42 14Q26-4 8 13M7 5V14H16", "#37c2ff"),
  lay: at(20, 24, 1.1, CARD) + arrow("M24 13l7 8L44 5", "#4be070"),
  back: at(17, 10, 1, CARD) + arrow("M35 9Q42 12 38 31M31 25l7 7 7-7", "#ff6b57"),
  map: `<path d="M5 6 18 3 31 6 43 3V30L31 33 18 30 5 33Z" fill="#8fe0e6"/><path d="M18 3V30M31 6V33" stroke-width="1" opacity=".4"/>
    <path d="M10 27Q22 28 21 20T30 14" fill="none" stroke="#d92f2f" stroke-width="3" stroke-dasharray="1 5"/>
    <path d="M29 17 27 6 32 9 35 4 38 9 43 6 41 17Z" fill="#ffd34d"/>`,
  hint: `<path d="M19 26C19 21 13 20 13 13a11 11 0 0 1 22 0C35 20 29 21 29 26Z" fill="#ffe033"/><path d="M19 26H29V31L24 34 19 31Z" fill="#a9a3c2"/>
    ${mirrored(`<path d="M3 14H8M5 3 9 6M6 25 10 22" stroke="#e08a00" stroke-width="2.5"/>`, 24)}`,
  sideBySide: `<rect x="7" y="2" width="34" height="17" rx="3" fill="#8fe0e6"/>
    <path d="M6 35a9 8 0 0 1 18 0ZM15 17a5.5 5.5 0 1 0 .1 0Z" fill="#f0a640"/><path d="M24 35a9 8 0 0 1 18 0ZM33 17a5.5 5.5 0 1 0 .1 0Z" fill="#23879a"/>`,
  faceToFace: `<rect x="17" y="5" width="14" height="27" rx="3" fill="#8fe0e6"/>
    <path d="M1 29a7 9 0 0 1 14 0ZM8 9a5.5 5.5 0 1 0 .1 0Z" fill="#f0a640"/><path d="M33 29a7 9 0 0 1 14 0ZM40 9a5.5 5.5 0 1 0 .1 0Z" fill="#23879a"/>`,
  recycle:
    at(15, 9, 0.9, CARD) +
    at(17, 26, 0.9, CARD) +
    arrow("M34 7Q42 12 39 31M32 25l7 7 6-7", "#4be070"),
  restart: at(14, 20, 0.95, CARD, 60) + at(24, 17, 0.95, CARD, 90) + at(34, 20, 0.95, CARD, 120),
};

/** @typedef {keyof typeof PICTURES} PictureName */

/** @param {PictureName} name */
export const buttonPicture = (name) =>
  picture("0 0 48 36", PICTURES[name], {
    class: "idol-picture",
    stroke: INK,
    "stroke-width": 1.8,
    "stroke-linejoin": "round",
    "stroke-linecap": "round",
  });
