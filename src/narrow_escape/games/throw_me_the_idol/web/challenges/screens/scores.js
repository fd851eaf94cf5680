/** The two scores, for a moment, before the tokens are paid. */

import { h } from "../../../../../web/toolkit/dom.js";
import { textIn } from "../../../../../web/toolkit/words.js";
import { portrait, teamLabel, teamOf } from "../seats.js";
import { backdrop } from "./backdrop.js";

/** @typedef {import("../types.js").Context} Context */
/** @typedef {import("../types.js").Screen} Screen */

/**
 * @param {Context} context
 * @param {number[]} scores
 * @returns {Screen}
 */
export function scoreScreen({ table, challenge }, scores) {
  const sides = scores.map((score, team) => {
    const mood = score >= scores[1 - team] && score > 0 ? "cheer" : "happy";
    const seats = challenge.players.filter((seat) => teamOf(seat) === team);
    return h(
      "div",
      {},
      h(
        "div",
        { class: "dare-faces" },
        seats.map((seat) => portrait(table, seat, mood)),
      ),
      h("p", {}, teamLabel(team)),
      h("b", { class: "dare-score" }, score),
    );
  });
  const panel = h(
    "div",
    { class: "dare-panel dare-call" },
    h("h3", {}, textIn(challenge.card, "title")),
    h("div", { class: "dare-claim" }, sides),
  );
  return { element: h("div", { class: "dare-middle" }, backdrop(), panel), draw() {} };
}
