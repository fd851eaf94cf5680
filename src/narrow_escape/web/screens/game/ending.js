/** The end of a game: who won and why, and what to play now. */

import { sound } from "../../audio/sound.js";
import { speak, speakNow } from "../../audio/speech.js";
import { h } from "../../toolkit/dom.js";
import { render, t } from "../../toolkit/words.js";
import { confetti } from "../../ui/confetti.js";
import { button, link, roundButton } from "../../ui/controls.js";
import { nameOf } from "../../ui/players.js";
import { withSharers } from "../players/seating.js";
import { openNextGame } from "../room/next-game.js";
import { loadWorld, Scene, standing } from "../scene/scene.js";
import { awardsButton, replayLink } from "./history.js";

/** @typedef {import("../room/room.js").Room} Room */
/** @typedef {ReturnType<import("../table/stage.js").Stage<any>["ending"]>} Ending */

/** Words that are longer than this, as with many long names, are set smaller. */
const LONG = { title: 28, reason: 110 };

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
export function endingScene(room, ending, choices, dismiss) {
  const { winners } = room.state.view;
  const won = winners.length > 0;
  const shown = withSharers(room, (seat) => !won || winners.includes(seat));
  const cast = shown.map((player, beat) => standing(player, won ? "cheer" : "sad", beat));
  const [title, reason] = [render(ending.title), render(ending.reason)];
  const element = h("section", {
    class: `ending ${won ? "won" : "lost"} ${room.game.world ? "" : "framed"}`,
    "aria-label": t("ending.label"),
    tabindex: -1,
  });
  const scene = new Scene(element);
  element.append(
    h(
      "div",
      { class: "scene-head" },
      h("h2", { class: `scene-title ${title.length > LONG.title ? "long" : ""}` }, title),
      reason && h("p", { class: `caption ${reason.length > LONG.reason ? "long" : ""}` }, reason),
    ),
    scene.floor,
    choices,
    h(
      "div",
      { class: "row ending-tools" },
      roundButton("eye", t("ending.look"), dismiss),
      roundButton("speaker", t("ending.hear"), () =>
        speakNow([ending.title, ending.reason].flat()),
      ),
    ),
  );
  const picture = ending.picture && h("li", { class: "ending-art" }, ending.picture);
  scene.cast.append(h("ul", { class: "lineup" }, picture, cast));
  if (ending.scenery) scene.paint(ending.scenery);
  else loadWorld(room.game).then(({ scenery }) => scene.paint(scenery));
  return element;
}

/**
 * @param {Room} room
 * @param {Ending["back"]} back
 */
export function endingChoices(room, back) {
  const { host } = room.you;
  const names = room.info.waiting.map(nameOf);
  const plays = room.players.some((player) => room.own.includes(player));
  const again = button("again", t("ending.again"), () => room.ask("rematch"), {
    class: "primary big",
  });
  return [
    !host && !plays && h("p", { class: "caption" }, t("ending.waiting")),
    names.length > 0 &&
      h("p", { class: "caption" }, t("statuses.waiting", { names, count: names.length })),
    h(
      "div",
      { class: "row centred" },
      (host || plays) && again,
      host && back && link("left", render(back.label), back.href, { class: "button primary" }),
    ),
    h(
      "div",
      { class: "row centred ending-more" },
      host && button("games", t("next_game.button"), () => openNextGame(room)),
      replayLink(room, room.state.number),
      awardsButton(room),
    ),
  ];
}
