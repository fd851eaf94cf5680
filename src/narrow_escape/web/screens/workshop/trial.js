/** "Try it": bots play the box, a little for each request, for as long as the dialog is open. */

import { sound } from "../../audio/sound.js";
import { transport } from "../../net/transport.js";
import { fill, h, picture, set } from "../../toolkit/dom.js";
import { t } from "../../toolkit/words.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { figure } from "../../ui/figures.js";
import { TRACK } from "./art.js";
import { CAST, verdictCards } from "./verdict.js";

/** @type {Promise<unknown>} The host takes one request at a time, and the last may have outlived its dialog. */
let underWay = Promise.resolve();

/**
 * @param {import("../../net/protocol.js").GameInfo} game
 * @param {import("./draft.js").Draft} draft
 * @param {() => unknown} play
 */
export async function openTrial(game, draft, play) {
  const { components } = draft.box;
  const runners = CAST.slice(0, 3).map((id) => h("span", {}, figure(id, "happy")));
  const track = h(
    "div",
    { class: "trial-track", role: "progressbar", "aria-label": t("workshop.trial.progress") },
    picture("0 0 400 150", TRACK),
    runners,
  );
  const status = h("p", { class: "note", role: "status" }, t("workshop.trial.starting"));
  const result = h("div", { class: "stack trial" }, track, status);
  const dialog = openDialog(t("workshop.trial.title"), result);
  try {
    /** @type {object | undefined} */
    let tally;
    await underWay;
    while (result.isConnected) {
      const asked = transport.tryBox(game.name, components, tally);
      underWay = asked.catch(() => {});
      const answer = await asked;
      const { done, verdict } = answer;
      tally = answer.tally;
      set(track, { "aria-valuenow": Math.round(100 * done), style: { "--done": done } });
      if (verdict.games) status.textContent = t("workshop.trial.played", { count: verdict.games });
      if (done < 1 || !result.isConnected) continue;
      keepFigures(draft, components, verdict);
      sound.play(verdict.endless ? "bad" : "good");
      const ways = h(
        "div",
        { class: "pairs" },
        button("pencil", t("workshop.trial.change"), dialog.close),
        button("play", t("workshop.play"), play, { class: "primary" }),
      );
      track.remove();
      status.before(verdictCards(game, verdict));
      return result.append(ways);
    }
  } catch (error) {
    fill(
      result,
      h(
        "p",
        { class: "problem", role: "alert" },
        t("workshop.trial.failed", { problem: /** @type {Error} */ (error).message }),
      ),
    );
  }
}

/**
 * For its cover in the lobby, unless another tab has changed the box meanwhile.
 * @param {import("./draft.js").Draft} draft
 * @param {object} tried
 * @param {import("../../net/protocol.js").Verdict} verdict
 */
function keepFigures(draft, tried, { endless, minutes, difficulty }) {
  if (endless || JSON.stringify(draft.box.components) !== JSON.stringify(tried)) return;
  draft.keep({ minutes: minutes ?? undefined, difficulty: difficulty ?? undefined });
}
