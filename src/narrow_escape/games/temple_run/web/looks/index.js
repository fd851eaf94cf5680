/** The looks that a box can ask for. All but the classic one are fetched only when they are used. */

import { h } from "../../../../web/toolkit/dom.js";
import { still } from "../../../../web/toolkit/svg.js";
import { CLASSIC } from "./classic.js";

/** @import { Look } from "../types.js" */

export const LOOKS = ["classic", "quick", "glacier", "midnight"];

/** @param {string} [name] @returns {Promise<Look>} */
export const loadLook = async (name = "") =>
  LOOKS.indexOf(name) > 0 ? (await import(`./${name}.js`)).LOOK : CLASSIC;

/** @param {Look} [look] */
export function backdrop(look = CLASSIC) {
  const src = still({ x: 0, y: 0, width: 1600, height: 1000 }, look.backdrop);
  return h("img", { class: "tr-backdrop", src, alt: "" });
}

/** The properties that page.css reads. @param {Look} look */
export const shadesOf = ({ shade, haze, panel }) => ({
  "--tr-panel": panel.join(),
  "--tr-shade": shade,
  "--tr-haze": `${haze}8c 45%, ${haze}00`,
});
