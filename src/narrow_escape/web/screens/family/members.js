/** The people who have played on this device, or in rooms that it hosted. */

import { recall, remember } from "../../toolkit/storage.js";
import { nameOf } from "../../ui/players.js";

/** @typedef {import("../../net/protocol.js").Player} Player */
/**
 * Someone is known by name; a nameless player by their character.
 * @typedef {object} Member
 * @property {import("../../net/protocol.js").Profile} profile
 * @property {number} played
 * @property {number} won
 * @property {boolean} here Whether they were on this device in the latest game.
 */

const MEMBERS_KEPT = 30;
const RESULTS_KEPT = 50;

/** @returns {Member[]} The latest first. */
export function family() {
  return recall("family", []);
}

/**
 * @param {Player[]} people
 * @param {(player: Player) => boolean} isHere
 */
export function meet(people, isHere) {
  const known = new Map(family().map((member) => [nameOf(member.profile), member]));
  const present = new Map(people.map((player) => [nameOf(player), player]));
  const met = [...present].map(([key, player]) => {
    const { name, character, age, chosen: helps } = player;
    const { played = 0, won = 0 } = known.get(key) ?? {};
    known.delete(key);
    return { profile: { name, character, age, helps }, played, won, here: isHere(player) };
  });
  const others = [...known.values()].map((member) => ({ ...member, here: false }));
  remember("family", [...met, ...others].slice(0, MEMBERS_KEPT));
}

/**
 * Counts a game once, however often its ending is seen.
 * @param {string} game What tells it from every other game.
 * @param {Player[]} people
 * @param {(player: Player) => boolean} hasWon
 */
export function countResult(game, people, hasWon) {
  const counted = recall("counted", /** @type {string[]} */ ([]));
  if (counted.includes(game)) return;
  remember("counted", [game, ...counted].slice(0, RESULTS_KEPT));
  const members = family();
  for (const member of members) {
    const player = people.find((one) => nameOf(one) === nameOf(member.profile));
    if (!player) continue;
    member.played += 1;
    member.won += Number(hasWon(player));
  }
  remember("family", members);
}

/** @param {string} name */
export function forget(name) {
  remember(
    "family",
    family().filter(({ profile }) => nameOf(profile) !== name),
  );
}
