/** Flicks, which send something off, and drags, which put something down. See `inputs/flick.py`. */

import { s, set } from "../../../../../web/toolkit/dom.js";
import { clamp, ease, mix } from "../../../../../web/toolkit/motion.js";
import { INK } from "../scenery/props.js";

/** @typedef {import("../types.js").Controls} Controls */
/** @typedef {import("../types.js").Point} Point */
/** @typedef {import("../types.js").Pose} Pose */
/** @typedef {{ angle: number, power: number }} Aim */
/** @typedef {Aim & { at: number }} Flick */
/** @typedef {{ left: number, top: number, right: number, bottom: number }} Zone */

const FULL_POWER = 1000;
/** A shorter drag is a change of mind. */
const LEAST_POWER = 100;
const GUIDE_DOTS = 10;
/** A key that is held for longer than this repeats smoothly. */
const REPEAT_AFTER = 180;

/**
 * One unit along an angle in tenths of a degree.
 * @param {number} angle
 * @returns {Point}
 */
export function heading(angle) {
  const radians = (angle * Math.PI) / 1800;
  return { x: Math.cos(radians), y: -Math.sin(radians) };
}

/**
 * The aim in a pose, which may have come from another device.
 * @param {Pose | null} pose
 * @returns {Aim | null}
 */
export function aimOf(pose) {
  if (!pose || !Number.isFinite(pose.angle) || !Number.isFinite(pose.power)) return null;
  return { angle: pose.angle, power: clamp(pose.power, 0, FULL_POWER) };
}

/**
 * A press of an arrow key is one step, and holding it is a step every `pace` milliseconds.
 * @param {Controls} controls
 * @param {number} pace
 * @param {(right: number, down: number) => void} step
 */
function onArrows(controls, pace, step) {
  const ways = /** @type {const} */ ([
    ["left", -1, 0],
    ["right", 1, 0],
    ["up", 0, -1],
    ["down", 0, 1],
  ]);
  for (const [key, right, down] of ways) {
    let since = 0;
    controls.onKey((pressed, isDown) => {
      if (pressed !== key || !isDown) return;
      since = controls.now();
      step(right, down);
    });
    controls.onFrame((now, elapsed) => {
      const steps = Math.min(elapsed, now - since - REPEAT_AFTER) / pace;
      if (controls.held(key) && steps > 0) step(right * steps, down * steps);
    });
  }
}

/**
 * A flick is dragged from anywhere, backwards like a catapult or forwards like a shove.
 * @param {object} how
 * @param {Point} how.origin Where the flicked thing is.
 * @param {{ least: number, most: number }} how.fan
 * @param {number} how.reach The length of a drag at full power.
 * @param {boolean} [how.pointed] Aim along the line through the origin and the finger instead.
 */
export function flicking({ origin, fan, reach, pointed = false }) {
  const middle = (fan.least + fan.most) / 2;

  /** @type {(angle: number, power: number) => Aim} */
  const allowed = (angle, power) => ({
    angle: Math.round(clamp(angle, fan.least, fan.most)),
    power: Math.round(clamp(power, 1, FULL_POWER)),
  });

  /** @type {(from: Point, to: Point) => Aim | null} */
  function dragged(from, to) {
    const [x, y] = [to.x - from.x, to.y - from.y];
    const power = (Math.hypot(x, y) / reach) * FULL_POWER;
    if (power < LEAST_POWER) return null;
    const ahead = heading(middle);
    const sign = x * ahead.x + y * ahead.y < 0 ? -1 : 1;
    return allowed((Math.atan2(-y * sign, x * sign) * 1800) / Math.PI, power);
  }

  return {
    /** @type {(controls: Controls) => Promise<Flick>} */
    listen: (controls) =>
      new Promise((resolve) => {
        let from = origin;
        controls.onPointer((phase, at) => {
          if (phase === "down" && !pointed) from = at;
          const aim = dragged(from, at);
          if (phase === "up" && aim) resolve({ ...aim, at: controls.now() });
          else controls.pose(phase === "up" ? {} : { finger: at, down: true, ...aim });
        });

        controls.onLost(() => controls.pose({}));

        let [angle, power, shown] = [middle, FULL_POWER / 2, false];
        const turn = (/** @type {number} */ right, /** @type {number} */ down) => {
          angle = clamp(angle - right * 10, fan.least, fan.most);
          power = clamp(power - down * 10, LEAST_POWER, FULL_POWER);
          shown = true;
          controls.pose(allowed(angle, power));
        };
        onArrows(controls, 28, turn);
        controls.onKey((key, down) => {
          if (key !== "action" || !down) return;
          if (shown) resolve({ ...allowed(angle, power), at: controls.now() });
          else turn(0, 0);
        });
      }),

    /** @param {Flick} flick */
    mimic: (flick) => ({
      lasts: flick.at,
      /** @type {(now: number) => Pose | null} */
      pose(now) {
        const part = (now - flick.at + 1300) / 1000;
        if (part < 0) return null;
        const aim = allowed(mix(middle, flick.angle, ease(part)), flick.power * ease(part));
        const way = heading(aim.angle);
        const length = ((pointed ? reach : -reach) * aim.power) / FULL_POWER;
        const finger = { x: origin.x + way.x * length, y: origin.y + way.y * length };
        return { finger, down: true, ...aim };
      },
    }),
  };
}

/**
 * A row of beads that shows a flick's direction, and lights up with its power.
 * @param {Point} origin
 * @param {import("../types.js").Stage["sound"]} sound
 */
export function aimGuide(origin, sound) {
  const beads = Array.from({ length: GUIDE_DOTS }, (_, index) =>
    s("path", {
      d: "M-9-15H0L12 0L0 15H-9L0 0Z",
      transform: `translate(${70 + index * 25}) scale(${0.85 + index * 0.05})`,
      stroke: INK,
      "stroke-width": 2.5,
      "stroke-linejoin": "round",
    }),
  );
  const node = s("g", { opacity: 0 }, beads);
  let lit = 0;
  return {
    node,
    /** @param {Aim | null} aim */
    draw(aim) {
      set(node, { opacity: aim ? 1 : 0 });
      if (!aim) return;
      set(node, { transform: `translate(${origin.x} ${origin.y}) rotate(${-aim.angle / 10})` });
      const level = (aim.power / FULL_POWER) * GUIDE_DOTS;
      beads.forEach((bead, index) => {
        const glow = clamp(level - index, 0, 1);
        const fill = `hsl(${56 - index * 5} 100% ${mix(100, 58, glow)}%)`;
        set(bead, { fill, opacity: mix(0.3, 1, glow) });
      });
      if (Math.floor(level) !== lit) {
        lit = Math.floor(level);
        sound.tone({ from: 200 + lit * 35, seconds: 0.04, wave: "triangle", volume: 0.12 });
      }
    },
  };
}

/**
 * The spot in a pose, which may have come from another device.
 * @param {Pose | null} pose
 * @param {Point} otherwise
 * @returns {Point}
 */
export function spotOf(pose, otherwise) {
  const known = pose && Number.isFinite(pose.x) && Number.isFinite(pose.y);
  return known ? { x: pose.x, y: pose.y } : otherwise;
}

/**
 * A drag moves something within a zone, until it is let go or, if given, until a set time.
 * @param {{ zone: Zone, start: Point, until?: number }} how
 */
export function dragging({ zone, start, until }) {
  /** @type {(at: Point) => Point} */
  const allowed = ({ x, y }) => ({
    x: Math.round(clamp(x, zone.left, zone.right)),
    y: Math.round(clamp(y, zone.top, zone.bottom)),
  });

  return {
    /** @type {(controls: Controls) => Promise<Point>} */
    listen: (controls) =>
      new Promise((resolve) => {
        const [x, y] = controls.deeds[controls.deeds.length - 1] ?? [start.x, start.y];
        let spot = allowed({ x, y });
        controls.pose({ ...spot });
        if (until !== undefined) controls.steer();
        controls.onLost(() => {
          controls.deeds.push([spot.x, spot.y]);
          controls.pose({ ...spot });
        });
        controls.onPointer((phase, at) => {
          spot = allowed(at);
          controls.pose({ ...spot, finger: phase === "up" ? null : at, down: phase !== "up" });
          if (phase === "up" && until === undefined) resolve(spot);
        });
        onArrows(controls, 36, (right, down) => {
          spot = allowed({ x: spot.x + right * 16, y: spot.y + down * 16 });
          controls.pose({ ...spot });
        });
        controls.onKey((key, down) => {
          if (key === "action" && down && until === undefined) resolve(spot);
        });
        controls.onFrame((now) => {
          if (until !== undefined && now >= until) resolve(spot);
        });
      }),

    /** @param {Point} spot */
    mimic(spot) {
      const lasts = until ?? 1500;
      return {
        lasts,
        /** @type {(now: number) => Pose} */
        pose(now) {
          const part = ease((now - lasts + 1000) / 850);
          const at = { x: mix(start.x, spot.x, part), y: mix(start.y, spot.y, part) };
          // A hand that steers a catcher keeps below, out of the way.
          return { ...at, finger: { x: at.x, y: at.y + (until ? 250 : 0) }, down: true };
        },
      };
    },
  };
}
