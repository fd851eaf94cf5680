/** Hands that point at ferns: one for each person who is helping, and one for the coach. */

import { h, picture } from "../../../web/toolkit/dom.js";
import { at } from "../../../web/toolkit/svg.js";
import { HAND, ROUND_BOX } from "./art/pieces.js";

const POINTING_MS = 5000;

export class Pointing {
  /** @param {import("./board.js").Board} board */
  constructor(board) {
    this.board = board;
    /** @type {Map<unknown, { hand: HTMLElement, timer: number }>} */
    this.hands = new Map();
    this.announcer = h("p", { class: "sr-only", "aria-live": "polite" });
    board.stage.append(this.announcer);
  }

  /**
   * @param {unknown} who Each has one hand, so pointing again moves it.
   * @param {import("./layout.js").Spot} spot
   * @param {Element | null} face
   * @param {string} words For a screen reader.
   */
  point(who, { x, y }, face, words) {
    this.lower(who);
    const lean = [24, -24, 60, -60][this.hands.size % 4];
    const arm = h(
      "span",
      { class: "dino-arm" },
      picture(ROUND_BOX, at(0, 0, 0.44, HAND)),
      face &&
        h(
          "span",
          { class: "dino-pointer-face", style: { transform: `rotate(${-lean}deg)` } },
          face,
        ),
    );
    const hand = this.board.effect({ x, y, size: 250 }, "pointer", arm);
    hand.style.transform = `rotate(${lean}deg)`;
    this.hands.set(who, { hand, timer: setTimeout(() => this.lower(who), POINTING_MS) });
    this.announcer.textContent = words;
  }

  /** @param {unknown} who */
  lower(who) {
    const raised = this.hands.get(who);
    clearTimeout(raised?.timer);
    raised?.hand.remove();
    this.hands.delete(who);
    if (!this.hands.size) this.announcer.textContent = "";
  }

  clear() {
    for (const who of this.hands.keys()) this.lower(who);
  }
}
