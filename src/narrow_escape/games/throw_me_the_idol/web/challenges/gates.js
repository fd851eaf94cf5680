/** The screens where no clock runs: the brief with its demonstration, and the wait for go. */

import { fill, h, s } from "../../../../web/toolkit/dom.js";
import { redraw } from "../../../../web/toolkit/redraw.js";
import { button } from "../../../../web/toolkit/ui.js";
import { tomb } from "./art.js";
import { Field } from "./field.js";
import { pickButton } from "./menus.js";
import { rewardRow } from "./rewards.js";
import { moveAll, names, portrait, SHAPES, seatsThatMay, TEAMS, TRIES, teamOf } from "./words.js";

/** @typedef {import("./types.js").Context} Context */
/** @typedef {import("./types.js").Screen} Screen */

const REST_MS = 900;

/**
 * @param {Context} context
 * @param {import("./types.js").MountCard} mount
 * @returns {Screen}
 */
export function briefScreen(context, mount) {
  const { table } = context;
  const { card, lanes, race_winners } = context.challenge;
  const seats = lanes.flatMap((lane) => Object.values(lane.cast));
  const show = h("div", { class: "dare-side" });
  const actions = h("div", { class: "dare-actions" });
  const edge =
    card.shape !== "block" &&
    lanes.some((lane) => lane.team === race_winners) &&
    h("p", { class: "dare-note" }, h("b", {}, "Race Winners' edge: "), card.edge);
  const panel = h(
    "div",
    { class: "dare-panel" },
    h(
      "div",
      { class: "dare-roomy" },
      h(
        "div",
        { class: "dare-faces" },
        [...new Set(seats)].map((seat) => portrait(table, seat)),
      ),
      h("h3", {}, card.title),
      h("p", {}, SHAPES[card.shape]),
    ),
    h("p", { class: "dare-lead" }, card.blurb),
    !table.setup.options.arcade && rewardRow(context),
    edge,
    actions,
  );
  return {
    element: h("div", { class: "dare-split" }, show, panel),
    close: demonstrate(context, mount, show),
    draw() {
      const mine = seatsThatMay(context, "compete").length > 0;
      redraw(
        actions,
        mine
          ? [
              button("again", "Practise", () => moveAll(context, "practise")),
              button("play", "Play", () => moveAll(context, "compete"), { class: "primary glow" }),
            ]
          : waitingFor(context),
        pickButton(context),
      );
      table.prompt(`${names(table, seats)}: ${card.blurb}`, seats);
    },
  };
}

/**
 * Loops a bot's good try until the function that it returns is called.
 * @param {Context} context
 * @param {import("./types.js").MountCard} mount
 * @param {HTMLElement} element
 */
function demonstrate({ table, challenge }, mount, element) {
  const { demonstration, lanes } = challenge;
  const badge = h("p", { class: "dare-tag dare-badge" }, "Watch how");
  /** @type {Field | undefined} */
  let field;
  let stopped = false;

  async function loop() {
    for (let step = 0; demonstration && !stopped; step++) {
      const { trial, verdict } = demonstration;
      const number = step % trial.inputs.length;
      const upTo = (/** @type {number} */ count) => ({
        ...trial,
        inputs: trial.inputs.slice(0, count),
        handed: count ? trial.handed : {},
      });
      const hidden = challenge.keeper && number > 0;
      const seen = { ...upTo(number), secret: hidden ? null : trial.secret };
      field = new Field(table, mount, {
        trial: seen,
        cast: lanes[0].cast,
        mode: "demo",
        silent: true,
      });
      fill(element, field.element, badge);
      field.draw(0);
      await field.tween(REST_MS / 2, () => {});
      await field.reenact(trial.inputs[number]);
      if (number === trial.inputs.length - 1) await field.scene.show(verdict, trial);
      else await field.scene.handOver?.(upTo(number + 1));
      await field.tween(REST_MS, () => {});
    }
  }

  loop();
  return () => {
    stopped = true;
    field?.close();
  };
}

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

/**
 * The two scores, for a moment, before the tokens are paid.
 * @param {Context} context
 * @param {number[]} scores
 * @returns {Screen}
 */
export function scoreScreen({ table, challenge }, scores) {
  const sides = scores.map((score, team) => {
    const mood = score >= scores[1 - team] && score > 0 ? "cheer" : "happy";
    const seats = challenge.players.filter((seat) => teamOf(seat) === team);
    return h(
      "div",
      {},
      h(
        "div",
        { class: "dare-faces" },
        seats.map((seat) => portrait(table, seat, mood)),
      ),
      h("p", {}, TEAMS[team]),
      h("b", { class: "dare-score" }, score),
    );
  });
  const panel = h(
    "div",
    { class: "dare-panel dare-call" },
    h("h3", {}, challenge.card.title),
    h("div", { class: "dare-claim" }, sides),
  );
  return { element: h("div", { class: "dare-middle" }, backdrop(), panel), draw() {} };
}

export function backdrop() {
  const attributes = { viewBox: "0 0 1000 1000", "aria-hidden": "true" };
  return h("div", { class: "dare-field dare-backdrop" }, s("svg", attributes, tomb(820)));
}

/** @param {Context} context */
function waitingFor({ table, challenge }) {
  return h("p", { class: "dare-note" }, `Waiting for ${names(table, challenge.waiting)}…`);
}
