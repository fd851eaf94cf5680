/** The runners, the monkey and the idol. Movers stand on the origin and face right. */

import { s, set, shapes } from "../../../../web/toolkit/dom.js";
import { at, mirrored } from "../../../../web/toolkit/svg.js";
import { ICONS, INK, LINE } from "./icons.js";

const SHADOW = `<ellipse rx="32" ry="9" fill="${INK}" opacity=".35"/>`;

/**
 * @param {string} path
 * @param {string} colour
 * @param {number} width
 */
function limb(path, colour, width) {
  return `<g fill="none" stroke-linecap="round" stroke-linejoin="round">
    <path d="${path}" stroke="${INK}" stroke-width="${width + 7}"/>
    <path d="${path}" stroke="${colour}" stroke-width="${width}"/></g>`;
}

/** @param {string} colour */
export function runnerBody(colour) {
  /** @param {number} x */
  const leg = (x) =>
    `${limb(`M${x / 2}-26 ${x}-8`, "#c9a66b", 9)}<path d="M${x - 8} 1V-11H${x + 5}Q${x + 15}-8 ${x + 15} 1Z" fill="#7a4322" ${LINE}/>`;
  return `${SHADOW}<g class="tr-leg">${leg(-13)}</g><g class="tr-leg tr-other">${leg(9)}</g>
    <rect x="-33" y="-60" width="22" height="30" rx="8" fill="#9b6a35" ${LINE}/>
    ${limb("M12-50 25-40 34-49", colour, 8)}
    <path d="M-18-24Q-21-62 0-62T18-24Z" fill="${colour}" ${LINE}/>
    <path d="M-18-28H18" ${LINE}/><rect x="-2" y="-33" width="10" height="9" rx="2" fill="#ffc93c"/>
    ${limb("M-12-50-22-40-13-35", colour, 8)}`;
}

/**
 * @param {string} colour
 * @param {SVGSVGElement} face
 */
export function runnerFigure(colour, face) {
  const head = set(face, { x: -43, y: -130, width: 86, height: 86, class: null });
  return s("g", {}, shapes(runnerBody(colour), { class: "tr-body" }), head);
}

export const MONKEY = `${at(0, 0, 1.4, SHADOW)}
  ${limb("M-26-28C-62-24-68-58-52-70-40-77-35-62-45-59", "#4c3a6b", 7)}
  ${limb("M-16-28-25-6H-12M8-28 10-6H20", "#3b2c55", 14)}
  <g ${LINE}><path d="M-32-24-37-44-31-46-33-62-24-62C-12-92 36-84 32-44Q28-16 0-16T-32-24Z" fill="#4c3a6b"/>
  <ellipse cx="6" cy="-38" rx="15" ry="16" fill="#8a76ad" stroke="none"/></g>
  ${limb("M-18-60-36-36-34-12", "#4c3a6b", 14)}${limb("M24-58 46-50 54-68", "#4c3a6b", 14)}
  <path d="M46-75 45-86 52-78 58-88 59-77 68-80 62-69M-43-8-43 2-37-4-33 3-30-4-24 0-26-9" fill="#f7e7c4" stroke="${INK}" stroke-width="2.5" stroke-linejoin="round"/>
  ${at(6, -94, 0.95, ICONS.monkey)}`;

const FEATHERS = [-66, 66, -44, 44, -22, 22, 0]
  .map(
    (angle, index) =>
      `<path d="M0-58Q17-80 0-101-17-80 0-58Z" fill="${[0, 1, 4, 5].includes(index) ? "#1fbf9c" : "#ff6b4a"}" transform="translate(0 -4) rotate(${angle}) translate(0 6)"/>`,
  )
  .join("");

/** Within 100 of the origin. Its eyes are shut unless a style shows `tr-eyes`. */
export const IDOL = `<g ${LINE}>
  <path d="M-72 96-64 72H64L72 96Z" fill="#7d7391"/><path d="M-54 84h14m16 0h14m20 0h14m16 0h14" stroke="#b3a9c6"/>
  <g class="tr-statue">${FEATHERS}
  <path d="M-44 74C-56 40-36 20 0 20S56 40 44 74Z" fill="#e9a01b"/>
  ${mirrored(`<path d="M14 74Q14 58 32 58T52 74Z" fill="#ffc93c"/><path d="M42 34Q44 54 16 52" fill="none" stroke-width="15"/><path d="M42 34Q44 54 16 52" fill="none" stroke="#ffd95e" stroke-width="8"/>
    <rect x="46" y="-28" width="19" height="36" rx="9" fill="#e9a01b"/><circle cx="57" cy="14" r="9" fill="#1fbf9c"/>`)}
  <path d="M0 38 12 51 0 65-12 51Z" fill="#ff3b57"/>
  <path d="M-50-40Q-50-66 0-66T50-40V2Q50 34 0 34T-50 2Z" fill="#ffc93c"/>
  <path d="M36-38H48V2Q48 30 8 32 36 24 36 0Z" fill="#e9a01b" stroke="none"/>
  <path d="M-52-36V-48Q0-70 52-48V-36Q0-50-52-36Z" fill="#e08e0b"/><path d="M0-66 10-53 0-40-10-53Z" fill="#1fbf9c"/>
  <path d="M-42-28V-6" stroke="#fff3b8" stroke-width="5"/>
  ${mirrored(`<path d="M10-17Q22-7 35-17" fill="none"/>`)}
  <g class="tr-eyes">${mirrored(`<ellipse cx="22" cy="-17" rx="14" ry="13" fill="#fffbe6"/><circle class="tr-iris" cx="21" cy="-16" r="7" fill="#12a07f" stroke-width="3"/><circle cx="19" cy="-19" r="2.5" fill="#fff" stroke="none"/>`)}</g>
  <path d="M-4-12-9 3H9L4-12" fill="#e9a01b" stroke-width="3"/>
  <path d="M-25 9Q0 15 25 9 22 26 0 26T-25 9Z" fill="#fffbe6" stroke-width="3.5"/><path d="M-12 12v11M0 13v12M12 12v11" stroke-width="2.5"/></g></g>`;
