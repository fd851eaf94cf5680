/** A replay's stage, with the controls that step, play and scrub it. */

import { fill, h, set } from "../../toolkit/dom.js";
import { clamp } from "../../toolkit/motion.js";
import { redraw } from "../../toolkit/redraw.js";
import { t } from "../../toolkit/words.js";
import { roundButton } from "../../ui/controls.js";
import { Stage } from "../table/stage.js";

/** @typedef {import("../../net/protocol.js").Frame} Frame */

const STEP_MS = 500;
/** @returns {Promise<import("../../toolkit/types.js").Answer>} */
const refuse = async () => ({ ok: false, code: "illegal", reason: t("replay.no_moves") });

export class Playback {
  /**
   * @param {Frame[]} frames
   * @param {import("../../toolkit/types.js").Table["setup"]} setup
   * @param {import("../../toolkit/types.js").Seat[]} seats
   */
  constructor(frames, setup, seats) {
    this.frames = frames;
    this.at = 0;
    this.playing = false;
    this.timer = 0;
    /** @type {Stage<Frame>} */
    this.stage = new Stage(
      {
        setup,
        seats,
        host: false,
        replaying: true,
        now: () => frames[this.at].view.now,
        move: refuse,
        order: refuse,
        peek: async () => null,
        coach: async () => null,
        live() {},
      },
      ({ view }) => ({ status: view.winners ? "over" : "playing", view, legal: {} }),
      (frame) => this.drawn(frame),
    );
    this.scrubber = h("input", {
      type: "range",
      "aria-label": t("replay.controls.step"),
      min: 0,
      max: frames.length - 1,
      oninput: () => this.seek(this.scrubber.valueAsNumber),
    });
    this.toggle = h("span");
    this.counter = h("span", { class: "counter" });
    this.controls = h(
      "div",
      { class: "transport" },
      roundButton("left", t("replay.controls.back"), () => this.seek(this.at - 1), {
        repeats: true,
      }),
      this.toggle,
      roundButton("right", t("replay.controls.forward"), () => this.seek(this.at + 1), {
        repeats: true,
      }),
      this.scrubber,
      this.counter,
    );
  }

  /** @param {number} index */
  seek(index) {
    this.playing = false;
    this.go(index);
  }

  /** @param {number} index A step forward is animated, and any other jump is only drawn. */
  go(index) {
    const last = this.frames.length - 1;
    const to = clamp(index, 0, last);
    const { view, events } = this.frames[to];
    const stepping = to === this.at + 1;
    this.at = to;
    this.playing &&= to < last;
    clearTimeout(this.timer);
    this.stage.catchUp();
    this.stage.show({ view, events: stepping ? events : [] });
    this.drawControls();
  }

  playOrPause() {
    this.playing = !this.playing;
    clearTimeout(this.timer);
    if (this.playing) this.go((this.at + 1) % this.frames.length);
    else this.drawControls();
  }

  drawControls() {
    const name = this.playing ? "pause" : "play";
    redraw(
      this.toggle,
      roundButton(name, t(`replay.controls.${name}`), () => this.playOrPause(), {
        class: "primary",
        "data-key": "toggle",
      }),
    );
    this.scrubber.valueAsNumber = this.at;
    fill(this.counter, `${this.at} / ${this.frames.length - 1}`);
  }

  /** @param {Frame} frame */
  drawn(frame) {
    set(this.controls, { "data-drawn": this.frames.findIndex(({ view }) => view === frame.view) });
    if (frame.view.winners) {
      const { title, reason } = this.stage.ending(frame);
      this.stage.table.prompt([title, reason].flat(), frame.view.winners);
    }
    clearTimeout(this.timer);
    if (this.playing) this.timer = setTimeout(() => this.go(this.at + 1), STEP_MS);
  }
}
