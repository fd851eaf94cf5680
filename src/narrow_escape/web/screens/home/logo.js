/** The name, lettered in strokes so that it looks the same with any fonts. */

import { picture, set } from "../../toolkit/dom.js";
import { t } from "../../toolkit/words.js";

/** @type {Record<string, [number, string]>} Each letter's width and strokes, 40 high. */
const LETTERS = {
  A: [30, "M0 40L15 0L30 40M6 30H24"],
  C: [28, "M28 5C-9-14-9 54 28 35"],
  E: [22, "M22 0H0V40H22M0 20H16"],
  N: [26, "M0 40V0L26 40V0"],
  O: [32, "M16 0C-5 0-5 40 16 40S37 0 16 0"],
  P: [24, "M0 40V0H9C30 0 30 24 9 24H0"],
  R: [24, "M0 40V0H9C29 0 29 22 9 22H0M12 23L24 40"],
  S: [25, "M23 3C0-7-7 15 12 20S26 48 0 36"],
  W: [44, "M0 0L10 40L22 10L34 40L44 0"],
};
const GAP = 15;

/**
 * @param {string} word
 * @param {string} colour
 * @param {string} place
 */
function lettering(word, colour, place) {
  let x = 0;
  const paths = [...word].map((letter, index) => {
    const [width, d] = LETTERS[letter];
    const bounce = index % 2 ? 1.5 : -1.5;
    const path = `<path transform="translate(${x} ${bounce}) rotate(${2 * bounce} 14 20)" d="${d}"/>`;
    x += width + GAP;
    return path;
  });
  /** @type {(stroke: string, width: number, drop: number) => string} */
  const layer = (stroke, width, drop) =>
    `<g stroke="${stroke}" stroke-width="${width}" transform="translate(0 ${drop})">${paths.join("")}</g>`;
  const layers =
    layer("#170d2b", 21, 5) +
    layer("#170d2b", 21, 0) +
    layer("#c9640f", 11.5, 2.5) +
    layer(colour, 11.5, 0);
  return `<g transform="${place}">${layers}</g>`;
}

export function logo() {
  const markup = `<g fill="none" stroke-linecap="round" stroke-linejoin="round">
    ${lettering("NARROW", "#fff8e7", "translate(86 12) skewX(-6) scale(.72)")}
    ${lettering("ESCAPE", "#ffc93c", "translate(48 62) skewX(-9) scale(1.18)")}
    <path stroke="#ffc93c" stroke-width="5" d="M10 70h18M3 86h22M9 102h13M40 20h26M28 35h34"/></g>`;
  return set(picture("0 0 335 132", markup), {
    role: "img",
    "aria-label": t("app.name"),
    "aria-hidden": null,
  });
}
