/** The pigs and their things, as SVG markup. */

import { at, mirrored } from "../../../web/toolkit/svg.js";

/** @typedef {"happy" | "cheer" | "muddy"} Mood */

const INK = "#2b1b3d";
const MUD = "#7a4a2b";
/** Each seat's pig: its skin, its shade and its spots. */
const COATS = [
  ["#ffb3c4", "#f585a3", "none"],
  ["#ffe3d3", "#f5a9a0", "#6d5868"],
  ["#f7b072", "#e3845a", "none"],
  ["#cdbbd6", "#e592b0", "#fff3ee"],
  ["#ffc9d6", "#f28fab", "#c9784f"],
  ["#fff1dc", "#f7b1a5", "none"],
];

/** @param {string} markup */
const inked = (markup) =>
  `<g stroke="${INK}" stroke-width="2.6" stroke-linejoin="round" stroke-linecap="round">${markup}</g>`;

/** @type {Record<Mood, string>} */
const FACES = {
  happy: `${mirrored(`<ellipse cx="12" cy="-7" rx="3.6" ry="4.6" fill="${INK}" stroke="none"/>
    <circle cx="12.5" cy="-8.8" r="1.4" fill="#fff" stroke="none"/>`)}
    <path d="M-7 17q7 6 14 0" fill="none"/>`,
  cheer: `${mirrored(`<path d="M7.5-6q4.5-7 9 0" fill="none"/>`)}
    <path d="M-8 15q8 3 16 0q-1 9-8 9t-8-9z" fill="#c62f4b" stroke-width="2"/>`,
  muddy: `<path d="M-24-12q4-14 24-14t24 14q-3 5-6-2q-4-5-8-2q-3 8-7 0q-4-3-8 1q-6-6-11-1q-3 9-8 4z" fill="${MUD}" stroke="none"/>
    ${mirrored(`<circle cx="12" cy="-7" r="6" fill="#fff" stroke-width="2"/>
    <circle cx="11" cy="-7" r="2.4" fill="${INK}" stroke="none"/>`)}
    <path d="M-6 21q6-6 12 0" fill="none"/>`,
};

/**
 * A pig under a saddle of its rider's colour, 140 by 120.
 * @param {number} seat
 * @param {string} colour
 * @param {Mood} mood
 */
export function pig(seat, colour, mood) {
  const [skin, shade, spots] = COATS[seat % COATS.length];
  /** @type {(x: number, fill: string, swing: number) => string} */
  const leg = (x, fill, swing) =>
    at(
      x,
      94,
      1,
      `<path d="M-7 0v19q7 3 14 0V0" fill="${fill}"/><path d="M-7 15v4q7 3 14 0v-4z" fill="#6d4a55"/>`,
      mood === "cheer" ? swing : 0,
    );
  const head = `${mirrored(`<path d="M7-23q10-15 24-12q3 12-6 24z" fill="${skin}"/>
    <path d="M16-23q5-6 11-7q0 6-3 12z" fill="${shade}" stroke="none"/>`)}
    <ellipse rx="29" ry="27" fill="${skin}"/>
    ${mirrored(`<ellipse cx="20" cy="7" rx="5" ry="3.6" fill="#ff6f9180" stroke="none"/>`)}
    ${FACES[mood]}<ellipse cy="5" rx="12" ry="8.5" fill="${shade}"/>
    ${mirrored(`<path d="M4 3.5v3" stroke-width="3.2"/>`)}`;
  const puddle = `<path d="M6 112q0-10 24-9h76q28-1 28 8t-30 7H32q-26 2-26-6z" fill="${MUD}"/>
    <path d="M24 84q6-7 11 0q8 0 5 8q1 9-6 6q-9 3-9-5q-6-4-1-9zM64 98q8-7 14 0l-2 8H64z" fill="${MUD}" stroke="none"/>`;
  return `<ellipse cx="66" cy="114" rx="50" ry="5" fill="${INK}" opacity=".2"/>${inked(`
    <path d="M20 76c-12 3-18-9-10-11s5 12-7 10" fill="none" stroke-width="6.5"/>
    <path d="M20 76c-12 3-18-9-10-11s5 12-7 10" fill="none" stroke="${skin}" stroke-width="2.4"/>
    ${leg(46, shade, 22)}${leg(90, shade, -38)}${leg(33, skin, 38)}${leg(77, skin, -22)}
    <ellipse cx="60" cy="79" rx="43" ry="27" fill="${skin}"/>
    <path d="M22 78a7 8 0 1 0 14 0a7 8 0 1 0-14 0M68 96a7 5 0 1 0 14 0a7 5 0 1 0-14 0" fill="${spots}" stroke="none"/>
    <path d="M38 55q17-6 35-2v24q0 8-8 8H46q-8 0-8-8z" fill="${colour}"/>
    <path d="M43 78h25" stroke="#fff" stroke-dasharray="1 5"/>
    ${mood === "muddy" ? puddle : ""}${at(105, 72, 1, head, mood === "cheer" ? -8 : 4)}`)}`;
}

/** The body that a player's face sits on, in a pig's box. @param {string} colour */
export const rider = (colour) =>
  inked(`<path d="M42 60q-1-19 13-19t14 19q-4 4-8 4v8q-6 4-12 0v-8q-5 0-7-4z" fill="#fff8e7"/>
  <path d="M45 46q10 7 20 0l-9 12z" fill="${colour}" stroke-width="2"/>`);

/** About 24 across, around 0, 0. */
export const APPLE = `<g stroke="${INK}" stroke-width="1.6" stroke-linejoin="round" stroke-linecap="round">
  <path d="M0-7c13-7 15 16 3 18h-6c-12-2-10-25 3-18z" fill="#ee3b48"/>
  <path d="M0-7q0-8 8-6q-1 6-8 6z" fill="#5ccb50"/>
  <path d="M-7 1q0-4 3-4" fill="none" stroke="#ffd0d0"/></g>`;

const SPLAT =
  inked(`<path fill="${MUD}" d="M42 22q6-12 13-1t13 4q13-4 9 9t4 15q9 9-3 14t-9 12q-3 12-13 4t-15 1q-12 5-12-7t-9-13q-9-8 2-14t5-14q0-12 15-10z"/>
  ${mirrored(`<circle cx="41" cy="45" r="7" fill="#fff" stroke-width="2"/><circle cx="42" cy="46" r="1.6" fill="${INK}"/>`, 50)}
  <path d="M40 58q10 4 20 0q-2 11-10 11t-10-11z" fill="#ff8fa6" stroke-width="2"/>`);

/** Where each face has its apples, in a grid of three by three. */
const PIPS = ["", "", "26", "246", "0268", "02468", "023568"];

/** A die of 100 by 100, with apples for pips and the mud for 1. @param {number} face */
export function die(face) {
  const apples = [...PIPS[face]]
    .map(Number)
    .map((pip) => at(27 + 23 * (pip % 3), 25 + 23.5 * Math.floor(pip / 3), 0.98, APPLE));
  return `<rect x="5" y="5" width="90" height="92" rx="19" fill="#e5cfa6"/>
    <rect x="5" y="4" width="90" height="86" rx="19" fill="#fffdf6"/>
    ${inked(`<rect x="5" y="4" width="90" height="93" rx="19" fill="none"/>`)}
    ${face === 1 ? at(0, -2, 1, SPLAT) : apples.join("")}`;
}

/** Where apples land, from the bottom of the heap. */
const HEAP = [
  [41, 50],
  [59, 50],
  [24, 51],
  [76, 51],
  [50, 37],
  [33, 38],
  [67, 38],
  [41, 25],
  [59, 25],
  [50, 14],
];

/** A basket of 100 by 100, whose heap grows with `count`. @param {number} count */
export function basket(count) {
  const heap = HEAP.slice(0, count > 4 ? 3 + Math.ceil(count / 4) : count)
    .map(([x, y], index) => at(x, y, 0.95, APPLE, (index % 3) * 16 - 16))
    .reverse();
  return `<g fill="none"><path d="M16 58C14-6 86-6 84 58" stroke="${INK}" stroke-width="10"/>
    <path d="M16 58C14-6 86-6 84 58" stroke="#d9963f" stroke-width="5"/></g>${heap.join("")}
    ${inked(`<path d="M11 62l8 28q2 7 9 7h44q7 0 9-7l8-28z" fill="#d9963f"/>
    <path d="M17 76h66M21 87h58M30 66l3 28M50 66v28M70 66l-3 28" stroke="#a9682a" stroke-width="2"/>
    <rect x="6" y="55" width="88" height="11" rx="5.5" fill="#f2bd68"/>`)}`;
}

/** What marks the apples that are safe, 40 by 100. @param {string} colour */
export const flag = (colour) =>
  inked(`<path d="M34 96V12" stroke-width="4"/><path d="M33 14L3 29l30 16z" fill="${colour}"/>
  <circle cx="34" cy="10" r="4.5" fill="#ffc93c"/>`);

/** The prize, 100 by 100. */
export const CUP = `${at(38, 20, 1, APPLE, -15)}${at(62, 20, 1, APPLE, 15)}${at(50, 14, 1, APPLE)}${inked(`
  ${mirrored(`<path d="M26 33H10q0 25 24 27l-3-8q-12-3-13-12h8z" fill="#ffb020"/>`, 50)}
  <path d="M44 66h12l3 18H41z" fill="#ffb020"/><path d="M24 26h52q0 44-26 44T24 26z" fill="#ffc93c"/>
  <path d="M32 34q1 14 6 22" fill="none" stroke="#fff6c9" stroke-width="4"/>
  <rect x="29" y="82" width="42" height="13" rx="4" fill="#a9682a"/>`)}`;
