/** The key frames in which the rules tell how a flicked thing flew. */

import { along } from "../../../../../web/toolkit/motion.js";

/** @typedef {import("../types.js").Point} Point */
/** @typedef {[number, number][]} Frames */

/** Milliseconds between key frames, as in `inputs/flick.py`. */
const FRAME = 25;

/** @param {Frames} frames */
export const duration = (frames) => (frames.length - 1) * FRAME;

/** @type {(frames: Frames, time: number) => Point} */
export function pointAt(frames, time) {
  const [x, y] = along(frames, time / FRAME);
  return { x, y };
}

/**
 * The way that key frames have come by a time, as the points of a polyline.
 * @type {(frames: Frames, time: number) => string}
 */
export const wake = (frames, time) => frames.slice(0, Math.floor(time / FRAME) + 1).join(" ");
