/** What each person has been shown, so that a thing is explained once. It is kept with the family. */

import { collection } from "./collections.js";

/** @type {ReturnType<typeof collection<{ things: string[] }>>} */
const shown = collection("shown", ({ things }) => Array.isArray(things));

/**
 * @param {string} person
 * @param {string} thing Begin it with its game's name, as in `temple-run:lesson`.
 */
export function wasShown(person, thing) {
  return Boolean(shown.get(person)?.things.includes(thing));
}

/**
 * @param {string[]} people
 * @param {string} thing
 */
export function noteShown(people, thing) {
  for (const person of people) {
    const things = shown.get(person)?.things ?? [];
    if (!things.includes(thing)) shown.put(person, { things: [...things, thing] });
  }
}

/** @param {string} person */
export function forgetShown(person) {
  if (shown.get(person)) shown.remove(person);
}
