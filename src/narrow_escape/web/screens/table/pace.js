/** The pace of a game's animations: in full, calm, or cut short in order to catch up. */

import { isCalm } from "../../toolkit/motion.js";

/** With reduced motion a pause still lasts long enough to tell one happening from the next. */
const CALM_WAIT_MS = 60;

export class Pace {
  constructor() {
    this.hurried = false;
    /** @type {Set<() => void>} */
    this.running = new Set();
  }

  /** Ends everything that is running, and all that starts until `relax`. */
  hurry() {
    this.hurried = true;
    for (const finish of [...this.running]) finish();
  }

  relax() {
    this.hurried = false;
  }

  /**
   * Resolves with `work`, or after `limit` milliseconds, or when hurried.
   * @param {number} limit
   * @param {Promise<unknown>} [work]
   * @returns {Promise<void>}
   */
  within(limit, work) {
    if (this.hurried || document.hidden) return Promise.resolve();
    return new Promise((resolve) => {
      const finish = () => {
        clearTimeout(timer);
        this.running.delete(finish);
        resolve();
      };
      const timer = setTimeout(finish, limit);
      this.running.add(finish);
      work?.then(finish, finish);
    });
  }

  /** @param {number} milliseconds */
  wait(milliseconds) {
    return this.within(isCalm() ? Math.min(milliseconds, CALM_WAIT_MS) : milliseconds);
  }

  /** @param {number} milliseconds Time to read, which reduced motion leaves whole. */
  hold(milliseconds) {
    return this.within(milliseconds);
  }

  /** @type {import("../../toolkit/types.js").Table["animate"]} */
  async animate(element, frames, timing) {
    try {
      const animation = element.animate(frames, timing);
      const end = Number(animation.effect?.getComputedTiming().endTime);
      if (!Number.isFinite(end)) {
        if (isCalm()) animation.cancel();
        return;
      }
      if (!isCalm()) await this.within(end + 500, animation.finished);
      if (animation.playState !== "idle") animation.finish();
    } catch (error) {
      console.error(error);
    }
  }
}
