/** One card's scene for one step, whoever moves it: this player, another, or a recorded input. */

import { h, s, set, shapes } from "../../../../../web/toolkit/dom.js";
import { HAND } from "../../../../../web/toolkit/hand.js";
import { place } from "../scenery/props.js";
import { takeControls } from "./controls.js";
import { Stopwatch } from "./stopwatch.js";

/** @typedef {import("../types.js").Table} Table */
/** @typedef {import("../types.js").Trial} Trial */
/** @typedef {import("../types.js").Pose} Pose */
/** @typedef {import("../types.js").MountCard} MountCard */

const SILENCE = { play() {}, tone() {}, noise() {} };
/** A watcher's clock is put right only when it is this far out, so that motion stays smooth. */
const DRIFT_MS = 150;

/**
 * @param {string} id
 * @returns {Promise<MountCard>}
 */
export async function loadCard(id) {
  return (await import(`../cards/${id}.js`)).mount;
}

/**
 * The trial as it was before its newest input.
 * @param {Trial} trial
 */
export function before(trial) {
  return { ...trial, inputs: trial.inputs.slice(0, -1) };
}

export class Field {
  /**
   * @param {Table} table
   * @param {MountCard} mount
   * @param {{ trial: Trial, cast: import("../types.js").Cast, mode: "play" | "watch" | "demo", silent?: boolean }} how
   */
  constructor(table, mount, { trial, cast, mode, silent }) {
    this.table = table;
    this.mode = mode;
    this.clock = new Stopwatch();
    /** @type {Pose | null} */
    this.pose = null;
    this.closed = false;
    this.finished = false;
    this.frame = 0;
    this.running = false;
    /** @type {ReturnType<typeof takeControls> | null} */
    this.controls = null;
    const root = s("g");
    const news = h("p", { class: "sr-only", "aria-live": "polite" });
    this.caption = h("p", { class: "dare-caption", role: "status" });
    this.hand = shapes(HAND, { opacity: 0 });
    this.svg = s("svg", { viewBox: "0 0 1000 1000", "aria-hidden": "true" }, root, this.hand);
    this.element = h(
      "div",
      { class: "dare-field", "data-mode": mode },
      this.svg,
      this.caption,
      news,
    );
    this.scene = mount(
      {
        root,
        mode,
        calm: table.calm,
        sound: silent ? SILENCE : table.sound,
        face: (role, mood) => {
          const face = table.face(cast[role] ?? cast.player ?? 0, mood);
          return s("g", {}, set(face, { width: 100, height: 100 }));
        },
        tween: (milliseconds, frame) => this.tween(milliseconds, frame),
        announce: (text) => {
          if (mode !== "demo") news.textContent = text;
        },
        caption: (text) => {
          if (mode === "play") this.caption.textContent = text;
        },
      },
      trial,
    );
  }

  /** @param {number} now */
  draw(now) {
    this.scene.draw(now, this.pose);
    const { finger, down } = this.pose ?? {};
    const ghost = this.mode !== "play" && finger;
    this.hand.setAttribute("opacity", ghost ? (down === false ? "0.55" : "0.9") : "0");
    if (ghost)
      place(this.hand, Number(finger.x) || 0, Number(finger.y) || 0, down ? 115 : 130, -15);
  }

  /**
   * Draws each frame from the time `from`, until `stop`.
   * @param {number} from
   * @param {(now: number) => void} [beforeDraw]
   */
  run(from, beforeDraw) {
    this.stop();
    this.running = true;
    this.clock.set(from);
    const tick = () => {
      this.frame = requestAnimationFrame(tick);
      const now = this.clock.now();
      beforeDraw?.(now);
      this.draw(now);
    };
    tick();
  }

  stop() {
    cancelAnimationFrame(this.frame);
    this.controls?.release();
    this.controls = null;
    this.running = false;
    this.caption.textContent = "";
    this.element.classList.remove("dare-unseen");
  }

  get pace() {
    return this.scene.pace?.(this.clock.now()) ?? "timed";
  }

  /** Stops the clock and the hands, or starts them again. @param {boolean} stopped */
  hold(stopped) {
    if (!this.running) return;
    this.clock.hold(stopped);
    this.controls?.stop(stopped);
    this.element.classList.toggle("dare-unseen", stopped && this.pace === "glimpse");
  }

  close() {
    this.stop();
    this.closed = true;
  }

  /**
   * Lets the player at this device make the step's input. It is `null` if time ran out.
   * @param {import("./progress.js").Progress} progress
   * @param {import("./keyboards.js").Keyboard} keyboard
   * @param {import("./standstill.js").Standstill} standstill
   * @param {(now: number) => void} eachFrame Not called while the field is held.
   * @returns {Promise<object | null>}
   */
  async play({ at: from, deeds, limit }, keyboard, standstill, eachFrame) {
    const controls = takeControls(this.element, this.svg, keyboard, standstill);
    /** @type {((now: number, elapsed: number) => void)[]} */
    const frameListeners = [];
    this.clock.set(from);
    const made = this.scene.listen({
      ...controls.hands,
      limit,
      deeds,
      now: () => this.clock.now(),
      onFrame: (listener) => frameListeners.push(listener),
      pose: (pose) => {
        this.pose = pose;
      },
    });
    let last = from;
    const input = await new Promise((resolve) => {
      made.then(resolve);
      this.run(from, (now) => {
        // The first frame is drawn before the screen can have been held.
        if (!this.controls || this.clock.stoppedAt !== null) return;
        if (last >= limit) return resolve(null);
        for (const listener of frameListeners) listener(now, now - last);
        last = now;
        eachFrame(now);
      });
      this.controls = controls;
    });
    this.finished = true;
    this.element.setAttribute("aria-disabled", "true");
    if (!this.closed) this.draw(this.clock.now());
    this.stop();
    return input;
  }

  /**
   * Follows a player at another device.
   * @param {number} now
   * @param {Pose | null} pose
   */
  follow(now, pose) {
    if (Math.abs(this.clock.now() - now) > DRIFT_MS) this.clock.set(now);
    this.pose = pose;
  }

  /**
   * Acts an input out, or with `seen` only its last moment.
   * @param {object} input
   * @param {boolean} [seen]
   */
  async reenact(input, seen) {
    this.stop();
    const { lasts, pose } = this.scene.mimic(input);
    await this.tween(seen ? 0 : lasts, (part) => {
      const now = Math.round(part * lasts);
      this.pose = pose(now);
      this.draw(now);
    });
    this.hand.setAttribute("opacity", "0");
  }

  /** @type {import("../types.js").Stage["tween"]} */
  async tween(milliseconds, frame) {
    if (milliseconds > 0 && !this.closed) {
      let request = 0;
      /** @type {number | undefined} */
      let start;
      const tick = (/** @type {number} */ now) => {
        start ??= now - 16;
        if (this.closed) return;
        request = requestAnimationFrame(tick);
        if (now - start < milliseconds) frame((now - start) / milliseconds);
      };
      request = requestAnimationFrame(tick);
      // A demonstration explains the game, so it is never cut short.
      await (this.mode === "demo"
        ? new Promise((resolve) => setTimeout(resolve, milliseconds))
        : this.table.wait(milliseconds));
      cancelAnimationFrame(request);
    }
    frame(1);
  }
}
