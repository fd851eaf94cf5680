/** The menu during a game, and the host's controls behind it. */

import { sound } from "../audio/sound.js";
import { hush, speak } from "../audio/speech.js";
import { chosenVolume, setVolume } from "../audio/volume.js";
import { address } from "../net/api.js";
import { h } from "../toolkit/dom.js";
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
        (room.shared ? holdButton : button)("sliders", "Host controls", hostControls),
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
          "Cheer",
          instead(() => openReactions(room)),
        ),
        button(
          "people",
          "Invite",
          instead(() => openLiveDialog(room, "Invite", () => [invitation(room)])),
        ),
        button(
          "tv",
          "Show on TV",
          instead(() => openShowOnTv(room)),
        ),
        link("home", "Home", address("./")),
      ),
    ];
  };
  openLiveDialog(room, "Menu", content, ...volumeSliders());
}

export function openVolume() {
  openDialog("Sound", volumeSliders());
}

function volumeSliders() {
  const tryVoice = () => {
    hush();
    speak("Like this.");
  };
  return [
    slider("sound", "speaker", "Sounds", () => sound.play("good")),
    slider("voice", "voice", "Voice", tryVoice),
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
  openLiveDialog(room, "Host controls", () => [
    h(
      "div",
      { class: "pairs" },
      room.state.status === "playing" && button("pause", "Pause", closeAndAsk("pause")),
      room.state.status === "paused" && button("play", "Carry on", closeAndAsk("resume")),
      button("games", "Next game", () => openNextGame(room)),
      lockButton(room),
    ),
    h(
      "p",
      { class: "note" },
      "Tap a player to play for them, hand their seat over, call in a bot, or change their place.",
    ),
    h(
      "ul",
      { class: "players" },
      room.players.map((player) => playerCard(room, player)),
    ),
  ]);
}
