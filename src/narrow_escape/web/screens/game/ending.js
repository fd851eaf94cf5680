/** The end of a game: who won and why, and what to play now. */

import { sound } from "../../audio/sound.js";
import { speak } from "../../audio/speech.js";
import { address } from "../../net/files.js";
import { h } from "../../toolkit/dom.js";
import { claimTap } from "../../toolkit/double-tap.js";
import { remember } from "../../toolkit/storage.js";
import { render, t } from "../../toolkit/words.js";
import { confetti } from "../../ui/confetti.js";
import { button, link, roundButton } from "../../ui/controls.js";
import { avatar } from "../../ui/players.js";
import { openNextGame } from "../room/next-game.js";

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
 * @param {() => void} dismiss
 */
export function endingPanel(room, ending, dismiss) {
  const { number, view } = room.state;
  const won = view.winners.length > 0;
  const shown = room.info.seats.filter((_, seat) => !won || view.winners.includes(seat));
  const { host, players } = room.you;
  // A record holds no names, so the replay page is told who played.
  const credit = () => remember("credits", { game: `${room.code} ${number}`, seats: room.seats() });
  const ceremony = async () => (await import("./ceremony.js")).callCeremony(room);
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
    h(
      "div",
      { class: "row centred" },
      (host || players.length > 0) &&
        button("again", t("ending.again"), () => claimTap() && room.ask("rematch"), {
          class: "primary big",
        }),
      host && button("games", t("next_game.button"), () => openNextGame(room)),
    ),
    h(
      "div",
      { class: "row centred small" },
      link("film", t("ending.replay"), address(`replay?room=${room.code}&game=${number}`), {
        onclick: credit,
      }),
      host && button("trophy", t("ending.awards"), ceremony),
    ),
  );
}
