/** A team's row. A card keeps its slot while others come and go, so that a finger can find it. */

import { whenChanged } from "../../../../web/toolkit/changes.js";
import { fill, h, set } from "../../../../web/toolkit/dom.js";
import { quickButton } from "../../../../web/toolkit/press.js";
import { buttonPicture } from "../art/buttons.js";
import { cardBack, framed } from "../art/cards.js";
import { symbolName } from "../art/symbols.js";
import { t } from "../words.js";
import { LEAST, rowShape } from "./row-shape.js";

/** @import { Board } from "./board.js" */

const ROW = 3;
/** Watchers turn no card, so their slots need be only so much of a square. */
const FLAT = 0.56;

/**
 * @typedef {object} Slot
 * @property {number} card
 * @property {number} turn
 * @property {boolean} held
 * @property {boolean} lifted Whether it is out of the row, under a finger or on the floor.
 * @property {boolean} hinted
 * @property {number} [pointer] A teammate who points at it.
 */

export class Tray {
  /** @param {Board} board @param {(move: string) => void} play @param {boolean} watched */
  constructor(board, play, watched) {
    this.board = board;
    this.play = play;
    this.watched = watched;
    /** The side's size along the row and across it. */
    this.room = [0, 0];
    this.depth = 0;
    /** @type {(number | null)[]} */
    this.order = [];
    /** @type {Map<number, { button: HTMLButtonElement, changed: ReturnType<typeof whenChanged> }>} */
    this.buttons = new Map();
    /** @type {HTMLElement[]} */
    this.gaps = [];
    this.gapsChanged = whenChanged();
    this.element = h("div", {
      class: "idol-tray",
      role: "group",
      "aria-label": t("race.row.label"),
    });
  }

  /** @param {number} length @param {number} breadth */
  fit(length, breadth) {
    this.room = [length, breadth];
    const count = Math.max(this.order.length, ROW);
    const { lanes, slots, depth } = this.watched
      ? { lanes: 1, slots: count, depth: Math.max((FLAT * length) / ROW, LEAST) }
      : rowShape(count, length, breadth);
    this.depth = depth;
    set(this.element, {
      style: { "--slots": `${slots}`, "--lanes": `${lanes}`, "--depth": `${depth}px` },
    });
  }

  /**
   * @param {Slot[]} slots
   * @param {{ faceDown: boolean, draw: boolean, recycle: boolean, enabled: boolean }} offer
   */
  draw(slots, offer) {
    this.arrange(slots.map((slot) => slot.card));
    for (const [card, { button }] of this.buttons) {
      if (this.order.includes(card)) continue;
      button.remove();
      this.buttons.delete(card);
    }
    for (const slot of slots) this.drawCard(slot, offer.enabled);
    this.fit(this.room[0], this.room[1]);
    this.gapsChanged([this.order.map((card) => card === null), offer], () => {
      for (const gap of this.gaps) gap.remove();
      this.gaps = offer.recycle
        ? [this.recycleButton()]
        : this.order.flatMap((card, place) => (card === null ? [this.gap(place, offer)] : []));
      this.element.append(...this.gaps);
    });
  }

  /** @param {number[]} cards */
  arrange(cards) {
    let order = this.order.map((card) => (card !== null && cards.includes(card) ? card : null));
    for (const card of cards.filter((each) => !order.includes(each))) {
      const free = order.indexOf(null);
      order[free < 0 ? order.length : free] = card;
    }
    if (order.length > ROW) order = order.filter((card) => card !== null);
    while (order.length < ROW) order.push(null);
    this.order = order;
  }

  /** @param {Slot} slot @param {boolean} enabled */
  drawCard({ card, turn, held, lifted, hinted, pointer }, enabled) {
    let entry = this.buttons.get(card);
    if (!entry) {
      const button = h("button", { type: "button", class: "idol-slot", "data-card": card });
      entry = { button, changed: whenChanged() };
      this.buttons.set(card, entry);
      this.element.append(button);
    }
    const { button, changed } = entry;
    const place = this.order.indexOf(card);
    set(button, {
      "aria-label": t("race.row.card", { symbols: this.board.cards[card].map(symbolName) }),
      "aria-pressed": `${held}`,
      "data-turn": turn,
      "data-number": place < 9 && place + 1,
      disabled: !enabled,
      style: { order: `${place}` },
    });
    button.classList.toggle("idol-lifted", lifted);
    button.classList.toggle("idol-hinted", hinted || pointer !== undefined);
    changed([turn, pointer, held], () =>
      fill(
        button,
        framed(this.board.face(card, turn), button.firstChild ? "" : "idol-flipping"),
        held && h("span", { class: "idol-turn-mark" }, buttonPicture("turn")),
        pointer !== undefined &&
          h("span", { class: "idol-pointer" }, this.board.table.face(pointer)),
      ),
    );
  }

  /** @param {number} place @param {{ faceDown: boolean, draw: boolean }} offer */
  gap(place, { faceDown, draw }) {
    const style = { order: `${place}` };
    const back = framed(cardBack(this.board.team));
    if (!draw) return h("div", { class: "idol-gap", style }, faceDown && back);
    const looks = { class: "idol-gap idol-hinted", "data-number": place + 1, style };
    return quickButton(looks, () => this.play("draw"), back, h("b", {}, t("race.row.draw")));
  }

  recycleButton() {
    return quickButton(
      { class: "idol-button idol-recycle" },
      () => this.play("recycle"),
      buttonPicture("recycle"),
      t("race.row.recycle"),
    );
  }
}
