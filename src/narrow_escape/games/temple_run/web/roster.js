/** Everyone's tokens, and the bank's. */

import { fill, h } from "../../../web/toolkit/dom.js";
import { icon } from "./art/icons.js";
import { t } from "./words.js";

/** @typedef {import("./types.js").Token} Token */

/** @type {Token[]} */
const TOKENS = ["resurrect", "boost"];

/** @param {Record<Token, number>} tokens */
function purse(tokens) {
  const counts = TOKENS.map((token) =>
    h(
      "span",
      { class: tokens[token] ? "tr-count" : "tr-count tr-none" },
      icon(token),
      tokens[token],
      h(
        "span",
        { class: "sr-only" },
        " ",
        t(`tokens.${token}.after_count`, { count: tokens[token] }),
        " ",
      ),
    ),
  );
  return h("span", { class: "tr-purse" }, counts);
}

/** @param {string} name */
function timerLevel(name) {
  const level = t(`levels.${name}.label`);
  return h("span", { class: "tr-level", title: t("roster.timer", { level }) }, level);
}

/**
 * @param {HTMLElement} list
 * @param {import("./types.js").View} view
 * @param {import("./types.js").Table} table
 */
export function drawRoster(list, view, table) {
  const chips = view.runners.map((space, seat) => {
    const { name, colour } = table.seats[seat];
    const out = space === null;
    return h(
      "li",
      {
        class: "tr-chip",
        "aria-current": seat === view.turn && !view.winners && "true",
        style: { "--seat": colour },
      },
      h("span", { class: "tr-face" }, table.face(seat)),
      h("span", { class: "tr-name" }, name),
      out
        ? [icon("monkey"), h("span", { class: "sr-only" }, t("roster.plays_the_monkey"))]
        : [purse(view.tokens[seat]), timerLevel(view.levels[seat])],
    );
  });
  const bank = h(
    "li",
    { class: "tr-chip tr-bank" },
    h("span", { class: "tr-face" }, icon("chest")),
    h("span", { class: "tr-name" }, t("roster.bank")),
    purse(view.bank),
  );
  list.dataset.players = String(chips.length);
  fill(list, chips, bank);
}
