/** Scenery that looks scattered, and is the same on every screen. Never use it for play. */

const MODULUS = 2 ** 31 - 1;

/**
 * A stream of numbers between 0 and 1. Seeds that lie close together begin alike.
 * @param {number} seed A whole number from 1.
 */
export function seeded(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % MODULUS;
    return state / MODULUS;
  };
}

/**
 * Markup for many things, each made from the next few numbers of one stream.
 * @param {number} count
 * @param {(next: () => number, index: number) => string} make
 */
export function scatter(count, make, seed = count * 7919) {
  const next = seeded(seed);
  return Array.from({ length: count }, (_, index) => make(next, index)).join("");
}

/**
 * A stream for a seed such as a place or a count, which begins unlike its neighbours'.
 * @param {number} seed A whole number from 0.
 */
export const seededApart = (seed) => seeded(seed * 7919 + 13);
