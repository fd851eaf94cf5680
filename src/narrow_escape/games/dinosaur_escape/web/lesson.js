/** What the lesson says at each beat, and what its hand points at. */

import { at } from "../../../web/toolkit/svg.js";
import { dinosaur, SPECIES } from "./art/dinosaurs.js";
import { line, TERRAIN } from "./art/ink.js";
import { stone } from "./art/pieces.js";
import { scene } from "./art/scene.js";
import { ISLAND, PROPS } from "./art/scenery.js";
import { tokenFace } from "./art/tokens.js";
import { volcano } from "./art/volcano.js";
import { together } from "./ending.js";
import { phrase } from "./words.js";
import { ON_THE_ISLAND } from "./world.js";

/** @typedef {import("../../../web/toolkit/types.js").Cue} Cue */

/** @type {(name: string, more: Omit<Cue, "say">) => Cue} */
const cue = (name, more) => ({ say: () => phrase(`lesson.spoken.${name}`), ...more });

/** @type {NonNullable<Cue["tap"]>} */
function tap(move, root) {
  if (move.do === "roll") return root.querySelector(".dino-die");
  if (move.do === "flip") return root.querySelector(`[data-fern="${move.fern}"]`);
  const mover = root.querySelector(`[data-species="${move.dinosaur}"]`);
  if (mover?.getAttribute("aria-pressed") !== "true") return mover;
  const from = Number(mover.getAttribute("data-space"));
  // The lesson's hops never pass the end of the loop.
  const ahead = (/** @type {Element} */ ring) => Number(ring.getAttribute("data-space")) - from;
  const rings = [...root.querySelectorAll(".dino-landing")];
  return rings
    .filter((ring) => ahead(ring) * move.direction > 0)
    .sort((a, b) => Math.abs(ahead(a)) - Math.abs(ahead(b)))[0];
}

const journey = () =>
  `<path d="M-300 400V-200H120Q170 40 140 96T170 400Z" fill="${TERRAIN.forest.ground}" stroke="${TERRAIN.desert.ground}" stroke-width="12"/>` +
  at(62, 104, 0.52, volcano(5, 5)) +
  at(238, 128, 0.46, ISLAND) +
  at(62, 96, 0.56, dinosaur("brachiosaurus")) +
  at(0, 128, 0.54, dinosaur("stegosaurus")) +
  at(78, 134, 0.52, dinosaur("triceratops")) +
  line("M134 98Q170 36 218 72m-3-17 4 18-19 0", 10, "#3a2a1c") +
  line("M134 98Q170 36 218 72m-3-17 4 18-19 0", 5, "#ffe14d");

const pair = () =>
  at(36, 92, 0.9, PROPS.forest.tall[0]) +
  at(268, 86, 0.85, PROPS.forest.tall[1]) +
  at(92, 150, 0.8, stone("forest", false)) +
  at(36, 52, 0.95, dinosaur("stegosaurus", "cheer")) +
  at(216, 118, 1.05, tokenFace("stegosaurus"));

const MOVES = [
  ...["roll", "roll_again", "roll_last", "hop", "hop_on", "hop_back", "hop_last"],
  ...["look", "look_again", "recall"],
];

/** @type {Record<string, Cue>} */
export const cues = {
  ...Object.fromEntries(MOVES.map((name) => [name, cue(name, { tap })])),
  goal: cue("goal", { picture: scene("#7fd6ee", journey) }),
  pair: cue("pair", { picture: scene(TERRAIN.forest.ground, pair) }),
  volcano: cue("volcano", { look: ".dino-volcano" }),
  remember: cue("remember", { look: '[data-fern="6"]' }),
  finale: cue("finale", { picture: () => together(SPECIES, "cheer"), scenery: ON_THE_ISLAND }),
};
