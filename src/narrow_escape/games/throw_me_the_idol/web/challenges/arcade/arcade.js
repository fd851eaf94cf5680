/** The arcade: any one card by itself, with no race and no tokens. */

import { fill, h } from "../../../../../web/toolkit/dom.js";
import { avatar, catchUp, nameOf, people, starsOf } from "../../../../../web/toolkit/family.js";
import { redraw } from "../../../../../web/toolkit/redraw.js";
import { address } from "../../../../../web/toolkit/shell.js";
import { starRow } from "../../../../../web/toolkit/stars.js";
import { link } from "../../../../../web/toolkit/ui.js";
import { t } from "../../words.js";
import { loadSheets } from "../sheets.js";
import { CARDS } from "./listing.js";
import { poster } from "./posters.js";
import { GAME, openSetUp } from "./set-up.js";

const FACES_SHOWN = 3;

/** @param {HTMLElement} root */
export async function mount(root) {
  await loadSheets();
  const posters = h("div", { class: "dare-posters" });
  const draw = () => {
    const scorers = people().map((one) => ({ one, stars: starsOf(one, GAME) }));
    const cards = CARDS.map((card) =>
      h(
        "button",
        {
          type: "button",
          class: "dare-poster",
          "data-key": card.id,
          onclick: () => openSetUp(card),
        },
        poster(card.id),
        h("b", {}, t(`cards.${card.id}.spoken.title`)),
        h("span", {}, t(`cards.${card.id}.spoken.blurb`)),
        familyBest(scorers.map(({ one, stars }) => ({ one, stars: stars(card.id) }))),
      ),
    );
    redraw(posters, cards);
  };
  draw();
  // The home page counts whatever this misses.
  catchUp().then(draw, () => {});
  root.classList.add("dare-arcade");
  fill(
    root,
    h(
      "header",
      {},
      link("home", t("challenges.arcade.home"), address("")),
      h("h1", {}, t("challenges.arcade.title")),
    ),
    posters,
  );
}

/** @param {{ one: import("../../../../../web/toolkit/family.js").Person, stars: number }[]} scores */
function familyBest(scores) {
  const best = Math.max(0, ...scores.map(({ stars }) => stars));
  const holders = scores.flatMap(({ one, stars }) => (best && stars === best ? one : []));
  const label = t("challenges.arcade.best", { names: holders.map(nameOf) });
  const faces = holders.slice(0, FACES_SHOWN).map((one) => avatar(one.character ?? ""));
  return h(
    "span",
    { class: "dare-best" },
    starRow(best),
    best > 0 && h("span", { role: "img", "aria-label": label, title: label }, faces),
  );
}
