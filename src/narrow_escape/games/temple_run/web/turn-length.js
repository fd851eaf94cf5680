/** How long a turn lasts on the idol timer's page. */

/** The `[timer]` of `components.toml`, which pages are not served. A test keeps the two alike. */
export const TIMERS = {
  easy: { first: 12, step: 0.5, floor: 3 },
  medium: { first: 9, step: 0.4, floor: 2.5 },
  hard: { first: 6, step: 0.25, floor: 2 },
};

/**
 * @param {keyof typeof TIMERS} level
 * @param {number} round From 1.
 */
export function turnSeconds(level, round) {
  const { first, step, floor } = TIMERS[level];
  return Math.max(floor, first - step * (round - 1));
}
