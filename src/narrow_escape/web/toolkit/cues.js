/** Making sounds out of a table's tones and noises. */

/** @typedef {import("./types.js").Sound} Sound */

/**
 * Notes one after another; the last is held.
 * @param {Pick<Sound, "tone">} sound
 * @param {number[]} pitches In hertz.
 * @param {number} beat In seconds.
 */
export function tune(sound, pitches, beat) {
  pitches.forEach((from, index) => {
    const beats = index === pitches.length - 1 ? 3.5 : 1.4;
    sound.tone({ from, seconds: beat * beats, after: beat * index });
  });
}

/**
 * Calls `react` whenever it is given a new value, so that a sound in `draw` plays once.
 * @template T
 * @param {T} first
 * @param {(value: T) => void} react
 * @returns {(value: T) => void}
 */
export function onChange(first, react) {
  let last = first;
  return (value) => {
    if (value !== last) react(value);
    last = value;
  };
}

/** Tells whether a name is new, so that a cue in `draw` sounds once though time goes back. */
export function firstTimes() {
  const seen = new Set();
  /** @param {string} name */
  return (name) => !seen.has(name) && Boolean(seen.add(name));
}
