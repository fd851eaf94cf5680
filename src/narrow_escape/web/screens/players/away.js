/** Keeping a game going when a player has left: the host plays for them, or a bot does. */

import { h } from "../../toolkit/dom.js";
import { t } from "../../toolkit/words.js";
import { button, roundButton } from "../../ui/controls.js";
import { closeDialogs } from "../../ui/dialog.js";
import { nameOf } from "../../ui/players.js";
import { openLiveDialog } from "../room/live-dialog.js";

/** @typedef {import("../room/room.js").Room} Room */
/** @typedef {import("../../net/protocol.js").Player} Player */

/** @type {(room: Room, player: Player) => HTMLElement} */
export function playForButton(room, player) {
  const on = room.covers(player);
  const toggle = () => {
    closeDialogs();
    return room.ask("cover", { player: player.id, on: !on });
  };
  return button("play", t("away.play_for"), toggle, { "aria-pressed": String(on) });
}

/** @type {(room: Room, player: Player) => HTMLElement} */
export function botButton(room, { id }) {
  return button("bot", t("away.let_bot_play"), () =>
    room.ask("edit", { player: id, bot: "normal" }),
  );
}

/** @param {Room} room The player whom the game is waiting for in vain, if there is one. */
function missing(room) {
  const seats = room.seats();
  return room.info.seats.find(
    (_, seat) => room.state.legal[seat]?.length && !seats[seat].connected && !room.plays(seat),
  );
}

/** @param {Room} room */
export function standInButton(room) {
  const player = room.you.host && room.state.status === "playing" && missing(room);
  if (!player) return null;
  const title = t("away.title", { name: nameOf(player) });
  const content = () =>
    missing(room)?.id === player.id
      ? [
          h("p", {}, player.outside ? t("away.text_outside") : t("away.text")),
          h(
            "div",
            { class: "pairs" },
            !player.bot && playForButton(room, player),
            botButton(room, player),
          ),
        ]
      : null;
  const open = () => openLiveDialog(room, title, content);
  return roundButton("people", title, open, { class: "primary", "data-key": `away/${player.id}` });
}
