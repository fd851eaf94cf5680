/** What a brush does to a box, and how a side is folded to fit a narrow screen. */

import { ADD, paintRow, REMOVE } from "../../../../web/toolkit/bench.js";

/** @typedef {import("../types.js").Face} Face */
/** @typedef {import("../turn-length.js").Timer} Timer */
/** @typedef {{ tiles: string[][], die: Face[], timer: Record<string, Timer> }} Box */

export const STARTS = [..."@1234"];
export const HIGHER = "higher";
const [SHORTEST_SIDE, LONGEST_SIDE] = [2, 24];
const [MOST_FACES, MOST_RUNNERS] = [20, 9];

/**
 * A start mark moves, as there is one of each.
 * @param {Box} box
 * @param {{ tile: number, side: number, space: number }} place
 * @param {string} brush
 */
export function paintSpace(box, { tile, side, space }, brush) {
  const { length } = box.tiles[tile][side];
  if (brush === ADD && length >= LONGEST_SIDE) return;
  if (brush === REMOVE && length <= SHORTEST_SIDE) return;
  if (STARTS.includes(brush)) {
    box.tiles = box.tiles.map((sides) => sides.map((marks) => marks.replaceAll(brush, ".")));
  }
  const marks = [...box.tiles[tile][side]];
  paintRow(marks, space, brush, ".");
  box.tiles[tile][side] = marks.join("");
}

/** @type {(box: Box, index: number, brush: Face | string) => void} */
export function paintFace({ die }, index, brush) {
  if (brush === ADD && die.length >= MOST_FACES) return;
  const higher = Math.min(MOST_RUNNERS, (Number(die[index]) || 0) + 1);
  paintRow(die, index, brush === HIGHER ? higher : brush);
}

/**
 * Cuts a side into as few rows as will do, of nearly one length.
 * @param {string} marks
 * @param {number} most Spaces in a row.
 * @returns {{ from: number, marks: string }[]}
 */
export function folded(marks, most) {
  const rows = Math.ceil(marks.length / most);
  const cut = (/** @type {number} */ row) => Math.ceil((row * marks.length) / rows);
  return Array.from({ length: rows }, (_, row) => ({
    from: cut(row),
    marks: marks.slice(cut(row), cut(row + 1)),
  }));
}
