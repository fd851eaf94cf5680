/** For scenery that is drawn a part at a time, in any order. `random.js` has the stream. */

/**
 * A number from 0 to 1 that looks random, and is always the same for the same place.
 * @param {number} place
 */
export function noise(place) {
  const wave = Math.sin(place * 127.1 + 3.7) * 43758.5;
  return wave - Math.floor(wave);
}
