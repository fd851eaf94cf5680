/** The living room's timer, stopwatch and caller, as pictures of the clock that the game keeps. */

import { fetchAhead } from "../../../../../web/toolkit/audio.js";
import { fill, h, picture } from "../../../../../web/toolkit/dom.js";
import { redraw } from "../../../../../web/toolkit/redraw.js";
import { button } from "../../../../../web/toolkit/ui.js";
import { decimal, render } from "../../../../../web/toolkit/words.js";
import { phrase, t } from "../../words.js";
import { raceOrArcade } from "../lines.js";
import { PROPS } from "../scenery/props.js";
import { portrait } from "../seats.js";
import { mySeats, send } from "./moves.js";
import { facesOf } from "./people.js";

/** @import { Line, Phrase } from "../../../../../web/toolkit/words.js" */
/** @import { Context, Screen } from "../types.js" */
/** @import { Timer } from "./types.js" */

/**
 * What the dial shows, and what is heard as it comes up.
 * @typedef {{ text: string, art?: string, sound?: "tick" | "good" | "bad", line?: Line }} Reading
 */

/**
 * @typedef {object} Clock
 * @property {string} title
 * @property {string} idle
 * @property {Phrase[]} lines Those that must be heard on the dot.
 * @property {(timer: Timer, elapsed: number) => Reading} read
 * @property {(timer: Timer | null) => (Element | false)[]} buttons
 */

const TICK_MS = 50;
const STEADY_MS = 1200;
const GO_MS = 500;

/** @param {string} beat */
const beatLine = (beat) => phrase(`challenges.spoken.count_in.${beat}`);
/** @param {string} prop */
const callLine = (prop) => phrase(`challenges.spoken.calls.${prop}`);
const CALLS = ["idol", "sandbag", "whip", "arrow", "tarantula", "blindfold"];
const COUNT_IN = ["ready", "steady", "go"].map(beatLine);
const TIME_UP = phrase("challenges.spoken.time_up");

/**
 * @param {Context} context
 * @param {() => boolean} isHeard
 * @returns {Screen}
 */
export function clockTool(context, isHeard) {
  const { table } = context;
  const make = { countdown, caller }[String(context.challenge.card.room.clock)] ?? stopwatch;
  const clock = make(context);
  const dial = h("div", { class: "dare-dial", role: "timer" });
  const actions = h("div", { class: "dare-actions" });
  let ticking = 0;
  let shown = "";
  fetchAhead(clock.lines);

  /** @param {boolean} aloud */
  function tick(aloud) {
    const { timer } = context.challenge.living_room;
    /** @type {Reading} */
    const reading = timer ? clock.read(timer, table.now() - timer.started) : { text: clock.idle };
    const { text, art, sound, line } = reading;
    if (text === shown) return;
    shown = text;
    dial.classList.toggle("dare-figures", /^[\d.,]+$/.test(text));
    fill(dial, art && picture("-52 -52 104 104", art), h("span", {}, text));
    if (!aloud || !isHeard()) return;
    if (sound) table.sound.play(sound);
    if (line) table.say(line);
  }

  return {
    element: h("div", { class: "dare-tool" }, h("h3", {}, clock.title), dial, actions),
    draw() {
      const { timer } = context.challenge.living_room;
      // A clock that had ended before this page saw it is not announced again.
      tick(Boolean(ticking || timer?.running));
      clearInterval(ticking);
      ticking = timer?.running ? setInterval(() => tick(true), TICK_MS) : 0;
      redraw(actions, mySeats(context).length > 0 && clock.buttons(timer));
    },
    close: () => clearInterval(ticking),
  };
}

/** @type {(elapsed: number) => Reading | null} */
function countIn(elapsed) {
  if (elapsed >= GO_MS) return null;
  const beat = elapsed >= 0 ? "go" : elapsed >= -STEADY_MS ? "steady" : "ready";
  const line = beatLine(beat);
  return { text: render(line), sound: beat === "go" ? "good" : "tick", line };
}

/** @type {(context: Context, label: string) => HTMLElement} */
function putAway(context, label) {
  return button("close", label, () => send(context, { do: "stop_clock" }), { "data-key": "clock" });
}

/** @param {Context} context */
function startBout(context) {
  const start = () => send(context, { do: "start_clock" });
  return button("play", t("challenges.clock.start_bout"), start, {
    class: "primary",
    "data-key": "clock",
  });
}

/** @type {(context: Context) => Clock} */
function countdown(context) {
  const { seconds, edge_seconds, little_seconds } = context.challenge.card.room;
  /** @type {[string, number][]} */
  const lengths = seconds
    ? [
        ["usual", seconds],
        ["edge", edge_seconds],
        ["little", little_seconds],
      ]
    : [10, 15, 20, 30, 45, 60].map((length) => ["any", length]);
  /** @type {(length: [string, number], number: number) => HTMLElement} */
  const starter = ([whose, length], number) =>
    button(
      whose === "any" ? "play" : null,
      t(`challenges.clock.start.${whose}`, { seconds: length, ...raceOrArcade(context.table) }),
      () => send(context, { do: "start_clock", seconds: length }),
      { "data-key": number || "clock" },
    );
  return {
    title: t("challenges.clock.timer"),
    idle: String(seconds),
    lines: [...COUNT_IN, TIME_UP],
    read({ started, ends, running }, elapsed) {
      const left = Math.ceil((ends - started - elapsed) / 1000);
      if (running && left > 0)
        return countIn(elapsed) ?? { text: String(left), sound: left <= 5 ? "tick" : undefined };
      return { text: t("challenges.clock.time"), sound: "bad", line: TIME_UP };
    },
    buttons: (timer) =>
      timer?.running
        ? [putAway(context, t("challenges.clock.stop"))]
        : lengths.filter(([, length]) => length).map(starter),
  };
}

/** @type {(context: Context) => Clock} */
function stopwatch(context) {
  const { table } = context;
  const longest = context.challenge.card.room.clock === "longest";
  /** @type {(team: number) => number} */
  const seatOf = (team) => facesOf(table.seats, context.challenge, team)[0];
  const seconds = (/** @type {number} */ time) => decimal(time / 1000, 1);

  /** @type {(time: number | null, team: number) => HTMLElement} */
  function stopper(time, team) {
    const label =
      time === null
        ? t("challenges.clock.stop")
        : t("challenges.clock.stopped", { seconds: seconds(time) });
    const element = button(null, label, () => send(context, { do: "stop_clock", team }), {
      disabled: time !== null,
      "data-key": `stop ${team}`,
    });
    element.prepend(portrait(table, seatOf(team)));
    return element;
  }

  return {
    title: longest ? t("challenges.clock.longest") : t("challenges.clock.fastest"),
    idle: seconds(0),
    lines: COUNT_IN,
    read({ stops: [first, second] }, elapsed) {
      if (first === null || second === null) return countIn(elapsed) ?? { text: seconds(elapsed) };
      const secondWins = longest ? second > first : second < first;
      const team = first === second ? context.challenge.race_winners : Number(secondWins);
      const name = table.seats[seatOf(team)];
      const line = phrase("challenges.spoken.takes_bout", { name });
      return { text: t("challenges.clock.winner", { name }), sound: "good", line };
    },
    buttons: (timer) => [
      h("div", { class: "dare-actions dare-stops" }, (timer?.stops ?? [0, 0]).map(stopper)),
      timer?.running ? putAway(context, t("challenges.clock.cancel")) : startBout(context),
    ],
  };
}

/** @type {(context: Context) => Clock} */
function caller(context) {
  return {
    title: t("challenges.clock.caller"),
    idle: t("challenges.clock.listen"),
    lines: CALLS.map(callLine),
    read({ calls, running }, elapsed) {
      const [, prop] = calls.filter(([at]) => at <= elapsed || !running).pop() ?? [];
      if (!prop) return { text: t("challenges.clock.ready"), sound: "tick" };
      const line = callLine(prop);
      return { text: render(line), art: PROPS[prop], sound: "tick", line };
    },
    buttons: (timer) => [
      timer?.running ? putAway(context, t("challenges.clock.stop")) : startBout(context),
    ],
  };
}
