/** The card in a player's hand: dragging, turning, tap-tap, and moving it a cell at a time. */

import { fill, h, set } from "../../../../web/toolkit/dom.js";
import { framed } from "../art/cards.js";
import { centre, nearest } from "./geometry.js";
import { watchGestures } from "./gestures.js";

/** @import { Placement, Point } from "../types.js" */
/** @import { Gesture } from "./gestures.js" */
/** @import { Side } from "./side.js" */

const SNAP = 0.9;
const HELPED_SNAP = 1.6;

export class HeldCard {
  /** @param {Side} side */
  constructor(side) {
    this.side = side;
    /** @type {number | null} */
    this.card = null;
    /** Where the card lies loose on the floor, or would land. @type {Placement | null} */
    this.spot = null;
    /** The finger that drags it. @type {Point | null} */
    this.finger = null;
    /** @type {Map<number, number>} */
    this.turns = new Map();
    this.floating = h("div", { class: "idol-floating", hidden: true });

    const { element } = side;
    element.append(this.floating);
    this.cancelGestures = watchGestures(
      element,
      (event) => side.locate(event),
      (target) => this.begin(target),
    );
    // The keys go with the focus, so one team's mouse must not take it from the other.
    element.addEventListener("mousedown", (event) => event.preventDefault());
    element.addEventListener("contextmenu", (event) => event.preventDefault());
    element.addEventListener("click", (event) => {
      const slot = /** @type {Element} */ (event.target).closest(".idol-slot");
      if (slot && event.detail === 0) this.carryIn(Number(slot.getAttribute("data-card")));
    });
  }

  /** @param {number} card */
  turnOf(card) {
    return this.turns.get(card) ?? 0;
  }

  /** @param {Element} target @returns {Gesture | null} */
  begin(target) {
    const { side } = this;
    if (target.closest("button:not(.idol-slot)")) return null;
    if (this.finger) return { tap: () => this.turn() };
    const card = target.closest(".idol-slot, .idol-loose")?.getAttribute("data-card");
    if (card) return side.isOpen ? this.grab(Number(card)) : null;
    if (!target.closest(".idol-board")) return null;
    return {
      tap: (point) => this.card !== null && side.isOpen && this.release(this.landing(point, true)),
      drag: (point, previous) => side.pan(previous, point),
    };
  }

  /** @param {number} card @returns {Gesture} */
  grab(card) {
    let isMine = false;
    return {
      tap: () => (this.card === card ? this.turn() : this.take(card)),
      drag: (point) => {
        if (!isMine && !this.finger && this.side.isOpen && this.side.row.includes(card)) {
          isMine = true;
          this.take(card);
        }
        if (isMine && this.card === card) this.hover(point);
      },
      drop: (point) => {
        if (isMine && this.card === card) this.release(point && this.landing(point, false));
      },
    };
  }

  /** @param {number} card */
  take(card) {
    this.empty();
    this.card = card;
    this.side.table.sound.play("pick");
    this.side.refresh();
    this.side.pointing.point({ card });
  }

  /** @param {Point} point */
  hover(point) {
    const isNew = !this.finger;
    const spot = this.landing(point, false);
    const moved = JSON.stringify(spot) !== JSON.stringify(this.spot);
    this.finger = point;
    this.spot = spot;
    if (isNew) this.paintFloating();
    this.floating.style.transform = `translate(${point.x}px, ${point.y}px) translate(-50%, -50%)`;
    if (isNew || moved) this.side.refresh();
    if (moved) this.side.pointing.hover(spot);
  }

  paintFloating() {
    if (this.card === null) return;
    const size = `${2.06 * this.side.board.camera.zoom}px`;
    set(this.floating, { hidden: false, style: { width: size, height: size } });
    fill(this.floating, framed(this.side.board.face(this.card, this.turnOf(this.card))));
  }

  /**
   * Where the card snaps to from a point on screen.
   * @param {Point} point
   * @param {boolean} tapped A tap names one cell, so it leans toward the path.
   * @returns {Placement | null}
   */
  landing(point, tapped) {
    const { layout, board, showsMatches } = this.side;
    if (this.card === null || !board.camera.shows(point)) return null;
    const cell = board.camera.cellAt(point);
    const free = layout.around(this.card, this.turnOf(this.card), cell);
    const beside = tapped ? free.filter((spot) => layout.isBeside(spot)) : [];
    const matches = showsMatches ? layout.matches(this.card) : [];
    return (
      nearest(matches, cell, HELPED_SNAP) ??
      nearest(beside, cell, SNAP) ??
      nearest(free, cell, SNAP) ??
      null
    );
  }

  /** Beside the path the card is played; elsewhere on the floor it lies loose. @param {Placement | null} spot */
  release(spot) {
    const { side } = this;
    this.finger = null;
    this.floating.hidden = true;
    this.spot = spot;
    side.table.sound.play("drop");
    if (spot && side.layout.isBeside(spot)) {
      this.empty();
      side.lay(spot);
    }
    side.pointing.hover(this.spot);
    side.refresh();
  }

  empty() {
    this.card = this.spot = this.finger = null;
    this.floating.hidden = true;
  }

  turn() {
    if (this.card === null) return;
    const turn = (this.turnOf(this.card) + 1) % 4;
    this.turns.set(this.card, turn);
    this.side.table.sound.play("tap");
    if (this.finger) {
      this.paintFloating();
      this.hover(this.finger);
    } else if (this.spot) {
      // A card that is turned on the edge of the table shifts, rather than hang over it.
      const turned = { ...this.spot, turn };
      this.spot = this.side.layout.isInside(turned) ? turned : this.landingNear(centre(this.spot));
    }
    this.side.refresh();
  }

  /** @param {Point} cell @returns {Placement | null} */
  landingNear(cell) {
    if (this.card === null) return null;
    return (
      nearest(this.side.layout.around(this.card, this.turnOf(this.card), cell), cell, Infinity) ??
      null
    );
  }

  /** The keyboard's way to pick a card up: it appears ahead of the newest card. @param {number} card */
  carryIn(card) {
    const { side } = this;
    if (!side.isOpen) return;
    this.take(card);
    const newest = side.layout.path[side.layout.path.length - 1];
    const { x, y } = centre(newest);
    this.moveTo(this.landingNear({ x, y: y + 1 }) ?? { ...newest, card, turn: this.turnOf(card) });
    side.stage.focus();
  }

  /** @param {Placement} spot */
  moveTo(spot) {
    this.spot = spot;
    this.side.board.camera.reveal(centre(spot));
    this.side.board.aim(true);
    this.side.refresh();
  }

  /** @param {number} across @param {number} up */
  shift(across, up) {
    const { spot } = this;
    const moved = spot && { ...spot, x: spot.x + across, y: spot.y + up };
    if (moved && this.side.layout.isInside(moved)) this.moveTo(moved);
  }

  putBack() {
    this.empty();
    this.side.refresh();
  }
}
