/** The people who have played on this device, or in rooms that it hosted. Each is known by an id. */

import { thisDevice } from "../../net/device.js";
import { collection, isObject, newId } from "../../toolkit/collections.js";
import { forgetShown } from "../../toolkit/shown.js";
import { recall, remember } from "../../toolkit/storage.js";
import { nameOf } from "../../ui/players.js";
import { addToAlbum, removeAlbum } from "./albums.js";

/** @import { Player, Profile } from "../../net/protocol.js" */
/**
 * @typedef {object} Stored
 * @property {string} name
 * @property {string | null} character
 * @property {string | null} age
 * @property {NonNullable<Profile["helps"]>} helps
 * @property {number} played
 * @property {number} won
 * @property {string[]} counted The ids of their latest results.
 */
/**
 * @typedef {object} Member
 * @property {Profile & { person: string }} profile
 * @property {number} played
 * @property {number} won
 * @property {boolean} here Whether they were on this device in the latest game.
 */
/** @typedef {Omit<Profile, "helps">} Someone */
/** @typedef {{ person: string, member: Stored, album?: import("./albums.js").Album }} Forgotten */

const MEMBERS_LISTED = 30;
const RESULTS_KEPT = 10;
const FORGOTTEN_KEPT = 5;

/** @param {any} value */
export function isMember({ name, character, age, helps, played, won, counted }) {
  return (
    typeof name === "string" &&
    /^[a-z0-9-]+$/.test(character) &&
    [null, undefined, "little", "kid", "grown-up"].includes(age) &&
    isObject(helps) &&
    Object.values(helps).every(isObject) &&
    [played, won].every((count) => Number.isInteger(count) && count >= 0) &&
    Array.isArray(counted)
  );
}

/** @type {ReturnType<typeof collection<Stored>>} */
const members = collection("family", isMember);
const regularIds = () => thisDevice.get("regulars")?.people ?? [];

/** @returns {Member[]} The latest first. */
export function family() {
  const here = regularIds();
  return members
    .all()
    .slice(0, MEMBERS_LISTED)
    .map(({ id: person, value: { name, character, age, helps, played, won } }) => ({
      profile: { person, name, character, age, helps },
      played,
      won,
      here: here.includes(person),
    }));
}

/** Those who were on this device in the latest game, as they sat. */
export function regulars() {
  const profiles = family().map(({ profile }) => profile);
  return regularIds().flatMap((id) => profiles.filter(({ person }) => person === id));
}

/** @param {Someone[]} present */
export function absentMembers(present) {
  /** @type {(one: Someone, member: Someone) => boolean} */
  const is = (one, member) =>
    one.person ? one.person === member.person : !one.bot && nameOf(one) === nameOf(member);
  return family()
    .map(({ profile }) => profile)
    .filter((member) => !present.some((one) => is(one, member)));
}

/**
 * Someone who has picked a character. A nameless member who played it before is the same person.
 * @param {string} character
 * @param {Someone[]} present
 * @returns {Profile}
 */
export function newcomer(character, present) {
  const known = absentMembers(present).find((one) => !one.name && one.character === character);
  return known ?? { person: newId(), character };
}

/** @param {string} person */
export const isRemembered = (person) => Boolean(members.get(person));

/** @param {string} person */
export function isStranger(person) {
  return !isRemembered(person) && !members.wasRemoved(person);
}

/**
 * Remembers these people as they are now, but for any who have been forgotten.
 * @template {Pick<Player, "name" | "character" | "age" | "chosen"> & { person: string }} P
 * @param {P[]} people
 * @param {((player: P) => boolean) | null} isHere Without it, the regulars stay who they were.
 */
export function meet(people, isHere) {
  for (const { person, name, character, age, chosen } of [...people].reverse()) {
    if (members.wasRemoved(person)) continue;
    const { played = 0, won = 0, counted = [], helps: known } = members.get(person) ?? {};
    // A room knows nothing of a game that its host has not installed.
    const helps = { ...known, ...chosen };
    members.put(person, { name: name.trim(), character, age, helps, played, won, counted });
  }
  if (isHere)
    thisDevice.put("regulars", { people: people.filter(isHere).map(({ person }) => person) });
}

/** @type {(person: string, name: string) => void} */
export function rename(person, name) {
  const member = members.get(person);
  if (member) members.put(person, { ...member, name: name.trim() });
}

/**
 * Counts a game once, however often its result is seen.
 * @template {{ person: string }} P
 * @param {string} game What tells it from every other game.
 * @param {P[]} people
 * @param {(player: P) => boolean} hasWon
 */
export function countResult(game, people, hasWon) {
  for (const player of [...people].reverse()) {
    const member = members.get(player.person);
    if (!member || member.counted.includes(game)) continue;
    members.put(player.person, {
      ...member,
      played: member.played + 1,
      won: member.won + Number(hasWon(player)),
      counted: [game, ...member.counted].slice(0, RESULTS_KEPT),
    });
  }
}

/** @returns {Forgotten[]} The last few who can be brought back. Only this browser has them. */
export function bin() {
  /** @type {Forgotten[]} */
  const forgotten = recall("bin", []);
  return forgotten.filter(({ person }) => !members.get(person));
}

/** @returns {() => void} Fills it again. */
export function emptyBin() {
  const forgotten = bin();
  remember("bin", []);
  return () => remember("bin", forgotten);
}

/**
 * @param {string} person
 * @returns {Forgotten | undefined} What `bringBack` needs.
 */
export function forget(person) {
  const member = members.get(person);
  if (!member) return;
  const forgotten = { person, member, album: removeAlbum(person) };
  remember("bin", [forgotten, ...bin()].slice(0, FORGOTTEN_KEPT));
  members.remove(person);
  forgetShown(person);
  return forgotten;
}

/** @param {Forgotten} forgotten */
export function bringBack({ person, member, album }) {
  members.put(person, member);
  if (album) addToAlbum(person, album);
}
