/** The race by keyboard, and the picture of its keys. */

import { h } from "../../../../web/toolkit/dom.js";
import { isForGame, shortcutOf } from "../../../../web/toolkit/keys.js";
import { icon } from "../art/things.js";
import { t } from "../words.js";

/** @import { Side } from "./side.js" */

/** @type {Record<string, [number, number]>} */
const ARROWS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, 1], arrowdown: [0, -1] };

/** @param {Side} side @param {KeyboardEvent} event From anywhere on the page. */
export function pressKey(side, event) {
  const key = shortcutOf(event);
  const action = side.isOpen && isForGame(event) && actionFor(side, key);
  if (!action) return;
  event.preventDefault();
  if (!event.repeat || key in ARROWS) action();
}

/** @param {Side} side @param {string} key */
function actionFor(side, key) {
  const { held } = side;
  if (/^[1-9]$/.test(key)) return () => pickFrom(side, Number(key) - 1);
  if (key === "backspace") return () => side.play("take_back");
  if (held.card === null) return undefined;
  if (key === "r" || key === " ") return () => held.turn();
  if (key === "escape") return () => held.putBack();
  if (!held.spot || held.finger) return undefined;
  if (key in ARROWS) return () => held.shift(...ARROWS[key]);
  return key === "enter" ? () => held.release(held.spot) : undefined;
}

/** An empty place in the row does what a tap on it would. @param {Side} side @param {number} place */
function pickFrom(side, place) {
  const card = side.tray.order[place];
  if (card === null) side.play(side.may("recycle") ? "recycle" : "draw");
  else if (card !== undefined) side.held.carryIn(card);
}

export function keyLegend() {
  /** @param {string} does @param {(string | number | Element)[]} keys */
  const entry = (does, ...keys) => h("li", {}, ...keys.map((key) => h("kbd", {}, key)), does);
  const arrows = [0, 90, 180, 270].map((angle) => {
    const arrow = icon("arrow");
    arrow.style.transform = `rotate(${angle}deg)`;
    return arrow;
  });
  return h(
    "ul",
    { class: "idol-keys" },
    entry(t("race.keys.pick"), 1, 2, 3),
    entry(t("race.keys.move"), ...arrows),
    entry(t("race.keys.turn"), t("race.keys.space")),
    entry(t("race.keys.lay"), t("race.keys.enter")),
  );
}
