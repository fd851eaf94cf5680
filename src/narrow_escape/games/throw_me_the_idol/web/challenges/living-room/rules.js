/** What a living-room card says: its rules and props, who plays, and what it pays. */

import { h, picture } from "../../../../../web/toolkit/dom.js";
import { lineIn, render, textIn } from "../../../../../web/toolkit/words.js";
import { TEAM_NAMES } from "../../teams.js";
import { phrase, t } from "../../words.js";
import { argumentIn, raceOrArcade } from "../lines.js";
import { PROPS } from "../scenery/props.js";
import { rewardRow } from "../screens/rewards.js";
import { who } from "../seats.js";
import { challengers, isBots, needsScreen, performers, rollers } from "./people.js";

/** @import { Context } from "../types.js" */

/** @param {Context} context */
export function rules(context) {
  const { shape, room } = context.challenge.card;
  const lead = h("p", { class: "dare-lead" }, textIn(room, "rules"));
  const cast = castLines(context);
  const notice = cast.length > 0 && h("p", { class: "dare-note dare-cast" }, render(cast));
  if (needsScreen(context.table.seats, context.challenge)) return [notice, lead];
  const props = room.props.map((name) =>
    h(
      "li",
      {},
      picture("-52 -52 104 104", PROPS[name]),
      h(
        "span",
        {},
        h("b", {}, t(`challenges.props.${name}.name`)),
        " ",
        t(`challenges.props.${name}.stand_in`),
      ),
    ),
  );
  /** @type {(label: string, text: string) => HTMLElement} */
  const note = (label, text) => h("p", { class: "dare-note" }, h("b", {}, label, " "), text);
  return [
    notice,
    lead,
    props.length > 0 && h("ul", { class: "dare-props" }, props),
    room.edge &&
      shape !== "block" &&
      note(
        t("challenges.living_room.race_winners", raceOrArcade(context.table)),
        t("challenges.living_room.edge", { edge: argumentIn(room, "edge") }),
      ),
    note(
      room.little ? t("challenges.living_room.little_ones") : t("challenges.living_room.take_care"),
      render([lineIn(room, "little"), phrase("challenges.living_room.safety")]),
    ),
    !context.table.setup.options.arcade && rewardRow(context),
  ];
}

/**
 * Who plays, wherever that is not simply both teams' challengers.
 * @param {Context} context
 */
export function castLines({ table, challenge }) {
  const { seats } = table;
  const { card, race_winners } = challenge;
  if (needsScreen(seats, challenge)) return [phrase("challenges.spoken.cast.needs_screen")];
  const lines = [];
  if (card.shape === "block")
    lines.push(
      phrase("challenges.spoken.cast.block", {
        team: TEAM_NAMES[race_winners],
        ...raceOrArcade(table),
      }),
    );
  const standIns = [0, 1].flatMap((team) =>
    performers(seats, challenge, team).filter(
      (seat) => !challengers(challenge, team).includes(seat),
    ),
  );
  if (standIns.length > 0)
    lines.push(phrase("challenges.spoken.cast.for_bot", who(table, standIns)));
  if (rollers(seats, challenge).length > 0) lines.push(phrase("challenges.spoken.cast.dice"));
  if (card.shape === "duel" && isBots(seats, 0) !== isBots(seats, 1))
    lines.push(phrase("challenges.spoken.cast.alone"));
  return lines;
}
