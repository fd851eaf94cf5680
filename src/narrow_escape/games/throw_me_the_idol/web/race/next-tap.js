/** What the hand points at in the race. */

/** @import { Placement } from "../types.js" */
/** @import { Side } from "./side.js" */

/**
 * The card, then Turn until it faces the right way, and then its place.
 * @param {Element} within What holds one team's row and buttons.
 * @param {Placement} placement
 * @param {Element | null} place
 */
export function towardLaying(within, { card, turn }, place) {
  const slot = within.querySelector(`.idol-slot[data-card="${card}"]`);
  if (!slot?.matches('[aria-pressed="true"]')) return slot;
  return slot.matches(`[data-turn="${turn}"]`) ? place : within.querySelector(".idol-tool-turn");
}

/** For an Explorer: a match that gets nearest, by the card in hand if that has one. @param {Side} side */
export function nextTap(side) {
  const { element, held, layout, marks, row } = side;
  if (held.finger || !side.isOpen) return null;
  const all = row.flatMap((card) => layout.matches(card));
  const inHand = all.filter(({ card }) => card === held.card);
  const [match] = marks.best(inHand.length ? inHand : all);
  const place = side.showPlace(match ?? null);
  if (match) return towardLaying(element, match, place);
  return element.querySelector("button.idol-gap, .idol-recycle, .idol-restart:not([hidden])");
}
