/** The living room's timer, stopwatch and caller. Whoever starts one starts it on every device. */

import { fill, h, picture } from "../../../../../web/toolkit/dom.js";
import { button } from "../../../../../web/toolkit/ui.js";
import { render } from "../../../../../web/toolkit/words.js";
import { phrase, t } from "../../words.js";
import { Stopwatch } from "../play/stopwatch.js";
import { PROPS } from "../scenery/props.js";
import { portrait, teamOf } from "../seats.js";

/** @typedef {import("../types.js").Context} Context */
/** @typedef {{ act: string, value: number }} Signal */

/**
 * @typedef {object} Clock
 * @property {string} title
 * @property {Element[]} parts
 * @property {(signal: Signal) => void} hear
 * @property {(now: number) => boolean} tick Whether it is still running.
 */

/** @typedef {(context: Context, signal: (act: string, value?: number) => void, watch: Stopwatch) => Clock} MakeClock */

const TICK_MS = 50;
const LEAD_MS = 2400;
const LONGEST_SECONDS = 600;
const CALL_MS = 1900;
const DECOYS = ["whip", "arrow", "tarantula", "sandbag", "blindfold"];

/** @type {import("./screen.js").MakeTool} */
export function clockTool(context, show) {
  const { table } = context;
  const { card, key } = context.challenge;
  const watch = new Stopwatch();
  const make = { countdown, caller }[String(card.room.clock)] ?? stopwatch;
  let timer = 0;

  const clock = make(
    context,
    (act, value = 0) => {
      table.live({ kind: "challenge_clock", key, act, value });
      hear({ act, value });
    },
    watch,
  );

  /** @param {Signal} signal */
  function hear(signal) {
    if (signal.act === "start") {
      watch.set(-LEAD_MS);
      clearInterval(timer);
      timer = setInterval(() => {
        watch.hold(context.state.status === "paused");
        if (!clock.tick(watch.now())) clearInterval(timer);
      }, TICK_MS);
      show(true);
    }
    clock.hear(signal);
  }

  return {
    element: h("div", { class: "dare-tool" }, h("h3", {}, clock.title), clock.parts),
    draw() {},
    live({ kind, act, value }) {
      if (kind === "challenge_clock" && Number.isFinite(value)) hear({ act, value });
    },
    close: () => clearInterval(timer),
  };
}

/**
 * Large figures, which count a start in and can sound each change.
 * @param {Context} context
 */
function dial({ table }) {
  const element = h("div", { class: "dare-dial", role: "timer" });
  let showing = "";
  /** @type {(text: string, sound?: "tick" | "good" | "bad", art?: string) => boolean} */
  const show = (text, sound, art) => {
    if (text === showing) return false;
    showing = text;
    element.classList.toggle("dare-figures", /^[\d.]+$/.test(text));
    fill(element, art && picture("-52 -52 104 104", art), h("span", {}, text));
    if (sound) table.sound.play(sound);
    return true;
  };
  /** Whether the start is still being called. */
  const countIn = (/** @type {number} */ now) => {
    const beat = now >= 0 ? "go" : now >= -LEAD_MS / 2 ? "steady" : "ready";
    const word = phrase(`challenges.spoken.count_in.${beat}`);
    const calling = now < 500;
    if (calling && show(render(word), now >= 0 ? "good" : "tick")) table.say(word);
    return calling;
  };
  return { element, show, countIn };
}

/** @type {MakeClock} */
function countdown(context, signal) {
  const { seconds, edge_seconds, little_seconds } = context.challenge.card.room;
  const face = dial(context);
  /** @type {[string, number][]} */
  const lengths = seconds
    ? [
        ["usual", seconds],
        ["edge", edge_seconds],
        ["little", little_seconds],
      ]
    : [10, 15, 20, 30, 45, 60].map((length) => ["usual", length]);
  const starts = lengths
    .filter(([, length]) => length)
    .map(([whose, length]) =>
      button(null, t(`challenges.clock.start.${whose}`, { seconds: length }), () =>
        signal("start", length),
      ),
    );
  let length = 0;
  face.show(String(seconds));
  return {
    title: t("challenges.clock.timer"),
    parts: [face.element, h("div", { class: "dare-actions" }, starts)],
    hear({ value }) {
      length = Math.min(value, LONGEST_SECONDS);
    },
    tick(now) {
      const left = Math.ceil(length - now / 1000);
      if (face.countIn(now)) return true;
      if (left > 0) face.show(String(left), left <= 5 ? "tick" : undefined);
      else if (face.show(t("challenges.clock.time"), "bad"))
        context.table.say(phrase("challenges.spoken.time_up"));
      return left > 0;
    },
  };
}

/** @type {MakeClock} */
function stopwatch(context, signal, watch) {
  const { table } = context;
  const longest = context.challenge.card.room.clock === "longest";
  const face = dial(context);
  const seatOf = (/** @type {number} */ team) =>
    context.challenge.players.find((seat) => teamOf(seat) === team) ?? team;
  const seconds = (/** @type {number} */ time) => (time / 1000).toFixed(1);
  /** @type {(number | null)[]} */
  let times = [0, 0];
  const stops = h("div", { class: "dare-actions" });

  function drawStops() {
    const buttons = times.map((time, team) => {
      const stop = () => watch.now() > 0 && signal(`stop ${team}`, watch.now());
      const label =
        time === null
          ? t("challenges.clock.stop")
          : t("challenges.clock.stopped", { seconds: seconds(time) });
      const element = button(null, label, stop, { disabled: time !== null });
      element.prepend(portrait(table, seatOf(team)));
      return element;
    });
    fill(stops, buttons);
  }

  drawStops();
  face.show("0.0");
  const start = button("play", t("challenges.clock.start_bout"), () => signal("start"), {
    class: "primary",
  });
  return {
    title: longest ? t("challenges.clock.longest") : t("challenges.clock.fastest"),
    parts: [face.element, stops, start],
    hear({ act, value }) {
      if (act === "start") times = [null, null];
      for (const team of [0, 1]) if (act === `stop ${team}`) times[team] ??= value;
      drawStops();
    },
    tick(now) {
      const [first, second] = times;
      if (first === null || second === null) {
        if (!face.countIn(now)) face.show(seconds(now));
        return true;
      }
      const secondWins = longest ? second > first : second < first;
      const team = first === second ? context.challenge.race_winners : Number(secondWins);
      const { name } = table.seats[seatOf(team)];
      face.show(t("challenges.clock.winner", { name }), "good");
      table.say(phrase("challenges.spoken.takes_bout", { name }));
      return false;
    },
  };
}

/** @type {MakeClock} */
function caller(context, signal) {
  const face = dial(context);
  /** @type {string[]} */
  let calls = [];
  face.show(t("challenges.clock.listen"));
  const start = () => signal("start", Math.floor(Math.random() * 1e6));
  return {
    title: t("challenges.clock.caller"),
    parts: [
      face.element,
      button("play", t("challenges.clock.start_bout"), start, { class: "primary" }),
    ],
    hear({ value }) {
      const number = Math.abs(Math.trunc(value));
      const first = Math.floor(number / 5);
      const decoys = Array.from({ length: number % 5 }, (_, n) => DECOYS[(first + 2 * n) % 5]);
      calls = [...decoys, "idol"];
    },
    tick(now) {
      if (now < 0) {
        face.show(t("challenges.clock.ready"), "tick");
        return true;
      }
      const call = calls[Math.min(Math.floor(now / CALL_MS), calls.length - 1)];
      const line = phrase(`challenges.spoken.calls.${call}`);
      if (face.show(render(line), "tick", PROPS[call])) context.table.say(line);
      return call !== "idol";
    },
  };
}
