/** What the page says. Sentences are short, because they are spoken to people of four. */

import { SPECIES } from "./art/dinosaurs.js";

/** @param {string} token */
export function named(token) {
  if (token === "t-rex") return "the T-Rex";
  if (SPECIES.includes(token)) return `the ${token}`;
  if (/[^su]s$/.test(token)) return token;
  return `${/^[aeiou]/.test(token) ? "an" : "a"} ${token}`;
}

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string[]} things */
export const listed = (things) =>
  things.length < 2 ? things.join("") : `${things.slice(0, -1).join(", ")} and ${things.slice(-1)}`;

/** @param {string} token @param {string} habitat @param {boolean} rescued */
export function found(token, habitat, rescued) {
  if (token === "t-rex") return "Roar! It's the T-Rex! Run!";
  if (rescued) return `Hooray! You found the ${token}!`;
  if (SPECIES.includes(token)) return `The ${token}! Bring its friend to the ${habitat}.`;
  return `${capital(named(token))}!`;
}

/** @param {number} left The pieces that are still to be placed. */
export function rumbled(left) {
  return left === 1 ? "Rumble! Only one piece left!" : `Rumble! ${left} pieces left.`;
}
