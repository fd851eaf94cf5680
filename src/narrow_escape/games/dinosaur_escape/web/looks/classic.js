/** The valley on a fine day. */

import { at } from "../../../../web/toolkit/svg.js";
import { TERRAIN } from "../art/ink.js";
import { FLYER, PROPS, SWIMMER } from "../art/scenery.js";
import { hills, ripples, sunAndClouds } from "../art/skyline.js";

/** @type {import("../types.js").Look} */
export const CLASSIC = {
  sky: ["#7fd0f7", "#e2f7f5"],
  skyline: (layout) =>
    `${sunAndClouds(layout)}${at(layout.width * 0.17, 24, 0.6, FLYER, -8)}${at(layout.width * 0.21, 40, 0.42, FLYER, 6)}
    ${hills(layout, "#a9d9dc", 44, layout.sun.x)}${hills(layout, "#8fcdb4", 20, layout.sun.x * 0.9)}`,
  sea: ["#3fb2e3", "#5fd3e0"],
  waves: ripples,
  swimmer: SWIMMER,
  surf: [
    [44, "#a5ecf099"],
    [20, "#fff"],
  ],
  shore: "#fce7b0",
  grounds: TERRAIN,
  borders: [[16, "#fff3cfb3"]],
  props: PROPS,
  trail: (width) => [
    [width + 7, "#b9894a99"],
    [width, "#fff3d0"],
  ],
};
