/** Walls, floors and their fires. */

import { shapes } from "../../../../../web/toolkit/dom.js";
import { scatter } from "../../../../../web/toolkit/random.js";
import { glow } from "./light.js";
import { INK, OUTLINE, TORCH } from "./props.js";

/**
 * A pattern of staggered blocks in three shades.
 * @type {(id: string, wide: number, tall: number, joint: string, shades: string[]) => string}
 */
export function masonry(id, wide, tall, joint, shades) {
  const blocks = scatter(16, (_, index) => {
    const [column, row] = [index % 4, Math.floor(index / 4)];
    const [x, y] = [(column - (row % 2) / 2) * wide + 3, row * tall + 3];
    const crack =
      index % 7 === 2
        ? `<path d="M${x + 24} ${y}l10 20l-9 12l12 14" fill="none" stroke="${joint}" stroke-width="3"/>`
        : "";
    return `<rect x="${x}" y="${y}" width="${wide - 6}" height="${tall - 6}" rx="9" fill="${shades[(column + row * 2) % 3]}"/>
      <path d="M${x + 9} ${y + 5}h${wide - 24}" stroke="#fff" stroke-width="4" opacity=".1"/>${crack}`;
  });
  return `<pattern id="${id}" width="${3 * wide}" height="${4 * tall}" patternUnits="userSpaceOnUse">
    <rect width="${3 * wide}" height="${4 * tall}" fill="${joint}"/>${blocks}</pattern>`;
}

/**
 * A bowl of fire, seen from above.
 * @type {(x: number, y: number) => string}
 */
export const brazier = (x, y) =>
  `${glow(x, y, 230, 230, "#ffb347", 0.55)}<g transform="translate(${x} ${y})">
  <path d="M-17-42H17L42-17V17L17 42H-17L-42 17V-17Z" fill="#a8742f" ${OUTLINE}/><circle r="29" fill="#4a1d12"/>
  <path d="M0 24Q-28 22-22-6Q-14 0-13-14Q-10-34 6-50Q4-28 16-18Q34 16 0 24Z" fill="#ff7a1f"/>
  <path d="M0 20Q-16 16-9 0Q-2-6 2-20Q20 12 0 20Z" fill="#ffe27a"/></g>`;

const STONES = ["#4a3526", "#52392a", "#433022", "#4e3a2b", "#58402d"];

function wall() {
  let blocks = "";
  for (let row = 0; row < 16; row++) {
    for (let column = 0; column < 14; column++) {
      const x = column * 240 - 1200 + (row % 2) * 120;
      const y = row * 125 - 500;
      const kind = (row * 7 + column * column * 3 + row * column) % 11;
      blocks += `<rect x="${x + 4}" y="${y + 4}" width="232" height="117" rx="12" fill="${STONES[kind % 5]}"/>`;
      if (kind === 3) blocks += `<path d="M${x + 60} ${y + 5}l22 34-14 20 24 26"/>`;
      if (kind === 8) blocks += `<path d="M${x + 90} ${y + 92}v-58h62v44h-38v-22h16"/>`;
    }
  }
  return `<rect x="-1000" y="-500" width="3000" height="2000" fill="#2c1d14"/>
    <g fill="none">${blocks.replaceAll("<path", '<path stroke="#35251a" stroke-width="7"')}</g>`;
}

/**
 * @param {number} x
 * @param {number} y
 */
function sconce(x, y) {
  return `<g transform="translate(${x} ${y})"><circle cy="-30" r="270" fill="url(#dare-glow)"/>
    <g transform="scale(1.6)">${TORCH}</g></g>`;
}

/** @param {number} top */
function floor(top) {
  let joints = "";
  for (let n = -7; n <= 7; n++) joints += `M${500 + n * 220} ${top}l${n * 150} 700`;
  return `<rect x="-1000" y="${top}" width="3000" height="${1500 - top}" fill="#87653e"/>
    <path d="${joints}M-1000 ${top + 70}h3000M-1000 ${top + 190}h3000M-1000 ${top + 380}h3000" fill="none" stroke="#6f5030" stroke-width="5"/>
    <rect x="-1000" y="${top}" width="3000" height="26" fill="${INK}" opacity=".3"/>
    <path d="M-1000 ${top}h3000" stroke="${INK}" stroke-width="6"/>`;
}

/**
 * A torch-lit wall that fills any screen, with a floor from `floorY` down if that is given.
 * @param {number} [floorY]
 */
export function tomb(floorY) {
  return shapes(`<radialGradient id="dare-glow"><stop stop-color="#ffb347" stop-opacity=".5"/>
    <stop offset="1" stop-color="#ff8a24" stop-opacity="0"/></radialGradient>
    ${wall()}${[-420, 70, 930, 1420].map((x) => sconce(x, 190)).join("")}
    ${floorY === undefined ? "" : floor(floorY)}`);
}
