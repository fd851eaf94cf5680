/** Runs a game's page through its lesson, as far as the room says that the lesson has got. */

import { sound } from "../../audio/sound.js";
import { fetchAhead, listeningTime } from "../../audio/speech.js";
import { fill, h, set } from "../../toolkit/dom.js";
import { claimTap } from "../../toolkit/double-tap.js";
import { isOn } from "../../toolkit/press.js";
import { setUnfinishedAside } from "../../toolkit/unfinished.js";
import { phrase, t, textIn } from "../../toolkit/words.js";
import { confetti } from "../../ui/confetti.js";
import { roundButton } from "../../ui/controls.js";
import { notice } from "../../ui/dialog.js";
import { Stage } from "../table/stage.js";
import { finaleCard, nextCard, watchCard } from "./cards.js";
import { Guide } from "./guide.js";
import { noteKnown } from "./record.js";
import { learnersOf, seatsFor } from "./seats.js";

/** @import { Answer, Cue, Line, Mount, Move, Seat } from "../../toolkit/types.js" */
/** @import { Frame, Script } from "./types.js" */

/** A learner's clock runs for this share of its time, and then waits. */
const CLOCK_SHARE = 0.6;

export class Teacher {
  /**
   * @param {import("../room/room.js").Room} room
   * @param {Script} script
   * @param {Record<string, Cue>} cues
   * @param {HTMLElement} element
   */
  constructor(room, script, cues, element) {
    this.room = room;
    this.script = script;
    this.cues = cues;
    this.element = element;
    /** The beat on this screen, which follows the room's once its frames have been played. */
    this.at = Math.min(room.course?.beat ?? 0, script.beats.length);
    this.frame = this.frameBefore(this.at);
    this.frameTime = performance.now();
    this.isPlaying = false;
    this.isAsking = false;
    this.isClosed = false;
    /** What was last presented, and for whom. */
    this.presented = "";
    this.onDrawn = () => {};
    /** @type {Seat[]} */
    this.seats = seatsFor(room, script, this.learner);
    /** @type {Stage<Frame>} */
    this.stage = new Stage(
      this.tableSource(),
      (frame) => this.stateOf(frame),
      () => this.onDrawn(),
    );
    this.guide = new Guide(this.stage.root, () => this.stage.bar.repeat());
    this.progress = h("div", {
      class: "lesson-progress",
      role: "progressbar",
      "aria-label": t("lesson.progress"),
      "aria-valuemax": script.beats.length,
    });
    fill(
      this.stage.bar.tools,
      roundButton("close", t("lesson.leave"), () => this.leave()),
    );
    fill(
      element,
      h("h1", { class: "sr-only" }, t("lesson.title", { game: textIn(room.game, "title") })),
      this.stage.bar.element,
      this.progress,
      h("div", { class: "table-top" }, this.stage.root, this.guide.element),
    );
  }

  /** `undefined` once all have been played. */
  get beat() {
    return /** @type {import("./types.js").Beat | undefined} */ (this.script.beats[this.at]);
  }

  /** The player whose turn it is. */
  get learner() {
    const { beats } = this.script;
    const learners = learnersOf(this.room);
    return learners[(this.beat ?? beats[beats.length - 1]).turn % learners.length];
  }

  /** Whether the taps are this device's. A host makes them if no learner is there. */
  get acts() {
    const { room, learner } = this;
    return learner && !room.isAway(learner) ? room.holds(learner) : room.you.host;
  }

  /** @param {number} beat */
  frameBefore(beat) {
    const frames = this.script.beats.slice(0, beat).flatMap((each) => each.frames);
    return frames.pop() ?? this.script.opening;
  }

  /** @returns {import("../table/stage.js").TableSource} */
  tableSource() {
    const nothing = async () => null;
    return {
      setup: this.script.setup,
      seats: this.seats,
      host: false,
      replaying: false,
      now: () => this.now(),
      move: (_, move, how) => (how?.ahead || claimTap() ? this.send(move) : this.notNow()),
      order: () => this.notNow(),
      peek: nothing,
      coach: nothing,
      live: (live) => this.room.connection.tell({ type: "live", kind: "lesson", live }),
      // The lesson says what to do, in place of the game.
      prompt: async () => {},
    };
  }

  /** @type {(frame: Frame) => import("../../toolkit/types.js").State} */
  stateOf({ view, legal }) {
    const asked = this.acts && !this.isPlaying ? this.beat?.move : null;
    const offered = legal.filter((move) => move.do === asked?.do);
    const seated = this.acts || this.room.own.length > 0;
    return { status: "playing", view, legal: seated ? { 0: offered } : {} };
  }

  now() {
    const { now, deadline } = this.frame.view;
    const most =
      deadline === null ? Infinity : (deadline - now) * (this.isPlaying ? 1 : CLOCK_SHARE);
    return Math.floor(now + Math.min(performance.now() - this.frameTime, most));
  }

  /** @param {Mount} mount */
  begin(mount) {
    setUnfinishedAside(true);
    this.stage.show(this.frame);
    this.stage.open(mount);
    this.stopHearing = this.room.on("live", ({ kind, live }) => {
      if (kind === "lesson" && live && this.room.course?.party) this.stage.live(live);
    });
    this.update();
  }

  async update() {
    if (this.isPlaying || this.isClosed) return;
    this.isPlaying = true;
    while (!this.isClosed && this.beat && this.at < (this.room.course?.beat ?? 0)) {
      await this.playBeat(this.beat);
      this.at++;
    }
    this.isPlaying = false;
    if (!this.isClosed) this.present();
  }

  /** @param {import("./types.js").Beat} beat */
  async playBeat({ cue, move, frames }) {
    const { stage } = this;
    const isBehind = () => (this.room.course?.beat ?? 0) > this.at + 2;
    this.guide.clear();
    this.element.removeAttribute("data-beat");
    const { meanwhile, tidy } = this.cues[cue];
    tidy?.(stage.page);
    for (const [index, frame] of frames.entries()) {
      if (meanwhile && index === (move ? 1 : 0))
        stage.bar.prompt(meanwhile(this.names()), this.seats.slice(1));
      if (!(move && index === 0) && !isBehind()) await stage.pace.hold(frame.view.now - this.now());
      if (this.isClosed) return;
      await this.show(isBehind() ? { ...frame, events: [] } : frame);
    }
    if (frames.length && !isBehind()) await stage.table.quiet();
  }

  /** @param {Frame} frame */
  show(frame) {
    this.frame = frame;
    this.frameTime = performance.now();
    return new Promise((resolve) => {
      // The stage is still busy as it reports, and would put off a redraw.
      this.onDrawn = () => setTimeout(resolve);
      this.stage.show(frame);
    });
  }

  names() {
    return { name: this.seats[0], rival: this.seats[1] ?? this.seats[0] };
  }

  /** Says the beat's sentence, and shows what to look at and what to tap. */
  present() {
    const { room, beat, stage, guide, acts, script } = this;
    const seats = seatsFor(room, script, this.learner);
    const wanted = beat ? JSON.stringify([this.at, acts, seats]) : "finale";
    if (wanted === this.presented) return;
    this.presented = wanted;
    this.seats.splice(0, seats.length, ...seats);
    stage.refresh();
    set(this.element, { "data-beat": this.at, "data-cue": beat?.cue ?? "finale" });
    const style = { "--done": this.at / script.beats.length };
    set(this.progress, { "aria-valuenow": this.at, style });
    if (!beat) return this.celebrate();
    const cue = this.cues[beat.cue];
    const passes = learnersOf(room).length > 1 && script.beats[this.at - 1]?.turn !== beat.turn;
    const turn = passes && this.at > 0 ? [phrase("lesson.spoken.turn", this.names())] : [];
    const heard = this.say([turn, cue.say(this.names())].flat(), seats.slice(0, 1));
    fetchAhead(this.cues[script.beats[this.at + 1]?.cue ?? "finale"].say(this.names()));
    const { move } = beat;
    const watch = !acts && this.learner && watchCard(this.learner);
    if (!move) {
      const card = nextCard(cue.picture?.(), watch, () => this.send(null));
      return guide.explain(card, cue.look, heard);
    }
    const find = () => {
      const target = this.isAsking ? null : cue.tap?.(move, stage.root, stage.page);
      return target && (!acts || isOn(target)) ? target : null;
    };
    // On another learner's phone, a hand would ask for a tap that does nothing.
    guide.lead(acts || !room.own.length ? find : () => null, acts, watch);
  }

  /** Resolves once it has been heard. @param {Line} line @param {Seat[]} faces */
  say(line, faces) {
    const { bar, pace } = this.stage;
    bar.outdated = true;
    const listening = pace.hold(listeningTime(line));
    return Promise.all([bar.prompt(line, faces), listening]);
  }

  celebrate() {
    const { finale } = this.cues;
    noteKnown(this.room, learnersOf(this.room), "basics");
    const card = finaleCard(this.room.game, finale, learnersOf(this.room), () => this.leave());
    // The game would go on under the finale, to whatever follows in it.
    this.stage.close();
    this.stage.pace.relax();
    this.guide.explain(card, undefined, this.say(finale.say(this.names()), this.seats.slice(0, 1)));
    sound.play("win");
    confetti();
  }

  /**
   * The room takes only the beat's own move. Any other is turned down gently, and costs nothing.
   * @param {Move | null} move
   * @returns {Promise<Answer>}
   */
  async send(move) {
    const { room } = this;
    if (!this.acts || this.isPlaying || this.isAsking) return this.notNow();
    this.isAsking = true;
    const request = { type: "beat", lesson: room.course?.id, beat: this.at, move };
    const reply = await room.connection.request(request);
    // The state that moves the lesson on comes just after the `ack`.
    if (reply.ok) this.guide.clear();
    this.isAsking = false;
    if (reply.ok) return reply;
    if (reply.code === "illegal") this.guide.remind();
    else if (reply.code !== "stale") notice(textIn(reply, "reason"));
    return this.notNow();
  }

  /** Its code is its own: a page blames `illegal` on the rules, and may retry what is `stale`.
   * @returns {Promise<Answer>} */
  async notNow() {
    return { ok: false, code: "lesson", reason: t("host.lessons.other_move") };
  }

  leave() {
    return this.room.ask("leave_lesson");
  }

  close() {
    this.isClosed = true;
    this.stopHearing?.();
    this.guide.clear();
    this.stage.close();
    setUnfinishedAside(false);
  }
}
