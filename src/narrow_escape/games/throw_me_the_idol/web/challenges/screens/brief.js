/** The brief: what the card asks, with a demonstration. */

import { fill, h } from "../../../../../web/toolkit/dom.js";
import { redraw } from "../../../../../web/toolkit/redraw.js";
import { button } from "../../../../../web/toolkit/ui.js";
import { textIn } from "../../../../../web/toolkit/words.js";
import { phrase, t } from "../../words.js";
import { argumentIn, raceOrArcade } from "../lines.js";
import { Field } from "../play/field.js";
import { moveAll, portrait, seatsThatMay, waitingFor, who } from "../seats.js";
import { pickButton } from "./menus.js";
import { rewardRow } from "./rewards.js";

/** @typedef {import("../types.js").Context} Context */
/** @typedef {import("../types.js").Screen} Screen */

const REST_MS = 900;

/**
 * @param {Context} context
 * @param {import("../types.js").MountCard} mount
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
    h(
      "p",
      { class: "dare-note" },
      h("b", {}, t("challenges.brief.edge", raceOrArcade(table)), " "),
      textIn(card, "edge"),
    );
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
      h("h3", {}, textIn(card, "title")),
      h("p", {}, t(`challenges.shapes.${card.shape}`, raceOrArcade(table))),
    ),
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
              button("again", t("challenges.brief.practise"), () => moveAll(context, "practise")),
              button("play", t("challenges.brief.play"), () => moveAll(context, "compete"), {
                class: "primary glow",
              }),
            ]
          : waitingFor(context),
        pickButton(context),
      );
      table.prompt(
        phrase("challenges.spoken.brief", {
          ...who(table, seats),
          blurb: argumentIn(card, "blurb"),
        }),
        seats,
      );
    },
  };
}

/**
 * Loops a bot's good try until the function that it returns is called.
 * @param {Context} context
 * @param {import("../types.js").MountCard} mount
 * @param {HTMLElement} element
 */
function demonstrate({ table, challenge }, mount, element) {
  const { demonstration, lanes } = challenge;
  const badge = h("p", { class: "dare-tag dare-badge" }, t("challenges.brief.watch"));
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
