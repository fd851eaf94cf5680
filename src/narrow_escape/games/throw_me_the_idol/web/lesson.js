/** What the lesson says at each beat, and what its hand points at. */

import { shapes } from "../../../web/toolkit/dom.js";
import { card, line, put, scene } from "./art/scene.js";
import { badge, idol } from "./art/things.js";
import { towardLaying } from "./race/next-tap.js";
import { phrase } from "./words.js";
import { EMPTY_CHAMBER, scenery } from "./world.js";

/** @typedef {import("../../../web/toolkit/types.js").Cue} Cue */

/** @type {(name: string) => Cue["say"]} */
const sentence = (name) => (names) => phrase(`lesson.spoken.${name}`, names);

/** @type {Omit<Cue, "say">} */
const LAYING = {
  tap({ card, x, y, turn }, root, page) {
    const placement = { card, x, y, turn };
    const side = root.querySelector('.idol-side[data-team="0"]');
    return side && towardLaying(side, placement, page.showPlace(placement));
  },
  tidy: (page) => page.showPlace(null),
};

const goal = () =>
  scene(
    shapes(scenery.backdrop, { transform: "translate(-280 -60) scale(.6)" }),
    put(badge(0), 5, 175, 100),
    put(badge(1), 295, 175, 100),
    line("M100 215l35-30m-22-2 24 0-3 24M300 215l-35-30m22-2-24 0 3 24"),
  );

const match = () =>
  scene(
    card(0, 150, 195),
    card(1, 250, 95),
    line("M166 120a34 34 0 0 1 68 0v50a34 34 0 0 1-68 0Z"),
  );

/** @type {Record<string, Omit<Cue, "say">>} */
const SHOWS = {
  goal: { picture: goal },
  doorways: { picture: match },
  ready: { tap: (_, root) => root.querySelector(".idol-ready"), meanwhile: sentence("countdown") },
  idol: { look: ".idol-goal, .idol-watched .idol-prize svg" },
  match: LAYING,
  turn: LAYING,
  rival: { look: '.idol-rival, [data-team="1"] .idol-plate' },
  match_again: LAYING,
  reach: LAYING,
  finale: { picture: () => idol(), scenery: EMPTY_CHAMBER },
};

/** @type {Record<string, Cue>} */
export const cues = Object.fromEntries(
  Object.entries(SHOWS).map(([name, shows]) => [name, { say: sentence(name), ...shows }]),
);
