/** The pen and the palette that all of the valley's art shares. Art is SVG markup as text. */

import { at } from "../../../../web/toolkit/svg.js";

export const INK = "#3d2a36";
export const CREAM = "#fff8e4";

/** @type {Record<string, { ground: string, edge: string, stone: string, deep: string }>} */
export const TERRAIN = {
  desert: { ground: "#f9dd9a", edge: "#ecc474", stone: "#fff0c2", deep: "#cf9f52" },
  forest: { ground: "#93d162", edge: "#6cb84e", stone: "#6cc551", deep: "#2c8550" },
  mountains: { ground: "#bfc3ee", edge: "#9fa3de", stone: "#a49cf0", deep: "#5d58ad" },
  canyon: { ground: "#f5a06b", edge: "#e07f4f", stone: "#f9854e", deep: "#b4492f" },
};

/** @param {string} markup @param {number} [width] */
export const inked = (markup, width = 3) =>
  `<g stroke="${INK}" stroke-width="${width}" stroke-linejoin="round" stroke-linecap="round">${markup}</g>`;

/** A filled shape that takes the outline of its group. @param {string} fill @param {string} d */
export const shape = (fill, d) => `<path fill="${fill}" d="${d}"/>`;

/** A patch of colour with no outline. @param {string} fill @param {string} d */
export const tint = (fill, d) => `<path fill="${fill}" stroke="none" d="${d}"/>`;

/** @param {string} d @param {number} [width] @param {string} [colour] */
export const line = (d, width = 2.5, colour = INK) =>
  `<path fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round" d="${d}"/>`;

/** @param {string} fill @param {number} x @param {number} y @param {number} rx */
export const spot = (fill, x, y, rx, ry = rx) =>
  `<ellipse fill="${fill}" stroke="none" cx="${x}" cy="${y}" rx="${rx}" ry="${ry}"/>`;

/** @typedef {"happy" | "cheer" | "scared"} Mood */

/** @param {number} x @param {number} y @param {number} r @param {Mood} [mood] */
export function eye(x, y, r, mood = "happy") {
  if (mood === "cheer") return line(`M${x - r * 0.8} ${y + 2}q${r * 0.8} ${-r * 1.5} ${r * 1.6} 0`);
  const pupil = mood === "scared" ? 0.33 : 0.66;
  return `<g class="dino-eye">
    <ellipse fill="#fff" stroke="${INK}" stroke-width="1.8" cx="${x}" cy="${y}" rx="${r}" ry="${r * 1.15}"/>
    ${spot(INK, x + r * 0.2, y + r * 0.1, r * pupil, r * pupil * 1.15)}
    ${spot("#fff", x + r * 0.38, y - r * 0.25, r * pupil * 0.38)}</g>`;
}

/** A four-pointed twinkle. @param {number} x @param {number} y @param {number} size */
export const sparkle = (x, y, size, fill = "#fff") =>
  at(x, y, size / 10, tint(fill, "M0-10Q2-2 10 0Q2 2 0 10Q-2 2-10 0Q-2-2 0-10Z"));

/**
 * A closed curve that rounds off the corners of a polygon.
 * @param {{ x: number, y: number }[]} points
 */
export function rounded(points) {
  const pair = (/** @type {number} */ x, /** @type {number} */ y) =>
    `${x.toFixed(1)} ${y.toFixed(1)}`;
  const after = (/** @type {number} */ index) => {
    const next = points[(index + 1) % points.length];
    return pair((points[index].x + next.x) / 2, (points[index].y + next.y) / 2);
  };
  const curves = points.map(({ x, y }, index) => `Q${pair(x, y)} ${after(index)}`);
  return `M${after(points.length - 1)}${curves.join("")}Z`;
}
