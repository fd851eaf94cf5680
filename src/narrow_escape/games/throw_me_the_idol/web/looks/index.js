/** The looks that a box can ask for. All but the classic one are fetched only when they are used. */

import { CLASSIC } from "./classic.js";

export const LOOKS = ["classic", "desert", "cavern", "sunken"];

/** @param {string} [name] @returns {Promise<import("../types.js").Look>} */
export const loadLook = async (name = "") =>
  LOOKS.indexOf(name) > 0 ? (await import(`./${name}.js`)).LOOK : CLASSIC;
