/** The strip above a challenge: its title, and each team's tries so far. */

import { h, picture } from "../../../../../web/toolkit/dom.js";
import { icon, roundButton } from "../../../../../web/toolkit/ui.js";
import { textIn } from "../../../../../web/toolkit/words.js";
import { TEAM_NAMES } from "../../teams.js";
import { t } from "../../words.js";
import { IDOL } from "../scenery/props.js";
import { portrait, TRIES, teamOf } from "../seats.js";
import { openHostMenu } from "./menus.js";

/** @param {import("../types.js").Context} context */
export function header(context) {
  const { table, challenge } = context;
  const { card, forms, tries, race_winners, players, practice } = challenge;
  const side = (/** @type {number} */ team) => {
    const scoring = forms[team] === "screen" && (card.shape !== "block" || team === race_winners);
    const scored = tries[team].filter(Boolean).length;
    const label = t("challenges.header.tally", {
      team: TEAM_NAMES[team],
      scored,
      tried: tries[team].length,
    });
    const pips = Array.from({ length: TRIES }, (_, number) => pip(tries[team][number]));
    return h(
      "div",
      { class: "dare-tally" },
      players.filter((seat) => teamOf(seat) === team).map((seat) => portrait(table, seat)),
      team === race_winners &&
        !table.setup.options.arcade &&
        picture("-52 -52 104 104", IDOL, {
          class: "dare-victors",
          role: "img",
          "aria-hidden": null,
          "aria-label": t("challenges.header.race_winners"),
        }),
      scoring && h("span", { class: "dare-pips", role: "img", "aria-label": label }, pips),
    );
  };
  return [
    side(0),
    h(
      "h2",
      {},
      practice && challenge.stage !== "brief" ? t("challenges.practice") : textIn(card, "title"),
    ),
    side(1),
    table.host &&
      challenge.on_screen &&
      roundButton("sliders", t("challenges.header.change"), () => openHostMenu(context)),
  ];
}

/** @param {boolean | undefined} scored */
function pip(scored) {
  if (scored === undefined) return h("i", {});
  return h("i", { class: scored ? "dare-good" : "dare-bad" }, icon(scored ? "check" : "close"));
}
