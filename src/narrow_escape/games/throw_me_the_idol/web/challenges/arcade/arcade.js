/** The arcade: any one card by itself, with no race and no tokens. */

import { fill, h } from "../../../../../web/toolkit/dom.js";
import { redraw } from "../../../../../web/toolkit/redraw.js";
import { address, get, quickStart } from "../../../../../web/toolkit/shell.js";
import { recall, remember } from "../../../../../web/toolkit/storage.js";
import { button, choiceRow, link, noticeError, openDialog } from "../../../../../web/toolkit/ui.js";
import { SHAPES } from "../seats.js";
import { loadSheets } from "../sheets.js";
import { poster } from "./posters.js";

/** @typedef {import("../types.js").Entry} Entry */

const KEPT = "arcade";
/** @type {[string | null, string][]} */
const OPPONENTS = [
  ["easy", "Easy bot"],
  ["normal", "Normal bot"],
  ["expert", "Expert bot"],
  [null, "A friend here"],
];

/** @param {HTMLElement} root */
export async function mount(root) {
  const [deck] = await Promise.all([
    get(new URL("../deck.json", import.meta.url).href),
    loadSheets(),
  ]);
  const cards = deck.map((/** @type {Entry} */ card) =>
    h(
      "button",
      { type: "button", class: "dare-poster", onclick: () => choose(card) },
      poster(card.id),
      h("b", {}, card.title),
      h("span", {}, card.blurb),
    ),
  );
  root.classList.add("dare-arcade");
  fill(
    root,
    h("header", {}, link("home", "Home", address("")), h("h1", {}, "Challenge Arcade")),
    h("div", { class: "dare-posters" }, cards),
  );
}

/** @param {Entry} card */
function choose(card) {
  /** @type {{ opponent: string | null, gentle: boolean }} */
  const wish = recall(KEPT, { opponent: "easy", gentle: false });
  const rows = h("div", { class: "stack" });
  /** @param {Partial<typeof wish>} change */
  const pick = (change) => {
    remember(KEPT, Object.assign(wish, change));
    const opponents = OPPONENTS.map(([opponent, label]) => ({
      label,
      on: wish.opponent === opponent,
      pick: () => pick({ opponent }),
    }));
    const levels = [false, true].map((gentle) => ({
      label: gentle ? "Gentle" : "Daring",
      on: wish.gentle === gentle,
      pick: () => pick({ gentle }),
    }));
    redraw(rows, choiceRow("Against", opponents), choiceRow("Your tries", levels));
  };
  const play = () =>
    quickStart({
      game: "throw-me-the-idol",
      players: 2,
      options: { arcade: card.id, gentle: [wish.gentle, false] },
      bots: [null, wish.opponent],
    }).catch(noticeError);
  pick({});
  openDialog(
    card.title,
    h("p", {}, `${card.blurb} ${SHAPES[card.shape]}.`),
    card.per_team > 1 &&
      h("p", { class: "note" }, "Play both parts, or pass the screen to a teammate."),
    rows,
    button("play", "Play", play, { class: "primary" }),
  );
}
