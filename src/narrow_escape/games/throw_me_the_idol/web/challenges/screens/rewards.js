/** What a card pays. */

import { h, set } from "../../../../../web/toolkit/dom.js";
import { token } from "../../art/things.js";
import { t } from "../../words.js";

/** @typedef {"wood" | "stone" | "gold"} Kind */

/** @type {Kind[]} */
export const KINDS = ["wood", "stone", "gold"];

/** @param {Kind} kind */
export function tokenPicture(kind) {
  return set(token(kind), { class: "dare-token" });
}

/** @param {import("../types.js").Context} context */
export function rewardRow({ challenge, state }) {
  const { shape } = challenge.card;
  const doubled = state.view.round === 3;
  /** @type {[string, Kind][]} */
  const prizes =
    shape === "duel"
      ? [
          [t("challenges.rewards.race_winners_win"), "gold"],
          [t("challenges.rewards.others_win"), "stone"],
        ]
      : KINDS.map((kind, rung) => [t("challenges.rewards.score", { score: rung + 1 }), kind]);
  const items = prizes.map(([when, kind]) =>
    h(
      "span",
      {
        role: "img",
        "aria-label": t(
          doubled ? `challenges.rewards.double.${kind}` : `challenges.rewards.single.${kind}`,
          { when },
        ),
      },
      when,
      tokenPicture(kind),
      doubled && tokenPicture(kind),
    ),
  );
  return shape !== "real" && h("p", { class: "dare-rewards" }, items);
}
