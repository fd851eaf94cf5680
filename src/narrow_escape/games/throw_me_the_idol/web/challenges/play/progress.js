/**
 * How far a step has come. The room keeps it: see `challenges/progress.py`. This device keeps a
 * copy, for what the room cannot be told in a pause or over a lost line.
 */

import { recall, remember } from "../../../../../web/toolkit/storage.js";

/** @typedef {import("../types.js").Lane} Lane */
/** @typedef {{ step: string, at: number, deeds: number[][], input: object | null }} Copy */

const BUSY_MS = 1000;
const IDLE_MS = 3000;

export class Progress {
  /**
   * @param {import("../types.js").Context} context
   * @param {Lane} lane
   * @param {number} from The time that the step has reached, unless this device knows better.
   */
  constructor(context, lane, from) {
    const { id, key, started } = context.challenge;
    this.context = context;
    this.lane = lane;
    this.key = key;
    this.step = `${id} ${key} ${started}`;
    this.limit = lane.step.seconds * 1000;
    const copy = recall(`try-${lane.team}`, /** @type {Copy | null} */ (null));
    const own = copy?.step === this.step && copy.at >= (lane.progress?.at ?? 0) ? copy : null;
    this.at = own?.at ?? from;
    this.deeds = [...(own?.deeds ?? lane.progress?.deeds ?? [])];
    /** The finished input, which the room may not have yet. */
    this.input = own?.input ?? null;
    /** How much the room is known to have. */
    this.told = { at: lane.progress?.at ?? -1, deeds: lane.progress?.deeds.length ?? 0 };
    this.unanswered = 0;
  }

  /** Whether another screen has played on from here. @param {Lane} lane */
  isOvertaken({ progress }) {
    return Boolean(progress && progress.at > this.at);
  }

  /** Keeps the step every so often. @param {number} now */
  pass(now) {
    if (now - this.at < (this.deeds.length > this.told.deeds ? BUSY_MS : IDLE_MS)) return;
    this.copy(now);
    if (!this.unanswered) this.tell();
  }

  /** @param {number} now */
  keep(now) {
    this.copy(now);
    if (this.at > this.told.at || this.deeds.length > this.told.deeds) this.tell();
  }

  /** @param {object | null} input */
  finish(input) {
    this.input = input;
    this.copy(this.at);
  }

  /** Tells the room that the step's time is up. */
  runOut() {
    return this.send({ at: this.limit });
  }

  /** @param {number} now */
  copy(now) {
    this.at = Math.min(Math.max(this.at, now), this.limit - 1);
    const { step, at, deeds, input } = this;
    remember(`try-${this.lane.team}`, { step, at, deeds, input });
  }

  async tell() {
    if (this.context.state.status !== "playing") return;
    const told = { at: this.at, deeds: this.deeds.length };
    const since = this.told.deeds;
    const news = told.deeds > since && { since, deeds: this.deeds.slice(since) };
    this.unanswered++;
    const answer = await this.send({ at: told.at, ...news });
    this.unanswered--;
    if (answer.ok) this.told = told;
  }

  /**
   * @param {object} fields
   * @returns {Promise<import("../../../../../web/toolkit/types.js").Answer>}
   */
  async send(fields) {
    const { table, challenge } = this.context;
    if (!challenge.keeps_progress) return { ok: true };
    const move = { do: "keep", key: this.key, ...fields };
    return table.move(this.lane.actor, move, { ahead: true, keep: true });
  }
}
