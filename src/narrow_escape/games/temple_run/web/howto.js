/** What the lesson leaves out, in pictures. */

import { at } from "../../../web/toolkit/svg.js";
import { MONKEY } from "./art/figures.js";
import { die, EXPLORER, path, scene } from "./art/scene.js";
import { phrase } from "./words.js";

/** @type {import("../../../web/toolkit/types.js").HowToStep[]} */
export const steps = [
  {
    text: phrase("howto.spoken.tokens"),
    picture: scene(path(".B.M"), at(50, 190, 1, EXPLORER)),
  },
  {
    text: phrase("howto.spoken.monkey"),
    picture: scene(path("...."), at(150, 190, 1, MONKEY), at(310, 90, 0.8, die("monkey"), 10)),
  },
];
