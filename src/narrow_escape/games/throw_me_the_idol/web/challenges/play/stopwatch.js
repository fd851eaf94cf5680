/** Time on this device alone, which an interruption stops. */
export class Stopwatch {
  constructor() {
    this.origin = performance.now();
    /** @type {number | null} */
    this.stoppedAt = null;
  }

  now() {
    return Math.round((this.stoppedAt ?? performance.now()) - this.origin);
  }

  /** @param {number} milliseconds */
  set(milliseconds) {
    this.origin = (this.stoppedAt ?? performance.now()) - milliseconds;
  }

  /** @param {boolean} stopped */
  hold(stopped) {
    if (stopped) {
      this.stoppedAt ??= performance.now();
    } else if (this.stoppedAt !== null) {
      this.origin += performance.now() - this.stoppedAt;
      this.stoppedAt = null;
    }
  }
}
