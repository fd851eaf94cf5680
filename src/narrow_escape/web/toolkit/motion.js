/** The arithmetic of movement. */

/** Whether reduced motion is asked for. */
export function isCalm() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** The value, kept within two bounds. @param {number} value */
export function clamp(value, least = 0, most = 1) {
  return Math.max(least, Math.min(most, value));
}

/** @type {(from: number, to: number, part: number) => number} */
export const mix = (from, to, part) => from + (to - from) * part;

/**
 * Starts and ends softly, and rests outside 0 to 1.
 * @param {number} part
 */
export function ease(part) {
  const within = clamp(part);
  return within * within * (3 - 2 * within);
}
