/** Shows what to tap to someone who hesitates in their first game. */

import { Hand } from "../../toolkit/hand.js";
import { isOn } from "../../toolkit/press.js";

/** @import { StateMessage } from "../../net/protocol.js" */

const PATIENCE_MS = 7000;
/** Against a clock, the hand comes once this share of the time that was left has gone. */
const SHARE_OF_CLOCK = 0.25;

export class Nudge {
  /**
   * @param {import("../table/stage.js").Stage<StateMessage>} stage
   */
  constructor(stage) {
    this.stage = stage;
    this.hand = new Hand();
    /** @type {Map<number, { decision: string, timer: number }>} For each newcomer. */
    this.waits = new Map();
    /** @type {Set<number>} Those that have hesitated, the earliest first. */
    this.late = new Set();
  }

  /** @param {StateMessage} state The one that has just been drawn. */
  follow({ status, legal, prompt, view }) {
    const { table } = this.stage;
    const left = view.deadline === null ? Infinity : view.deadline - table.now();
    table.seats.forEach(({ newcomer }, seat) => {
      // A seat may have moves that are not listed, so only the page knows whether it is awaited.
      const awaited = newcomer && status === "playing";
      const decision = JSON.stringify([prompt[seat], legal[seat]?.length]);
      if (awaited && this.waits.get(seat)?.decision === decision) return;
      this.forget(seat);
      if (!awaited) return;
      const timer = setTimeout(() => this.show(seat), Math.min(PATIENCE_MS, SHARE_OF_CLOCK * left));
      this.waits.set(seat, { decision, timer });
    });
  }

  /** @param {number} seat */
  show(seat) {
    const { stage, late } = this;
    late.add(seat);
    const before = this.hand.target;
    this.hand.point(() => {
      for (const each of late) {
        const target = stage.busy ? this.hand.target : stage.page?.nextTap?.(each);
        if (target?.isConnected && isOn(target)) return target;
      }
    });
    if (this.hand.target && this.hand.target !== before) stage.bar.remind();
  }

  /** @param {number} seat */
  forget(seat) {
    clearTimeout(this.waits.get(seat)?.timer);
    this.waits.delete(seat);
    if (!this.late.delete(seat)) return;
    this.stage.page?.showPlace?.(null);
    if (!this.late.size) this.hand.lower();
  }

  close() {
    for (const seat of this.waits.keys()) this.forget(seat);
  }
}
