/** One player's lane: a sign with the score, a flag at what is safe, and the pig out ahead. */

import { fill, h, picture, s, set, shapes } from "../../../web/toolkit/dom.js";
import { clamp } from "../../../web/toolkit/motion.js";
import { wordsOf } from "../../../web/toolkit/words.js";
import { CUP, flag, pig, rider } from "./art.js";

/** @typedef {import("../../../web/toolkit/types.js").Table} Table */
/** @typedef {import("./art.js").Mood} Mood */

const { t } = wordsOf("pig");

/**
 * A seat's character on its pig, 140 by 120.
 * @param {Table} table
 * @param {number} seat
 * @param {Mood} mood
 */
export function jockey(table, seat, mood) {
  const { colour } = table.seats[seat];
  const face = table.face(seat, mood === "muddy" ? "sad" : mood);
  const head = s("svg", { x: 29, width: 52, height: 52 }, face);
  return s("g", {}, shapes(pig(seat, colour, mood) + rider(colour)), head);
}

export class Lane {
  /**
   * @param {Table} table
   * @param {number} seat
   */
  constructor(table, seat) {
    this.table = table;
    this.seat = seat;
    this.name = h("span", { class: "pig-name" });
    this.score = h("strong");
    this.flag = h("div", { class: "pig-flag" });
    this.runner = s("svg", { viewBox: "0 0 140 120" });
    this.element = h(
      "div",
      { class: "pig-lane", role: "img" },
      h("div", { class: "pig-sign" }, this.name, this.score),
      h("div", { class: "pig-finish" }, picture("0 0 100 100", CUP)),
      h(
        "div",
        { class: "pig-track" },
        h("div", { class: "pig-trail" }),
        this.flag,
        h("div", { class: "pig-runner" }, this.runner),
      ),
    );
  }

  /**
   * @param {number} score
   * @param {number} basket
   * @param {Mood} mood
   */
  show(score, basket, mood) {
    const { name, colour } = this.table.seats[this.seat];
    const { goal } = this.table.setup.options;
    set(this.element, {
      "aria-label": t("page.lane", { name, score, goal }),
      style: {
        "--colour": colour,
        "--safe": clamp(score / goal),
        "--ahead": clamp((score + basket) / goal),
      },
    });
    fill(this.name, name);
    fill(this.score, score);
    fill(this.flag, picture("0 0 40 100", flag(colour)));
    fill(this.runner, jockey(this.table, this.seat, mood));
  }

  /** @param {number} times */
  hop(times) {
    const frames = ["none", "translateY(-14%) rotate(-6deg)", "none"];
    const timing = { duration: 600 / times, iterations: times };
    return this.table.animate(
      this.runner,
      frames.map((transform) => ({ transform })),
      timing,
    );
  }
}
