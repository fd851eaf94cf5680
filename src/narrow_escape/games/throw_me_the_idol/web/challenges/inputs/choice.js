/** Choices: picking among things that stand in a row, or touching spots anywhere. */

import { between, clamp, distance, ease } from "../../../../../web/toolkit/motion.js";
import { heldWay, toward } from "./trace.js";

/** @typedef {import("../types.js").Controls} Controls */
/** @typedef {import("../types.js").Pose} Pose */
/** @typedef {import("./trace.js").Place} Place */
/** @typedef {{ x: number, y: number, at: number }} Spot */

const QUICKEST = 100;
const AIM_SPEED = 0.85;

/**
 * Poses hold `picks`, the time `at` of the last, and the keyboard's `cursor` or `null`.
 * @typedef {object} Menu
 * @property {(picks: number[]) => Place[]} places What may be picked next, from left to right.
 * @property {number} reach
 * @property {number} opens When picking may begin.
 * @property {number} closes When what has been picked so far is handed in.
 * @property {(picks: number[]) => boolean} done
 * @property {(index: number) => void} point Told where the keyboard's cursor has moved.
 * @property {(picks: number[], pick: number) => number[]} [add] By default a pick is appended.
 * @property {(picks: number[]) => boolean} [drags] Whether letting go elsewhere picks too.
 */

/** @param {Controls} controls @param {Menu} menu @returns {Promise<number[]>} */
export function listenToPicks(controls, menu) {
  /** @type {{ picks: number[], at: number, cursor: number | null }} */
  let pose = { picks: [], at: 0, cursor: null };
  let pressed = -1;
  const open = () => controls.now() >= menu.opens && !menu.done(pose.picks);

  /** @param {number} index */
  function pick(index) {
    const picks = menu.add ? menu.add(pose.picks, index) : [...pose.picks, index];
    pose = { ...pose, picks, at: controls.now() };
  }

  controls.onPointer((phase, { x, y }) => {
    if (phase === "move" || !open()) return;
    const gaps = menu.places(pose.picks).map((place) => distance(place, [x, y]));
    const index = gaps.findIndex((gap) => gap <= Math.min(...gaps, menu.reach));
    const dropped = pressed >= 0 && index !== pressed && menu.drags?.(pose.picks);
    if (index >= 0 && (phase === "down" || dropped)) pick(index);
    pressed = phase === "down" ? index : -1;
    pose = { ...pose, cursor: null };
  });
  controls.onKey((key, down) => {
    if (!down || !open()) return;
    const count = menu.places(pose.picks).length;
    if (pose.cursor !== null && (key === "action" || key === "up")) return pick(pose.cursor);
    const step = Number(key === "right") - Number(key === "left");
    const cursor = clamp((pose.cursor ?? Math.floor(count / 2)) + step, 0, count - 1);
    pose = { ...pose, cursor };
    menu.point(cursor);
  });
  return new Promise((resolve) => {
    controls.onFrame((now) => {
      controls.pose(pose);
      if (menu.done(pose.picks) || now >= menu.closes) resolve(pose.picks);
    });
  });
}

/**
 * A finger that travels to each spot in turn, and presses it at its time.
 * @param {Spot[]} spots @param {number} now
 */
function travelling(spots, now) {
  const made = spots.filter((spot) => spot.at <= now).length;
  const last = spots[made - 1] ?? { x: 500, y: 980, at: 0 };
  const next = spots[made] ?? last;
  const part = clamp(1 - (next.at - now) / clamp(next.at - last.at - 120, 1, 450));
  const [x, y] = between([last.x, last.y], [next.x, next.y], ease(part));
  return { made, at: last.at, finger: { x, y }, down: made > 0 && now - last.at < 140 };
}

/** @param {{ picks: number[] }} input @param {Menu} menu @param {number} pace For each pick. */
export function mimicPicks({ picks }, menu, pace) {
  const spots = picks.map((pick, index) => {
    const [x, y] = menu.places(picks.slice(0, index))[pick];
    return { x, y, at: menu.opens + pace * (index + 1) };
  });
  return {
    lasts: menu.opens + pace * picks.length + 150,
    /** @param {number} now @returns {Pose | null} */
    pose(now) {
      if (now < menu.opens) return null;
      const { made, ...hand } = travelling(spots, now);
      return { ...hand, picks: picks.slice(0, made), cursor: null };
    },
  };
}

/**
 * Poses hold `spots`, and `aim` while a spot is being chosen by dragging or by keys.
 * @typedef {object} Target
 * @property {"down" | "up"} on Whether a touch counts as it begins or as it ends.
 * @property {Place} start Where the keyboard's aim begins.
 * @property {number} limit
 * @property {(spots: Spot[], now: number) => boolean} done
 */

/** @param {Controls} controls @param {Target} target @returns {Promise<{ spots: Spot[] }>} */
export function listenToSpots(controls, target) {
  /** @type {Spot[]} */
  const spots = [];
  let aim = target.start;
  let aiming = false;
  const over = () => controls.now() > target.limit || target.done(spots, controls.now());

  function touch() {
    const at = controls.now();
    const rested = !spots.length || at - spots[spots.length - 1].at >= QUICKEST;
    if (rested && at <= target.limit && !over()) spots.push({ x: aim[0], y: aim[1], at });
  }

  controls.onPointer((phase, { x, y }) => {
    aim = [x, y];
    aiming = phase !== "up";
    if (phase === target.on) touch();
  });
  controls.onKey((key, down) => {
    aiming = true;
    if (key === "action" && down) touch();
  });
  return new Promise((resolve) => {
    controls.onFrame((_, elapsed) => {
      const [across, down] = heldWay(controls);
      const reach = AIM_SPEED * clamp(elapsed, 0, 1000);
      aim = toward(aim, [aim[0] + across * reach, aim[1] + down * reach], reach);
      controls.pose({ spots: [...spots], aim: aiming ? aim : null });
      if (over()) resolve({ spots });
    });
  });
}

/** @param {{ spots: Spot[] }} input */
export function mimicSpots({ spots }) {
  return {
    lasts: (spots[spots.length - 1]?.at ?? 0) + 250,
    /** @param {number} now @returns {Pose} */
    pose(now) {
      const { made, finger, down } = travelling(spots, now);
      return { finger, down, spots: spots.slice(0, made), aim: null };
    },
  };
}
