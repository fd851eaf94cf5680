/** A game's illustrated how-to-play, and its full rules. */

import { gameFile, send } from "../api.js";
import { button, roundButton } from "../controls.js";
import { noticeError, openDialog } from "../dialog.js";
import { fill, h } from "../dom.js";
import { hush, speak } from "../speech.js";
import { loadGameStyles } from "./stage.js";

/** @typedef {import("../protocol.js").GameInfo} GameInfo */

/** @param {GameInfo} game */
export async function openHelp(game) {
  try {
    const [{ steps }, rules] = await Promise.all([
      import(gameFile(game, "howto.js")),
      send(gameFile(game, "rules.html")).then((response) => response.text()),
      loadGameStyles(game),
    ]);
    const text = h("div", { class: "prose" });
    // The markup is the game's own file, never a user's.
    text.innerHTML = rules;
    const heading = h("h2", { class: "rules-heading" }, "The full rules");
    const dialog = openDialog(
      "How to play",
      slides(steps, () => dialog.close()),
      heading,
      text,
    );
    dialog.closed.then(hush);
  } catch (error) {
    noticeError(error);
  }
}

/**
 * @param {import("../types.js").HowToStep[]} steps
 * @param {() => void} done
 */
function slides(steps, done) {
  let at = 0;
  const art = h("div", { class: "howto-art" });
  const words = h("p", { class: "howto-words", "aria-live": "polite" });
  const dots = h("span", { class: "dots", "aria-hidden": "true" });
  const back = roundButton("left", "Previous step", () => show(Math.max(0, at - 1)));
  const forward = () => (at + 1 < steps.length ? show(at + 1) : done());
  const next = button(null, "Next", forward, { class: "primary" });
  /** @param {number} index */
  function show(index) {
    at = index;
    fill(art, steps[at].picture());
    fill(words, steps[at].text);
    fill(
      dots,
      steps.map((_, step) => h("i", { class: step === at && "on" })),
    );
    fill(next, at + 1 < steps.length ? "Next" : "Got it!");
    hush();
    speak(steps[at].text);
  }
  show(0);
  return h(
    "div",
    { class: "stack" },
    art,
    words,
    h("div", { class: "row spread" }, back, dots, next),
  );
}
