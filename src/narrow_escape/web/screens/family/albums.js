/**
 * What each person has earned. An album holds only sets and bests, so adding the same game or file
 * again changes nothing, and two copies can be joined in any order.
 */

import { collection, isObject } from "../../toolkit/collections.js";
import { recall, remember } from "../../toolkit/storage.js";

/** @import { Award, Earnings } from "../../net/protocol.js" */
/**
 * An id is a game's name, a colon and the game's own key.
 * @typedef {object} Album
 * @property {string[]} stickers Their ids, the oldest first.
 * @property {Record<string, number>} stars The best score, by id.
 * @property {Record<string, import("../../toolkit/words.js").Args>} awards By the key that a
 *   catalogue has their `title` and `deed` under, the arguments of the greatest deed.
 */
/**
 * A sticker or a better score that its owner has yet to look at in the album.
 * @typedef {{ person: string, id: string, stars: number, room: string, number: number }} Gain
 */

/** Of stickers, of scores and of awards, in one album. */
const MOST = 120;
const GAINS = "gains";
const GAINS_KEPT = 200;

/** @type {Album} */
const BLANK = { stickers: [], stars: {}, awards: {} };

/** @type {(id: unknown) => boolean} */
const isId = (id) => typeof id === "string" && /^[\w-]{1,40}:[\w.-]{1,60}$/.test(id);
/** @type {(score: [string, any]) => boolean} */
const isScore = ([id, stars]) => isId(id) && [1, 2, 3].includes(stars);
/** @type {(arg: any) => boolean} */
const isArgument = (arg) =>
  ["string", "number"].includes(typeof arg) || (isId(arg?.key) && !("args" in arg));
/** @type {(award: [string, any]) => boolean} */
const isAward = ([id, args]) =>
  isId(id) && Number.isInteger(args?.count) && Object.values(args).every(isArgument);

/** @param {any} value */
export function isAlbum({ stickers, stars, awards }) {
  return (
    Array.isArray(stickers) &&
    stickers.every(isId) &&
    [stars, awards].every(isObject) &&
    Object.entries(stars).every(isScore) &&
    Object.entries(awards).every(isAward)
  );
}

/** @type {ReturnType<typeof collection<Album>>} */
const albums = collection("albums", isAlbum);

/** @param {string} person */
export const albumOf = (person) => albums.get(person) ?? BLANK;

/**
 * @template T
 * @param {[string, T][]} entries
 * @param {(value: T) => number} worth
 */
function bestOfEach(entries, worth) {
  /** @type {Map<string, T>} */
  const best = new Map();
  for (const [id, value] of entries) {
    const held = best.get(id);
    if (held === undefined || worth(value) > worth(held)) best.set(id, value);
  }
  return Object.fromEntries([...best].slice(0, MOST));
}

/**
 * @param {string} person
 * @param {Partial<Album>} more
 * @returns {boolean} Whether any of it was new.
 */
export function addToAlbum(person, { stickers = [], stars = {}, awards = {} }) {
  const held = albumOf(person);
  const joined = {
    stickers: [...new Set([...held.stickers, ...stickers.filter(isId)])].slice(0, MOST),
    stars: bestOfEach([held.stars, stars].flatMap(Object.entries).filter(isScore), Number),
    awards: bestOfEach(
      [held.awards, awards].flatMap(Object.entries).filter(isAward),
      ({ count }) => count,
    ),
  };
  const grown = JSON.stringify(joined) !== JSON.stringify(held);
  if (grown) albums.put(person, joined);
  return grown;
}

/**
 * An award as an album keeps it. One whose words are not side by side in a catalogue is let go.
 * @param {Award | null} award
 * @returns {Album["awards"]}
 */
export function keptAward(award) {
  const key = award?.deed_phrase?.key.replace(/\.deed$/, "");
  const fits = key && award?.title_phrase?.key === `${key}.title`;
  return fits ? { [key]: award.deed_phrase?.args ?? {} } : {};
}

/**
 * Adds what someone earned in one game of a room, and notes what was new.
 * @param {string} person
 * @param {Omit<Earnings, "won">} earnings
 * @param {{ game: string, room: string, number: number }} where
 */
export function paste(person, { stickers = [], stars = {}, award }, { game, room, number }) {
  const before = albumOf(person);
  const scores = Object.entries(stars).map(([key, count]) => [`${game}:${key}`, count]);
  addToAlbum(person, {
    stickers: stickers.map((key) => `${game}:${key}`),
    stars: Object.fromEntries(scores),
    awards: keptAward(award),
  });
  const after = albumOf(person);
  const fresh = [
    ...after.stickers.filter((id) => !before.stickers.includes(id)),
    ...Object.keys(after.stars).filter((id) => after.stars[id] !== before.stars[id]),
  ].map((id) => ({ person, id, stars: after.stars[id] ?? 0, room, number }));
  if (fresh.length) remember(GAINS, [...gains(), ...fresh].slice(-GAINS_KEPT));
}

/** @returns {Gain[]} Only this browser has them. */
export function gains() {
  return recall(GAINS, []);
}

/**
 * So that a page opens on what its owner has just earned, and not on a screen of empty places.
 * @template {{ places: { id: string }[] }} S
 * @param {S[]} sheets
 * @param {Album} album
 * @param {string[]} fresh The ids of their gains, the oldest first.
 */
export function latestFirst(sheets, album, fresh) {
  const earned = [...Object.keys(album.stars), ...album.stickers, ...fresh];
  const latest = (/** @type {S} */ { places }) =>
    Math.max(-1, ...places.map(({ id }) => earned.lastIndexOf(id)));
  return [...sheets].sort((a, b) => latest(b) - latest(a));
}

/** @param {string} person */
export function markSeen(person) {
  remember(
    GAINS,
    gains().filter((gain) => gain.person !== person),
  );
}

/**
 * @param {string} person
 * @returns {Album | undefined} What it held.
 */
export function removeAlbum(person) {
  const album = albums.get(person);
  if (album) albums.remove(person);
  markSeen(person);
  return album;
}
