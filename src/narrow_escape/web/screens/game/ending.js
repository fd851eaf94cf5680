/** The end of a game: who won and why, and what to play now. */

import { sound } from "../../audio/sound.js";
import { speak } from "../../audio/speech.js";
import { h } from "../../toolkit/dom.js";
import { render, t } from "../../toolkit/words.js";
import { confetti } from "../../ui/confetti.js";
import { button, roundButton } from "../../ui/controls.js";
import { avatar, nameOf } from "../../ui/players.js";
import { openNextGame } from "../room/next-game.js";
import { awardsButton, replayLink } from "./history.js";

/** @typedef {import("../room/room.js").Room} Room */
/** @typedef {ReturnType<import("../table/stage.js").Stage<any>["ending"]>} Ending */

/**
 * @param {Ending} ending
 * @param {boolean} won
 */
export function celebrate(ending, won) {
  sound.play(won ? "win" : "lose");
  if (won) confetti();
  speak(ending.reason);
}

/**
 * @param {Room} room
 * @param {Ending} ending
 * @param {HTMLElement} choices Where `endingChoices` are drawn, which change with the room.
 * @param {() => void} dismiss
 */
export function endingPanel(room, ending, choices, dismiss) {
  const { view } = room.state;
  const won = view.winners.length > 0;
  const shown = room.info.seats.filter((_, seat) => !won || view.winners.includes(seat));
  return h(
    "section",
    {
      class: `panel ending ${won ? "won" : "lost"}`,
      "aria-label": t("ending.label"),
      tabindex: -1,
    },
    roundButton("close", t("ending.look"), dismiss, { class: "corner" }),
    ending.picture && h("div", { class: "ending-art" }, ending.picture),
    h(
      "div",
      { class: "crowd" },
      shown.map((player) => avatar(player.character, won ? "cheer" : "sad")),
    ),
    h("h2", {}, render(ending.title)),
    h("p", {}, render(ending.reason)),
    choices,
  );
}

/** @param {Room} room */
export function endingChoices(room) {
  const { host } = room.you;
  const names = room.info.waiting.map(nameOf);
  const plays = room.players.some((player) => room.own.includes(player));
  const again = button("again", t("ending.again"), () => room.ask("rematch"), {
    class: "primary big",
  });
  return [
    h(
      "div",
      { class: "row centred" },
      (host || plays) && again,
      host && button("games", t("next_game.button"), () => openNextGame(room)),
    ),
    !host && !plays && h("p", { class: "note" }, t("ending.waiting")),
    names.length > 0 &&
      h("p", { class: "note" }, t("statuses.waiting", { names, count: names.length })),
    h(
      "div",
      { class: "row centred small" },
      replayLink(room, room.state.number),
      awardsButton(room),
    ),
  ];
}
