/** The menu during a game, and the host's controls behind it. */

import { address } from "../../net/files.js";
import { h } from "../../toolkit/dom.js";
import { t } from "../../toolkit/words.js";
import { button, holdButton, link } from "../../ui/controls.js";
import { closeDialogs } from "../../ui/dialog.js";
import { playerCard } from "../players/card.js";
import { invitation, lockButton } from "../room/invitation.js";
import { openLiveDialog } from "../room/live-dialog.js";
import { openNextGame } from "../room/next-game.js";
import { openShowOnTv, ownSoundButton } from "../room/tv.js";
import { volumeSliders } from "../room/volume-dialog.js";
import { openReactions } from "./reactions.js";

/** @typedef {import("../room/room.js").Room} Room */

/** @param {Room} room */
export function openMenu(room) {
  /** @param {() => unknown} open */
  const instead = (open) => () => {
    closeDialogs();
    open();
  };
  const hostControls = instead(() => openHostControls(room));
  const content = () => {
    const own =
      room.you.host && room.shared ? [] : room.players.filter((player) => room.holds(player));
    return [
      ownSoundButton(room),
      room.you.host &&
        (room.shared ? holdButton : button)("sliders", t("host_controls.title"), hostControls),
      own.length > 0 &&
        h(
          "ul",
          { class: "players" },
          own.map((player) => playerCard(room, player)),
        ),
      h(
        "div",
        { class: "pairs" },
        button(
          "smile",
          t("reactions.button"),
          instead(() => openReactions(room)),
        ),
        button(
          "people",
          t("invitation.title"),
          instead(() => openLiveDialog(room, t("invitation.title"), () => [invitation(room)])),
        ),
        button(
          "tv",
          t("tv.title"),
          instead(() => openShowOnTv(room)),
        ),
        link("home", t("buttons.home"), address("./")),
      ),
    ];
  };
  openLiveDialog(room, t("menu.title"), content, ...volumeSliders());
}

/** @param {Room} room */
function openHostControls(room) {
  /** @param {string} request */
  const closeAndAsk = (request) => () => {
    closeDialogs();
    room.ask(request);
  };
  openLiveDialog(room, t("host_controls.title"), () => [
    h(
      "div",
      { class: "pairs" },
      room.state.status === "playing" && button("pause", t("pause.button"), closeAndAsk("pause")),
      room.state.status === "paused" && button("play", t("pause.resume"), closeAndAsk("resume")),
      button("games", t("next_game.button"), () => openNextGame(room)),
      lockButton(room),
    ),
    h("p", { class: "note" }, t("host_controls.note")),
    h(
      "ul",
      { class: "players" },
      room.players.map((player) => playerCard(room, player)),
    ),
  ]);
}
