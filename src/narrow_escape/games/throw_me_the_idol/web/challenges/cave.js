/** Rock, light and darkness for the cards that are played deep underground. */

import { s, set, shapes } from "../../../../web/toolkit/dom.js";
import { INK } from "./art.js";

export const NIGHT = "#0b0a1c";
export const BLEED = { x: -1000, y: -500, width: 3000, height: 2000 };

let gradients = 0;

/** Numbers from 0 to 1 that are the same on every screen. @param {number} seed */
export function scatter(seed) {
  let state = seed * 7919 + 13;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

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
  const random = scatter(size);
  const outlines = shades.map(() => "");
  for (let row = 0, y = BLEED.y; y <= 1500; row++, y += size * 0.75) {
    for (let x = BLEED.x + (row % 2) * size * 0.5; x <= 2000; x += size) {
      const shade = Math.floor(random() * shades.length);
      outlines[shade] += rough(random, x, y, size * 0.5, size * 0.41, 7, 0.14);
    }
  }
  const stones = shades.map((shade, index) =>
    s("path", { d: outlines[index], fill: shade, stroke: shade, "stroke-width": 8 }),
  );
  return s("g", { "stroke-linejoin": "round" }, s("rect", { ...BLEED, fill: mortar }), stones);
}

/** @param {SVGElement} shape @param {string} colour @param {number} radius @param {number[][]} stops */
function faded(shape, colour, radius, stops) {
  const id = `cave-light-${gradients++}`;
  const gradient = s(
    "radialGradient",
    { id, gradientUnits: "userSpaceOnUse", cx: 0, cy: 0, r: radius },
    stops.map(([offset, opacity]) =>
      s("stop", { offset, "stop-color": colour, "stop-opacity": opacity }),
    ),
  );
  return s("g", {}, gradient, set(shape, { fill: `url(#${id})` }));
}

/** A soft light round 0, 0. @param {string} colour @param {number} radius */
export function glow(colour, radius, strength = 0.8) {
  return faded(s("circle", { r: radius }), colour, radius, [
    [0, strength],
    [0.45, strength * 0.4],
    [1, 0],
  ]);
}

/** Darkness everywhere but round 0, 0. @param {number} radius @param {number} depth */
export function darkness(radius, depth, clear = 0.65) {
  const sheet = s("rect", { x: -2000, y: -1500, width: 4000, height: 3000 });
  return faded(sheet, NIGHT, radius, [
    [clear, 0],
    [1, depth],
  ]);
}

/** @template {SVGElement} E @param {E} node @param {number} x @param {number} y */
export function put(node, x, y, scale = 1, degrees = 0) {
  return set(node, { transform: `translate(${x} ${y}) rotate(${degrees}) scale(${scale})` });
}

/** Outlined figures, such as a stopwatch's. @param {number} size */
export function figures(size, fill = "#fff3cf") {
  return s("text", {
    fill,
    stroke: INK,
    "stroke-width": size / 6,
    "stroke-linejoin": "round",
    "paint-order": "stroke",
    "font-size": size,
    "font-weight": 800,
    "text-anchor": "middle",
  });
}

/** Stars that fly out from a place as `part` goes from 0 to 1. @param {string} colour */
export function sparks(colour, reach = 150) {
  const star = `<path d="M0-20 6-6 20 0 6 6 0 20-6 6-20 0-6-6Z" fill="${colour}" stroke="${INK}" stroke-width="2"/>`;
  const stars = Array.from({ length: 9 }, () => shapes(star));
  const node = s("g", { opacity: 0 }, stars);
  return {
    node,
    /** @param {number} x @param {number} y @param {number} part */
    at(x, y, part) {
      const flying = part > 0 && part < 1;
      set(node, { opacity: flying ? 1 - part ** 3 : 0 });
      if (!flying) return;
      stars.forEach((each, index) => {
        const out = reach * Math.sqrt(part) * (index % 2 ? 1 : 0.7);
        const [across, down] = [Math.cos(index * 0.7), Math.sin(index * 0.7)];
        put(each, x + out * across, y + out * down, 1.2 - part * 0.6, part * 120);
      });
    },
  };
}

/** The sights with which the keyboard aims. @param {number} radius */
export function sights(radius) {
  const dash = (radius * Math.PI) / 4;
  const ring = `r="${radius}" fill="none" stroke-linecap="round" stroke-dasharray="${dash}"`;
  return shapes(
    `<circle ${ring} stroke="${INK}" stroke-width="15"/><circle ${ring} stroke="#fff" stroke-width="8"/>`,
    { opacity: 0 },
  );
}

/** Dims the first few of a row of counters. @param {SVGElement[]} marks @param {number} used */
export function crossOff(marks, used) {
  for (const [at, mark] of marks.entries()) set(mark, { opacity: at < used ? 0.2 : 1 });
}

/** Tells whether a name is new, so that a cue in `draw` sounds once though time goes back. */
export function firstTimes() {
  const seen = new Set();
  /** @param {string} name */
  return (name) => !seen.has(name) && Boolean(seen.add(name));
}
