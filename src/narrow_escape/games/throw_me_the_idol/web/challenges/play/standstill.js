/** When this screen's tries stand still, and how they start again. */

/** @typedef {"paused" | "away" | "untouched"} Reason */

const COUNT = [3, 2, 1];
export const COUNT_MS = 600;

export class Standstill {
  /**
   * @param {object} screen
   * @param {(stopped: boolean) => void} screen.stop Stops or starts the clocks and the hands.
   * @param {() => boolean} screen.timed Whether a moment's delay would cost anything now.
   * @param {(sign: number | "untouched" | null) => void} screen.show
   * @param {(milliseconds: number) => Promise<void>} screen.wait
   */
  constructor(screen) {
    this.screen = screen;
    /** @type {Set<Reason>} */
    this.reasons = new Set();
    /** Counts changes, so that a countdown knows when it has been called off. */
    this.changes = 0;
  }

  /** @type {(reason: Reason, holds: boolean) => Promise<void>} */
  async set(reason, holds) {
    const { reasons, screen } = this;
    if (reasons.has(reason) === holds) return;
    if (holds) reasons.add(reason);
    else reasons.delete(reason);
    const change = ++this.changes;
    if (reasons.size) {
      screen.stop(true);
      const asking = reasons.has("untouched") && !reasons.has("paused") && screen.timed();
      return screen.show(asking ? "untouched" : null);
    }
    // The room has counted down by itself before it ends a pause.
    for (const count of reason !== "paused" && screen.timed() ? COUNT : []) {
      screen.show(count);
      await screen.wait(COUNT_MS);
      if (change !== this.changes) return;
    }
    screen.show(null);
    screen.stop(false);
  }

  /** Someone is at this screen, and means to play. */
  touch() {
    if (!this.reasons.has("paused")) this.set("untouched", false);
  }

  /** An interruption that is over at once, such as a cancelled touch. */
  jolt() {
    if (this.reasons.has("away")) return;
    this.set("away", true);
    this.set("away", false);
  }

  close() {
    this.changes++;
  }
}
