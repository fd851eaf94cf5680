/** The valley's own noises. */

/** @typedef {import("../../../web/toolkit/types.js").Sound} Sound */

const SCALE = [262, 294, 330, 349, 392, 440, 494, 523];

/** Each hop of a walk is a note higher. @param {Sound} sound @param {number} count From 0. */
export function hop(sound, count) {
  const pitch = SCALE[count % SCALE.length];
  sound.tone({ from: pitch, to: pitch * 1.5, seconds: 0.14, wave: "triangle" });
}

/** @param {Sound} sound */
export function roar(sound) {
  sound.tone({ from: 150, to: 55, seconds: 1.1, wave: "sawtooth", volume: 0.3 });
  sound.tone({ from: 157, to: 62, seconds: 1, wave: "square", volume: 0.12 });
  sound.noise({ from: 1100, to: 220, seconds: 1.1, filter: "bandpass", volume: 0.5 });
}

/** @param {Sound} sound @param {number} seconds */
export function rumble(sound, seconds) {
  sound.noise({ from: 420, to: 70, seconds, filter: "lowpass", volume: 0.7 });
  sound.tone({ from: 90, to: 42, seconds, wave: "triangle", volume: 0.35 });
}

/** @param {Sound} sound */
export function hooray(sound) {
  [523, 659, 784, 1047, 1319].forEach((from, note) => {
    sound.tone({ from, seconds: 0.22, after: note * 0.11, wave: "triangle" });
  });
}
