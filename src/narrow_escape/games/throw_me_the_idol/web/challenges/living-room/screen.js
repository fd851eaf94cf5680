/** A card in the living room: its rules, then its clock, then its result. */

import { hush, speak } from "../../../../../web/toolkit/audio.js";
import { fill, h, picture } from "../../../../../web/toolkit/dom.js";
import { redraw } from "../../../../../web/toolkit/redraw.js";
import { button, roundButton } from "../../../../../web/toolkit/ui.js";
import { lineIn, render, textIn } from "../../../../../web/toolkit/words.js";
import { phrase, t } from "../../words.js";
import { argumentIn } from "../lines.js";
import { PROPS } from "../scenery/props.js";
import { backdrop } from "../screens/backdrop.js";
import { pickButton } from "../screens/menus.js";
import { rewardRow } from "../screens/rewards.js";
import { seatsThatMay, teamOf, who } from "../seats.js";
import { clockTool } from "./clocks.js";
import { roomPicture } from "./pictures.js";
import { resultTool } from "./result.js";

/** @typedef {import("../types.js").Context} Context */
/** @typedef {import("../types.js").Screen} Screen */

/**
 * Makes something that is laid over the card, and which calls `show` when it wants to be seen.
 * @typedef {(context: Context, show: (shown: boolean) => void) => Screen} MakeTool
 */

/**
 * @param {Context} context
 * @returns {Screen}
 */
export function roomScreen(context) {
  const { table } = context;
  const { card } = context.challenge;
  const scene = h("div", { class: "dare-side dare-picture" });
  const actions = h("div", { class: "dare-actions" });
  const words = h(
    "div",
    {
      class: "dare-rules",
      tabindex: 0,
      role: "group",
      "aria-label": t("challenges.living_room.rules"),
    },
    rules(context),
  );
  const face = h(
    "div",
    { class: "dare-split dare-room" },
    scene,
    h("div", { class: "dare-panel" }, words, actions),
  );
  const slot = h("div", { class: "dare-panel dare-call" });
  const over = h("div", { class: "dare-middle", hidden: true }, backdrop(), slot);
  /** @type {Screen | null} */
  let shown = null;
  let pictured = "";
  let unread = true;
  // The rules are too long for the bar, and are on the page already.
  const readAloud = () => {
    hush();
    speak(lineIn(card.room, "rules"));
  };
  const read = roundButton("speaker", t("challenges.living_room.read"), readAloud, {
    class: "dare-read",
  });

  /** @type {(make: MakeTool) => Screen} */
  function add(make) {
    const tool = make(context, (on) => {
      if (on ? shown !== tool : shown === tool) lay(on ? tool : null);
    });
    return tool;
  }
  const clock = card.room.clock ? add(clockTool) : null;
  const result = add(resultTool);

  /** @param {Screen | null} tool */
  function lay(tool) {
    shown = tool;
    unread = false;
    hush();
    over.hidden = !tool;
    face.hidden = Boolean(tool);
    const back = roundButton("left", t("challenges.living_room.back"), () => lay(null), {
      class: "dare-back",
    });
    fill(slot, tool && [back, tool.element]);
    draw();
    (tool ? back : words).focus({ preventScroll: true });
  }

  function draw() {
    const { challenge } = context;
    if (pictured !== String(challenge.players)) fill(scene, roomPicture(table, challenge), read);
    pictured = String(challenge.players);
    const playing = seatsThatMay(context, card.shape === "real" ? "award" : "report").length > 0;
    const swap = () => table.move(seatsThatMay(context, "swap")[0], { do: "swap" });
    redraw(
      actions,
      clock &&
        playing &&
        button(
          null,
          card.room.clock === "caller"
            ? t("challenges.living_room.caller")
            : t("challenges.living_room.timer"),
          () => lay(clock),
        ),
      playing &&
        button(null, t("challenges.living_room.result"), () => lay(result), {
          class: "primary glow",
        }),
      seatsThatMay(context, "swap").length > 0 &&
        button(null, t("challenges.living_room.swap"), swap, {
          "aria-label": t("challenges.living_room.swap_label"),
        }),
      pickButton(context),
    );
    shown?.draw();
    const here = challenge.players.filter((seat) => challenge.forms[teamOf(seat)] !== "screen");
    if (shown) return;
    const title = argumentIn(card, "title");
    table
      .prompt(phrase("challenges.spoken.living_room", { ...who(table, here), title }), here)
      .then(() => {
        if (unread) speak(lineIn(card.room, "rules"));
        unread = false;
      });
  }

  return {
    element: h("div", {}, face, over),
    draw,
    live(message) {
      if (message.key !== context.challenge.key) return;
      clock?.live?.(message);
      result.live?.(message);
    },
    close() {
      unread = false;
      clock?.close?.();
      result.close?.();
    },
  };
}

/** @param {Context} context */
function rules(context) {
  const { shape, room } = context.challenge.card;
  const props = room.props.map((name) =>
    h(
      "li",
      {},
      picture("-52 -52 104 104", PROPS[name]),
      h(
        "span",
        {},
        h("b", {}, t(`challenges.props.${name}.name`)),
        " ",
        t(`challenges.props.${name}.stand_in`),
      ),
    ),
  );
  /** @type {(label: string, text: string) => HTMLElement} */
  const note = (label, text) => h("p", { class: "dare-note" }, h("b", {}, label, " "), text);
  return [
    h("p", { class: "dare-lead" }, textIn(room, "rules")),
    props.length > 0 && h("ul", { class: "dare-props" }, props),
    room.edge &&
      shape !== "block" &&
      note(
        t("challenges.living_room.race_winners"),
        t("challenges.living_room.edge", { edge: argumentIn(room, "edge") }),
      ),
    note(
      room.little ? t("challenges.living_room.little_ones") : t("challenges.living_room.take_care"),
      render([lineIn(room, "little"), phrase("challenges.living_room.safety")]),
    ),
    rewardRow(context),
  ];
}
