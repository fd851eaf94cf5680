/** What needs an answer from this device: someone at the door, or a seat that changes devices. */

import { h } from "../../toolkit/dom.js";
import { phrase, t } from "../../toolkit/words.js";
import { button } from "../../ui/controls.js";
import { avatar, nameOf } from "../../ui/players.js";
import { richText } from "../../ui/rich-text.js";
import { openSitDown } from "./ask-for-seat.js";

/** @typedef {import("./room.js").Room} Room */

/** More of one kind would fill a phone's screen. The rest follow as these are answered. */
const SHOWN = 2;

/** @param {Room} room */
export function callers(room) {
  return [knocks(room), reclaims(room), offers(room)].flatMap((kind) => kind.slice(0, SHOWN));
}

/** @type {(key: string, ...children: import("../../toolkit/dom.js").Child[]) => HTMLElement} */
function caller(key, ...children) {
  return h("div", { class: "panel caller", "data-key": key }, children);
}

/** @type {(line: import("../../toolkit/words.js").Phrase, name: string) => HTMLElement} */
function about(line, name) {
  return h("p", {}, richText(line, { name: h("bdi", {}, name) }));
}

/** @type {(room: Room, guest: string | number, yes: string) => HTMLElement} */
function answers(room, guest, yes) {
  /** @param {boolean} allow */
  const answer = (allow) => () => room.ask("admit", { guest, allow });
  return h(
    "div",
    { class: "row" },
    button("check", yes, answer(true), { class: "primary" }),
    button(null, t("callers.turn_away"), answer(false)),
  );
}

/** @param {Room} room */
function knocks(room) {
  return (room.presence?.knocking ?? []).map(({ guest, name }) =>
    caller(
      `guest/${guest}`,
      name ? about(phrase("callers.knocking"), name) : h("p", {}, t("callers.someone_knocking")),
      answers(room, guest, t("callers.let_in")),
    ),
  );
}

/** @param {Room} room */
function reclaims(room) {
  return (room.presence?.asking ?? []).flatMap(({ guest, player: id }) => {
    const player = room.everyone.find((one) => one.id === id);
    if (!player) return [];
    const withdraw = () => room.ask("reclaim", { player: null });
    const [line, buttons] =
      room.you.host || room.holds(player)
        ? [phrase("callers.reclaiming"), answers(room, guest, t("callers.move_seat"))]
        : [phrase("callers.reclaim_sent"), button(null, t("buttons.cancel"), withdraw)];
    return caller(`${guest}/${id}`, avatar(player.character), about(line, nameOf(player)), buttons);
  });
}

/** @param {Room} room */
function offers(room) {
  if (room.you.host || room.pass.tv) return [];
  return room.players
    .filter((player) => player.open && !room.holds(player))
    .map((player) => {
      const nobodys = player.left || (player.bot && !player.stand_in);
      const sitDown = () => openSitDown(room, player);
      const take = nobodys ? sitDown : () => room.ask("claim", { player: player.id });
      return caller(
        `seat/${player.id}`,
        avatar(player.character),
        about(phrase("callers.needs_device"), nameOf(player)),
        h(
          "div",
          { class: "row" },
          button("check", t("callers.take_seat"), take, { class: "primary" }),
          !nobodys && button(null, t("callers.someone_else"), sitDown),
        ),
      );
    });
}
