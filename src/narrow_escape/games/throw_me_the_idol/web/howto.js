/** The rules that explain themselves as they come up, each in a picture. */

import { s, shapes } from "../../../web/toolkit/dom.js";
import { HAND } from "../../../web/toolkit/hand.js";
import { at, put as place } from "../../../web/toolkit/svg.js";
import { buttonPicture } from "./art/buttons.js";
import { cardBack } from "./art/cards.js";
import { card, line, put, scene } from "./art/scene.js";
import { badge, idol, token } from "./art/things.js";
import { ROUNDS, seatsHere, seatThatMay } from "./teams.js";
import { phrase } from "./words.js";

/** @import { State, Table } from "./types.js" */
/** @typedef {import("../../../web/toolkit/types.js").HowToStep<import("./types.js").View>} Step */

/** @type {(name: string, when: Partial<Step>, parts: () => SVGElement[]) => Step} */
const tip = (name, when, parts) => ({
  name,
  text: phrase(`how_to.spoken.${name}`),
  picture: () => scene(...parts()),
  ...when,
});

/** @type {(x: number, y: number) => SVGElement} */
const hand = (x, y) => shapes(at(x, y, 0.9, HAND, -25));

/** @type {(drawn: SVGElement, x: number, y: number, scale: number) => SVGElement} */
const scaled = (drawn, x, y, scale) => place(s("g", {}, drawn), x, y, scale);

/** @param {State} state */
const inCamp = ({ view }) => view.phase === "ready";

/** @type {(option: string, value: string) => Partial<Step>} */
const inCampWith = (option, value) => ({
  due: (state, table) => inCamp(state) && table.setup.options[option] === value,
});

/** @param {string} move @returns {Partial<Step>} */
const inRaceAt = (move) => ({
  countdown: true,
  due: (state) => [0, 1].some((team) => seatThatMay(state, team, move) !== undefined),
});

/** @param {State} state @param {Table} table */
const hasTeammateHere = (state, table) =>
  state.view.teams.some(({ explorer }, team) =>
    seatsHere(table, state, team).some((seat) => seat !== explorer),
  );

/** Once a race has been paid for, and while no try is under way. @param {State} state @param {Table} table */
const hasTokens = ({ view }, table) =>
  !table.setup.options.arcade &&
  (view.challenge?.stage === "brief" || (view.phase === "ready" && view.round > 1));

/** @type {Step[]} */
export const steps = [
  tip("race", { inLesson: true, due: inCamp }, () => [
    card(0, 120, 240),
    card(1, 220, 140),
    line("M136 165a34 34 0 0 1 68 0v50a34 34 0 0 1-68 0Z"),
    put(idol(), 290, 0, 100),
    line("M205 70Q225 35 285 45m-17-16 17 16-20 12"),
  ]),
  tip("laying", { inLesson: true, due: inCamp }, () => [
    scaled(card(1, 0, 0), 85, 195, 0.75),
    hand(85, 200),
    put(buttonPicture("turn"), 130, 25, 130),
    scaled(card(1, 0, 0, 90), 335, 195, 0.75),
    line(
      "M297 110h76a10 10 0 0 1 10 10V270a10 10 0 0 1-10 10H297a10 10 0 0 1-10-10V120a10 10 0 0 1 10-10Z",
    ),
    line("M55 140Q65 90 115 85m-16-14 16 14-15 15M268 58Q312 52 328 90m-21-9 21 9 7-22"),
  ]),
  tip("teammate", { due: (state, table) => inCamp(state) && hasTeammateHere(state, table) }, () => [
    card(0, 150, 200),
    line(
      "M162 55H338a12 12 0 0 1 12 12V135a12 12 0 0 1-12 12H162a12 12 0 0 1-12-12V67a12 12 0 0 1 12-12Z",
    ),
    hand(265, 100),
    put(badge(0), 25, 25, 100),
  ]),
  tip("refill", inCampWith("refill", "by-hand"), () => [
    scaled(cardBack(0), 120, 90, 1),
    hand(120, 95),
    card(1, 280, 220),
    line("M240 80Q305 80 305 150m-16-16 16 16 16-16"),
  ]),
  tip("wrong_card", inCampWith("judge", "at-the-end"), () => [
    card(0, 200, 200),
    card(1, 200, 100),
    shapes(
      `<g fill="none" stroke-linecap="round"><path d="M165 115l70 70m0-70-70 70" stroke="#fff" stroke-width="26"/><path d="M165 115l70 70m0-70-70 70" stroke="#e5281e" stroke-width="16"/></g>`,
    ),
  ]),
  tip("recycle", inRaceAt("recycle"), () => [
    scaled(card(0, 0, 0), 90, 250, 0.7),
    scaled(card(1, 0, 0), 160, 180, 0.7),
    put(idol(), 285, 10, 100),
    line("M55 200Q60 50 250 55m-18-17 18 17-18 17"),
    put(buttonPicture("recycle"), 255, 140, 120),
    hand(330, 215),
  ]),
  tip("stuck", inRaceAt("restart"), () => [
    card(0, 130, 230),
    card(1, 270, 75),
    line("M200 170Q130 160 130 85m-20 20 20-24 22 22"),
    put(buttonPicture("back"), 265, 165, 115),
  ]),
  tip("tokens", { due: hasTokens }, () => [
    put(idol(), 140, 8, 120),
    line("M200 138v34m-16-16 16 16 16-16"),
    put(token("wood"), 35, 185, 100),
    put(token("stone"), 150, 185, 100),
    put(token("gold"), 265, 185, 100),
  ]),
  tip("doubling", { due: (state) => inCamp(state) && state.view.round === ROUNDS }, () => [
    put(token("gold"), 20, 95, 110),
    line("M150 150h70m-22-22 22 22-22 22"),
    put(token("gold"), 250, 30, 115),
    put(token("gold"), 250, 155, 115),
  ]),
];
