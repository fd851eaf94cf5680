/** The helps that a seat can be given while it rolls: the landing, and the coach's odds. */

import { fill, h } from "../../../web/toolkit/dom.js";
import { icon } from "./art/icons.js";

/** @typedef {import("./types.js").View} View */

const ODDS = /** @type {const} */ ([
  ["obstacle", "obstacle", "Obstacle"],
  ["powerup", "boost", "Powerup"],
  ["eaten", "monkey", "Eaten"],
]);

/**
 * Where the runner would stand if it stopped now.
 * @param {View} view
 */
export function landing({ dice, boosted, runners, turn }) {
  let steps = 0;
  for (const face of dice) if (face !== "monkey") steps += boosted ? 2 * face : face;
  let space = (runners[turn] ?? 0) + steps;
  while (steps && runners.includes(space)) space += 1;
  return space;
}

/** @param {number} chance Only what is impossible reads 0%, and only what is certain 100%. */
function percent(chance) {
  if (chance > 1e-9 && chance < 0.01) return "<1%";
  return chance > 0.99 && chance < 1 - 1e-9 ? ">99%" : `${Math.round(chance * 100)}%`;
}

export class Coach {
  /** @param {import("./types.js").Table} table */
  constructor(table) {
    this.table = table;
    this.question = "";
    this.element = h("div", { class: "tr-coach", role: "status", hidden: true });
  }

  hide() {
    this.question = "";
    this.element.hidden = true;
  }

  /**
   * @param {View} view
   * @param {number[]} dice Those picked to be thrown again.
   */
  async ask(view, dice) {
    const question = JSON.stringify([view.turn, view.next_throw, view.dice, dice]);
    if (question === this.question) return;
    this.question = question;
    const odds = await this.table.coach(view.turn, { dice });
    if (question !== this.question) return;
    if (!odds) return this.hide();
    const chips = ODDS.map(([key, picture, label]) =>
      h(
        "span",
        { "data-odds": key },
        icon(picture),
        h("small", {}, label),
        h("b", {}, percent(odds[key])),
      ),
    );
    fill(this.element, h("em", {}, dice.length ? "If you throw" : "If you stop"), chips);
    this.element.hidden = false;
  }
}
