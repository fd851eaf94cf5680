/** The cards that a family wrote, as this device keeps them. A title does not tell two apart. */

import { collection, newId } from "../../../../../web/toolkit/collections.js";
import { PROPS } from "../scenery/props.js";

/** @typedef {{ title: string, rules: string, props: string[], shape: string, seconds: number }} OwnCard */

/** The limits of `OwnCard` and `own_cards` in `challenges/options.py`. */
export const MOST = { cards: 12, title: 40, rules: 300, props: 4, seconds: 600 };
export const SHAPES = ["ladder", "block", "duel"];
/** @type {OwnCard} */
export const BLANK = { title: "", rules: "", props: [], shape: "ladder", seconds: 0 };

/**
 * @param {any} value
 * @returns {value is OwnCard}
 */
export function isCard(value) {
  return (
    typeof value?.title === "string" &&
    typeof value.rules === "string" &&
    Array.isArray(value.props) &&
    value.props.every((/** @type {any} */ prop) => Object.keys(PROPS).includes(prop)) &&
    SHAPES.includes(value.shape) &&
    Number.isFinite(value.seconds)
  );
}

/** @type {(one: OwnCard, other: OwnCard) => boolean} */
export function isSame(one, other) {
  const content = (/** @type {OwnCard} */ card) => JSON.stringify(card, Object.keys(BLANK));
  return content(one) === content(other);
}

/** @type {ReturnType<typeof collection<OwnCard>>} */
const kept = collection("own-cards", isCard);

/** @returns {OwnCard[]} */
export const keptCards = () => kept.all().map(({ value }) => value);

/** @param {OwnCard} card */
export function keepCard(card) {
  if (!keptCards().some((each) => isSame(each, card))) kept.put(newId(), card);
}

/** @param {OwnCard} card */
export function forgetCard(card) {
  for (const { id, value } of kept.all()) if (isSame(value, card)) kept.remove(id);
}
