/** The doorways' symbols. Each fills a square from -20 to 20, and is made to glow on a dark ground. */

import { has, t } from "../words.js";

const DARK = "#1d1210";

/** @type {Record<string, string>} */
const SHAPES = {
  snake: `<path d="M-13 14C-4 19 12 17 11 9S-10 5-10-4-2-12 3-12" fill="none" stroke="#6fe06a" stroke-width="6.5" stroke-linecap="round"/>
    <path d="M12-12h4l3-3m-3 3 3 3" fill="none" stroke="#ff6b5e" stroke-width="1.6" stroke-linecap="round"/>
    <ellipse cx="6" cy="-12" rx="8" ry="6" fill="#6fe06a"/><circle cx="7" cy="-13.5" r="1.8" fill="${DARK}"/>`,
  spiral: `<path d="M1 1C-3 3-6-1-4-4-1-9 7-6 8 0 9 8 1 12-5 10-14 7-15-4-9-11-2-18 12-16 16-6" transform="translate(-1 2) scale(1.08)" fill="none" stroke="#4fe3d5" stroke-width="4.4" stroke-linecap="round"/>`,
  bat: `<path d="M0-5 3-6 5-12 7-4C11-5 13-8 14-12 19-7 21 1 19 9 16 5 13 5 11 9 8 6 4 8 0 15-4 8-8 6-11 9-13 5-16 5-19 9-21 1-19-7-14-12-13-8-11-5-7-4L-5-12-3-6Z" fill="#c49bff"/>
    <circle cx="-2.6" cy="-1" r="1.5" fill="${DARK}"/><circle cx="2.6" cy="-1" r="1.5" fill="${DARK}"/>`,
  feather: `<path d="M16-17C2-17-12-8-11 10 0 12 6 8 9 4L4 3 12 0C15-5 16-10 16-17Z" fill="#ff9fd0"/>
    <path d="M-16 17-9 8" stroke="#ff9fd0" stroke-width="3" stroke-linecap="round"/>
    <path d="M-9 8 9-11M-3 2-4-6M3-4V-11" fill="none" stroke="#8e2f62" stroke-width="1.6" stroke-linecap="round"/>`,
  spider: `<path d="M-4-3-10-9-9-17M-5 0-14-4-18-10M-5 3-14 4-18 10M-4 6-10 11-10 18M4-3 10-9 9-17M5 0 14-4 18-10M5 3 14 4 18 10M4 6 10 11 10 18" fill="none" stroke="#ff6257" stroke-width="2.6" stroke-linecap="round" stroke-linejoin="round"/>
    <ellipse cy="5" rx="7" ry="8.5" fill="#ff6257"/><circle cy="-6" r="5.5" fill="#ff6257"/>
    <circle cx="-2.2" cy="-7" r="1.4" fill="${DARK}"/><circle cx="2.2" cy="-7" r="1.4" fill="${DARK}"/>`,
  sun: `<path d="M0-19 4-11 11-15 10-7 18-6 12 0 18 6 10 7 11 15 4 11 0 19-4 11-11 15-10 7-18 6-12 0-18-6-10-7-11-15-4-11Z" fill="#ffe14d"/>
    <circle r="8.5" fill="#fff3a6" stroke="#c78a00" stroke-width="1.2"/>
    <path d="M-3-3v1.500M3-3v1.500M-4 2.500q4 4 8 0" fill="none" stroke="${DARK}" stroke-width="1.7" stroke-linecap="round"/>`,
  key: `<g transform="rotate(-40)" fill="none" stroke="#d5f26b" stroke-width="4.6" stroke-linecap="round" stroke-linejoin="round">
    <circle cx="-10.5" r="6.5"/><path d="M-3 0H17V8M9 0V6"/></g>`,
  skull: `<path d="M0-17C10-17 15-10 15-3 15 3 12 6 8 8V16H-8V8C-12 6-15 3-15-3-15-10-10-17 0-17Z" fill="#fff8ea"/>
    <g fill="${DARK}"><circle cx="-6" cy="-3" r="4.4"/><circle cx="6" cy="-3" r="4.4"/><path d="M0 2 2.6 7H-2.600Z"/></g>
    <path d="M-3 11v5M3 11v5" stroke="${DARK}" stroke-width="1.6"/>`,
  gem: `<path d="M-10-13H10L18-3 0 17-18-3Z" fill="#5db2ff"/><path d="M-18-3H18L10-13H-10Z" fill="#b5dcff"/>
    <path d="M-18-3H18M-7-3 0 17 7-3 0-13Z" fill="none" stroke="#1c5aa6" stroke-width="1.4" stroke-linejoin="round"/>`,
  torch: `<path d="M-5 3H5L2.5 19H-2.500Z" fill="#d9a873"/><rect x="-8" y="1" width="16" height="4.5" rx="2" fill="#f2d3a8"/>
    <path d="M1-20C2-14 10-13 10-6 10-2 6 0 0 0S-10-2-10-7C-10-10-8-12-6-14L-4-10C-4-14-2-18 1-20Z" fill="#ff9330"/>
    <path d="M0-10C5-5 4-1 0-1S-5-5 0-10Z" fill="#fff0a0"/>`,
};
const NAMES = Object.keys(SHAPES);

/** Frames tell apart the symbols of a set that has more of them than there are shapes. */
const FRAMES = [
  `<circle r="18"/>`,
  `<path d="M-16-16H16V16H-16Z"/>`,
  `<path d="M0-21 21 0 0 21-21 0Z"/>`,
];

/** What a symbol is called. One from a family's own box keeps the name that they typed. @param {string} symbol */
export function symbolName(symbol) {
  const key = `symbols.${symbol}.name`;
  return has(key) ? t(key) : symbol;
}

/**
 * The markup of each symbol in a set of cards. A name that we have no picture of borrows a spare one.
 * @param {string[][]} cards
 * @returns {Map<string, string>}
 */
export function symbolsOf(cards) {
  const used = [...new Set(cards.flat())];
  const spare = [
    ...NAMES.filter((name) => !used.includes(name)).map((name) => SHAPES[name]),
    ...FRAMES.flatMap((frame) =>
      NAMES.map(
        (name) =>
          `<g fill="none" stroke="#fff" stroke-width="2">${frame}</g><g transform="scale(.7)">${SHAPES[name]}</g>`,
      ),
    ),
  ];
  return new Map(
    used.map((name) => [name, NAMES.includes(name) ? SHAPES[name] : (spare.shift() ?? "")]),
  );
}
