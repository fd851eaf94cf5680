/** What a lesson puts over the board: the hand, a spotlight and a card. Only what is shown takes a tap. */

import { sound } from "../../audio/sound.js";
import { fill, h, set } from "../../toolkit/dom.js";
import { Hand, keepOver } from "../../toolkit/hand.js";

/** A child who taps about is not read the sentence again at each tap. */
const REPEAT_AFTER_MS = 6000;

export class Guide {
  /**
   * @param {HTMLElement} board
   * @param {() => void} repeat Says the sentence again.
   */
  constructor(board, repeat) {
    this.board = board;
    this.repeat = repeat;
    this.saidAt = 0;
    this.takesTaps = false;
    this.hand = new Hand();
    this.spotlight = h("div", { class: "lesson-spotlight", hidden: true });
    this.stopLooking = () => {};
    this.desk = h("div", { class: "lesson-desk" });
    const onpointerdown = () => this.hand.target && this.remind();
    const beam = h("div", { class: "lesson-beam", onpointerdown }, this.spotlight);
    this.element = h("div", { class: "lesson-guide" }, beam, this.desk, this.hand.element);
    for (const kind of ["pointerdown", "click"])
      board.addEventListener(kind, (event) => this.admit(/** @type {MouseEvent} */ (event)), true);
  }

  /** @param {MouseEvent} event */
  admit(event) {
    const { target } = this.hand;
    const { clientX: x, clientY: y } = event;
    const box = target?.getBoundingClientRect();
    const isOnIt = box && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
    if (this.takesTaps && (isOnIt || target?.contains(/** @type {Node} */ (event.target)))) return;
    event.stopPropagation();
    if (event.type === "pointerdown" && target) this.remind();
  }

  remind() {
    sound.play("tap");
    this.hand.beckon();
    if (performance.now() - this.saidAt < REPEAT_AFTER_MS) return;
    this.saidAt = performance.now();
    this.repeat();
  }

  /**
   * Points the way through a move.
   * @param {() => Element | null} find The next thing to tap.
   * @param {boolean} takesTaps
   * @param {HTMLElement | false | undefined} note
   */
  lead(find, takesTaps, note) {
    this.clear();
    this.takesTaps = takesTaps;
    fill(this.desk, note).dataset.place = "corner";
    this.hand.point(() => {
      const target = find();
      // The keyboard follows the hand.
      const control = target !== this.hand.target && target?.closest("button, [tabindex]");
      if (takesTaps && control instanceof HTMLElement) control.focus({ preventScroll: true });
      return target;
    });
  }

  /**
   * Shows a card, beside what is being spoken of. The hand comes to its button afterwards.
   * @param {HTMLElement} card
   * @param {string | undefined} look A selector.
   * @param {Promise<unknown>} heard
   */
  async explain(card, look, heard) {
    this.clear();
    set(this.board, { inert: true });
    fill(this.desk, card).dataset.place = "middle";
    if (look) {
      const find = () => this.board.querySelector(look);
      this.stopLooking = keepOver(this.spotlight, find, (box) => this.stepAside(box));
    }
    const button = card.querySelector("button");
    const focus = () => button?.focus({ preventScroll: true });
    focus();
    await Promise.allSettled([heard, ...card.getAnimations().map((entrance) => entrance.finished)]);
    if (!card.isConnected) return;
    if (document.activeElement === document.body) focus();
    this.hand.point(() => button);
  }

  /** Puts the card on the side of the spotlight that has most room. @param {DOMRect} lit */
  stepAside(lit) {
    const whole = this.board.getBoundingClientRect();
    const spare = {
      top: lit.top - whole.top,
      bottom: whole.bottom - lit.bottom,
      left: lit.left - whole.left,
      right: whole.right - lit.right,
    };
    const [[place, room]] = Object.entries(spare).sort((a, b) => b[1] - a[1]);
    this.desk.dataset.place = place;
    this.desk.style.setProperty("--room", `${Math.round(room)}px`);
  }

  clear() {
    this.saidAt = performance.now();
    this.takesTaps = false;
    set(this.board, { inert: false });
    this.hand.lower();
    this.stopLooking();
    fill(this.desk).removeAttribute("data-place");
  }
}
