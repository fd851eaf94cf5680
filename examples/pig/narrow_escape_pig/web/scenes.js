/** Still pictures of the farm, for the how-to and the ending. */

import { s, shapes } from "../../../web/toolkit/dom.js";

const FARM = new URL("farm.svg", import.meta.url).href;

/**
 * A picture 400 by 200. The farm runs on beyond it, to fill a box of any shape.
 * @param {string} markup
 * @param {SVGElement[]} extras
 */
export function scene(markup, ...extras) {
  return s(
    "svg",
    { viewBox: "0 0 400 200", "aria-hidden": "true" },
    shapes(`<path d="M-400-200H800V120H-400z" fill="#9fdcf7"/>
      <image href="${FARM}" x="-150" y="-45" width="700" height="150"/>
      <path d="M-400 105H800V400H-400z" fill="#7cc757"/>
      <path d="M-400 158H800v36H-400z" fill="#ecd09a"/>`),
    shapes(markup),
    extras,
  );
}
