/** The farm's own noises. */

import { tune } from "../../../web/toolkit/cues.js";

/** @typedef {import("../../../web/toolkit/types.js").Sound} Sound */

/** Each seat's pig has a voice of its own. @type {(sound: Sound, seat: number) => void} */
export function oink(sound, seat) {
  const from = 150 + 28 * seat;
  for (const after of [0, 0.18]) {
    sound.tone({ from, to: from * 1.7, seconds: 0.13, after, wave: "sawtooth", volume: 0.14 });
    sound.noise({ from: 500, to: 1100, seconds: 0.11, after, volume: 0.25 });
  }
}

/** A note for each apple, higher as the basket fills. @type {(sound: Sound, apples: number, basket: number) => void} */
export function plop(sound, apples, basket) {
  const before = Math.min(basket - apples, 36);
  const pitches = Array.from({ length: apples }, (_, apple) => 330 * 2 ** ((before + apple) / 24));
  tune(sound, pitches, 0.08);
}

/** @param {Sound} sound */
export function splat(sound) {
  sound.noise({ from: 1800, to: 160, seconds: 0.4, filter: "lowpass", volume: 0.8 });
  sound.tone({ from: 700, to: 120, seconds: 0.6, after: 0.15, wave: "sine" });
}
