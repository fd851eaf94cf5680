/** The album's stickers, in the order to try them. `stickers.py` says what earns each. */

import { sticker, twinkle } from "../../../web/toolkit/sticker.js";
import { at, mirrored } from "../../../web/toolkit/svg.js";
import { IDOL, MONKEY } from "./art/figures.js";
import { ICONS, INK, LINE, SPARK } from "./art/icons.js";
import { die, EXPLORER, RIVAL } from "./art/scene.js";

/** @type {(d: string, colour?: string, width?: number) => string} */
const line = (d, colour = "#fff", width = 3.5) =>
  `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`;
/** @param {string} d */
const trail = (d) => `<g stroke-dasharray="1 7">${line(d, INK)}</g>`;
/** A figure off the ground has no shadow at its feet. @param {string} figure */
const airborne = (figure) => figure.replace(/<ellipse[^>]*>/, "");

const PATH = `<path d="M-70 34H70V70H-70Z" fill="#d9b877" stroke="${INK}" stroke-width="2"/>${line("M-24 34l-6 24M4 34v24M30 34l6 24", "#a9854a", 2)}`;
const SLEEPER = `${ICONS.monkey}<g ${LINE}>
  <path d="M0-13C10-28 30-20 27-3 26 3 23 6 21 8 32 24 18 39 0 39S-32 24-21 8C-23 6-26 3-27-3-30-20-10-28 0-13Z" fill="#f3e6d0" stroke-width="3"/>
  ${mirrored(`<path d="M7-4Q14 4 21-5M3 9v1" fill="none" stroke-width="3.5"/>`)}<ellipse cy="24" rx="6" ry="7" fill="#8c1232" stroke-width="3"/>
  <path d="M-34-18Q-30-56 10-56 44-54 52-22L38-32 34-18Q0-36-34-18Z" fill="#39b5ff"/><circle cx="53" cy="-16" r="9" fill="#fff"/></g>`;
const MOON = `<path d="M4-14A14 14 0 1 0 14 6 12 12 0 0 1 4-14Z" fill="#ffe9a8"/>`;
const OPEN_CHEST = `<g ${LINE}><path d="M-40-4-44-30Q0-48 44-30L40-4Z" fill="#6d3a18"/>
  <path d="M-38-2Q-30-22-16-14-4-30 10-16 28-24 38-2Z" fill="#ffd92e"/><path d="M-42-2H42L38 38H-38Z" fill="#b86c33"/>
  ${mirrored(`<path d="M21-2H32L30 38H20Z" fill="#ffc93c" stroke-width="3"/>`)}<path d="M-9-2H9V16L0 22-9 16Z" fill="#ffc93c"/></g>`;
const BOOT = `<path d="M-22-2C-44-14-52 2-70-4-60 6-62 10-74 18-56 18-44 34-22 22Z" fill="#ff4b2b" ${LINE}/>
  <path d="M-24 4Q-40 0-52 10-38 22-24 17Z" fill="#ffd92e"/><g ${LINE}>
  <path d="M-22-34H12V-6Q20 2 36 4 48 8 48 24H-22Z" fill="#e5483a"/><path d="M-25-42H15V-30H-25Z" fill="#fff"/>
  <path d="M-25 24H50V34H-25Z" fill="#f7e7c4"/><path d="M12-18H4M12-8H4M21 1 16 7" stroke="#fff"/>
  <path d="M-4 6C-8-14-26-24-44-26-44-18-40-14-36-12-36-5-31-2-26-2-24 6-12 10-4 6Z" fill="#fff" stroke-width="3"/></g>`;
const SPRING =
  line("M0 0l-10 5 20 5-20 5 20 5-10 5", INK, 6) +
  line("M0 0l-10 5 20 5-20 5 20 5-10 5", "#dfe6f0", 2.5);
const LEAVES = [0, 1, 2, 3, 4]
  .map((n) =>
    at(
      0,
      0,
      1,
      at(
        0,
        46,
        1,
        `<path d="M0 0Q8-12 22-6 12 8 0 0Z" fill="#4fd06a" stroke="${INK}" stroke-width="2" stroke-linejoin="round"/>`,
      ),
      -14 - n * 21,
    ),
  )
  .join("");

/** @type {import("../../../web/toolkit/types.js").AlbumArt["stickers"]} */
export const stickers = {
  tiptoes: sticker(
    "arch",
    "#40358a",
    at(-25, 24, 0.56, SLEEPER, -12) + at(25, 44, 0.56, EXPLORER, 8),
    PATH + at(-14, -30, 0.85, MOON) + twinkle(-34, -16, 4) + twinkle(8, -38, 4),
  ),
  leapfrog: sticker(
    "cloud",
    "#9be8c0",
    trail("M-42 32Q-40-10-18-18M28-14Q42 0 42 32") +
      at(0, 50, 0.36, RIVAL) +
      at(-6, -2, 0.45, airborne(EXPLORER), 24),
    PATH,
  ),
  treasure: sticker(
    "flower",
    "#2fb8a6",
    at(0, 14, 0.92, OPEN_CHEST) +
      at(-18, -26, 0.44, ICONS.resurrect, -16) +
      at(22, -28, 0.44, ICONS.boost, 12) +
      twinkle(42, -8, 7) +
      twinkle(-44, -4, 6),
  ),
  bounce: sticker(
    "shield",
    "#ffe27a",
    at(0, 34, 0.42, ICONS.obstacle) +
      at(0, -6, 0.9, SPRING) +
      at(0, -26, 0.78, ICONS.resurrect) +
      line("M-26 22q-8-8-8-20M26 22q8-8 8-20", INK, 3),
  ),
  zoom: sticker(
    "burst",
    "#7b52d6",
    at(-20, -4, 1.02, ICONS.boost, 8) +
      at(10, 44, 0.68, airborne(EXPLORER), 18) +
      line("M-46 20h12M-40 30h22M-28 40h14"),
  ),
  magnet: sticker(
    "flower",
    "#ffc2e0",
    at(-12, 14, 0.82, ICONS.magnet, 42) +
      at(34, -16, 0.4, ICONS.resurrect, 20) +
      at(14, -38, 0.4, ICONS.boost, -10) +
      twinkle(-32, -28, 7),
  ),
  rocket: sticker(
    "gem",
    "#26307a",
    at(10, -2, 0.84, BOOT, -22),
    twinkle(26, 34, 6, "#ffe9a8") + twinkle(-34, -20, 5, "#ffe9a8") + twinkle(6, 38, 3.5),
  ),
  monkey_business: sticker(
    "cloud",
    "#ffd92e",
    at(-6, 50, 0.62, MONKEY) +
      at(36, -26, 0.28, die("monkey"), 20) +
      at(-38, -26, 0.25, die(1), -24) +
      at(40, 22, 0.2, SPARK),
  ),
  last_runner: sticker(
    "shield",
    "#ff6b4a",
    mirrored(LEAVES) +
      at(-17, 42, 0.56, EXPLORER) +
      at(26, -14, 0.3, IDOL, 6) +
      twinkle(-34, -36, 7) +
      twinkle(2, -38, 5),
  ),
  good_chase: sticker(
    "gem",
    "#ffb35c",
    at(-26, 40, 0.52, MONKEY, 6) + at(26, 40, 0.56, EXPLORER, 12) + line("M-2-36h14M4-43h16"),
    PATH,
  ),
};
