/** What a card pays. */

import { h, set } from "../../../../../web/toolkit/dom.js";
import { token } from "../../art/things.js";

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
          ["Race Winners win", "gold"],
          ["Others win", "stone"],
        ]
      : KINDS.map((kind, rung) => [`Score ${rung + 1}`, kind]);
  const items = prizes.map(([when, kind]) =>
    h(
      "span",
      { role: "img", "aria-label": `${when}: ${doubled ? "two" : "one"} ${kind}` },
      when,
      tokenPicture(kind),
      doubled && tokenPicture(kind),
    ),
  );
  return shape !== "real" && h("p", { class: "dare-rewards" }, items);
}
