/** The arcade: any one card by itself, with no race and no tokens. */

import { fill, h } from "../../../../../web/toolkit/dom.js";
import { redraw } from "../../../../../web/toolkit/redraw.js";
import { address, quickStart } from "../../../../../web/toolkit/shell.js";
import { recall, remember } from "../../../../../web/toolkit/storage.js";
import { button, choiceRow, link, noticeError, openDialog } from "../../../../../web/toolkit/ui.js";
import { phrase, t } from "../../words.js";
import { loadSheets } from "../sheets.js";
import { CARDS } from "./listing.js";
import { poster } from "./posters.js";

/** @typedef {(typeof CARDS)[number]} Entry */

const KEPT = "arcade";
const OPPONENTS = ["easy", "normal", "expert", null];

/** @param {HTMLElement} root */
export async function mount(root) {
  await loadSheets();
  const cards = CARDS.map((card) =>
    h(
      "button",
      { type: "button", class: "dare-poster", onclick: () => choose(card) },
      poster(card.id),
      h("b", {}, t(`cards.${card.id}.spoken.title`)),
      h("span", {}, t(`cards.${card.id}.spoken.blurb`)),
    ),
  );
  root.classList.add("dare-arcade");
  fill(
    root,
    h(
      "header",
      {},
      link("home", t("challenges.arcade.home"), address("")),
      h("h1", {}, t("challenges.arcade.title")),
    ),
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
    const opponents = OPPONENTS.map((opponent) => ({
      label: t(`challenges.arcade.opponents.${opponent ?? "friend"}`),
      on: wish.opponent === opponent,
      pick: () => pick({ opponent }),
    }));
    const levels = [false, true].map((gentle) => ({
      label: gentle ? t("challenges.gentle.on") : t("challenges.gentle.off"),
      on: wish.gentle === gentle,
      pick: () => pick({ gentle }),
    }));
    redraw(
      rows,
      choiceRow(t("challenges.arcade.against"), opponents),
      choiceRow(t("challenges.arcade.tries"), levels),
    );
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
    t(`cards.${card.id}.spoken.title`),
    h(
      "p",
      {},
      t("challenges.arcade.about", {
        blurb: phrase(`cards.${card.id}.spoken.blurb`),
        shape: phrase(`challenges.shapes.${card.shape}`),
      }),
    ),
    card.perTeam > 1 && h("p", { class: "note" }, t("challenges.arcade.both_parts")),
    rows,
    button("play", t("challenges.arcade.play"), play, { class: "primary" }),
  );
}
