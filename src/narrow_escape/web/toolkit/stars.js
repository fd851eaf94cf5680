/** A score out of three, as stars. */

import { picture } from "./dom.js";
import { at } from "./svg.js";
import { t } from "./words.js";

const OUTLINE = "M0-46 14-17 45-13 22 9 28 41 0 26-28 41-22 9-45-13-14-17Z";

/** Within 50 of the origin. */
export const STAR = `<path d="${OUTLINE}" fill="#ffc93c" stroke="#2b1b3d" stroke-width="7" stroke-linejoin="round"/>
  <path d="M0-32 9-10 0 2-30-8-9-10Z" fill="#fff0a8" stroke="none"/>`;
const NO_STAR = `<path d="${OUTLINE}" fill="#2b1b3d" fill-opacity=".16" stroke="#2b1b3d" stroke-opacity=".3" stroke-width="5" stroke-linejoin="round"/>`;

/**
 * Markup of 300 by 100.
 * @param {number} count
 */
export const stars = (count) =>
  [0, 1, 2].map((n) => at(50 + 100 * n, 52, 1, n < count ? STAR : NO_STAR)).join("");

/** @param {number} count */
export const starRow = (count) =>
  picture("0 0 300 100", stars(count), {
    class: "stars",
    role: "img",
    "aria-hidden": null,
    "aria-label": t("album.stars", { count }),
  });
