/** The look that all of the album's stickers share. */

import { at } from "./svg.js";

/** @type {(points: number, inner: number, tip: number) => string} */
function scalloped(points, inner, tip) {
  /** @type {(step: number, radius: number) => string} */
  const point = (step, radius) =>
    [Math.sin, Math.cos]
      .map((axis) => (-radius * axis((2 * Math.PI * step) / points)).toFixed(1))
      .join(" ");
  const bumps = Array.from(
    { length: points },
    (_, n) => `Q${point(n + 0.5, tip)} ${point(n + 1, inner)}`,
  );
  return `M${point(0, inner)}${bumps.join("")}Z`;
}

const SHAPES = {
  flower: scalloped(12, 45, 59),
  burst: scalloped(14, 53, 37),
  cloud: scalloped(7, 43, 66),
  shield: "M0-52Q22-42 46-44V2Q46 38 0 54Q-46 38-46 2V-44Q-22-42 0-52Z",
  arch: "M-46 42V-4A46 46 0 0 1 46-4V42Q46 48 40 48H-40Q-46 48-46 42Z",
  gem: "M-23-47H23Q27-47 29-43L51-4Q53 0 51 4L29 43Q27 47 23 47H-23Q-27 47-29 43L-51 4Q-53 0-51-4L-29-43Q-27-47-23-47Z",
  heart: "M0 53C-76 2-50-70 0-36C50-70 76 2 0 53Z",
};

const RAYS = Array.from({ length: 10 }, (_, n) =>
  at(0, 0, 1, `<path d="M0 0-12-75H12Z" fill="#fff" opacity=".22"/>`, n * 36),
).join("");

/** Grows a drawing's silhouette, in white. */
const CUT = `<filter id="cut" x="-20%" y="-20%" width="140%" height="140%"><feGaussianBlur stdDeviation="2.6"/>
  <feColorMatrix values="0 0 0 0 1 0 0 0 0 1 0 0 0 0 1 0 0 0 30 -2"/></filter>`;

/**
 * A sticker with a white rim. Draw within 56 of the origin.
 * @param {keyof typeof SHAPES} shape
 * @param {string} colour
 * @param {string} subject Markup, which may stick out of the shape.
 * @param {string} [setting] Markup behind that, which is cut to the shape.
 */
export function sticker(shape, colour, subject, setting = "") {
  const d = SHAPES[shape];
  const drawing = `<path d="${d}" fill="${colour}"/><g clip-path="url(#shape)">${RAYS}${setting}</g>
    <path d="${d}" fill="none" stroke="#2b1b3d" stroke-width="2.2" stroke-linejoin="round"/>${subject}`;
  return `${CUT}<clipPath id="shape"><path d="${d}"/></clipPath>
    <use href="#drawing" filter="url(#cut)"/><g id="drawing">${drawing}</g>`;
}

/** @type {(x: number, y: number, size: number, fill?: string) => string} */
export const twinkle = (x, y, size, fill = "#fff") =>
  at(x, y, size / 10, `<path d="M0-10Q2-2 10 0Q2 2 0 10Q-2 2-10 0Q-2-2 0-10Z" fill="${fill}"/>`);
