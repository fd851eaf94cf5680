/** The buttons over a team's floor. */

import { whenChanged } from "../../../../web/toolkit/changes.js";
import { fill, h } from "../../../../web/toolkit/dom.js";
import { quickButton } from "../../../../web/toolkit/press.js";
import { buttonPicture } from "../art/buttons.js";
import { cardBack, framed } from "../art/cards.js";
import { t } from "../words.js";

/** @import { Side } from "./side.js" */

/**
 * @param {import("../art/buttons.js").PictureName} name
 * @param {string} word What is written under its picture.
 * @param {string} label The same at more length, for a screen reader or a resting mouse.
 * @param {() => void} act
 */
export function tool(name, word, label, act) {
  const looks = { class: `idol-action idol-tool-${name}`, "aria-label": label, title: label };
  return quickButton(looks, act, buttonPicture(name), h("span", {}, word));
}

/** @param {Side} side */
export function tools(side) {
  const { held } = side;
  const back = tool("back", t("race.words.take_back"), t("race.tools.take_back"), () =>
    side.play("take_back"),
  );
  const map = tool("map", t("race.words.map"), t("race.tools.map"), () => side.toggleSurvey());
  const hint = tool("hint", t("race.words.coach"), t("race.tools.coach"), () => side.askCoach());
  const turn = tool("turn", t("race.words.turn"), t("race.tools.turn"), () => held.turn());
  const lay = tool("lay", t("race.words.lay"), t("race.tools.lay"), () => held.release(held.spot));
  const restart = quickButton(
    { class: "idol-button idol-restart" },
    () => side.play("restart"),
    buttonPicture("restart"),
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
    /** @param {HTMLElement[]} buttons */
    add: (buttons) => deck.before(...buttons),
    /** @param {number} cardsLeft */
    draw(cardsLeft) {
      const { layout, isExplorer, isOpen, seat } = side;
      const loose = held.finger ? null : held.spot;
      back.hidden = !isExplorer;
      back.disabled = !isOpen || !side.may("take_back");
      restart.hidden = !side.may("restart");
      hint.hidden = seat === undefined || !side.table.seats[seat].helps.coach;
      turn.hidden = held.card === null;
      lay.hidden = !(loose && layout.isBeside(loose));
      map.setAttribute("aria-pressed", `${side.surveying}`);
      deckChanged(cardsLeft, () => {
        deck.setAttribute("aria-label", t("race.deck", { count: cardsLeft }));
        fill(deck, framed(cardBack(side.team)), h("b", {}, cardsLeft));
      });
    },
  };
}
