/** Asks the host whether a draft can be played, once its maker's finger has rested. */

import { transport } from "../../net/transport.js";

/** @import { BoxProblem } from "../../net/protocol.js" */

const REST_MS = 450;
const RETRY_MS = 4000;

export class Judge {
  /**
   * @param {string} game
   * @param {() => void} changed
   */
  constructor(game, changed) {
    this.game = game;
    this.changed = changed;
    /** @type {BoxProblem | null} It stays until the next answer, so that it does not flicker. */
    this.problem = null;
    this.latest = "";
    this.judged = "";
    this.timer = 0;
    this.closed = false;
  }

  /** @param {object} components */
  follow(components) {
    const text = JSON.stringify(components);
    if (text === this.latest) return;
    this.askAfter(this.latest ? REST_MS : 0);
    this.latest = text;
  }

  /** @param {object} components Any others were changed elsewhere, and are not asked about. */
  forgetUnless(components) {
    if (JSON.stringify(components) === this.latest) return;
    clearTimeout(this.timer);
    [this.latest, this.judged, this.problem] = ["", "", null];
  }

  /** Whether the latest can be played. It rejects with an error to show, and asks again later. */
  async isPlayable() {
    clearTimeout(this.timer);
    while (this.judged !== this.latest) {
      const asked = this.latest;
      const problem = await transport.findProblem(this.game, JSON.parse(asked)).catch((error) => {
        this.askAfter(RETRY_MS);
        throw error;
      });
      if (asked !== this.latest) continue;
      [this.judged, this.problem] = [asked, problem];
      this.changed();
    }
    return !this.problem;
  }

  close() {
    this.closed = true;
    clearTimeout(this.timer);
  }

  /**
   * A failure needs no word here: the draft is safe, and "Play" would say what is wrong.
   * @private
   * @param {number} milliseconds
   */
  askAfter(milliseconds) {
    clearTimeout(this.timer);
    if (this.closed) return;
    const ask = () => this.isPlayable().catch(() => {});
    this.timer = setTimeout(ask, milliseconds);
  }
}
