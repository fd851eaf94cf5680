/**
 * Things that a household would be sorry to lose, each under an id. They are backed up on the host
 * and go in the family's file. Copies merge entry by entry, as in `service/households.py`.
 */

import { recall, remember } from "./storage.js";

/** @typedef {{ value: any, changed: number }} Entry Its value is `null` once it has been removed. */
/** @typedef {Record<string, Record<string, Entry>>} Collections Entries by collection and id. */

const NAMES = "kept";
/** In each collection: this many things, and as many notes that one was removed. */
const MOST = 200;

/** @type {Set<() => void>} */
const listeners = new Set();

/** @param {number} bytes */
export function randomText(bytes) {
  const values = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(values, (value) => value.toString(16).padStart(2, "0")).join("");
}

export function newId() {
  return randomText(8);
}

/** @type {(value: unknown) => boolean} */
export const isObject = (value) => Object(value) === value && !Array.isArray(value);

/** @type {(entry: any) => boolean} */
export const isEntry = (entry) =>
  Number.isSafeInteger(entry?.changed) && (entry.value === null || isObject(entry.value));

/** @type {(a: [string, Entry], b: [string, Entry]) => number} */
const latestFirst = ([, a], [, b]) => b.changed - a.changed;

/** @type {(name: string) => Map<string, Entry>} */
function read(name) {
  const stored = Object.entries(recall(`${NAMES}:${name}`, {}));
  return new Map(stored.filter(([, entry]) => isEntry(entry)).sort(latestFirst));
}

/** @returns {string[]} */
function names() {
  const stored = recall(NAMES, /** @type {string[]} */ ([]));
  return Array.isArray(stored) ? stored : [];
}

/**
 * @param {string} name
 * @param {Map<string, Entry>} entries
 */
function write(name, entries) {
  const all = [...entries].sort(latestFirst);
  const things = all.filter(([, { value }]) => value).slice(0, MOST);
  const removals = all.filter(([, { value }]) => !value).slice(0, MOST);
  remember(`${NAMES}:${name}`, Object.fromEntries([...things, ...removals]));
  remember(NAMES, [...new Set([...names(), name])]);
}

/**
 * @template {object} T
 * @param {string} name Lower-case letters, digits and hyphens.
 * @param {(value: any) => boolean} [isValid] What fails it is left out: a file may hold anything.
 */
export function collection(name, isValid = () => true) {
  /** @type {(id: string, value: T | null) => void} */
  const store = (id, value) => {
    const entries = read(name);
    const [latest] = entries.values();
    // A clock that is set back must not make a change lose to an older one.
    const changed = Math.max(Date.now(), (latest?.changed ?? 0) + 1);
    write(name, entries.set(id, { value, changed }));
  };
  /** @type {typeof store} */
  const change = (id, value) => {
    store(id, value);
    for (const listener of listeners) listener();
  };
  /** @returns {{ id: string, value: T }[]} The latest to change first. */
  const all = () =>
    [...read(name)]
      .filter(([, { value }]) => value && isValid(value))
      .map(([id, { value }]) => ({ id, value }));
  return {
    all,
    /** @type {(id: string) => T | undefined} */
    get: (id) => all().find((thing) => thing.id === id)?.value,
    /** @type {(id: string, value: T) => void} */
    put: change,
    /** For a run of quick changes: nobody hears of it, so the caller sees to the backup. */
    putQuietly: /** @type {(id: string, value: T) => void} */ (store),
    /** @param {string} id */
    remove: (id) => change(id, null),
    /** @param {string} id */
    wasRemoved: (id) => read(name).get(id)?.value === null,
  };
}

/** @returns {Collections} */
export function allCollections() {
  const held = names().filter((name) => read(name).size > 0);
  return Object.fromEntries(held.map((name) => [name, Object.fromEntries(read(name))]));
}

/**
 * Takes each entry that is later than the one held here.
 * @param {Collections} others
 */
export function mergeCollections(others) {
  for (const [name, theirs] of Object.entries(others)) {
    const entries = read(name);
    for (const [id, entry] of Object.entries(theirs)) {
      if (entry.changed > (entries.get(id)?.changed ?? -1)) entries.set(id, entry);
    }
    write(name, entries);
  }
}

/** @param {() => void} listener Hears of each `put` and `remove`. */
export function onCollectionChange(listener) {
  listeners.add(listener);
}
