/** The idol, the tokens, the teams' badges and small icons. */

import { picture, s } from "../../../../web/toolkit/dom.js";

export const INK = "#2b1b3d";

/** A small, round, golden owl-cat with a fan of a crown, in a square of 100 by 100. */
export const IDOL = `<g stroke="#5a3205" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M27 32 18 10 36 17 40 4 50 13 60 4 64 17 82 10 73 32Z" fill="#f0a81c"/>
  <path d="M26 96V88H74V96Z" fill="#d98f12"/>
  <path d="M34 56C25 66 25 80 32 88H68C75 80 75 66 66 56Z" fill="#f5b92b"/>
  <path d="M50 20C68 20 78 29 78 42S66 62 50 62 22 55 22 42 32 20 50 20Z" fill="#ffd34d"/>
  <circle cx="39" cy="40" r="8" fill="#fff3bd"/><circle cx="61" cy="40" r="8" fill="#fff3bd"/>
  <path d="M42 53Q50 59 58 53M30 69Q35 77 42 75M70 69Q65 77 58 75" fill="none"/>
  <path d="M50 66 58 74 50 83 42 74Z" fill="#2fd0a2"/><path d="M50 43 53 48H47Z" fill="#d98f12" stroke-width="1.5"/></g>
  <g fill="#0d6b55"><circle cx="39" cy="40" r="4.2"/><circle cx="61" cy="40" r="4.2"/></g>
  <g fill="#fff"><circle cx="40.5" cy="38.5" r="1.4"/><circle cx="62.5" cy="38.5" r="1.4"/></g>
  <path d="M32 29Q39 24 47 24" fill="none" stroke="#fff6cf" stroke-width="2.5" stroke-linecap="round"/>`;

/** @param {Record<string, any>} [attributes] */
export const idol = (attributes) => picture("0 0 100 100", IDOL, attributes);

/** A wall torch with its flame's foot on the origin. */
export const TORCH = `<circle class="idol-halo" cy="-22" r="78" fill="#ff9a2e" opacity=".1"/><circle cy="-22" r="46" fill="#ffb84d" opacity=".13"/>
  <g stroke="#1d1210" stroke-width="3" stroke-linejoin="round"><path d="M-8 8H8L4 62H-4Z" fill="#7a4a26"/>
  <path d="M-17-2H17L11 13H-11ZM-10 34H10V42H-10Z" fill="#5b5560"/></g>
  <g class="idol-flame"><path d="M2-58C4-42 20-36 19-18 18-7 10-2 0-2S-19-8-19-20C-19-28-14-33-11-39L-7-30C-8-42-4-52 2-58Z" fill="#ff8324"/>
  <path d="M1-34C11-22 12-4 0-4S-10-20 1-34Z" fill="#ffe58a"/></g>`;

/** Each kind has its own outline, so that none is told by colour alone. */
export const TOKENS = {
  wood: {
    body: `<rect x="10" y="10" width="80" height="80" rx="16" fill="#b9773c" stroke="#42230d" stroke-width="5"/><rect x="19" y="19" width="62" height="62" rx="9" fill="#d99c5c"/>`,
    back: `<path d="M28 34Q50 26 72 34M28 66Q50 74 72 66M28 50Q50 34 72 50Q50 66 28 50Z" fill="none" stroke="#8a5225" stroke-width="4" stroke-linecap="round"/>`,
  },
  stone: {
    body: `<path d="M28 9H72L95 50 72 91H28L5 50Z" fill="#8b949c" stroke="#272d33" stroke-width="5" stroke-linejoin="round"/><path d="M33 19H67L84 50 67 81H33L16 50Z" fill="#c3cbd1"/>`,
    back: `<path d="M30 66V56H38V45H45V33H55V45H62V56H70V66Z" fill="#6c757e"/>`,
  },
  gold: {
    body: `<circle cx="50" cy="50" r="44" fill="#eda417" stroke="#5a3205" stroke-width="5"/><circle cx="50" cy="50" r="38" fill="none" stroke="#fff0a8" stroke-width="3" stroke-dasharray="3 6"/><circle cx="50" cy="50" r="33" fill="#ffd956"/>`,
    back: `<path d="M50 24 56 39 71 33 64 47 76 56 61 58 61 73 50 63 39 73 39 58 24 56 36 47 29 33 44 39Z" fill="#d98f12"/>`,
  },
};

/**
 * A score token; face down without a value.
 * @param {"wood" | "stone" | "gold"} kind
 * @param {number | null} [value]
 */
export function token(kind, value = null) {
  const { body, back } = TOKENS[kind];
  const art = picture("0 0 100 100", value === null ? body + back : body, { class: "idol-token" });
  if (value !== null) art.append(s("text", { x: 50, y: 68, "text-anchor": "middle" }, value));
  return art;
}

export const BADGES = [
  `<g stroke="#2b170a" stroke-width="4" stroke-linejoin="round"><path d="M4 62Q20 56 50 56T96 62Q86 80 50 80T4 62Z" fill="#a9692c"/>
   <path d="M24 62 30 26Q40 18 50 27 60 18 70 26L76 62Q50 72 24 62Z" fill="#c9873e"/><path d="M26 50Q50 60 74 50L76 62Q50 72 24 62Z" fill="#4d2b12"/></g>`,
  `<g stroke="#11282d" stroke-width="4" stroke-linejoin="round"><path d="M4 70Q14 56 50 56T96 70Q80 82 50 82T4 70Z" fill="#d9d4bf"/>
   <path d="M44 24Q50 12 56 24Z" fill="#d9d4bf"/><path d="M20 63Q18 22 50 22T80 63Q50 73 20 63Z" fill="#f6f2e2"/><path d="M20 51Q50 61 80 51V63Q50 73 20 63Z" fill="#2f8c9c"/></g>`,
];

/** A team's hat. @param {number} team */
export const badge = (team) => picture("0 0 100 100", BADGES[team], { class: "idol-badge" });

const ICONS = {
  lay: "M4 13l5 6L20 6",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0ZM12 9.500a2.5 2.5 0 1 0 .01 0",
  arrow: "M12 20V4M5 11l7-7 7 7",
  lens: "M10 3a7 7 0 1 0 .01 0M15 15l6 6",
};

/** @param {keyof typeof ICONS} name */
export const icon = (name) =>
  picture("0 0 24 24", `<path d="${ICONS[name]}"/>`, { class: "idol-icon" });
