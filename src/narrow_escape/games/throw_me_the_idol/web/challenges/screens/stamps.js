/** What is stamped on a field, and said, when its try has been judged. */

import { h } from "../../../../../web/toolkit/dom.js";
import { icon } from "../../../../../web/toolkit/ui.js";
import { lineIn, render } from "../../../../../web/toolkit/words.js";
import { phrase } from "../../words.js";
import { raceOrArcade } from "../lines.js";

/** @typedef {import("../types.js").Outcome} Outcome */
/** @typedef {import("../../../../../web/toolkit/words.js").Phrase} Phrase */

/**
 * Why a bout was won, where the two remarks would not show it.
 * @param {Outcome[]} outcomes
 * @param {import("../types.js").Scene} scene The winner's.
 * @param {import("../types.js").Table} table
 * @returns {Phrase | null}
 */
export function reasonFor(outcomes, scene, table) {
  const [winner, loser] = [true, false].map((won) => outcomes.find(({ scored }) => scored === won));
  if (!winner || !loser || loser.forfeited !== winner.forfeited) return null;
  const tied = winner.verdict.mark === loser.verdict.mark;
  const reason = tied ? phrase("challenges.spoken.tie") : scene.explain?.(winner, loser);
  return reason ? { ...reason, args: { ...reason.args, ...raceOrArcade(table) } } : null;
}

/**
 * @param {Outcome} outcome
 * @param {boolean} duel
 * @param {Phrase | null} reason
 */
export function stamp({ scored, verdict }, duel, reason) {
  const why = scored && reason;
  // A trophy never stands beside a rebuke.
  const remark = why && !verdict.success ? why : lineIn(verdict, "remark");
  return [
    why && why !== remark && h("p", { class: "dare-caption" }, render(why)),
    h(
      "p",
      { class: `dare-stamp ${scored ? "dare-good" : "dare-bad"}` },
      icon(scored ? (duel ? "trophy" : "check") : "close"),
      render(remark),
    ),
  ].filter((node) => node instanceof HTMLElement);
}
