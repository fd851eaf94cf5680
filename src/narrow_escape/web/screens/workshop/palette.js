/** A part's brushes, and the one in hand. */

import { fill, h } from "../../toolkit/dom.js";
import { redraw } from "../../toolkit/redraw.js";
import { t } from "../../toolkit/words.js";
import { button } from "../../ui/controls.js";

/** @import { Brush } from "../../toolkit/bench.js" */

export class Palette {
  /** @param {(brush: Brush) => void} taken Hears of each brush that is taken in hand. */
  constructor(taken) {
    this.taken = taken;
    this.tab = 0;
    /** @type {Brush[]} */
    this.brushes = [];
    /** @type {Brush["value"][]} For each tab. */
    this.inHand = [];
    this.element = h("div", {
      class: "bench-palette",
      role: "group",
      "aria-label": t("workshop.palette"),
    });
  }

  get brush() {
    return this.inHand[this.tab];
  }

  /** @param {number} index */
  take(index) {
    if (!this.brushes[index]) return;
    this.inHand[this.tab] = this.brushes[index].value;
    this.taken(this.brushes[index]);
  }

  /**
   * @param {number} tab
   * @param {Brush[]} brushes
   */
  show(tab, brushes) {
    [this.tab, this.brushes] = [tab, brushes];
    if (!brushes.some(({ value }) => value === this.brush)) this.inHand[tab] = brushes[0]?.value;
    const buttons = brushes.map(({ value, label, picture }, index) => {
      const element = button(null, "", () => this.take(index), {
        "aria-label": label,
        title: label,
        "data-key": value,
        "aria-pressed": String(value === this.brush),
      });
      return fill(element, picture());
    });
    this.element.hidden = !brushes.length;
    redraw(this.element, buttons);
  }
}
