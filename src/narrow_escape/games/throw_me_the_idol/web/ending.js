/** How the game ended, or a card of the arcade: who won, and the score. */

import { picture, s, set } from "../../../web/toolkit/dom.js";
import { address } from "../../../web/toolkit/shell.js";
import { at } from "../../../web/toolkit/svg.js";
import { badge, IDOL } from "./art/things.js";
import { total } from "./purse.js";
import { named, ROUNDS, TEAM_NAMES } from "./teams.js";
import { phrase } from "./words.js";
import { EMPTY_CHAMBER } from "./world.js";

/** @import { Table, View } from "./types.js" */
/** @typedef {import("../../../web/toolkit/types.js").Ending} Ending */

/** @type {(view: View, table: Table) => Ending} */
export function ending(view, table) {
  const told = view.arcade_scores
    ? afterOneCard(view, table, view.arcade_scores)
    : afterTheCount(view, table);
  return { ...told, scenery: EMPTY_CHAMBER };
}

/** @type {(view: View, table: Table) => Ending} */
function afterTheCount(view, table) {
  const winners = view.winners ?? [];
  const team = winners[0] % 2;
  const points = view.teams.map(({ tokens }) => total(tokens));
  const score = view.round > ROUNDS ? "ending.spoken.score_after_tie" : "ending.spoken.score";
  return {
    title: phrase("ending.spoken.wins", { team: TEAM_NAMES[team] }),
    reason: phrase(score, {
      ...named(table, winners),
      most: points[team],
      fewest: points[1 - team],
    }),
    picture: podium(points, [badge(0), badge(1)]),
  };
}

/** @type {(view: View, table: Table, scores: number[]) => Ending} */
function afterOneCard(view, table, scores) {
  const winners = view.winners ?? [];
  const faces = view.teams.map(({ seats: [seat] }) =>
    table.face(seat, winners.includes(seat) ? "cheer" : "sad"),
  );
  return {
    title:
      winners.length === table.seats.length
        ? phrase("ending.spoken.tie")
        : phrase("ending.spoken.well_played", named(table, winners)),
    reason: view.teams.map(({ seats }, team) =>
      phrase("ending.spoken.scored", { ...named(table, seats), score: scores[team] }),
    ),
    picture: podium(scores, faces),
    back: { label: phrase("ending.to_arcade"), href: address("arcade") },
  };
}

/**
 * Each side's points on a block of stone, with the idol between them. The better block is taller.
 * @param {number[]} points
 * @param {SVGSVGElement[]} emblems
 */
function podium(points, emblems) {
  const art = picture("0 0 300 200", at(92, 82, 1.16, IDOL), { class: "idol-podium" });
  for (const [team, score] of points.entries()) {
    const [x, top] = [8 + 192 * team, score >= points[1 - team] ? 96 : 126];
    const block = { x, y: top, width: 92, height: 196 - top, rx: 8 };
    art.append(
      s("rect", {
        ...block,
        fill: ["#b8501e", "#1c6b8c"][team],
        stroke: "#24140c",
        "stroke-width": 4,
      }),
      set(emblems[team], { class: null, x: x + 6, y: top - 74, width: 80, height: 80 }),
      s("text", { x: x + 46, y: (top + 196) / 2 + 17, "text-anchor": "middle" }, score),
    );
  }
  return art;
}
