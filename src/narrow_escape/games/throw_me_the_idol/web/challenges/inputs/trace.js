/** Traces: something follows the finger or the arrow keys, and is sampled at each tick. */

import { along, between, clamp, distance } from "../../../../../web/toolkit/motion.js";

/** @typedef {import("../types.js").Controls} Controls */
/** @typedef {import("../types.js").Pose} Pose */
/** @typedef {import("../../../../../web/toolkit/motion.js").Place} Place */

export const TICK = 50;

/**
 * What a card says about its trace. The state is spread into each pose, beside `x` and `y`.
 * @template {{ done?: boolean }} S
 * @typedef {object} Course
 * @property {Place} start
 * @property {number} speed The most units in one tick.
 * @property {number} keySpeed The same, for a held key.
 * @property {number} limit
 * @property {S} state At time 0.
 * @property {(state: S, here: Place, tick: number, before: Place) => S} advance Pure.
 * @property {boolean} [gripped] Whether a touch takes hold from where it lands, and so jolts nothing.
 * @property {(place: Place, state: S) => Place} [confine] Keeps a place within the card's walls.
 */

/** Where following `target` for `reach` units ends, on the field.
 * @param {Place} here @param {Place} target @param {number} reach @returns {Place} */
export function toward(here, target, reach) {
  const gap = distance(here, target);
  const [x, y] = gap <= reach ? target : between(here, target, reach / gap);
  return [clamp(Math.round(x), 0, 1000), clamp(Math.round(y), 0, 1000)];
}

/** The way that the held arrow keys point. @param {Controls} controls @returns {Place} */
export function heldWay({ held }) {
  return [Number(held("right")) - Number(held("left")), Number(held("down")) - Number(held("up"))];
}

/**
 * Records a trace. The last place touched stays the target, so a tap is as good as a drag.
 * @template {{ done?: boolean }} S
 * @param {Controls} controls
 * @param {Course<S>} course
 * @returns {Promise<{ points: Place[] }>}
 */
export function listenToTrace(controls, course) {
  const points = [course.start];
  let { state } = course;
  /** @type {Place | null} */
  let target = null;
  /** @type {Place} */
  let keys = [0, 0];
  let keyTicks = 0;
  let down = false;
  let grip = [0, 0];

  /** @param {Place} here */
  function reach(here) {
    state = course.advance(state, here, points.length, points[points.length - 1]);
    points.push(here);
  }
  for (const [x, y] of controls.deeds) reach([x, y]);
  const [x, y] = points[points.length - 1];
  controls.pose({ ...state, x, y });
  controls.steer();

  /** Where the next `part` of a tick leads. @param {number} part */
  function next(part) {
    const here = points[points.length - 1];
    // A key starts slowly, so that a short press makes a fine correction.
    const speed = target ? course.speed : course.keySpeed * Math.min(0.4 + 0.2 * keyTicks, 1);
    const goal = target ?? [here[0] + keys[0] * speed, here[1] + keys[1] * speed];
    const free = toward(here, goal, speed * part);
    return course.confine ? toward(here, course.confine(free, state), course.speed) : free;
  }

  return new Promise((resolve) => {
    // Called before the hand changes, so that ticks lost to a slow frame follow the old target.
    function catchUp() {
      const due = Math.floor(Math.min(controls.now(), course.limit) / TICK);
      while (points.length <= due && !state.done) {
        const here = next(1);
        reach(here);
        controls.deeds.push(here);
        keyTicks = keys[0] || keys[1] ? keyTicks + 1 : 0;
      }
    }
    controls.onPointer((phase, at) => {
      catchUp();
      const [x, y] = points[points.length - 1];
      if (phase === "down" && course.gripped) grip = [x - at.x, y - at.y];
      target = [at.x + grip[0], at.y + grip[1]];
      down = phase !== "up";
    });
    controls.onKey(() => {
      catchUp();
      target = null;
      keys = heldWay(controls);
    });
    controls.onLost(() => {
      catchUp();
      [target, keys, down] = [null, [0, 0], false];
    });
    controls.onFrame((now) => {
      catchUp();
      const over = state.done || points.length * TICK > course.limit;
      const [x, y] = over ? points[points.length - 1] : next((now % TICK) / TICK);
      const finger = down && target ? { x: target[0], y: target[1] } : null;
      controls.pose({ ...state, x, y, finger, down });
      if (over) resolve({ points });
    });
  });
}

/**
 * @template {{ done?: boolean }} S
 * @param {{ points: Place[] }} trace
 * @param {Course<S>} course
 * @returns {{ lasts: number, pose: (now: number) => Pose }}
 */
export function mimicTrace({ points }, course) {
  const states = [course.state];
  for (let tick = 1; tick < points.length; tick++) {
    states.push(course.advance(states[tick - 1], points[tick], tick, points[tick - 1]));
  }
  return {
    lasts: (points.length - 1) * TICK,
    pose(now) {
      const [x, y] = along(points, now / TICK);
      const [fingerX, fingerY] = along(points, now / TICK + 2);
      const state = states[clamp(Math.floor(now / TICK), 0, points.length - 1)];
      return { ...state, x, y, finger: { x: fingerX, y: fingerY }, down: true };
    },
  };
}
