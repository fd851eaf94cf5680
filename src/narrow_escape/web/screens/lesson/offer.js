/** The way into a game's lesson, and whom it is offered to. */

import { picture } from "../../toolkit/dom.js";
import { HAND } from "../../toolkit/hand.js";
import { at } from "../../toolkit/svg.js";
import { t } from "../../toolkit/words.js";
import { button } from "../../ui/controls.js";
import { inCare, isNewTo } from "./record.js";

/** @typedef {import("../room/room.js").Room} Room */

const TAPPING = `<circle cx="38" cy="30" r="24" fill="#ffc93c" stroke="#fff" stroke-width="7"/>
  ${at(38, 26, 0.7, HAND, -18)}`;

/** @param {() => unknown} learn */
export function lessonButton(learn) {
  const element = button(null, t("lesson.offer"), learn, { class: "lesson-offer" });
  element.prepend(picture("0 0 100 100", TAPPING));
  return element;
}

/**
 * What begins the lesson, if the game has one and this device has someone to learn it.
 * @param {Room} room
 */
export function lessonStarter(room) {
  return room.game.lesson && inCare(room).length ? () => room.ask("learn") : undefined;
}

/** The button, for as long as someone here is new to the game. @param {Room} room */
export function lessonOffer(room) {
  const learn = lessonStarter(room);
  const isNew = inCare(room).some((player) => isNewTo(room, player, "lesson"));
  return learn && isNew ? lessonButton(learn) : null;
}
