/** A game's boxes, for a page of its own that has no room to choose one. */

import { offeredGames } from "../net/catalogue.js";
import { coverOf, familyBoxes } from "../screens/workshop/family-boxes.js";
import { textIn } from "./words.js";

/** @typedef {{ id: string, title: string, picture: string, components: Record<string, any> }} AnyBox */

/**
 * The built-in ones, and then the family's, which are drafts and may hold anything.
 * @param {string} name The game's.
 * @returns {AnyBox[]}
 */
export function boxesOf(name) {
  const [game] = offeredGames.filter((one) => one.name === name);
  const builtIn = game.boxes.map((box) => ({ ...box, id: box.name, title: textIn(box, "title") }));
  const ours = familyBoxes(name).map((box) => ({ ...box, title: box.name }));
  return [...builtIn, ...ours].map(({ id, title, components }) => ({
    id,
    title,
    picture: coverOf(game, components),
    components,
  }));
}
