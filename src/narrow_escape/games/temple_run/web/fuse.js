/** The burning fuse, which shows what the drums tell. */

import { h, picture, set } from "../../../web/toolkit/dom.js";
import { quickButton } from "../../../web/toolkit/press.js";
import { recall, remember } from "../../../web/toolkit/storage.js";
import { icon, SPARK } from "./art/icons.js";
import { t } from "./words.js";

const SHOWN = "temple-run:fuse";
const SHORT = 0.7;

export class Fuse {
  /** @param {() => number} spent How much of the turn has gone, from 0 to 1. */
  constructor(spent) {
    this.spent = spent;
    this.frame = 0;
    this.rope = h("div", { class: "tr-rope" });
    this.tip = h("div", { class: "tr-tip" }, picture("-50 -50 100 100", SPARK));
    this.element = h(
      "div",
      { class: "tr-fuse", "aria-hidden": "true" },
      h("div", { class: "tr-groove" }, this.rope),
      this.tip,
      icon("monkey"),
    );
    this.toggle = quickButton(
      {
        class: "tr-tool tr-fuse-toggle",
        "aria-label": t("controls.show_fuse"),
        title: t("controls.show_fuse"),
      },
      () => {
        remember(SHOWN, !recall(SHOWN, true));
        this.showAsChosen();
      },
      icon("fuse"),
    );
    this.showAsChosen();
  }

  showAsChosen() {
    const shown = Boolean(recall(SHOWN, true));
    set(this.toggle, { "aria-pressed": String(shown) });
    this.element.classList.toggle("tr-unseen", !shown);
  }

  /** @param {"none" | "whole" | "burning"} state */
  set(state) {
    cancelAnimationFrame(this.frame);
    this.element.dataset.state = state;
    const spent = state === "burning" ? this.spent() : 0;
    this.rope.style.transform = this.tip.style.transform = `translateX(${-100 * spent}%)`;
    this.element.classList.toggle("tr-short", spent > SHORT);
    if (state === "burning") this.frame = requestAnimationFrame(() => this.set(state));
  }
}
