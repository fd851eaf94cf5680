/** How long a turn lasts, for the pages that have no room to ask. */

/** @typedef {{ first: number, step: number, floor: number }} Timer */

export const LEVELS = ["easy", "medium", "hard"];

/**
 * @param {Timer} timer
 * @param {number} round From 1.
 */
export function turnSeconds({ first, step, floor }, round) {
  return Math.max(floor, first - step * (round - 1));
}
