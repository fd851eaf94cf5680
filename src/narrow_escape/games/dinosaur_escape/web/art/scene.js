/** A picture of 300 by 200 on a plain ground, for the lesson and the how-to. */

import { picture } from "../../../../web/toolkit/dom.js";

/** @param {string} fill @param {() => string} draw */
export const scene = (fill, draw) => () =>
  picture(
    "0 0 300 200",
    `<rect x="-300" y="-200" width="900" height="600" fill="${fill}"/>${draw()}`,
  );
