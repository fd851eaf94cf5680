/** The wait for go, before each step. */

import { h } from "../../../../../web/toolkit/dom.js";
import { redraw } from "../../../../../web/toolkit/redraw.js";
import { button } from "../../../../../web/toolkit/ui.js";
import { moveAll, names, portrait, seatsThatMay, TRIES, waitingFor } from "../seats.js";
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
  const { role, task } = lanes[0].step;
  const count = `${card.shape === "duel" ? "Bout" : "Try"} ${tries[lanes[0].team].length + 1}`;
  const heading = practice ? "Practice" : `${count} of ${TRIES}`;
  const order = `${names(table, actors)}, ${task}.`;
  const walker = lanes[0].cast.player ?? 0;
  const actions = h("div", { class: "dare-actions" });
  const warning = h("p", { class: "dare-warning" });
  const faces = actors.map((seat) => portrait(table, seat));
  const panel = h(
    "div",
    { class: "dare-panel dare-call" },
    h("h3", {}, heading),
    h("div", { class: "dare-faces" }, faces[0], faces[1] && [h("b", {}, "vs"), faces[1]]),
    h("p", { class: "dare-lead" }, order),
    warning,
    actions,
  );
  return {
    element: h("div", { class: "dare-middle" }, backdrop(), panel),
    draw() {
      const mine = seatsThatMay(context, "go").length > 0;
      const shared = mine && role === keeper && table.seats[walker].mine && walker !== actors[0];
      const lookAway = shared ? `${names(table, [walker])}, look away!` : "";
      warning.textContent = lookAway;
      const go = button("play", "Go!", () => moveAll(context, "go"), {
        class: "primary glow dare-go",
      });
      redraw(actions, mine ? go : waitingFor(context));
      table.prompt(`${lookAway} ${order}`.trim(), context.challenge.waiting);
    },
  };
}
