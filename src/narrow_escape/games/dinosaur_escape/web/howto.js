/** The rules that explain themselves as they come up, each in a picture. */

import { HAND } from "../../../web/toolkit/hand.js";
import { at } from "../../../web/toolkit/svg.js";
import { dinosaur, SPECIES, T_REX } from "./art/dinosaurs.js";
import { INK, line, TERRAIN } from "./art/ink.js";
import { stone } from "./art/pieces.js";
import { scene } from "./art/scene.js";
import { fernBack, tokenFace } from "./art/tokens.js";
import { phrase } from "./words.js";

const TO_ITS_FRIEND = "M96 62Q150 12 206 66m-1-18 1 18-18-1";

/** @type {import("../../../web/toolkit/types.js").HowToStep<import("./types.js").View>[]} */
export const steps = [
  {
    name: "t_rex",
    due: ({ view }) => view.phase === "regroup",
    after: ({ kind }) => kind === "regrouped",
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
    name: "point",
    due: ({ view, legal }) => view.phase === "flip" && !legal[view.turn]?.length,
    text: phrase("howto.spoken.point"),
    picture: scene(
      TERRAIN.mountains.ground,
      () => at(150, 86, 1.3, fernBack("mountains")) + at(160, 98, 0.9, HAND, -25),
    ),
  },
  {
    name: "face_up",
    due: ({ view }, table) =>
      table.setup.options.level === "beginner" && view.ferns.some((look) => SPECIES.includes(look)),
    text: phrase("howto.spoken.face_up"),
    picture: scene(
      TERRAIN.forest.ground,
      () =>
        at(8, 66, 0.95, dinosaur("stegosaurus")) +
        at(236, 128, 1.05, tokenFace("stegosaurus")) +
        line(TO_ITS_FRIEND, 10, INK) +
        line(TO_ITS_FRIEND, 5, "#ffe14d"),
    ),
  },
];
