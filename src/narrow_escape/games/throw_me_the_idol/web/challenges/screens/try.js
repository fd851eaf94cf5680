/** A step with its clock running: one field, or two in a duel, up to the verdict. */

import { onChange } from "../../../../../web/toolkit/cues.js";
import { fill, h } from "../../../../../web/toolkit/dom.js";
import { button } from "../../../../../web/toolkit/ui.js";
import { lineIn } from "../../../../../web/toolkit/words.js";
import { phrase, t } from "../../words.js";
import { argumentIn, taskLine } from "../lines.js";
import { before, Field } from "../play/field.js";
import { watchInterruptions } from "../play/interruptions.js";
import { HALF_KEYBOARDS, keysLabel, wholeKeyboard } from "../play/keyboards.js";
import { Progress } from "../play/progress.js";
import { COUNT_MS, Standstill } from "../play/standstill.js";
import { portrait, seatsThatMay, who } from "../seats.js";
import { reasonFor, stamp } from "./stamps.js";

/** @typedef {import("../types.js").Context} Context */
/** @typedef {import("../types.js").Trial} Trial */
/** @typedef {import("../types.js").Lane} Lane */
/** @typedef {import("../types.js").Outcome} Outcome */
/** @typedef {import("../../../../../web/toolkit/types.js").GameEvent} GameEvent */

/**
 * @typedef {object} Side
 * @property {HTMLElement} element
 * @property {Field} field
 * @property {boolean} seen Whether this screen saw the input being made.
 * @property {Promise<void> | null} acting Set once the rules have taken the input.
 * @property {Progress} [progress] Of a side that is played here.
 * @property {boolean} [unsent] Whether a pause has held its ending back.
 * @property {number} [heard] When a side that is watched was last known to be moving.
 */

const SHARE_MS = 70;
const HURRY_MS = 8000;
/** A player who has sent no pose for this long has been interrupted. */
const SILENCE_MS = 1500;

export class TryScreen {
  /**
   * @param {Context} context
   * @param {import("../types.js").MountCard} mount
   * @param {number} key
   */
  constructor(context, mount, key) {
    this.context = context;
    this.table = context.table;
    this.mount = mount;
    this.key = key;
    /** @type {Side[]} By team. */
    this.sides = [];
    /** @type {Trial[]} By team, the inputs of a duel that came during its lead-in. */
    this.early = [];
    this.starting = false;
    this.refused = false;
    this.closed = false;
    /** @type {Standstill | null} */
    this.standstill = null;
    this.stopWatching = () => {};
    this.sign = h("div", { class: "dare-sign" });
    this.element = h("div", { class: "dare-arena" });
  }

  /**
   * Starts the step that the view is at.
   * @param {boolean} late Whether this page missed its start, and so must not start it afresh.
   */
  async start(late) {
    const { table, context } = this;
    const { lanes, key, started, keeper } = context.challenge;
    this.starting = true;
    if (late) {
      const actors = lanes.map((lane) => lane.actor);
      table.prompt(taskLine(table, lanes), actors);
    }
    const beats = lanes.length > 1 ? ["3", "2", "1"] : [t("challenges.try.go")];
    const playing = lanes.filter((lane) => this.plays(lane));
    const peeks = lanes.map((lane) =>
      playing.includes(lane) && lane.step.role === keeper && !lane.trial?.secret
        ? table.peek(lane.actor)
        : null,
    );
    for (const beat of late ? [] : beats) {
      if (this.closed || this.sides.length) return;
      fill(this.element, h("p", { class: "dare-beat" }, beat));
      table.sound.play("tick");
      await table.hold(COUNT_MS);
    }
    const peeked = await Promise.all(peeks);
    if (this.closed || this.sides.length) return;
    const gone = late
      ? Math.max(0, Math.round(table.now() - started - beats.length * COUNT_MS))
      : 0;
    const standstill = this.makeStandstill();
    lanes.forEach((lane, number) => {
      const own = peeked[number]?.challenge;
      const trial = own?.key === key ? own.lanes[number].trial : lane.trial;
      const mine = playing.includes(lane);
      const sharing = playing.length > 1;
      const silent = playing.length ? lane !== playing[0] : number > 0;
      const shown = lane.done ? before(trial) : trial;
      const side = this.open(lane.team, lane.cast, shown, mine ? "play" : "watch", silent);
      const from = lane.progress?.at ?? gone;
      side.element.classList.toggle("dare-aside", !mine && playing.length > 0);
      if (lanes.length > 1) this.label(side, lane, sharing && keysLabel(number));
      const made = lane.done ? trial : this.early[lane.team];
      if (made?.inputs.length) {
        side.acting = side.field.reenact(made.inputs[made.inputs.length - 1], late);
      } else if (mine) {
        const keyboard = sharing ? HALF_KEYBOARDS[number] : wholeKeyboard;
        side.progress = new Progress(context, lane, from);
        this.play(side, side.progress, keyboard, standstill, SHARE_MS * playing.length);
      } else if (table.seats[lane.actor].bot || table.replaying || lane.done) {
        side.field.draw(0);
      } else {
        side.heard = late ? -Infinity : performance.now();
        this.watch(side, lane, from);
      }
    });
    // Only the screen on which go was said runs by itself, so no other can hand in a try.
    const { went } = context;
    const begunHere = (/** @type {Lane} */ { actor }) =>
      !late && went?.key === key - 1 && went.seats.includes(actor);
    standstill.set("untouched", !playing.every(begunHere));
    this.standstill = standstill;
    this.stopWatching = watchInterruptions(standstill);
    this.draw();
  }

  /** The sides whose input is being made on this screen. */
  get played() {
    return this.sides.filter((side) => side.progress && side.field.running);
  }

  makeStandstill() {
    const { table } = this;
    /** @type {Standstill} */
    const standstill = new Standstill({
      stop: (stopped) => {
        for (const side of this.played) {
          side.field.hold(stopped);
          if (standstill.reasons.has("untouched")) continue;
          side.progress?.keep(side.field.clock.now());
          this.share(side, stopped);
        }
      },
      timed: () => this.played.some((side) => side.field.pace !== "free"),
      show: (sign) => {
        const carryOn = () => {
          standstill.touch();
          this.played[0]?.field.element.focus({ preventScroll: true });
        };
        fill(
          this.sign,
          sign === "untouched"
            ? button("play", t("challenges.try.carry_on"), carryOn, { class: "primary glow big" })
            : sign && h("p", { class: "dare-beat" }, String(sign)),
        );
        if (typeof sign === "number") table.sound.play("tick");
      },
      wait: (milliseconds) => table.hold(milliseconds),
    });
    return standstill;
  }

  /**
   * A pause empties the legal moves, so a seat's own device counts too.
   * @param {Lane} lane
   */
  plays({ actor, done }) {
    const { mine, bot } = this.table.seats[actor];
    const waiting = this.context.state.status === "paused" && mine && !bot && !done;
    return waiting || seatsThatMay(this.context, "attempt").includes(actor);
  }

  /**
   * @param {number} team
   * @param {import("../types.js").Cast} cast
   * @param {Trial} trial
   * @param {"play" | "watch"} mode
   * @param {boolean} [silent]
   */
  open(team, cast, trial, mode, silent) {
    const field = new Field(this.table, this.mount, { trial, cast, mode, silent });
    const element = h("div", { class: "dare-side", "data-team": team }, field.element);
    this.sides[team] = { element, field, seen: mode === "play", acting: null };
    fill(
      this.element,
      this.sides.map((side) => side.element),
      this.sign,
    );
    return this.sides[team];
  }

  /** @type {(side: Side, lane: Lane, keys: string | false) => void} */
  label(side, { actor }, keys) {
    const hint = keys && h("small", { class: "dare-keys" }, keys);
    const name = h("span", {}, this.table.seats[actor].name);
    side.element.append(h("p", { class: "dare-tag" }, portrait(this.table, actor), name, hint));
  }

  /** @type {(side: Side, progress: Progress, keyboard: import("../play/keyboards.js").Keyboard, standstill: Standstill, every: number) => Promise<void>} */
  async play(side, progress, keyboard, standstill, every) {
    const { field } = side;
    const { actor, step } = progress.lane;
    if (progress.input) {
      field.finished = true;
      side.unsent = true;
      return field.reenact(progress.input, true);
    }
    const bar = h("div", { class: "dare-time" });
    side.element.append(bar);
    const label = t("challenges.try.label", {
      name: this.table.seats[actor].name,
      task: argumentIn(step, "task"),
    });
    field.element.tabIndex = 0;
    field.element.setAttribute("role", "application");
    field.element.setAttribute("aria-label", label);
    if (!document.querySelector("[aria-modal]")) field.element.focus({ preventScroll: true });
    let shared = -every;
    const input = await field.play(progress, keyboard, standstill, (now) => {
      const left = ((field.scene.closes ?? progress.limit) - now) / HURRY_MS;
      bar.style.transform = `scaleX(${left < 1 ? Math.max(0, left) : 0})`;
      progress.pass(now);
      if (now - shared < every) return;
      shared = now;
      this.share(side, false);
    });
    bar.remove();
    progress.finish(input);
    if (!field.closed) await this.send(side, progress);
  }

  /** @type {(side: Side, stopped: boolean) => void} */
  share({ field, progress }, stopped) {
    const { actor: seat, team } = progress?.lane ?? {};
    const [now, pose] = [field.clock.now(), field.pose];
    this.table.live({ kind: "challenge_pose", seat, key: this.key, team, now, pose, stopped });
  }

  /** Hands in a side's input, or says that it has none. @type {(side: Side, progress: Progress) => Promise<void>} */
  async send(side, progress) {
    const { input, lane } = progress;
    side.unsent = false;
    // Quick taps are play here, not a double tap; and a late input finds no step to land in.
    const answer = await (input
      ? this.table.move(lane.actor, { do: "attempt", input }, { ahead: true, keep: true })
      : progress.runOut());
    if (answer.ok || side.field.closed || answer.code === "stale") return;
    side.unsent = answer.code !== "illegal";
    const { latest } = this.context;
    if (side.unsent || !input || latest?.key !== this.key || !latest.waiting.includes(lane.actor))
      return;
    this.table.say(phrase("challenges.spoken.refused", { reason: argumentIn(answer, "reason") }));
    progress.finish(null);
    if (this.refused) return this.send(side, progress);
    this.refused = true;
    this.resume();
  }

  /** @type {(side: Side, lane: Lane, from: number) => void} */
  watch(side, { actor, progress }, from) {
    const { field } = side;
    const waiting = t("challenges.waiting", who(this.table, [actor]));
    const caption = onChange("", (text) => {
      field.caption.textContent = text;
    });
    field.run(from, () => {
      const paused = this.context.state.status === "paused";
      const silent = progress !== null && performance.now() - (side.heard ?? 0) > SILENCE_MS;
      field.hold(paused || silent);
      caption(silent && !paused ? waiting : "");
    });
  }

  /** Takes the step up again from where it has reached, as a refresh would. */
  resume() {
    this.standstill?.set("away", true);
    this.leave();
    this.sides = [];
    this.start(true);
  }

  /** Whether a side has changed hands, or has been played on by another screen. @param {Lane} lane */
  isOutdated(lane) {
    const side = this.sides[lane.team];
    if (!side || side.acting || side.field.finished || lane.done) return false;
    if (!side.progress) return this.plays(lane);
    const lost = this.context.state.status === "playing" && !this.plays(lane);
    return lost || side.progress.isOvertaken(lane);
  }

  draw() {
    const { challenge, state } = this.context;
    if (challenge.key !== this.key) return;
    if (challenge.lanes.some((lane) => this.isOutdated(lane))) return this.resume();
    this.standstill?.set("paused", state.status === "paused");
    for (const side of state.status === "playing" ? this.sides : []) {
      if (side?.unsent && side.progress) this.send(side, side.progress);
    }
  }

  /** @param {import("../../../../../web/toolkit/types.js").Live} message */
  live({ kind, key, team, seat, now, pose, stopped }) {
    const lane = this.context.challenge.lanes.find((each) => each.team === team);
    const side = lane && lane.actor === seat && this.sides[team];
    if (kind !== "challenge_pose" || key !== this.key || !side || !Number.isFinite(now)) return;
    if (side.acting || side.field.mode === "play" || typeof pose !== "object") return;
    side.seen = true;
    side.heard = stopped ? -Infinity : performance.now();
    side.field.follow(now, pose);
  }

  /**
   * An input was taken. In a duel the other side may still be playing, and must not be held up.
   * @param {GameEvent} event
   */
  async acted({ team, cast, trial, handed_over }) {
    if (this.starting && !this.sides.length && this.context.challenge.lanes.length > 1) {
      this.early[team] = trial;
      return;
    }
    const side = this.sides[team] ?? this.open(team, cast, before(trial), "watch");
    const { field } = side;
    field.stop();
    side.acting ??= field.finished
      ? Promise.resolve()
      : field.reenact(trial.inputs[trial.inputs.length - 1], side.seen);
    if (!handed_over) return;
    await side.acting;
    await field.scene.handOver?.(trial);
  }

  /**
   * @param {GameEvent} event
   * @param {() => void} announced Called once the ending has been acted out.
   */
  async judged({ outcomes, practice }, announced) {
    const { table } = this;
    const duel = outcomes.length > 1;
    this.starting = false;
    this.standstill?.close();
    this.sign.replaceChildren();
    await Promise.all(outcomes.map((/** @type {Outcome} */ outcome) => this.finish(outcome)));
    const best = outcomes.find((/** @type {Outcome} */ each) => each.scored) ?? outcomes[0];
    const reason = reasonFor(outcomes, this.sides[best.team].field.scene, this.context.table);
    for (const outcome of outcomes) {
      this.sides[outcome.team].element.append(...stamp(outcome, duel, reason));
      this.sides[outcome.team].element.classList.remove("dare-aside");
    }
    const told = duel
      ? phrase("challenges.spoken.takes_bout", { name: table.seats[best.cast.player] })
      : lineIn(best.verdict, "remark");
    const aside = practice ? [phrase("challenges.spoken.was_practice")] : [];
    table.sound.play(best.scored ? "good" : "bad");
    table.say([told, ...(reason ? [reason] : []), ...aside]);
    announced();
    await table.hold(reason ? 3200 : duel ? 2000 : 1400);
  }

  /** @param {Outcome} outcome */
  async finish({ team, cast, trial, verdict, forfeited }) {
    if (forfeited) {
      if (!this.sides[team]) this.open(team, cast, trial, "watch").field.draw(0);
      this.sides[team].field.stop();
      return;
    }
    await this.acted({ kind: "challenge_acted", team, cast, trial });
    await this.sides[team].acting;
    await this.sides[team].field.scene.show(verdict, trial);
  }

  leave() {
    this.stopWatching();
    this.standstill?.close();
    this.standstill = null;
    this.sign.replaceChildren();
    for (const side of this.sides) side?.field.close();
  }

  close() {
    // Someone who goes back to the home page may return to this step.
    if (this.context.latest?.key === this.key) this.standstill?.set("away", true);
    this.closed = true;
    this.leave();
  }
}
