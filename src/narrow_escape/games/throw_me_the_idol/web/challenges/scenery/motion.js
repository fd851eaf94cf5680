/** Easing, key frames and flourishes for the cards' scenes. */

import { s, set } from "../../../../../web/toolkit/dom.js";
import { clamp } from "../../../../../web/toolkit/motion.js";

/** @typedef {import("../types.js").Point} Point */
/** @typedef {import("../types.js").Stage} Stage */
/** @typedef {[number, number][]} Frames */

/** Milliseconds between key frames, as in `inputs/flick.py`. */
const FRAME = 25;

/** @type {(from: number, to: number, part: number) => number} */
export const mix = (from, to, part) => from + (to - from) * part;

/**
 * Starts and ends softly, and rests outside 0 to 1.
 * @param {number} part
 */
export function ease(part) {
  const within = clamp(part, 0, 1);
  return within * within * (3 - 2 * within);
}

/** @param {Frames} frames */
export const duration = (frames) => (frames.length - 1) * FRAME;

/** @type {(frames: Frames, time: number) => Point} */
export function along(frames, time) {
  const place = clamp(time / FRAME, 0, frames.length - 1);
  const [from, to] = [frames[Math.floor(place)], frames[Math.ceil(place)]];
  return { x: mix(from[0], to[0], place % 1), y: mix(from[1], to[1], place % 1) };
}

/**
 * The way that key frames have come by a time, as the points of a polyline.
 * @type {(frames: Frames, time: number) => string}
 */
export const wake = (frames, time) => frames.slice(0, Math.floor(time / FRAME) + 1).join(" ");

/**
 * Markup for many things, each made from numbers between 0 and 1 that are the same every time.
 * @param {number} count
 * @param {(next: () => number, index: number) => string} make
 */
export function scatter(count, make) {
  let state = count * 7919;
  const next = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  return Array.from({ length: count }, (_, index) => make(next, index)).join("");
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

/**
 * Sparks that fly out from a point and fade.
 * @param {Stage} stage
 * @param {Point} at
 * @param {string[]} [colours]
 */
export async function burst(stage, at, colours = ["#ffe27a", "#fff8dc", "#ffb02e"]) {
  if (stage.calm) return;
  const sparks = Array.from({ length: 16 }, (_, index) =>
    s("path", {
      d: "M0-16Q3-3 16 0Q3 3 0 16Q-3 3-16 0Q-3-3 0-16Z",
      fill: colours[index % colours.length],
    }),
  );
  const group = stage.root.appendChild(s("g", {}, sparks));
  await stage.tween(750, (part) => {
    sparks.forEach((spark, index) => {
      const gone = (90 + ((index * 53) % 110)) * (1 - (1 - part) ** 3);
      const x = at.x + Math.cos(index * 2.4) * gone;
      const y = at.y + Math.sin(index * 2.4) * gone + 50 * part * part;
      set(spark, { transform: `translate(${x} ${y}) scale(${1.5 * (1 - part)})` });
    });
  });
  group.remove();
}

/**
 * Shakes a part of the scene.
 * @param {Stage} stage
 * @param {SVGGElement} group One with no transform of its own.
 */
export async function shake(stage, group) {
  if (stage.calm) return;
  await stage.tween(380, (part) => {
    const size = 12 * (1 - part);
    set(group, {
      transform: `translate(${Math.sin(part * 40) * size} ${Math.cos(part * 31) * size})`,
    });
  });
}
