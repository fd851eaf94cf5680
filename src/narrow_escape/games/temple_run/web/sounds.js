/** The idol's drums and cries. */

import { mix } from "../../../web/toolkit/motion.js";

/** @typedef {import("../../../web/toolkit/types.js").Sound} Sound */

const SLOW_BEAT = 950;
const SLOW_BEATS = 16;
const FIRST_FAST_BEAT = 340;
const LAST_FAST_BEAT = 115;

/** @param {Sound} sound */
export function effects({ tone, noise }) {
  return {
    cymbal() {
      noise({ from: 7000, to: 4500, seconds: 1.1, filter: "highpass", volume: 0.2 });
      tone({ from: 1568, seconds: 0.6, wave: "sine", volume: 0.12 });
    },
    snarl() {
      tone({ from: 130, to: 70, seconds: 0.35, after: 0.2, wave: "sawtooth", volume: 0.2 });
      noise({ from: 500, to: 220, seconds: 0.35, after: 0.2, volume: 0.5 });
    },
    splat() {
      noise({ from: 1600, to: 120, seconds: 0.3, filter: "lowpass", volume: 0.9 });
      tone({ from: 160, to: 40, seconds: 0.25, wave: "sine", volume: 0.6 });
    },
    screech() {
      for (const after of [0.25, 0.43, 0.61]) {
        const seconds = after > 0.6 ? 0.45 : 0.15;
        tone({ from: 900, to: 1900, seconds, after, wave: "sawtooth", volume: 0.14 });
        noise({ from: 2200, to: 3400, seconds, after, volume: 0.25 });
      }
    },
    /** @param {number} count How many steps came before. */
    step(count) {
      tone({ from: 330 * 1.06 ** Math.min(count, 20), seconds: 0.08, volume: 0.22 });
    },
    stomp() {
      tone({ from: 110, to: 45, seconds: 0.2, volume: 0.6 });
    },
    whoosh() {
      noise({ from: 300, to: 3000, seconds: 0.5, volume: 0.45 });
    },
  };
}

export class Drums {
  /**
   * @param {Sound} sound
   * @param {() => number} spent How much of the turn has gone, from 0 to 1.
   * @param {() => void} onBeat
   */
  constructor(sound, spent, onBeat) {
    this.sound = sound;
    this.spent = spent;
    this.onBeat = onBeat;
    /** @type {"slow" | "fast" | null} */
    this.pace = null;
    this.timer = 0;
  }

  /** @param {"slow" | "fast" | null} pace */
  play(pace) {
    if (pace === this.pace) return;
    this.pace = pace;
    clearTimeout(this.timer);
    if (pace) this.beat(0);
  }

  /** @param {number} count */
  beat(count) {
    const fast = this.pace === "fast";
    const spent = fast ? this.spent() : 0;
    // The slow beat dies away, so that a table that has wandered off is left in peace.
    const volume = fast ? 0.4 + 0.3 * spent : 0.3 * (1 - count / SLOW_BEATS);
    if (volume <= 0) return;
    // A phone's speaker cannot play the low note, so each beat has a slap of noise too.
    const pitch = (count % 4 ? 210 : 150) * (1 + spent / 3);
    this.sound.tone({ from: pitch, to: pitch / 2.5, seconds: 0.17, volume });
    this.sound.noise({ from: pitch * 5, to: pitch * 2, seconds: 0.05, volume: volume * 0.7 });
    this.onBeat();
    const gap = fast ? mix(FIRST_FAST_BEAT, LAST_FAST_BEAT, spent) : SLOW_BEAT;
    this.timer = setTimeout(() => this.beat(count + 1), gap);
  }
}
