/** Choices: picking among things that stand in a row, or touching spots anywhere. */

import { between, clamp, distance, ease } from "../../../../../web/toolkit/motion.js";
import { heldWay, toward } from "./trace.js";

/** @typedef {import("../types.js").Controls} Controls */
/** @typedef {import("../types.js").Pose} Pose */
/** @typedef {import("./trace.js").Place} Place */
/** @typedef {{ x: number, y: number, at: number }} Spot */

const QUICKEST = 100;
const AIM_SPEED = 0.85;
/** A swipe is looked at this often along its way, and has missed once it is this long. */
const SWIPE_STEP = 15;
const LONGEST_SWIPE = 600;
/** A spot this near to the last is the second half of a double tap. */
const SAME_SPOT = 40;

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
 * @property {(picks: number[]) => Place | undefined} [spent] A place within whose reach a touch is a double tap.
 */

/** @param {Controls} controls @param {Menu} menu @returns {Promise<number[]>} */
export function listenToPicks(controls, menu) {
  /** @type {{ picks: number[], at: number, cursor: number | null }} */
  let pose = { picks: [], at: 0, cursor: null };
  let pressed = -1;
  const open = () => controls.now() >= menu.opens && !menu.done(pose.picks);

  /** @param {number[]} deed */
  function add([index, at]) {
    const picks = menu.add ? menu.add(pose.picks, index) : [...pose.picks, index];
    pose = { ...pose, picks, at };
  }
  /** @param {number} index */
  function pick(index) {
    const deed = [index, controls.now()];
    controls.deeds.push(deed);
    add(deed);
  }
  controls.deeds.forEach(add);
  controls.pose(pose);

  controls.onPointer((phase, { x, y }, bounced) => {
    if (bounced) return;
    const spent = menu.spent?.(pose.picks);
    if (phase === "move" || !open() || (spent && distance(spent, [x, y]) <= menu.reach)) return;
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
 * @property {(spots: Spot[], spot: Spot) => boolean} [catches] With it, a tap or a swipe counts where it
 *   first catches something. Otherwise a touch counts where it ends.
 * @property {Place} start Where the keyboard's aim begins.
 * @property {number} limit
 * @property {(spots: Spot[], now: number) => boolean} done
 */

/** @param {Controls} controls @param {Target} target @returns {Promise<{ spots: Spot[] }>} */
export function listenToSpots(controls, target) {
  /** @type {Spot[]} */
  const spots = controls.deeds.map(([x, y, at]) => ({ x, y, at }));
  /** @type {number | null} The length of a touch that has not counted yet. */
  let stroke = null;
  let aim = target.start;
  let aiming = false;
  const over = () => controls.now() > target.limit || target.done(spots, controls.now());

  /** @param {Place} place */
  const spotAt = ([x, y]) => ({ x: Math.round(x), y: Math.round(y), at: controls.now() });

  /** @param {Spot} spot */
  function touch(spot) {
    const last = spots[spots.length - 1];
    if (over() || (last && spot.at - last.at < QUICKEST)) return;
    stroke = null;
    if (!target.catches && last && distance([last.x, last.y], [spot.x, spot.y]) < SAME_SPOT) return;
    spots.push(spot);
    controls.deeds.push([spot.x, spot.y, spot.at]);
  }

  /** The first catch on the way from one place to another. @param {Place} from @param {Place} to */
  function firstCatch(from, to) {
    const steps = Math.ceil(distance(from, to) / SWIPE_STEP) || 1;
    const way = Array.from({ length: steps }, (_, step) => between(from, to, (step + 1) / steps));
    return way.map(spotAt).find((spot) => target.catches?.(spots, spot));
  }

  controls.pose({ spots: [...spots], aim: null });
  controls.onPointer((phase, { x, y }, bounced) => {
    if (bounced) return;
    /** @type {Place} */
    const here = [clamp(x, 0, 1000), clamp(y, 0, 1000)];
    const from = phase === "down" ? here : aim;
    aim = here;
    aiming = phase !== "up";
    if (phase === "down") stroke = 0;
    if (stroke === null) return;
    stroke += distance(from, here);
    const caught = firstCatch(from, here);
    const ended = phase === "up" || (target.catches && stroke > LONGEST_SWIPE);
    if (caught || ended) touch(caught ?? spotAt(here));
  });
  controls.onLost(() => {
    aiming = false;
  });
  controls.onKey((key, down) => {
    aiming = true;
    if (key === "action" && down) touch(spotAt(aim));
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
