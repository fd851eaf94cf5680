/** What the lesson leaves out, in pictures. */

import { HAND } from "../../../web/toolkit/hand.js";
import { at } from "../../../web/toolkit/svg.js";
import { dinosaur, T_REX } from "./art/dinosaurs.js";
import { TERRAIN } from "./art/ink.js";
import { stone } from "./art/pieces.js";
import { scene } from "./art/scene.js";
import { fernBack } from "./art/tokens.js";
import { phrase } from "./words.js";

/** @type {import("../../../web/toolkit/types.js").HowToStep[]} */
export const steps = [
  {
    text: phrase("howto.spoken.t_rex"),
    picture: scene(
      TERRAIN.canyon.ground,
      () =>
        at(4, 30, 1.25, T_REX) +
        at(246, 162, 0.8, stone("desert", true)) +
        at(156, 56, 0.8, dinosaur("brachiosaurus", "scared"), 6),
    ),
  },
  {
    text: phrase("howto.spoken.point"),
    picture: scene(
      TERRAIN.mountains.ground,
      () => at(150, 86, 1.3, fernBack("mountains")) + at(160, 98, 0.9, HAND, -25),
    ),
  },
];
