/** The doorways' symbols. Each fills a square from -20 to 20, in a doorway of its own colour. */

import { mirrored } from "../../../../web/toolkit/svg.js";
import { has, t } from "../words.js";
import { INK } from "./things.js";

/** @typedef {{ ground: string, shape: string }} Sign The doorway's colour, and the symbol's markup. */

/** A thick line with an outline. @type {(d: string, colour: string, width: number) => string} */
const rope = (d, colour, width) =>
  `<path d="${d}" fill="none" stroke-width="${width + 3.6}"/><path d="${d}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;
/** @type {(x: number, y: number, r: number) => string} */
const eye = (x, y, r) =>
  `<g stroke="none"><circle cx="${x}" cy="${y}" r="${r}" fill="#fff"/><circle cx="${x}" cy="${y}" r="${r / 2}" fill="${INK}"/></g>`;

/** @type {Record<string, Sign>} */
const SIGNS = {
  snake: {
    ground: "#c9f5a3",
    shape: `${rope("M-14 12C-6 19 13 18 12 9S-11 6-11-4-4-12 1-12", "#2fb344", 6.5)}
      <path d="M13-9l5 3" stroke="#e5322d" stroke-width="2.5"/>
      <ellipse cx="5" cy="-13" rx="10" ry="8" fill="#2fb344"/>${eye(6, -14, 3.4)}`,
  },
  spiral: {
    ground: "#b2f7ee",
    shape: `<circle r="19" fill="#0aa79f"/>
      <path d="M1 1C-3 3-5-1-3-4 0-8 7-5 7 1 7 8 0 10-5 8-12 4-12-5-7-10-1-15 9-13 13-6" fill="none" stroke="#fff" stroke-width="3.6"/>`,
  },
  bat: {
    ground: "#e2ccff",
    shape: `<path d="M0-8 3-9 6-17 8-6C12-7 14-10 15-15 21-8 22 2 19 12 16 7 13 7 11 12 8 9 4 11 0 17-4 11-8 9-11 12-13 7-16 7-19 12-22 2-21-8-15-15-14-10-12-7-8-6L-6-17-3-9Z" fill="#7a35d6"/>
      ${mirrored(eye(3.8, -1, 3.2))}`,
  },
  feather: {
    ground: "#ffd3ec",
    shape: `<path d="M18-19C0-20-16-9-13 12 0 16 8 11 12 5L6 3 15 0C18-5 19-11 18-19Z" fill="#f7479f"/>
      <path d="M-17 19-9 8" stroke-width="3.5"/>
      <path d="M-9 8 10-12M-4 2-5-6M3-4V-12M-4 3 3 6" fill="none" stroke="#fff"/>`,
  },
  spider: {
    ground: "#ff7a66",
    shape: `${mirrored(`<path d="M4-4 11-10 10-19M5 0 15-4 19-10M5 4 15 5 19 11M4 7 11 13 10 19" fill="none" stroke-width="3.2"/>`)}
      <ellipse cy="6" rx="8.5" ry="9.5" fill="${INK}"/><circle cy="-6" r="7" fill="${INK}"/>${mirrored(eye(3.2, -6, 3))}`,
  },
  sun: {
    ground: "#fff29a",
    shape: `<path d="M0-20 5-13 13-16 12-8 20-5 14 1 18 9 10 10 8 19 0 14-8 19-10 10-18 9-14 1-20-5-12-8-13-16-5-13Z" fill="#ff9d14"/>
      <circle r="10.5" fill="#ffe033" stroke="none"/><path d="M-4-4v2M4-4v2M-5 3q5 5 10 0" fill="none" stroke-width="2.2"/>`,
  },
  key: {
    ground: "#2f7d46",
    shape: `<path d="M-9-19A10.5 10.5 0 1 0-4 1L13 19 19 13 16 10 20 6 15 1 11 5 1-4A10.5 10.5 0 0 0-9-19Z" fill="#ffd34d"/>
      <circle cx="-9.5" cy="-9" r="4" fill="#2f7d46"/>`,
  },
  skull: {
    ground: "#57506e",
    shape: `<path d="M0-19C12-19 18-11 18-3 18 4 14 8 10 10V19H-10V10C-14 8-18 4-18-3-18-11-12-19 0-19Z" fill="#fffaf0"/>
      <path d="M0 4 2 8H-2ZM-3.5 14v5M3.5 14v5" fill="${INK}"/>${mirrored(`<circle cx="7.5" cy="-3" r="4.4" fill="${INK}"/>`)}`,
  },
  gem: {
    ground: "#c4e2ff",
    shape: `<path d="M-11-15H11L20-4 0 19-20-4Z" fill="#1f6ff0"/><path d="M-20-4H20L11-15H-11Z" fill="#6db9ff"/>
      <path d="M-8-4 0 17 8-4 0-14Z" fill="none" stroke="#fff" stroke-width="1.5"/>`,
  },
  torch: {
    ground: "#ffdcae",
    shape: `<path d="M-6 7H6L3 20H-3Z" fill="#8a4a22"/>
      <path d="M1-20C3-14 14-13 14-4 14 2 7 4 0 4S-14 2-14-5C-14-9-12-12-9-15L-6-10C-6-14-3-18 1-20Z" fill="#ff5a1f"/>
      <path d="M0-10C8-3 6 3 0 3S-8-3 0-10Z" fill="#ffe85c" stroke="none"/><rect x="-11" y="3" width="22" height="5.5" rx="2" fill="#c98a45"/>`,
  },
};
export const NAMES = Object.keys(SIGNS);

/** Frames tell apart the symbols of a set that has more of them than there are shapes. */
const FRAMES = [
  `<circle r="19"/>`,
  `<path d="M-19-19H19V19H-19Z"/>`,
  `<path d="M0-21 21 0 0 21-21 0Z"/>`,
];

/** What a symbol is called. One from a family's own box keeps the name that they typed. @param {string} symbol */
export function symbolName(symbol) {
  const key = `symbols.${symbol}.name`;
  return has(key) ? t(key) : symbol;
}

/**
 * The picture of each symbol in a set of cards. A name that we have no picture of borrows a spare one.
 * @param {string[][]} cards
 * @returns {Map<string, Sign>}
 */
export function symbolsOf(cards) {
  const used = [...new Set(cards.flat())];
  const spare = [
    ...NAMES.filter((name) => !used.includes(name)).map((name) => SIGNS[name]),
    ...FRAMES.flatMap((frame) =>
      Object.values(SIGNS).map(({ ground, shape }) => ({
        ground,
        shape: `<g fill="#fff">${frame}</g><g transform="scale(.7)">${shape}</g>`,
      })),
    ),
  ];
  let borrowed = 0;
  return new Map(
    used.map((name) => [name, NAMES.includes(name) ? SIGNS[name] : spare[borrowed++]]),
  );
}
