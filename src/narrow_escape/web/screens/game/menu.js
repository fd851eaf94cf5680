/** The menu during a game, and the host's controls behind it. */

import { address } from "../../net/files.js";
import { transport } from "../../net/transport.js";
import { h } from "../../toolkit/dom.js";
import { t } from "../../toolkit/words.js";
import { button, holdButton, link } from "../../ui/controls.js";
import { closeDialogs } from "../../ui/dialog.js";
import { languageRow } from "../../ui/languages.js";
import { openAddPlayer } from "../lobby/add-player.js";
import { playerCard } from "../players/card.js";
import { invitation, lockButton } from "../room/invitation.js";
import { openLiveDialog } from "../room/live-dialog.js";
import { musicNote } from "../room/music.js";
import { openNextGame } from "../room/next-game.js";
import { statuses, statusRow } from "../room/statuses.js";
import { openShowOnTv, ownSoundButton } from "../room/tv.js";
import { volumeSliders } from "../room/volume-dialog.js";
import { hasHistory, openHistory } from "./history.js";
import { isCountingDown, resume } from "./pause.js";
import { openReactions } from "./reactions.js";

/** @typedef {import("../room/room.js").Room} Room */

/** @param {() => unknown} act */
const instead = (act) => () => {
  closeDialogs();
  act();
};

/** @param {Room} room */
export function openMenu(room) {
  const hostControls = instead(() => openHostControls(room));
  const content = () => {
    const own = room.you.host && room.shared ? [] : room.own;
    return [
      musicNote(room),
      ...statuses(room).map((status) => statusRow(status)),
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
        transport.otherDevices &&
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
        hasHistory(room) &&
          button(
            "trophy",
            t("history.title"),
            instead(() => openHistory(room)),
          ),
        link("home", t("buttons.home"), address("./")),
      ),
    ];
  };
  openLiveDialog(room, t("menu.title"), content, languageRow(), ...volumeSliders());
}

/** @param {Room} room */
function openHostControls(room) {
  const running = () => room.state.status === "playing" || isCountingDown(room);
  const pause = instead(() => room.ask("pause"));
  const carryOn = instead(() => resume(room));
  openLiveDialog(room, t("host_controls.title"), () => [
    h(
      "div",
      { class: "pairs" },
      running() && button("pause", t("pause.button"), pause),
      room.state.status === "paused" && !running() && button("play", t("pause.resume"), carryOn),
      button("games", t("next_game.button"), () => openNextGame(room)),
      lockButton(room),
      button("plus", t("add_player.title"), () => openAddPlayer(room)),
    ),
    h("p", { class: "note" }, t("host_controls.note")),
    h(
      "ul",
      { class: "players" },
      room.everyone.map((player) => playerCard(room, player)),
    ),
  ]);
}
