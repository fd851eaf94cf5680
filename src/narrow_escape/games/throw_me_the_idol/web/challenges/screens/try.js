/** A step with its clock running: one field, or two in a duel, up to the verdict. */

import { fill, h } from "../../../../../web/toolkit/dom.js";
import { icon } from "../../../../../web/toolkit/ui.js";
import { lineIn, textIn } from "../../../../../web/toolkit/words.js";
import { phrase, t } from "../../words.js";
import { argumentIn, taskLine } from "../lines.js";
import { HALF_KEYBOARDS, WHOLE_KEYBOARD } from "../play/controls.js";
import { before, Field } from "../play/field.js";
import { portrait, seatsThatMay } from "../seats.js";

/** @typedef {import("../types.js").Context} Context */
/** @typedef {import("../types.js").Trial} Trial */
/** @typedef {import("../types.js").Lane} Lane */
/** @typedef {import("../../../../../web/toolkit/types.js").GameEvent} GameEvent */

/**
 * @typedef {object} Side
 * @property {HTMLElement} element
 * @property {Field} field
 * @property {boolean} seen Whether this screen saw the input being made.
 * @property {Promise<void> | null} acting Set once the rules have taken the input.
 * @property {object | null} unsent An input that a pause held back.
 */

const BEAT_MS = 450;
const SHARE_MS = 70;
const HURRY_MS = 8000;
const GLANCE_MS = 600;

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
      await table.wait(BEAT_MS);
    }
    const peeked = await Promise.all(peeks);
    if (this.closed || this.sides.length) return;
    const gone = table.now() - started - beats.length * BEAT_MS;
    const from = late ? Math.max(0, Math.round(gone)) : 0;
    lanes.forEach((lane, number) => {
      const own = peeked[number]?.challenge;
      const trial = own?.key === key ? own.lanes[number].trial : lane.trial;
      const mine = playing.includes(lane);
      const silent = playing.length ? lane !== playing[0] : number > 0;
      const shown = lane.done ? before(trial) : trial;
      const side = this.open(lane.team, lane.cast, shown, mine ? "play" : "watch", silent);
      side.element.classList.toggle("dare-aside", !mine && playing.length > 0);
      if (lanes.length > 1)
        this.label(
          side,
          lane,
          playing.length > 1 &&
            t(number ? "challenges.try.keys.right" : "challenges.try.keys.left"),
        );
      const made = lane.done ? trial : this.early[lane.team];
      if (made) {
        side.acting = side.field.reenact(made.inputs[made.inputs.length - 1]);
      } else if (mine) {
        const keys = playing.length > 1 ? HALF_KEYBOARDS[number] : WHOLE_KEYBOARD;
        this.play(side, lane, from, keys, SHARE_MS * playing.length);
      } else if (table.seats[lane.actor].bot || table.replaying) {
        side.field.draw(0);
      } else {
        side.field.run(from);
      }
    });
    this.draw();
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
    this.sides[team] = { element, field, seen: mode === "play", acting: null, unsent: null };
    fill(
      this.element,
      this.sides.map((side) => side.element),
    );
    return this.sides[team];
  }

  /** @type {(side: Side, lane: Lane, keys: string | false) => void} */
  label(side, { actor }, keys) {
    const hint = keys && h("small", { class: "dare-keys" }, keys);
    const name = h("span", {}, this.table.seats[actor].name);
    side.element.append(h("p", { class: "dare-tag" }, portrait(this.table, actor), name, hint));
  }

  /** @type {(side: Side, lane: Lane, from: number, keys: import("../play/controls.js").Keys, every: number) => Promise<void>} */
  async play(side, { team, actor, step }, from, keys, every) {
    const { table, key } = this;
    const bar = h("div", { class: "dare-time" });
    side.element.append(bar);
    const label = t("challenges.try.label", {
      name: table.seats[actor].name,
      task: argumentIn(step, "task"),
    });
    const surface = side.field.element;
    surface.tabIndex = 0;
    surface.setAttribute("role", "application");
    surface.setAttribute("aria-label", label);
    surface.focus({ preventScroll: true });
    let shared = -every;
    const input = await side.field.play(from, keys, (now, pose) => {
      const left = (step.seconds * 1000 - now) / HURRY_MS;
      bar.style.transform = `scaleX(${left < 1 ? Math.max(0, left) : 0})`;
      if (now - shared < every) return;
      shared = now;
      table.live({ kind: "challenge_pose", seat: actor, key, team, now, pose });
    });
    bar.remove();
    if (!this.closed) await this.send(side, actor, input);
  }

  /** @type {(side: Side, seat: number, input: object) => Promise<void>} */
  async send(side, seat, input) {
    side.unsent = null;
    // Quick taps are play here, not a double tap; and a late input finds no step to land in.
    const answer = await this.table.move(seat, { do: "attempt", input }, { ahead: true });
    if (answer.ok || this.closed || answer.code === "stale") return;
    if (answer.code !== "illegal") {
      side.unsent = input;
    } else if (!this.refused && this.table.now() < (this.context.state.view.deadline ?? 0)) {
      this.refused = true;
      this.resume();
      this.table.say(phrase("challenges.spoken.refused", { reason: argumentIn(answer, "reason") }));
    }
  }

  /** Takes the step up again from the time that it has reached, as a refresh would. */
  resume() {
    for (const side of this.sides) side?.field.close();
    this.sides = [];
    this.start(true);
  }

  draw() {
    const { challenge, state } = this.context;
    for (const lane of challenge.key === this.key ? challenge.lanes : []) {
      const side = this.sides[lane.team];
      // The host has just chosen to play for this seat.
      if (side?.field.mode === "watch" && !side.acting && this.plays(lane)) return this.resume();
      side?.field.clock.hold(state.status === "paused");
      if (side?.unsent && state.status === "playing") this.send(side, lane.actor, side.unsent);
    }
  }

  /** @param {import("../../../../../web/toolkit/types.js").Live} message */
  live({ kind, key, team, seat, now, pose }) {
    const lane = this.context.challenge.lanes.find((each) => each.team === team);
    const side = lane && lane.actor === seat && this.sides[team];
    if (kind !== "challenge_pose" || key !== this.key || !side || !Number.isFinite(now)) return;
    if (side.acting || side.field.mode === "play" || typeof pose !== "object") return;
    side.seen = true;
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
    await Promise.all(outcomes.map((/** @type {any} */ outcome) => this.finish(outcome)));
    for (const { team, scored, verdict } of outcomes) {
      const stamp = h(
        "p",
        { class: `dare-stamp ${scored ? "dare-good" : "dare-bad"}` },
        icon(scored ? (duel ? "trophy" : "check") : "close"),
        textIn(verdict, "remark"),
      );
      this.sides[team].element.append(stamp);
      this.sides[team].element.classList.remove("dare-aside");
    }
    const best = outcomes.find((/** @type {any} */ each) => each.scored) ?? outcomes[0];
    const told = duel
      ? phrase("challenges.spoken.takes_bout", { name: table.seats[best.cast.player].name })
      : lineIn(best.verdict, "remark");
    table.sound.play(best.scored ? "good" : "bad");
    table.say(practice ? [told, phrase("challenges.spoken.was_practice")] : told);
    announced();
    // Reduced motion cuts waits short, but a player must still see how their try ended.
    const glance = this.sides.some((side) => side.field.finished) ? GLANCE_MS : 0;
    await Promise.all([
      table.wait(duel ? 2000 : 1400),
      new Promise((resolve) => setTimeout(resolve, glance)),
    ]);
  }

  /** @param {any} outcome */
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

  close() {
    this.closed = true;
    for (const side of this.sides) side?.field.close();
  }
}
