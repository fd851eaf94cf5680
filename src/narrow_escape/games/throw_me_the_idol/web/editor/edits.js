/** What a brush does to a box. */

import { ADD, paintRow, REMOVE } from "../../../../web/toolkit/bench.js";

/** @typedef {"wood" | "stone" | "gold"} Kind */
/** @typedef {{ x: [number, number], y: [number, number] }} Area */
/** @typedef {{ cards: string[][], tokens: Record<Kind, number[]>, chamber: Area, table: Area }} Box */

export const HIGHER = "higher";
const [FEWEST_CARDS, MOST_CARDS] = [4, 24];
const [MOST_TOKENS, HIGHEST] = [99, 99];

/** @type {(box: Box, card: number, door: number, brush: string) => void} */
export function paintDoorway({ cards }, card, door, brush) {
  if (brush === ADD && cards.length >= MOST_CARDS) return;
  if (brush === REMOVE && cards.length <= FEWEST_CARDS) return;
  if (brush === ADD || brush === REMOVE) paintRow(cards, card, brush);
  else paintRow(cards[card] ?? [], door, brush);
}

/** @type {(box: Box, kind: Kind, index: number, brush: string | number) => void} */
export function paintToken({ tokens }, kind, index, brush) {
  const pile = tokens[kind];
  if (brush === ADD && pile.length >= MOST_TOKENS) return;
  paintRow(pile, index, brush === HIGHER ? Math.min(HIGHEST, pile[index] + 1) : brush);
}

/** The table's far end moves with the chamber. @type {(box: Box, row: number) => void} */
export function moveChamber({ chamber, table }, row) {
  const shift = row - chamber.y[0];
  chamber.y = [row, chamber.y[1] + shift];
  table.y[1] += shift;
}
