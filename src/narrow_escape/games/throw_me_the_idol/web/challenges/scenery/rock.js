/** Stones, crags and cliffs. */

import { s, shapes } from "../../../../../web/toolkit/dom.js";
import { scatter, seededApart } from "../../../../../web/toolkit/random.js";
import { BLEED } from "./light.js";

/**
 * The outline of a rough stone, as path data.
 * @param {() => number} random
 * @param {number} x @param {number} y @param {number} wide @param {number} tall
 */
export function rough(random, x, y, wide, tall, corners = 8, roughness = 0.22) {
  const points = Array.from({ length: corners }, (_, corner) => {
    const angle = ((corner + random() * 0.5) / corners) * 2 * Math.PI;
    const out = 1 - random() * roughness;
    return `${Math.round(x + wide * out * Math.cos(angle))} ${Math.round(y + tall * out * Math.sin(angle))}`;
  });
  return `M${points.join("L")}Z`;
}

/** Packed stones from edge to edge. @param {string} mortar @param {string[]} shades */
export function bedrock(mortar, shades, size = 150) {
  const random = seededApart(size);
  const outlines = shades.map(() => "");
  for (let row = 0, y = -500; y <= 1500; row++, y += size * 0.75) {
    for (let x = -1000 + (row % 2) * size * 0.5; x <= 2000; x += size) {
      const shade = Math.floor(random() * shades.length);
      outlines[shade] += rough(random, x, y, size * 0.5, size * 0.41, 7, 0.14);
    }
  }
  const stones = shades.map((shade, index) =>
    s("path", { d: outlines[index], fill: shade, stroke: shade, "stroke-width": 8 }),
  );
  return s(
    "g",
    { "stroke-linejoin": "round" },
    shapes(`<rect ${BLEED} fill="${mortar}"/>`),
    stones,
  );
}

/**
 * A row of points of rock, right across, that hang from `y` or, if `length` is negative, rise.
 * @type {(count: number, y: number, length: number) => string}
 */
export function crags(count, y, length) {
  const step = 3000 / count;
  const points = scatter(count, (next) => {
    const long = Math.round(length * (0.25 + 0.75 * next()));
    return `q${step * 0.3} ${long * 0.25} ${step / 2} ${long}q${step * 0.2} ${-long * 0.8} ${step / 2} ${-long}`;
  });
  return `M-1020 ${y}${points}V${length > 0 ? -520 : 1520}H-1020Z`;
}

/**
 * Cracks and ledges on a face of rock.
 * @type {(left: number, right: number, top: number, colour: string) => string}
 */
export const strata = (left, right, top, colour) =>
  `<path fill="none" stroke="${colour}" stroke-width="7" stroke-linecap="round" stroke-linejoin="round" d="${scatter(
    Math.round((right - left) / 16),
    (next) =>
      `M${Math.round(left + next() * (right - left - 90))} ${Math.round(top + next() * 720)}l34 8l${Math.round(20 + next() * 36)}-6`,
  )}"/>`;
