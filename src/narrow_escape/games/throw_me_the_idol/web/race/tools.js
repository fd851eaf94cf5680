/** The buttons over a team's floor. */

import { fill, h } from "../../../../web/toolkit/dom.js";
import { cardBack, framed } from "../art/cards.js";
import { icon } from "../art/things.js";
import { whenChanged } from "../teams.js";
import { t } from "../words.js";
import { pressed } from "./gestures.js";

/** @import { Side } from "./side.js" */

/** @param {Parameters<typeof icon>[0]} name @param {string} label @param {() => void} act */
export function tool(name, label, act) {
  const looks = { class: `idol-tool idol-tool-${name}`, "aria-label": label, title: label };
  return h("button", { ...looks, ...pressed(act) }, icon(name));
}

/** @param {Side} side */
export function tools(side) {
  const { hand } = side;
  const back = tool("back", t("race.tools.take_back"), () => side.play("take_back"));
  const map = tool("map", t("race.tools.map"), () => side.toggleSurvey());
  const hint = tool("hint", t("race.tools.coach"), () => side.askCoach());
  const turn = tool("turn", t("race.tools.turn"), () => hand.turn());
  const lay = tool("lay", t("race.tools.lay"), () => hand.release(hand.spot));
  const restart = h(
    "button",
    { class: "idol-button idol-restart", ...pressed(() => side.play("restart")) },
    icon("restart"),
    t("race.tools.restart"),
  );
  const deck = h("span", { class: "idol-deck", role: "img" });
  const deckChanged = whenChanged();
  return {
    element: h(
      "div",
      { class: "idol-tools" },
      h("div", { class: "idol-tools-left" }, hint, map, back),
      restart,
      h("div", { class: "idol-tools-right" }, lay, turn, deck),
    ),
    /** @param {HTMLElement} button */
    add: (button) => deck.before(button),
    /** @param {number} cardsLeft */
    draw(cardsLeft) {
      const { layout, isExplorer, isOpen, seat } = side;
      const loose = hand.finger ? null : hand.spot;
      back.hidden = !isExplorer;
      back.disabled = !isOpen || !side.may("take_back");
      restart.hidden = !side.may("restart");
      hint.hidden = seat === undefined || !side.table.seats[seat].helps.coach;
      turn.hidden = hand.card === null;
      lay.hidden = !(loose && layout.isBeside(loose));
      map.setAttribute("aria-pressed", `${side.surveying}`);
      deckChanged(cardsLeft, () => {
        deck.setAttribute("aria-label", t("race.deck", { count: cardsLeft }));
        fill(deck, framed(cardBack(side.team)), h("b", {}, cardsLeft));
      });
    },
  };
}
