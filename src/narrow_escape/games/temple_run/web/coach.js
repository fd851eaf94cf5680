/** The coach's odds, for a seat that is rolling. */

import { fill, h } from "../../../web/toolkit/dom.js";
import { icon } from "./art/icons.js";
import { t } from "./words.js";

/** @typedef {import("./types.js").View} View */

const ODDS = /** @type {const} */ ([
  ["obstacle", "obstacle"],
  ["powerup", "boost"],
  ["eaten", "monkey"],
]);

/** @param {number} chance Only what is impossible reads 0%, and only what is certain 100%. */
function percent(chance) {
  if (chance > 1e-9 && chance < 0.01) return t("coach.barely_possible");
  if (chance > 0.99 && chance < 1 - 1e-9) return t("coach.almost_certain");
  return t("coach.percent", { percent: Math.round(chance * 100) });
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
    const chips = ODDS.map(([key, picture]) =>
      h(
        "span",
        { "data-odds": key },
        icon(picture),
        h("small", {}, t(`coach.odds.${key}`)),
        h("b", {}, percent(odds[key])),
      ),
    );
    fill(
      this.element,
      h("em", {}, dice.length ? t("coach.if_you_throw") : t("coach.if_you_stop")),
      chips,
    );
    this.element.hidden = false;
  }
}
