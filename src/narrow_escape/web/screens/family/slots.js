/** One thing on an album's page. A tap shows it large, and says what earned it or what to try. */

import { sound } from "../../audio/sound.js";
import { hush, speakNow } from "../../audio/speech.js";
import { h } from "../../toolkit/dom.js";
import { claimTap } from "../../toolkit/double-tap.js";
import { render, t } from "../../toolkit/words.js";
import { roundButton } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";

/** @import { Line } from "../../toolkit/words.js" */
/** @typedef {{ title: Line, line: Line, picture: () => Element, earned?: boolean, fresh?: boolean }} Thing */

/** @param {Thing} thing */
const framed = ({ picture, earned }) =>
  h("span", { class: `album-place ${earned ? "" : "empty"}` }, picture());

/** @param {Thing} thing */
export function slot(thing) {
  return h(
    "li",
    {},
    h(
      "button",
      { type: "button", class: "album-slot", onclick: () => claimTap() && closeUp(thing) },
      framed(thing),
      h("span", { class: "album-name" }, render(thing.title)),
      !thing.earned && h("span", { class: "sr-only" }, t("album.not_yet")),
      thing.fresh && h("span", { class: "album-new" }, t("album.new")),
    ),
  );
}

/**
 * @param {import("./places.js").Place} place
 * @param {number | null} stars `null` while it is empty.
 * @param {boolean} [fresh]
 */
export function placeSlot(place, stars, fresh) {
  return slot({
    title: place.title,
    line: stars === null ? place.hint : place.done(stars),
    picture: () => place.picture(stars ?? 0),
    earned: stars !== null,
    fresh,
  });
}

/** @param {Thing} thing */
export function closeUp(thing) {
  const hear = roundButton("speaker", t("album.hear"), () => speakNow(thing.line));
  const words = h("div", {}, h("p", {}, render(thing.line)), hear);
  const content = h("div", { class: "album-close-up" }, framed(thing), words);
  openDialog(render(thing.title), content).closed.then(hush);
  sound.play(thing.earned ? "good" : "pick");
  speakNow(thing.line);
}
