/** Moves what version 1 kept in the browser, where a person was a name, into collections. */

import { collection, isObject, newId } from "../toolkit/collections.js";
import { discard, recall } from "../toolkit/storage.js";
import { keepPass, passes, thisDevice } from "./device.js";

const KEYS = ["rooms", "counted", "family", "own-challenge-cards", "credits"];

/** @type {(key: string) => any[]} The oldest first, which is the order to put them in. */
function oldList(key) {
  const list = recall(key, /** @type {any[]} */ ([]));
  return Array.isArray(list) ? list.reverse() : [];
}

/**
 * What is there already is skipped, since a tab of version 1 may still be open and writing.
 * @returns {boolean} Whether there was anything to move.
 */
export function migrateVersion1() {
  moveRooms();
  moveFamily();
  moveCards();
  return KEYS.some((key) => recall(key, null));
}

export function dropVersion1() {
  for (const key of KEYS) discard(key);
}

function moveRooms() {
  // Each is a room's code, its invitation and a game's number.
  const games = oldList("counted").map((game) => String(game).split(" "));
  for (const { code, ...pass } of oldList("rooms").filter(isObject)) {
    if (passes().some((known) => known.code === code)) continue;
    const numbers = games.filter(([room]) => room === code).map((game) => Number(game[2]) || 0);
    keepPass(code, { ...pass, counted: Math.max(0, ...numbers) });
  }
}

function moveCards() {
  const cards = collection("own-cards");
  const titles = cards.all().map(({ value }) => /** @type {any} */ (value).title);
  for (const card of oldList("own-challenge-cards").filter(isObject)) {
    if (!titles.includes(card.title)) cards.put(newId(), card);
  }
}

/** @param {any} profile */
const keyOf = ({ name, character }) => String(name ?? "").trim() || `/${character}`;

/** Names that differ only by spaces around them were one person. */
function moveFamily() {
  const members = collection("family");
  const known = members.all().map(({ value }) => keyOf(value));
  const byName = new Map();
  for (const { profile, played = 0, won = 0, here } of oldList("family").filter(isObject)) {
    if (!isObject(profile) || known.includes(keyOf(profile))) continue;
    const name = String(profile.name ?? "").trim();
    const key = keyOf(profile);
    const earlier = byName.get(key) ?? { id: newId(), played: 0, won: 0 };
    const results = { played: earlier.played + played, won: earlier.won + won };
    byName.delete(key);
    byName.set(key, { id: earlier.id, here: here || earlier.here, ...results });
    members.put(earlier.id, { helps: {}, ...profile, name, ...results, counted: [] });
  }
  const regulars = [...byName.values()].filter(({ here }) => here).map(({ id }) => id);
  if (regulars.length) thisDevice.put("regulars", { people: regulars.reverse() });
}
