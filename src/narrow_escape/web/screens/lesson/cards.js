/** The cards of a lesson. Their sentence is in the bar. */

import { h } from "../../toolkit/dom.js";
import { t } from "../../toolkit/words.js";
import { button, roundButton } from "../../ui/controls.js";
import { avatar, nameOf } from "../../ui/players.js";
import { loadWorld, Scene, standing } from "../scene/scene.js";

/** @typedef {import("../../net/protocol.js").Player} Player */

/** For those whose turn it is not. @param {Player} learner */
export function watchCard(learner) {
  const words = t("lesson.watch", { name: nameOf(learner) });
  return h("p", { class: "lesson-watch" }, avatar(learner.character), h("span", {}, words));
}

/**
 * @param {Element | undefined} picture
 * @param {HTMLElement | false | undefined} watch In place of the button.
 * @param {() => unknown} next
 */
export function nextCard(picture, watch, next) {
  const onward = watch || roundButton("play", t("help.next"), next, { class: "primary" });
  const framed = picture && h("div", { class: "lesson-picture" }, picture);
  return h("div", { class: "lesson-card" }, framed, onward);
}

/**
 * The learners, cheering in the game's world.
 * @param {import("../../net/protocol.js").GameInfo} game
 * @param {import("../../toolkit/types.js").Cue} cue
 * @param {Player[]} learners
 * @param {() => unknown} leave
 */
export function finaleCard(game, { picture, scenery }, learners, leave) {
  const element = h("div", { class: "ending won" });
  const scene = new Scene(element);
  const play = button("play", t("lesson.play"), leave, { class: "primary big" });
  element.append(
    h("div", { class: "scene-head" }, h("h2", { class: "scene-title" }, t("lesson.well_done"))),
    scene.floor,
    h("div", { class: "ending-choices" }, play),
  );
  const cast = learners.map((player, beat) => standing(player, "cheer", beat));
  const art = picture && h("li", { class: "ending-art" }, picture());
  scene.cast.append(h("ul", { class: "lineup" }, art, cast));
  if (scenery) scene.paint(scenery);
  else loadWorld(game).then((world) => scene.paint(world.scenery));
  return element;
}
