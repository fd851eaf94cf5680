/** What the lesson says at each beat, and what its hand points at. */

import { at } from "../../../web/toolkit/svg.js";
import { MONKEY } from "./art/figures.js";
import { ICONS } from "./art/icons.js";
import { EXPLORER, path, scene } from "./art/scene.js";
import { phrase } from "./words.js";
import { onTheWall } from "./world.js";

/** @typedef {import("../../../web/toolkit/types.js").Cue} Cue */

/** @type {(name: string) => Cue["say"]} */
const line = (name) => (names) => phrase(`lesson.spoken.${name}`, names);

/** @type {NonNullable<Cue["tap"]>} */
function tap(move, root) {
  if (move.do !== "reroll") return root.querySelector(".tr-idol:not(.tr-held)");
  const amiss = [...root.querySelectorAll(".tr-die")].find(
    (button, die) => move.dice.includes(die) !== (button.getAttribute("aria-pressed") === "true"),
  );
  return amiss ?? root.querySelector(".tr-again:not(.tr-held)");
}

const meanwhile = line("rival_runs");

/** @type {Record<string, Omit<Cue, "say">>} */
const SHOWS = {
  goal: { picture: scene(path("...."), at(75, 190, 1, MONKEY), at(270, 190, 1, EXPLORER)) },
  you: { look: '.tr-runner[data-seat="0"]' },
  start: { tap },
  count: { look: ".tr-dice" },
  reroll: { tap },
  run: { tap, meanwhile },
  start_again: { tap },
  locked: { look: '.tr-die[data-face="monkey"]' },
  run_again: { tap, meanwhile },
  obstacle: { look: ".tr-target" },
  dodge: { tap },
  run_past: { tap, meanwhile },
  drums: { look: ".tr-fuse" },
  start_drums: { tap },
  beat_fuse: { tap },
  too_slow: {
    picture: scene(at(110, 130, 1.7, ICONS.fuse), at(290, 200, 1.1, MONKEY)),
    meanwhile: line("rival_dawdles"),
  },
  finale: { scenery: onTheWall() },
};

/** @type {Record<string, Cue>} */
export const cues = Object.fromEntries(
  Object.entries(SHOWS).map(([name, shows]) => [name, { say: line(name), ...shows }]),
);
