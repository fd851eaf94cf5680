/** "Try it": bots play the box, a little for each request, for as long as the dialog is open. */

import { sound } from "../../audio/sound.js";
import { transport } from "../../net/transport.js";
import { h, picture, set } from "../../toolkit/dom.js";
import { redraw } from "../../toolkit/redraw.js";
import { t } from "../../toolkit/words.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { figure } from "../../ui/figures.js";
import { TRACK } from "./art.js";
import { CAST, verdictCards } from "./verdict.js";

/** So many games tell the length and the difficulty. Fairness takes all the rest. */
const FIRST_GAMES = 20;

/** @type {Promise<unknown>} The host takes one request at a time, and the last may have outlived its dialog. */
let underWay = Promise.resolve();

/**
 * @param {import("../../net/protocol.js").GameInfo} game
 * @param {import("./draft.js").Draft} draft
 * @param {() => unknown} play
 */
export async function openTrial(game, draft, play) {
  const { components } = draft.box;
  const track = h(
    "div",
    { class: "trial-track", role: "progressbar", "aria-label": t("workshop.trial.progress") },
    picture("0 0 400 150", TRACK, { preserveAspectRatio: "xMidYMax slice" }),
    CAST.slice(0, 3).map((id) => h("span", {}, figure(id, "happy"))),
  );
  const cards = h("ul", { class: "trial-verdict" });
  const status = h("p", { class: "note" }, t("workshop.trial.starting"));
  const ways = h(
    "div",
    { class: "pairs" },
    button("pencil", t("workshop.trial.change"), () => dialog.close()),
    button("play", t("workshop.play"), play, { class: "primary" }),
  );
  const result = h("div", { class: "stack trial" }, track, cards, status, ways);
  const dialog = openDialog(t("workshop.trial.title"), result);
  try {
    for await (const { done, verdict } of pieces(game.name, components, result)) {
      set(track, { "aria-valuenow": Math.round(100 * done), style: { "--done": done } });
      status.textContent = t("workshop.trial.played", { count: verdict.games });
      if (done < 1 && verdict.games < FIRST_GAMES) continue;
      keepFigures(draft, components, verdict);
      track.classList.add("slim");
      set(cards, { "aria-live": "polite", "aria-busy": String(done < 1) });
      redraw(cards, verdictCards(game, verdict, done === 1));
      if (done < 1) continue;
      sound.play(verdict.endless ? "bad" : "good");
      track.remove();
    }
  } catch (error) {
    const problem = t("workshop.trial.failed", { problem: /** @type {Error} */ (error).message });
    track.replaceWith(h("p", { class: "problem", role: "alert" }, problem));
    status.remove();
  }
}

/**
 * @param {string} game
 * @param {object} components
 * @param {Element} watcher The bots stop once it has left the page.
 */
async function* pieces(game, components, watcher) {
  /** @type {import("../../net/protocol.js").TrialProgress | undefined} */
  let latest;
  await underWay;
  while (watcher.isConnected && latest?.done !== 1) {
    const asked = transport.tryBox(game, components, latest?.tally);
    underWay = asked.catch(() => {});
    latest = await asked;
    if (watcher.isConnected) yield latest;
  }
}

/**
 * For its cover in the lobby, unless another tab has changed the box meanwhile.
 * @param {import("./draft.js").Draft} draft
 * @param {object} tried
 * @param {import("../../net/protocol.js").Verdict} verdict
 */
function keepFigures(draft, tried, { endless, minutes, difficulty }) {
  if (JSON.stringify(draft.box.components) !== JSON.stringify(tried)) return;
  const kept = (/** @type {number | null} */ found) => (endless ? undefined : (found ?? undefined));
  draft.keep({ minutes: kept(minutes), difficulty: kept(difficulty) });
}
