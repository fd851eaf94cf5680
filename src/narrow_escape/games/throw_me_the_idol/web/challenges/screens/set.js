/** The wait for go, before each step. */

import { hush } from "../../../../../web/toolkit/audio.js";
import { h } from "../../../../../web/toolkit/dom.js";
import { redraw } from "../../../../../web/toolkit/redraw.js";
import { button, icon } from "../../../../../web/toolkit/ui.js";
import { render } from "../../../../../web/toolkit/words.js";
import { phrase, t } from "../../words.js";
import { taskLine } from "../lines.js";
import { keysLabel } from "../play/keyboards.js";
import { portrait, seatsThatMay, TRIES, waitingFor } from "../seats.js";
import { backdrop } from "./backdrop.js";

/** @typedef {import("../types.js").Context} Context */
/** @typedef {import("../types.js").Screen} Screen */

/**
 * @param {Context} context
 * @returns {Screen}
 */
export function setScreen(context) {
  const { table } = context;
  const { card, lanes, practice, tries, keeper } = context.challenge;
  const actors = lanes.map((lane) => lane.actor);
  const { role } = lanes[0].step;
  const count = { number: tries[lanes[0].team].length + 1, total: TRIES };
  const counted = t(card.shape === "duel" ? "challenges.set.bout" : "challenges.set.try", count);
  const heading = practice ? t("challenges.practice") : counted;
  const order = taskLine(table, lanes);
  const walker = lanes[0].cast.player ?? 0;
  const actions = h("div", { class: "dare-actions" });
  const warning = h("p", { class: "dare-warning" });
  const keys = h("div", { class: "dare-keyboard" });
  const faces = actors.map((seat) => portrait(table, seat));
  const panel = h(
    "div",
    { class: "dare-panel dare-call" },
    h("h3", {}, heading),
    h(
      "div",
      { class: "dare-faces" },
      faces[0],
      faces[1] && [h("b", {}, t("challenges.set.versus")), faces[1]],
    ),
    warning,
    keys,
    actions,
  );
  let isListening = false;
  /** A first try waits until its task has been heard. After that, the players know it. */
  async function sayGo() {
    if (isListening) return;
    const { key, keeps_progress } = context.challenge;
    if (count.number > 1) hush();
    isListening = true;
    actions.classList.add("dare-listening");
    await table.quiet();
    actions.classList.remove("dare-listening");
    isListening = false;
    if (!actions.isConnected || document.hidden) return;
    const seats = seatsThatMay(context, "go");
    const earlier = context.went?.key === key ? context.went.seats : [];
    context.went = { key, seats: [...earlier, ...seats] };
    const move = { do: "go", ...(keeps_progress && { own_clock: true }) };
    return Promise.all(seats.map((seat) => table.move(seat, move)));
  }
  /** @type {(seat: number, half: number) => HTMLElement} */
  const keysOf = (seat, half) => h("p", {}, portrait(table, seat), keysLabel(half));
  return {
    element: h("div", { class: "dare-middle" }, backdrop(), panel),
    draw() {
      const going = seatsThatMay(context, "go");
      const mine = going.length > 0;
      redraw(keys, going.length > 1 && actors.map(keysOf));
      const shared = mine && role === keeper && table.seats[walker].mine && walker !== actors[0];
      const lookAway = shared
        ? [phrase("challenges.spoken.look_away", { name: table.seats[walker] })]
        : [];
      if (shared && !warning.textContent) table.say(lookAway, { written: true });
      warning.textContent = render(lookAway);
      const go = button("play", t("challenges.set.go"), sayGo, {
        class: "primary glow dare-go",
      });
      go.append(h("span", { class: "dare-voice" }, icon("speaker")));
      redraw(actions, mine ? go : waitingFor(context));
      table.prompt(order, context.challenge.waiting);
    },
  };
}
