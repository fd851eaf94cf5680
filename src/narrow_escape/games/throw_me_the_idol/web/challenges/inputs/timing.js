/** Timed taps and holds, anywhere on the field or on the action key. See `inputs/timing.py`. */

import { clamp } from "../../../../../web/toolkit/motion.js";

/** @typedef {import("../types.js").Controls} Controls */
/** @typedef {import("../types.js").Point} Point */
/** @typedef {import("../types.js").Pose} Pose */

/**
 * @param {Controls} controls
 * @param {(down: boolean) => void} listener
 */
function onPress(controls, listener) {
  controls.onPointer((phase) => {
    if (phase !== "move") listener(phase === "down");
  });
  controls.onKey((key, down) => {
    if (key === "action") listener(down);
  });
}

/**
 * One tap. Those before `from` are ignored, and none by `until` counts as a tap then.
 * @param {{ from: number, until: number, finger: Point }} how `finger` is where a bot taps.
 */
export function tapping({ from, until, finger }) {
  return {
    /** @type {(controls: Controls) => Promise<{ at: number }>} */
    listen: (controls) =>
      new Promise((resolve) => {
        onPress(controls, (down) => {
          const now = controls.now();
          if (down && now >= from) resolve({ at: Math.min(now, until) });
        });
        controls.onFrame((now) => {
          if (now >= until) resolve({ at: until });
        });
      }),

    /** @param {{ at: number }} tap */
    mimic: (tap) => ({
      lasts: tap.at,
      /** @type {(now: number) => Pose} */
      pose: (now) => ({ finger, down: now >= tap.at - 90 }),
    }),
  };
}

/**
 * For how long the hand in a pose has been down.
 * @param {Pose | null} pose
 */
export function heldIn(pose) {
  return pose && Number.isFinite(pose.held) ? Math.max(0, pose.held) : 0;
}

/** A shorter hold is a stray tap, and is forgiven. */
const SHORTEST_HOLD = 150;

/**
 * One hold, which starts no earlier than `from` and ends by itself after `longest`.
 * @param {{ from: number, longest: number, finger: Point }} how `finger` is where a bot holds.
 */
export function holding({ from, longest, finger }) {
  return {
    /** @type {(controls: Controls) => Promise<{ at: number, held: number }>} */
    listen: (controls) =>
      new Promise((resolve) => {
        /** @type {number | null} */
        let at = null;
        const held = () => (at === null ? 0 : clamp(controls.now() - at, 0, longest));
        onPress(controls, (down) => {
          if (down) at ??= Math.max(from, controls.now());
          else if (at !== null && held() >= SHORTEST_HOLD) resolve({ at, held: held() });
          else at = null;
        });
        controls.onFrame(() => {
          controls.pose({ held: held() });
          if (at !== null && held() === longest) resolve({ at, held: longest });
        });
      }),

    /** @param {{ at: number, held: number }} hold */
    mimic: (hold) => ({
      lasts: hold.at + hold.held,
      /** @type {(now: number) => Pose | null} */
      pose: (now) =>
        now < from
          ? null
          : { finger, down: now >= hold.at, held: clamp(now - hold.at, 0, hold.held) },
    }),
  };
}
