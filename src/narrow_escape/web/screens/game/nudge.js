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
    /** @type {Map<number, { decision: string, timer: number }>} For each seat that is awaited. */
    this.waits = new Map();
    /** @type {Set<number>} Those that have hesitated, the earliest first. */
    this.late = new Set();
  }

  /** @param {StateMessage} state The one that has just been drawn. */
  follow({ status, legal, prompt, view }) {
    const { table } = this.stage;
    const left = view.deadline === null ? Infinity : view.deadline - table.now();
    table.seats.forEach(({ newcomer }, seat) => {
      const awaited = newcomer && status === "playing" && legal[seat]?.length;
      if (awaited && this.waits.get(seat)?.decision === prompt[seat]) return;
      this.forget(seat);
      if (!awaited) return;
      const timer = setTimeout(() => this.show(seat), Math.min(PATIENCE_MS, SHARE_OF_CLOCK * left));
      this.waits.set(seat, { decision: prompt[seat], timer });
    });
  }

  /** @param {number} seat */
  show(seat) {
    const { stage, late } = this;
    late.add(seat);
    if (late.size > 1) return;
    this.hand.point(() => {
      const target = stage.busy ? this.hand.target : stage.page?.nextTap?.([...late][0]);
      return target?.isConnected && isOn(target) ? target : null;
    });
    if (this.hand.target && !stage.bar.speakingPrompt && !document.querySelector(".dialog"))
      stage.bar.repeat();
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
