/** The cards of a lesson. Their sentence is in the bar. */

import { h } from "../../toolkit/dom.js";
import { t } from "../../toolkit/words.js";
import { button, roundButton } from "../../ui/controls.js";
import { avatar, nameOf } from "../../ui/players.js";

/** @typedef {import("../../net/protocol.js").Player} Player */

/** @param {Element | undefined} picture */
const framed = (picture) => picture && h("div", { class: "lesson-picture" }, picture);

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
  return h("div", { class: "lesson-card" }, framed(picture), onward);
}

/**
 * @param {Element | undefined} picture
 * @param {Player[]} learners
 * @param {() => unknown} leave
 */
export function finaleCard(picture, learners, leave) {
  const crowd = learners.map(({ character }) => avatar(character, "cheer"));
  return h(
    "div",
    { class: "lesson-card lesson-finale" },
    framed(picture),
    h("div", { class: "lesson-crowd" }, crowd),
    button("play", t("lesson.play"), leave, { class: "primary big" }),
  );
}
