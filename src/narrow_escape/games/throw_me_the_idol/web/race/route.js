/** The way along a path, for the Explorer who runs on it. */

import { cells, centre, distance, gap } from "./geometry.js";

/** @import { Area, Placement, Point } from "../types.js" */
/** @import { Layout } from "./geometry.js" */

/** Where the Explorer waits before the first card: in the boat, behind the start card. */
export const BOAT = { x: 0.5, y: -1.05 };

/** The card that is nearest to the chamber, and the newer on a tie. @param {Placement[]} path @param {Area} chamber */
export function foremost(path, chamber) {
  return path.reduce((best, each) =>
    distance(each, chamber) <= distance(best, chamber) ? each : best,
  );
}

/**
 * From the boat, over the middle of each card and through each doorway, to where the Explorer stops:
 * in a doorway that is used up, so as to hide no symbol that is still wanted.
 * @param {Layout} layout
 * @param {Area} chamber
 * @param {boolean} judged Whether every card is known to match. If not, symbols play no part, and the
 *   Explorer stops one doorway short, leaving the newest joint for the players to check.
 * @returns {Point[]}
 */
export function route(layout, chamber, judged) {
  /** @type {Point[]} */
  const points = [];
  let card = foremost(layout.path, chamber);
  for (;;) {
    const door = layout.entrances(card).find(({ symbol, faces }) => !judged || symbol === faces);
    const older = layout.path.slice(0, layout.path.indexOf(card));
    const before = door && older.find((each) => cells(each).some((cell) => gap(cell, door) < 0.6));
    if (!before) break;
    points.unshift(centre(before), { x: door.x, y: door.y });
    card = before;
  }
  const isAtStart = card.x === 0 && card.y === 0;
  const way = [isAtStart ? BOAT : centre(card), ...points];
  return judged || way.length === 1 ? way : way.slice(0, -2);
}
