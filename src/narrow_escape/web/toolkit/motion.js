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

/** @typedef {[number, number]} Place */

/** @param {Place} a @param {Place} b */
export function distance(a, b) {
  return Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);
}

/** @param {Place} a @param {Place} b @param {number} part @returns {Place} */
export function between(a, b, part) {
  return [mix(a[0], b[0], part), mix(a[1], b[1], part)];
}

/** The place at a fractional index along a line. @param {Place[]} line @param {number} index */
export function along(line, index) {
  const at = clamp(index, 0, line.length - 1);
  return between(line[Math.floor(at)], line[Math.ceil(at)], at % 1);
}

/** The nearest point of a straight stretch.
 * @param {Place} place @param {Place} start @param {Place} end */
export function nearestOn(place, start, end) {
  const [across, down] = [end[0] - start[0], end[1] - start[1]];
  const reach = (place[0] - start[0]) * across + (place[1] - start[1]) * down;
  return between(start, end, clamp(reach / (across * across + down * down || 1)));
}

/** Smooths a number that arrives a tick at a time. @param {number} value @param {number} lag */
export function smoothed(value, lag = 35) {
  let [shown, then] = [value, 0];
  /** @param {number} now @param {unknown} wanted Anything but a number changes nothing. */
  return (now, wanted) => {
    if (typeof wanted === "number") shown += (wanted - shown) * clamp(Math.abs(now - then) / lag);
    then = now;
    return shown;
  };
}
