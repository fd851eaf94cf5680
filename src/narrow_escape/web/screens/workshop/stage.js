/** Where a part is drawn. It scrolls, and an arrow at its edge says when there is more that way. */

import { fill, h } from "../../toolkit/dom.js";
import { redraw } from "../../toolkit/redraw.js";
import { ring } from "./places.js";

/** @import { Child } from "../../toolkit/dom.js" */

/** Less than this out of sight is only a margin. */
const SLIVER_PX = 30;
const CAPTION_MS = 2000;
const LEAVING = ["pagehide", "visibilitychange"];

export class Stage {
  /** @param {() => void} resized */
  constructor(resized) {
    /** @type {string[]} */
    this.faulty = [];
    this.backdrop = h("div", { class: "bench-backdrop" });
    this.scroller = h("div", {
      class: "bench-stage",
      role: "group",
      onscroll: () => this.markEdges(),
    });
    this.caption = h("p", { class: "bench-caption", role: "status" });
    this.captionTimer = 0;
    this.element = h("div", { class: "bench-window" }, this.backdrop, this.scroller, this.caption);
    this.sizes = new ResizeObserver(() => requestAnimationFrame(resized));
    this.sizes.observe(this.scroller);
    this.finishTyping = this.finishTyping.bind(this);
    for (const leaving of LEAVING) addEventListener(leaving, this.finishTyping);
    // A redraw may wait for a finger to lift.
    new MutationObserver(() => this.markEdges()).observe(this.scroller, { childList: true });
  }

  /**
   * @param {{ label: string, hint?: string, climbs?: boolean }} part
   * @param {Child | Child[]} drawing
   */
  show({ label, hint, climbs = false }, drawing) {
    const sheet = h(
      "div",
      { class: "bench-sheet" },
      hint && h("p", { class: "bench-hint" }, hint),
      drawing,
    );
    ring(sheet, this.faulty);
    this.scroller.classList.toggle("climbs", climbs);
    this.scroller.setAttribute("aria-label", label);
    redraw(this.scroller, sheet);
    this.markEdges();
  }

  /** @param {Element} picture */
  paint(picture) {
    fill(this.backdrop, picture);
  }

  /** For a moment, as a finger cannot hover over a brush to learn its name. @param {string} text */
  mention(text) {
    clearTimeout(this.captionTimer);
    this.caption.textContent = text;
    this.captionTimer = setTimeout(() => fill(this.caption), CAPTION_MS);
  }

  /** It leaves the elements in place, as somebody may be typing in one. @param {string[]} places */
  pointAt(places) {
    this.faulty = places;
    ring(this.scroller, places);
  }

  scrollToStart() {
    this.scroller.scrollTop = 0;
  }

  scrollToFault() {
    this.scroller.querySelector("[data-faulty]")?.scrollIntoView({ block: "center" });
  }

  close() {
    this.finishTyping();
    for (const leaving of LEAVING) removeEventListener(leaving, this.finishTyping);
    this.sizes.disconnect();
  }

  /** A browser reports no change of a field that still has the focus when its page goes. */
  finishTyping() {
    for (const field of this.scroller.querySelectorAll("input")) {
      if (field.value !== field.defaultValue) field.dispatchEvent(new Event("change"));
    }
  }

  /** @private */
  markEdges() {
    const seen = this.scroller.getBoundingClientRect();
    const whole = this.scroller.firstElementChild?.getBoundingClientRect() ?? seen;
    this.element.classList.toggle("more-above", whole.top < seen.top - SLIVER_PX);
    this.element.classList.toggle("more-below", whole.bottom > seen.bottom + SLIVER_PX);
  }
}
