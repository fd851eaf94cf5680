/** Game time on this device, between the server's reports of it. */

/** A report that is only this far behind was slow on its way, and does not turn the clock back. */
const JITTER_MS = 500;

export class GameClock {
  constructor() {
    this.reported = 0;
    this.reportedAt = 0;
    this.running = false;
  }

  now() {
    return Math.round(this.reported + (this.running ? performance.now() - this.reportedAt : 0));
  }

  /**
   * @param {number} time
   * @param {boolean} running
   */
  report(time, running) {
    const behind = this.now() - time;
    if (running && this.running && behind > 0 && behind < JITTER_MS) return;
    this.reported = time;
    this.reportedAt = performance.now();
    this.running = running;
  }
}
