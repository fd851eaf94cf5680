/** The menu during a game, and the host's controls behind it. */

import { sound } from "../audio/sound.js";
import { hush, speak } from "../audio/speech.js";
import { chosenVolume, setVolume } from "../audio/volume.js";
import { address } from "../net/api.js";
import { h } from "../toolkit/dom.js";
import { phrase, t } from "../toolkit/words.js";
import { button, holdButton, link } from "../ui/controls.js";
import { closeDialogs, openDialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { invitation, lockButton } from "./invitation.js";
import { openLiveDialog } from "./live-dialog.js";
import { openNextGame } from "./next-game.js";
import { playerCard } from "./player-card.js";
import { openReactions } from "./reactions.js";
import { openShowOnTv, ownSoundButton } from "./tv.js";

/** @typedef {import("./room.js").Room} Room */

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

export function openVolume() {
  openDialog(t("volume.title"), volumeSliders());
}

function volumeSliders() {
  const tryVoice = () => {
    hush();
    speak(phrase("spoken.voice_sample"));
  };
  return [
    slider("sound", "speaker", t("volume.sounds"), () => sound.play("good")),
    slider("voice", "voice", t("volume.voice"), tryVoice),
  ];
}

/**
 * @param {import("../audio/volume.js").Channel} channel
 * @param {import("../ui/icons.js").IconName} name
 * @param {string} label
 * @param {() => void} sample
 */
function slider(channel, name, label, sample) {
  const input = h("input", {
    type: "range",
    min: 0,
    max: 1,
    step: 0.1,
    value: chosenVolume(channel),
    oninput: () => setVolume(channel, input.valueAsNumber),
    onchange: sample,
  });
  return h("label", { class: "slider" }, icon(name), h("span", {}, label), input);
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
