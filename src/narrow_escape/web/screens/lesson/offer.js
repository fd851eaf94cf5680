/** The way into a game's lesson, and whom it is offered to. */

import { picture } from "../../toolkit/dom.js";
import { HAND } from "../../toolkit/hand.js";
import { noteShown, wasShown } from "../../toolkit/shown.js";
import { at } from "../../toolkit/svg.js";
import { t } from "../../toolkit/words.js";
import { button } from "../../ui/controls.js";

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
  const isNew = peopleOf(inCare(room)).some((person) => !wasShown(person, lessonName(room)));
  return learn && isNew ? lessonButton(learn) : null;
}

/**
 * Whoever has begun the lesson, or a game without it, is not offered it again.
 * @param {Room} room
 */
export function followOffers(room) {
  room.on("state", ({ status, room: changed }) => {
    if (!changed || !room.game.lesson) return;
    const learners = room.info.lessons.flatMap((course) => course.learners);
    const playing = status === "lobby" ? [] : room.players;
    const done = inCare(room).filter((one) => playing.includes(one) || learners.includes(one.id));
    noteShown(peopleOf(done), lessonName(room));
  });
}

/** @param {Room} room A host's device speaks for everyone, and any other for its own players. */
function inCare(room) {
  const players = room.you.host ? room.everyone : room.own;
  return players.filter((player) => (!player.bot || player.stand_in) && !player.left);
}

/** @param {import("../../net/protocol.js").Player[]} players */
const peopleOf = (players) => players.flatMap(({ person }) => person ?? []);

/** @param {Room} room */
const lessonName = (room) => `${room.state.game}:lesson`;
