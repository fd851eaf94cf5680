/** What the lesson says at each beat, and what its hand points at. */

import { shapes } from "../../../web/toolkit/dom.js";
import { card, line, put, scene } from "./art/scene.js";
import { badge, idol, TORCH, token } from "./art/things.js";
import { phrase } from "./words.js";

/** @typedef {import("../../../web/toolkit/types.js").Cue} Cue */

/** @type {(name: string) => Cue["say"]} */
const sentence = (name) => (names) => phrase(`lesson.spoken.${name}`, names);

/** The card, until it is held and turned the right way, and then its place. @type {Omit<Cue, "say">} */
const LAYING = {
  tap({ card, x, y, turn }, root, page) {
    const place = page.showPlace({ card, x, y, turn });
    const slot = root.querySelector(`[data-team="0"] .idol-slot[data-card="${card}"]`);
    return slot?.matches(`[aria-pressed="true"][data-turn="${turn}"]`) ? place : slot;
  },
  tidy: (page) => page.showPlace(null),
};

/** @param {number} x */
const torch = (x) => shapes(TORCH, { transform: `translate(${x} 100) scale(.8)` });

const goal = () =>
  scene(
    torch(70),
    torch(330),
    put(idol(), 115, 30, 170),
    put(badge(0), 20, 170, 110),
    put(badge(1), 270, 170, 110),
    line("M140 240h35v-30m-14 12 14-14 14 14M260 240h-35v-30m-14 12 14-14 14 14"),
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
  idol: { look: ".idol-goal" },
  match: LAYING,
  turn: LAYING,
  rival: { look: ".idol-rival" },
  match_again: LAYING,
  reach: LAYING,
  finale: { picture: () => scene(put(idol(), 60, 30, 200), put(token("gold"), 240, 90, 120)) },
};

/** @type {Record<string, Cue>} */
export const cues = Object.fromEntries(
  Object.entries(SHOWS).map(([name, shows]) => [name, { say: sentence(name), ...shows }]),
);
