/** The three seconds for which a flipped token shows, after which the page forgets it. */

/** @typedef {{ fern: number, seat: number, words: import("./types.js").Line }} Shown */

/** It is a rule of the game, not an animation, so reduced motion does not shorten it. */
const REVEAL_MS = 3000;

export class RevealTimer {
  /** @param {(fern: number) => void} onEnd */
  constructor(onEnd) {
    this.onEnd = onEnd;
    /** @type {Shown & { until: number } | null} */
    this.current = null;
    this.timer = 0;
    this.paused = false;
  }

  /** @param {Shown} shown */
  start(shown) {
    this.end();
    this.run(shown);
  }

  /** Nobody looks during a pause, so a token that one cuts into has its whole time afterwards. @param {boolean} paused */
  pause(paused) {
    if (paused === this.paused) return;
    this.paused = paused;
    if (this.current) this.run(this.current);
  }

  /** @param {Shown} shown */
  run(shown) {
    clearTimeout(this.timer);
    this.current = { ...shown, until: performance.now() + REVEAL_MS };
    if (!this.paused) this.timer = setTimeout(() => this.end(), REVEAL_MS);
  }

  /** In milliseconds. */
  get left() {
    return this.current ? Math.max(0, this.current.until - performance.now()) : 0;
  }

  end() {
    const ended = this.current;
    this.cancel();
    if (ended) this.onEnd(ended.fern);
  }

  cancel() {
    clearTimeout(this.timer);
    this.current = null;
  }
}
