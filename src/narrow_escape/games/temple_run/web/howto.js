/** The rules that explain themselves as they come up, each in a picture. */

import { HAND } from "../../../web/toolkit/hand.js";
import { at } from "../../../web/toolkit/svg.js";
import { IDOL, MONKEY } from "./art/figures.js";
import { ICONS, INK, LINE } from "./art/icons.js";
import { die, EXPLORER, path, RIVAL, scene } from "./art/scene.js";
import { phrase } from "./words.js";

/** @typedef {import("../../../web/toolkit/types.js").HowToStep<import("./types.js").View>} Step */

/** @type {(name: string, when: Partial<Step>, ...parts: string[]) => Step} */
const tip = (name, when, ...parts) => ({
  name,
  text: phrase(`howto.spoken.${name}`),
  picture: scene(...parts),
  ...when,
});

/** @param {string} d */
const arrow = (d) =>
  `<g fill="none" stroke-linecap="round" stroke-linejoin="round"><path d="${d}" stroke="${INK}" stroke-width="13"/><path d="${d}" stroke="#fff3a8" stroke-width="7"/></g>`;

/** @type {(state: import("./types.js").State, move: string) => boolean} */
const may = ({ view, legal }, move) => Boolean(legal[view.turn]?.some((one) => one.do === move));

const THROWING =
  at(62, 110, 0.72, die(0), -8) +
  `<rect x="116" y="76" width="68" height="68" rx="14" fill="#5fd3f0" ${LINE}/>` +
  at(150, 110, 0.6, ICONS.again) +
  at(70, 122, 0.85, HAND, -20) +
  at(292, 150, 0.85, IDOL) +
  at(322, 176, 0.8, HAND, -30);

/** @type {Step[]} */
export const steps = [
  tip(
    "fuse",
    { inLesson: true, due: (state) => may(state, "stop") && state.view.deadline !== null },
    THROWING,
    at(208, 44, 0.9, ICONS.fuse),
  ),
  tip(
    "throwing",
    { inLesson: true, due: (state) => may(state, "stop") && state.view.deadline === null },
    THROWING,
  ),
  tip(
    "boost",
    {
      due: (state) => state.view.round > 1 && may(state, "boost"),
      after: ({ kind, token }) => kind === "collected" && token === "boost",
    },
    path("...."),
    at(50, 190, 1, EXPLORER),
    at(205, 52, 0.95, ICONS.boost),
    arrow("M95 150Q150 80 215 150m-22-5 22 5-2-22M232 150Q290 80 352 150m-22-5 22 5-2-22"),
  ),
  tip(
    "magnet",
    { due: ({ view }) => view.phase === "steal", after: ({ kind }) => kind === "stole" },
    path("M..."),
    at(50, 190, 1, EXPLORER),
    at(350, 190, 1, RIVAL),
    at(135, 105, 0.9, ICONS.magnet, 90),
    at(262, 105, 0.7, ICONS.resurrect),
    arrow("M290 50H180m18-16-18 16 18 16"),
  ),
  tip(
    "resurrect",
    {
      after: ({ kind, token }) =>
        kind === "resurrected" || (kind === "collected" && token === "resurrect"),
    },
    path("R.X."),
    at(250, 170, 0.85, EXPLORER),
    at(110, 78, 1.2, ICONS.resurrect),
    arrow("M168 92l38 14m-12-19 12 19-21 7"),
  ),
  tip(
    "leap",
    { after: ({ kind, skipped }) => kind === "ran" && skipped > 0 },
    path("...."),
    at(150, 190, 0.85, RIVAL),
    at(250, 190, 0.85, EXPLORER),
    arrow("M50 160Q120-40 232 66m-22-3 22 3-2-22"),
  ),
  tip(
    "jump",
    { after: ({ kind, jump }) => kind === "monkey_moved" && jump },
    path("...."),
    at(190, 150, 0.85, MONKEY, 12),
    at(350, 190, 0.85, EXPLORER),
    arrow("M30 170Q50 90 112 70m-21-8 21 8-13 19"),
  ),
  tip(
    "monkey",
    { due: ({ view }) => view.phase === "monkey" },
    path("...."),
    at(150, 190, 1, MONKEY),
    at(310, 90, 0.8, die("monkey"), 10),
  ),
  tip(
    "shorter",
    { due: (state) => state.view.round > 2 && state.view.time_limit && may(state, "start") },
    at(85, 130, 1.6, ICONS.fuse),
    at(230, 150, 1.05, ICONS.fuse),
    at(335, 166, 0.6, ICONS.fuse),
    arrow("M190 50 340 100m-14-19 14 19-23 7"),
  ),
];
