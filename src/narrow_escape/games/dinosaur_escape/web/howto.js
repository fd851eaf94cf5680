/** How to play, in six pictures. */

import { picture } from "../../../web/toolkit/dom.js";
import { at } from "../../../web/toolkit/svg.js";
import { dinosaur, T_REX } from "./art/dinosaurs.js";
import { line, TERRAIN } from "./art/ink.js";
import { die, HAND, LANDING, stone } from "./art/pieces.js";
import { PROPS } from "./art/scenery.js";
import { fernBack, tokenFace } from "./art/tokens.js";
import { volcano } from "./art/volcano.js";
import { islandParty } from "./ending.js";
import { phrase } from "./words.js";

/** @param {string} fill @param {() => string} draw */
const scene = (fill, draw) => () =>
  picture(
    "0 0 300 200",
    `<rect x="-300" y="-200" width="900" height="600" fill="${fill}"/>${draw()}`,
  );

/** @param {number} x @param {number} y */
const arrow = (x, y) => line(`M${x} ${y}h30m-11-11l11 11l-11 11`, 6);

/** @type {import("../../../web/toolkit/types.js").HowToStep[]} */
export const steps = [
  {
    text: phrase("howto.spoken.aim"),
    picture: scene("#7fd6ee", islandParty),
  },
  {
    text: phrase("howto.spoken.move"),
    picture: scene(
      TERRAIN.desert.ground,
      () =>
        at(240, 52, 0.7, die(2), 10) +
        [60, 150, 240]
          .map((x, space) => at(x, 156, 0.7, stone(space ? "forest" : "desert", !space)))
          .join("") +
        at(240, 156, 0.8, LANDING) +
        at(10, 66, 0.85, dinosaur("stegosaurus")) +
        line("M112 116q22-26 38 6q44-50 82-8m-13-1l13 1l-1-13", 4),
    ),
  },
  {
    text: phrase("howto.spoken.flip"),
    picture: scene(
      TERRAIN.mountains.ground,
      () =>
        at(72, 116, 1.1, fernBack("mountains")) +
        at(84, 92, 1, HAND, 20) +
        arrow(135, 116) +
        at(228, 116, 1.1, tokenFace("eggs")),
    ),
  },
  {
    text: phrase("howto.spoken.rescue"),
    picture: scene(
      TERRAIN.forest.ground,
      () =>
        at(36, 92, 0.9, PROPS.forest.tall[0]) +
        at(268, 86, 0.85, PROPS.forest.tall[1]) +
        at(92, 160, 0.8, stone("forest", false)) +
        at(36, 62, 0.95, dinosaur("triceratops", "cheer")) +
        at(212, 128, 1.05, tokenFace("triceratops")),
    ),
  },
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
    text: phrase("howto.spoken.volcano"),
    picture: scene(
      "#cdeefb",
      () => at(54, 110, 0.8, die("volcano"), -8) + at(194, 186, 0.85, volcano(3, 5)),
    ),
  },
];
