/** Vines and ferns, as markup. */

import { scatter } from "../../../../../web/toolkit/random.js";

/** @type {(x: number, y: number, length: number) => string} */
export function vine(x, y, length) {
  const leaves = scatter(Math.floor(length / 34), (next, index) => {
    const turn = (index % 2 ? 30 : 150) + next() * 30 - 15;
    return `<path transform="translate(${x} ${y + 30 + index * 34}) rotate(${turn})" d="M0 0Q18-17 42 0Q18 17 0 0Z" fill="${index % 3 ? "#4c9a4a" : "#7cc255"}"/>`;
  });
  return `<g stroke="#1d4029" stroke-width="3" stroke-linejoin="round">
    <path d="M${x} ${y}q12 ${length / 4} 0 ${length / 2}t0 ${length / 2}" fill="none" stroke-width="7"/>${leaves}</g>`;
}

/** @type {(x: number, y: number, size?: number) => string} */
export function fern(x, y, size = 1) {
  const fronds = [-68, 66, -36, 34, -2].map(
    (turn, index) =>
      `<path transform="rotate(${turn})" d="M0 0Q-24-50 0-104Q24-50 0 0ZV-70" fill="${["#2f7d46", "#4c9a4a", "#7cc255"][index >> 1]}"/>`,
  );
  return `<g transform="translate(${x} ${y}) scale(${size})" stroke="#1d4029" stroke-width="4" stroke-linejoin="round">${fronds.join("")}</g>`;
}
