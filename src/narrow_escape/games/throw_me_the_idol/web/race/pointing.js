/** Table talk: teammates point at a card and a spot, and everyone sees the Explorer's card move. */

import { fill } from "../../../../web/toolkit/dom.js";

/** @import { Live, Placement } from "../types.js" */
/** @import { Side } from "./side.js" */

const LASTS = 8000;

export class Pointing {
  /** @param {Side} side */
  constructor(side) {
    this.side = side;
    /** The newest point of each seat. @type {Map<number, { card: number, spot: Placement | null }>} */
    this.points = new Map();
    /** @type {Placement | null} */
    this.hovering = null;
  }

  /** @param {number} card */
  whoPointsAt(card) {
    return [...this.points].find(([, point]) => point.card === card)?.[0];
  }

  /** @param {{ card: number } | Placement} target */
  point(target) {
    const { seat, isExplorer, table } = this.side;
    if (isExplorer || seat === undefined) return;
    const message = { kind: "point", seat, ...target };
    table.live(message);
    this.hear(message);
  }

  /** @param {Placement | null} spot */
  hover(spot) {
    const { seat, isExplorer, table } = this.side;
    if (isExplorer) table.live({ kind: "hover", seat, ...spot });
  }

  /** @param {Live} message */
  hear(message) {
    const { own, table, isExplorer, held } = this.side;
    const { kind, seat, card } = message;
    if (typeof seat !== "number" || !own.seats.includes(seat)) return;
    const spot = this.spotIn(message);
    if (kind === "hover" && seat === own.explorer) {
      this.hovering = spot;
    } else if (kind === "point" && own.row.includes(card)) {
      const point = { card, spot };
      this.points.set(seat, point);
      if (isExplorer) table.sound.tone({ from: 880, to: 1320, seconds: 0.12 });
      // The card turns the way that it was shown, unless the Explorer has it in hand.
      if (spot && held.card !== card) held.turns.set(card, spot.turn);
      setTimeout(() => this.expire(seat, point), LASTS);
      this.side.refresh();
    }
    this.draw();
  }

  /** @param {number} seat @param {object} point */
  expire(seat, point) {
    if (this.points.get(seat) !== point) return;
    this.points.delete(seat);
    this.side.refresh();
    this.draw();
  }

  /** Drops what a change of the path has made pointless. */
  forgetSpoiled() {
    const { row, layout } = this.side;
    this.hovering = null;
    for (const [seat, { card, spot }] of this.points) {
      if (!row.includes(card) || (spot && !layout.isFree(spot))) this.points.delete(seat);
    }
    this.draw();
  }

  /** @param {Live} message @returns {Placement | null} */
  spotIn({ card, x, y, turn }) {
    const { own, layout } = this.side;
    const spot = { card, x, y, turn };
    const isWhole =
      own.row.includes(card) && [x, y].every(Number.isInteger) && [0, 1, 2, 3].includes(turn);
    return isWhole && layout.isFree(spot) ? spot : null;
  }

  draw() {
    const { board } = this.side;
    fill(
      board.layers.points,
      this.hovering && board.card(this.hovering, "idol-hovering"),
      [...this.points].map(([seat, { spot }]) => spot && board.pointer(spot, seat)),
    );
  }
}
