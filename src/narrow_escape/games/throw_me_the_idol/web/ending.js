/** How the game ended, or a card of the arcade: who won, and the score. */

import { picture, s, set, shapes } from "../../../web/toolkit/dom.js";
import { address } from "../../../web/toolkit/shell.js";
import { stars } from "../../../web/toolkit/stars.js";
import { at } from "../../../web/toolkit/svg.js";
import { badge, IDOL } from "./art/things.js";
import { CARDS } from "./challenges/arcade/listing.js";
import { total } from "./purse.js";
import { named, ROUNDS, TEAM_NAMES } from "./teams.js";
import { phrase, t } from "./words.js";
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
    picture: scoreboard([badge(0), badge(1)], points.map(pointsSign)),
  };
}

/** @type {(view: View, table: Table, scores: number[]) => Ending} */
function afterOneCard(view, table, scores) {
  const winners = view.winners ?? [];
  const blocked = CARDS.some(
    ({ id, shape }) => id === table.setup.options.arcade && shape === "block",
  );
  // Whoever is only in the way cannot score.
  const scorers = view.teams.slice(0, blocked ? 1 : 2);
  const faces = scorers.map(({ seats: [seat] }) =>
    table.face(seat, winners.includes(seat) ? "cheer" : scores[seat % 2] ? "happy" : "sad"),
  );
  return {
    title:
      winners.length === table.seats.length
        ? phrase("ending.spoken.tie")
        : phrase("ending.spoken.well_played", named(table, winners)),
    reason: scorers.map(({ seats }, team) =>
      phrase("ending.spoken.scored", { ...named(table, seats), score: scores[team] }),
    ),
    picture: scoreboard(
      faces,
      scores.map((score) => [shapes(at(-48, -16, 0.32, stars(score)))]),
    ),
    back: { label: phrase("ending.to_arcade"), href: address("arcade") },
  };
}

/** @param {number} count */
const pointsSign = (count) => [
  s("text", { y: 6, "text-anchor": "middle" }, count),
  s("text", { y: 28, "text-anchor": "middle", class: "idol-unit" }, t("ending.points", { count })),
];

/**
 * Each side's score on a sign, beside the idol. They are level: steps would make places of them.
 * @param {SVGSVGElement[]} emblems
 * @param {SVGElement[][]} signs Each is drawn around the origin.
 */
function scoreboard(emblems, signs) {
  const shift = emblems.length > 1 ? 0 : 52;
  const art = picture("0 0 300 200", at(102 + shift, 102, 0.96, IDOL), {
    class: "idol-scoreboard",
  });
  for (const [team, emblem] of emblems.entries()) {
    const x = 56 + shift + 188 * team;
    const board = `<g stroke="#24140c" stroke-width="4"><path d="M-7 30h14v36H-7z" fill="#8a5225"/>
      <rect x="-53" y="-37" width="106" height="74" rx="12" fill="${["#b8501e", "#1c6b8c"][team]}"/></g>`;
    art.append(
      s("g", { transform: `translate(${x} 130)` }, shapes(board), signs[team]),
      set(emblem, { class: null, x: x - 40, y: 19, width: 80, height: 80 }),
    );
  }
  return art;
}
