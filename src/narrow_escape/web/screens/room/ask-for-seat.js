/** How someone who is only watching gets a seat: in the next game, their own again, or an offered one. */

import { h } from "../../toolkit/dom.js";
import { t } from "../../toolkit/words.js";
import { button } from "../../ui/controls.js";
import { closeDialogs } from "../../ui/dialog.js";
import { avatar, nameOf } from "../../ui/players.js";
import { joiner, whoPicker } from "../lobby/add-player.js";
import { openLiveDialog } from "./live-dialog.js";

/** @typedef {import("./room.js").Room} Room */

/** @param {Room} room */
export function openAskForSeat(room) {
  const join = joiner(room);
  openLiveDialog(room, t("ask_for_seat.button"), () =>
    room.own.length
      ? null
      : [h("p", {}, t("ask_for_seat.text")), whoPicker(room, join), reclaimButton(room)],
  );
}

/**
 * A browser keeps its secret for one address, so a seated phone is a stranger at another.
 * @param {Room} room
 */
export function reclaimButton(room) {
  const people = () => room.everyone.filter((one) => !one.left && (!one.bot || one.stand_in));
  /** @param {import("../../net/protocol.js").Player} player */
  const choice = (player) => {
    const ask = () => {
      closeDialogs();
      return room.ask(player.open ? "claim" : "reclaim", { player: player.id });
    };
    const element = button(null, nameOf(player), ask, { "data-key": `reclaim/${player.id}` });
    element.prepend(avatar(player.character));
    return element;
  };
  const open = () =>
    openLiveDialog(room, t("reclaim.title"), () => [
      h("p", {}, t("reclaim.text")),
      h("div", { class: "row faces" }, people().map(choice)),
    ]);
  return people().length > 0 && button("phone", t("reclaim.button"), open);
}

/**
 * Takes an offered seat as a new person, so that what was played before stays its player's.
 * @param {Room} room
 * @param {import("../../net/protocol.js").Player} player
 */
export function openSitDown(room, { id }) {
  const join = joiner(room, "claim", { player: id });
  openLiveDialog(room, t("lobby.spoken.pick_character"), () =>
    room.players.some((one) => one.id === id && one.open) ? [whoPicker(room, join)] : null,
  );
}
