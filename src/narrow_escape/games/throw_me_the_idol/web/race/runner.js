/** The Explorer on the floor, who runs along the path as it grows, and at last to the idol. */

import { h } from "../../../../web/toolkit/dom.js";
import { CELL } from "../art/cards.js";
import { explorer } from "../art/explorer.js";
import { gap, middleOf } from "./geometry.js";
import { route } from "./route.js";
import { standing } from "./standing.js";

/** @import { Point, View } from "../types.js" */
/** @import { Board } from "./board.js" */
/** @import { Layout } from "./geometry.js" */

/** The door opens first. */
const DELAY_MS = 300;
const RUN_MS = 640;

/** @param {Point} point */
const standingAt = ({ x, y }) => ({ transform: `translate(${x * CELL}px, ${-y * CELL}px)` });

/** @param {Board} board */
export function runner(board) {
  const { table, team } = board;
  const figure = explorer(table, team);
  const element = h("div", { class: "idol-runner" }, board.upright(figure.element));
  board.above.append(element);
  /** @type {Point | undefined} */
  let place;
  return {
    /** @param {View} view @param {Layout} layout Only the cards that the view holds. */
    draw(view, layout) {
      const { explorer: seat, chamber } = view.teams[team];
      const { mood, hasWon, left } = standing(view, team);
      figure.draw(seat, mood);
      const way = route(layout, chamber, board.isJudged);
      const idol = middleOf(chamber);
      if (hasWon && left === 0) way.push({ x: idol.x, y: idol.y - 1.2 });
      const from = place;
      place = way[way.length - 1];
      if (from && gap(from, place) === 0) return;
      Object.assign(element.style, standingAt(place));
      if (!from) return;
      const passed = way.findIndex((point) => gap(point, from) === 0);
      const frames = (passed < 0 ? [from, place] : way.slice(passed)).map(standingAt);
      table.animate(element, frames, { delay: DELAY_MS, duration: RUN_MS, fill: "backwards" });
      figure.run(DELAY_MS + RUN_MS);
    },
  };
}
