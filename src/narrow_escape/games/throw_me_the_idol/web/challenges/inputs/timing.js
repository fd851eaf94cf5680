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
/** A hold is noted whenever it has grown by this much. */
const NOTED_EVERY = 250;

/**
 * One hold, which starts no earlier than `from` and ends by itself after `longest`. If it is
 * interrupted it stands, and its pose is `waiting`: a new hold adds to it, and a tap ends it.
 * @param {{ from: number, longest: number, finger: Point }} how `finger` is where a bot holds.
 */
export function holding({ from, longest, finger }) {
  return {
    /** @type {(controls: Controls) => Promise<{ at: number, held: number }>} */
    listen: (controls) =>
      new Promise((resolve) => {
        const { deeds } = controls;
        const noted = () => deeds[deeds.length - 1]?.[1] ?? 0;
        let banked = noted();
        /** @type {number | null} When the press that is down began to count. */
        let since = null;
        const pressed = () => (since === null ? 0 : Math.max(0, controls.now() - since));
        const hold = () => ({
          at: deeds[0]?.[0] ?? since ?? from,
          held: Math.min(banked + pressed(), longest),
        });
        const note = () => deeds.push([hold().at, hold().held]);
        const pose = () =>
          controls.pose({ held: hold().held, waiting: since === null && banked > 0 });
        pose();
        onPress(controls, (down) => {
          if (down) since ??= Math.max(from, controls.now());
          if (down || since === null) return;
          if (pressed() < SHORTEST_HOLD) since = null;
          if (hold().held) resolve(hold());
        });
        controls.onLost(() => {
          if (pressed() >= SHORTEST_HOLD) note();
          [banked, since] = [noted(), null];
          pose();
        });
        controls.onFrame((now) => {
          const { held } = hold();
          pose();
          if (held - noted() >= NOTED_EVERY) note();
          if (held === longest || (held && now >= controls.limit)) resolve(hold());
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
