/** Small pictures, each within 50 of the origin. */

import { picture } from "../../../../web/toolkit/dom.js";
import { at, mirrored } from "../../../../web/toolkit/svg.js";

export const INK = "#22142f";
export const LINE = `stroke="${INK}" stroke-width="4" stroke-linejoin="round" stroke-linecap="round"`;

const resurrect = `<g ${LINE}>
  ${mirrored(`<path d="M20-8C28-26 38-32 48-32 49-22 46-17 42-14 46-7 41-1 36 1 37 9 28 13 18 10Z" fill="#fff"/>`)}
  <path d="M0 38C-44 8-34-26-14-26-6-26-2-21 0-16 2-21 6-26 14-26 34-26 44 8 0 38Z" fill="#39b5ff"/>
  <path d="M-22-8Q-21-17-14-18" fill="none" stroke="#d8f3ff"/>
  <path d="M-9-1v3M9-1v3M-6 11Q0 17 6 11" fill="none"/></g>`;

const boost = `<g ${LINE}>
  <path d="M-6-45H26L11-14H33L-16 46-5 8H-28Z" fill="#ffd92e"/>
  <path d="M-1-37-16-2" fill="none" stroke="#fffbd6"/></g>`;

const magnet = `<g ${LINE}>
  <path d="M-35-30V6A35 35 0 0 0 35 6V-30H12V6A12 12 0 0 1-12 6V-30Z" fill="#b45cf2"/>
  ${mirrored(`<path d="M12-32H35V-12H12Z" fill="#f1ecff"/><path d="M17-40 14-46M30-40 33-46" stroke="#ffe9a8"/>`)}
  <path d="M-27 4Q-27 22-13 30" fill="none" stroke="#e5bfff"/></g>`;

const obstacle = `<g ${LINE}>
  <path d="M-28 38C-48 18-40-6-33-18-29-10-25-7-21-7-22-26-10-40 4-47 2-32 16-26 19-11 25-14 28-20 29-27 46-6 48 20 28 38Z" fill="#ff4b2b"/>
  <path d="M-18 36C-32 22-26 8-18 2-8 2-8-14-1-22 4-8 12 2 22 0 30 12 30 26 18 36Z" fill="#ffc233" stroke="none"/>
  <path d="M-18 6-5 12M18 6 5 12M-10 12v5M10 12v5M-8 28Q0 22 8 28" fill="none"/>
  <path d="M-42 45-36 26-27 39H27L36 26 42 45Z" fill="#d9d2e0"/></g>`;

const runner = `<g fill="none" stroke="#14604a" stroke-width="13" stroke-linecap="round" stroke-linejoin="round">
  <circle cx="15" cy="-33" r="13" fill="#14604a" stroke="none"/>
  <path d="M6-13-5 12 15 22 11 42M-5 12-15 29-35 28"/>
  <path d="M-26-3-15-15 6-13 20 0 35-7" stroke-width="10"/></g>`;

const monkey = `<g ${LINE}>
  ${mirrored(`<path d="M18-30Q34-32 36-48 46-30 31-17Z" fill="#f7e7c4"/>
    <circle cx="37" cy="0" r="11" fill="#4c3a6b"/><circle cx="38" cy="0" r="4.5" fill="#e8718d" stroke="none"/>`)}
  <path d="M-13-32-10-44-2-36 5-47 11-33C28-28 36-14 35 6L41 18 32 20 33 32 23 31Q0 54-23 31L-33 32-32 20-41 18-35 6C-36-14-28-28-13-32Z" fill="#4c3a6b"/>
  <path d="M0-13C10-28 30-20 27-3 26 3 23 6 21 8 32 24 18 39 0 39S-32 24-21 8C-23 6-26 3-27-3-30-20-10-28 0-13Z" fill="#f3e6d0" stroke-width="3"/>
  ${mirrored(`<path d="M5-4 22-12C24 3 9 7 5-4Z" fill="#ff3b30" stroke-width="3"/><circle cx="14" cy="-3" r="2.5" fill="#fff3a8" stroke="none"/><path d="M3 8v1" stroke-width="3"/>`)}
  <path d="M-18 15Q0 21 18 15C16 38-16 38-18 15Z" fill="#8c1232" stroke-width="3"/>
  ${mirrored(`<path d="M6 18 11 28 15 16Z" fill="#fff" stroke-width="2"/>`)}</g>`;

const chest = `<g ${LINE}>
  <path d="M-40 34V-8C-40-38 40-38 40-8V34Z" fill="#a5612e"/>
  ${mirrored(`<path d="M20-28 30-23V34H20Z" fill="#ffc93c" stroke-width="3"/>`)}
  <path d="M-40-2H40"/><path d="M-9-9H9V13H-9Z" fill="#ffc93c"/></g>`;

const map = `<g ${LINE}>
  <path d="M-40-26-14-35 14-26 40-35V27L14 36-14 27-40 36Z" fill="#f6e4bb"/>
  <path d="M-14-35 14-26V36L-14 27Z" fill="#e0c489"/>
  <path d="M-28 20C20 24-24-8 16-10" fill="none" stroke="#c62f4b" stroke-dasharray="5 8"/>
  <path d="M22-20 32-10M32-20 22-10" stroke="#c62f4b"/></g>`;

export const SPARK = `<path d="M0-44 9-17 32-31 19-7 45 2 18 10 29 35 6 19-4 45-10 18-36 29-19 5-44-7-17-11-25-36-6-19Z" fill="#ff8a1e"/>
  <path d="M0-24 7-7 25 0 7 7 0 24-7 7-25 0-7-7Z" fill="#fffbd6"/>`;

const fuse = `<path d="M-38 34C-8 44-22 0 12-8" fill="none" stroke="${INK}" stroke-width="16" stroke-linecap="round"/>
  <path d="M-38 34C-8 44-22 0 12-8" fill="none" stroke="#e3b873" stroke-width="8" stroke-linecap="round"/>${at(17, -15, 0.7, SPARK)}`;

const again = `<g fill="none" stroke="${INK}" stroke-linecap="round" stroke-linejoin="round">
  <path d="M36 14A38 38 0 1 1 30-24" stroke-width="9"/><path d="M36-42V-18H13" stroke-width="9"/>
  <rect x="-17" y="-15" width="32" height="32" rx="7" fill="#fff" stroke-width="4" transform="rotate(14)"/>
  <path d="M-5-7h.1M3 9h.1" stroke-width="8"/></g>`;

export const ICONS = {
  resurrect,
  boost,
  magnet,
  obstacle,
  runner,
  monkey,
  chest,
  map,
  fuse,
  again,
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  return picture("-50 -50 100 100", ICONS[name], { class: "tr-icon" });
}

/** @param {number | "monkey"} face */
export function dieFace(face) {
  if (face === "monkey") return monkey;
  if (face === 0)
    return `<path d="M0-13 13 0 0 13-13 0Z" fill="none" stroke="#d9c9a3" stroke-width="4"/>`;
  if (face === 1) return at(0, 0, 0.78, runner);
  if (face === 2) return at(-21, -16, 0.58, runner) + at(21, 16, 0.58, runner);
  const numeral = `<text x="22" y="20" font-size="58" font-weight="900" text-anchor="middle" fill="#14604a">${Number(face)}</text>`;
  return at(-22, 0, 0.55, runner) + numeral;
}
