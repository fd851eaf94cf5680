/** What the looks' skies and seas are drawn with. */

import { at } from "../../../../web/toolkit/svg.js";
import { line, tint } from "./ink.js";
import { CLOUD, SUN } from "./scenery.js";

/** @import { Layout, Point } from "../layout.js" */
/** @typedef {Pick<Layout, "width" | "horizon" | "sun">} Sky */

const CLOUDS = [
  [0.07, 0.36, 0.75],
  [0.3, 0.28, 0.55],
  [0.62, 0.3, 0.6],
  [0.93, 0.4, 0.8],
];

/** @param {Sky} layout */
export const sunAndClouds = ({ width, horizon, sun }, face = SUN) =>
  at(sun.x, sun.y, sun.size / 94, face) +
  CLOUDS.map(([x, y, scale]) => at(x * width, y * horizon, scale, CLOUD)).join("");

/** @param {Sky} layout @param {string} fill @param {number} rise @param {number} reach */
export const hills = ({ horizon }, fill, rise, reach) =>
  tint(
    fill,
    `M-10 ${horizon + 60}V${horizon - rise * 0.6}Q${reach * 0.12} ${horizon - rise * 1.5} ${reach * 0.28} ${horizon - rise * 0.5}Q${reach * 0.5} ${horizon - rise * 1.7} ${reach * 0.7} ${horizon - rise * 0.5}Q${reach * 0.86} ${horizon - rise * 0.8} ${reach} ${horizon + 2}V${horizon + 60}Z`,
  );

/**
 * Far things that stand along the horizon, as far as the sun.
 * @param {Sky} layout @param {number} apart @param {number} scale @param {string} markup
 */
export const onHorizon = ({ horizon, sun }, apart, scale, markup) =>
  Array.from({ length: Math.floor(sun.x / apart) }, (_, n) =>
    at((n + 0.3) * apart, horizon + 4, scale * (1 - ((n * 2) % 3) * 0.17), markup),
  ).join("");

/** @param {Point[]} crests */
export const ripples = (crests) =>
  line(crests.map(({ x, y }) => `M${x} ${y}q6 6 12 0q6 6 12 0`).join(""), 2.4, "#ffffff80");

/** Ripples, and something afloat in the place of every few. @param {number} every @param {string[]} things */
export const afloat =
  (every, ...things) =>
  (/** @type {Point[]} */ crests) =>
    ripples(crests.filter((_, n) => n % every)) +
    crests
      .filter((_, n) => n % every === 0)
      .map(({ x, y }, n) => at(x, y, 1, things[n % things.length]))
      .join("");
