/** What a game's own page may know of the family: who they are, and their best scores. */

import { albumOf } from "../screens/family/albums.js";
import { family, regulars } from "../screens/family/members.js";
import { spareCharacter } from "../screens/family/quick-start.js";
import { newId } from "./collections.js";

export { catchUp } from "../screens/family/results.js";
export { avatar, nameOf } from "../ui/players.js";

/** @typedef {import("../net/protocol.js").Profile & { person: string }} Person */

/** @returns {Person[]} Those who played here last come first. */
export function people() {
  const first = regulars();
  const rest = family().filter(({ here }) => !here);
  return [...first, ...rest.map(({ profile }) => profile)];
}

/**
 * Someone who joins the family if they play.
 * @param {Person[]} beside Others who may do so with them.
 * @returns {Person}
 */
export const someoneNew = (beside) => ({ person: newId(), character: spareCharacter(beside) });

/**
 * @param {Person} one
 * @param {string} game
 * @returns {(key: string) => number} Their best at each of the game's scores, from 0 to 3.
 */
export function starsOf(one, game) {
  const { stars } = albumOf(one.person);
  return (key) => stars[`${game}:${key}`] ?? 0;
}
