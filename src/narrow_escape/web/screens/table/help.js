/** How to play a game: its lesson, pictures of what that leaves out, and the full rules. */

import { hush, speakNow } from "../../audio/speech.js";
import { fetchOrExplain, gameFile } from "../../net/files.js";
import { fill, h } from "../../toolkit/dom.js";
import { fillWords, render, t } from "../../toolkit/words.js";
import { button, roundButton } from "../../ui/controls.js";
import { noticeError, openDialog } from "../../ui/dialog.js";
import { lessonButton } from "../lesson/offer.js";
import { loadGameStyles } from "./stage.js";

/** @typedef {import("../../net/protocol.js").GameInfo} GameInfo */

/**
 * @param {GameInfo} game
 * @param {() => unknown} [learn] Begins the lesson.
 */
export async function openHelp(game, learn) {
  try {
    const [{ steps }, rules] = await Promise.all([
      import(gameFile(game, "howto.js")),
      fetchOrExplain(gameFile(game, "rules.html")).then((response) => response.text()),
      loadGameStyles(game),
    ]);
    const text = h("div", { class: "prose" });
    // The markup is the game's own file, never a user's.
    text.innerHTML = rules;
    fillWords(text, game.name);
    const heading = h("h2", { class: "rules-heading" }, t("help.rules"));
    const more = steps.filter((/** @type {{ inLesson?: boolean }} */ step) => !step.inLesson);
    const dialog = openDialog(
      t("help.title"),
      learn && lessonButton(learn),
      game.lesson && h("h2", { class: "rules-heading" }, t("help.more")),
      slides(more, () => dialog.close(), !game.lesson),
      heading,
      text,
    );
    dialog.closed.then(hush);
  } catch (error) {
    noticeError(error);
  }
}

/**
 * @param {import("../../toolkit/types.js").HowToStep[]} steps
 * @param {() => void} done
 * @param {boolean} speaksAtOnce Otherwise the first is spoken when its picture is tapped.
 */
function slides(steps, done, speaksAtOnce) {
  let at = 0;
  const art = h("div", { class: "howto-art", onclick: () => show(at) });
  const words = h("p", { class: "howto-words", "aria-live": "polite" });
  const dots = h("span", { class: "dots", "aria-hidden": "true" });
  const back = roundButton("left", t("help.previous"), () => show(Math.max(0, at - 1)));
  const forward = () => (at + 1 < steps.length ? show(at + 1) : done());
  const next = button(null, t("help.next"), forward, { class: "primary" });
  /** @param {number} index */
  function show(index, speaks = true) {
    at = index;
    fill(art, steps[at].picture());
    const line = steps[at].text;
    fill(words, render(line));
    fill(
      dots,
      steps.map((_, step) => h("i", { class: step === at && "on" })),
    );
    fill(next, at + 1 < steps.length ? t("help.next") : t("help.done"));
    if (speaks) speakNow(line);
    else hush();
  }
  show(0, speaksAtOnce);
  return h(
    "div",
    { class: "stack howto" },
    art,
    words,
    h("div", { class: "row spread" }, back, dots, next),
  );
}
