/** How to play, in four pictures. */

import { at } from "../../../web/toolkit/svg.js";
import { wordsOf } from "../../../web/toolkit/words.js";
import { basket, CUP, die, flag, pig } from "./art.js";
import { scene } from "./scenes.js";

const { phrase } = wordsOf("pig");
const BLUE = "#3f8fe0";

/** @type {(key: string, markup: string) => import("../../../web/toolkit/types.js").HowToStep} */
const step = (key, markup) => ({ text: phrase(key), picture: () => scene(markup) });

export const steps = [
  step(
    "spoken.howto.roll",
    at(14, 92, 0.95, die(4), -8) +
      at(125, 90, 0.95, basket(4)) +
      at(230, 54, 1.15, pig(0, BLUE, "happy")),
  ),
  step("spoken.howto.mud", at(50, 60, 1.15, die(1), 8) + at(190, 36, 1.3, pig(0, BLUE, "muddy"))),
  step(
    "spoken.howto.keep",
    at(24, 62, 1.25, basket(24)) +
      at(175, 62, 1.3, flag(BLUE)) +
      at(225, 54, 1.15, pig(0, BLUE, "cheer")),
  ),
  step("spoken.howto.win", at(45, 36, 1.3, pig(0, BLUE, "cheer")) + at(240, 62, 1.3, CUP)),
];
