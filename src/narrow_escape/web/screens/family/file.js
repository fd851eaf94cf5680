/** The family's file, which carries people, their albums and own cards to another browser. */

import { allCollections, collection, isEntry, isObject } from "../../toolkit/collections.js";
import { t } from "../../toolkit/words.js";
import { addToAlbum, isAlbum } from "./albums.js";
import { isMember } from "./members.js";

/** @import { Collections } from "../../toolkit/collections.js" */

const FORMAT = "narrow-escape-family";
const VERSION = 1;
/** What a file holds must still fit in the host's backup. */
const MOST_KB = 256;
const MOST_DEPTH = 8;
/** These hold keys to seats, which belong to one device. */
const SECRET = ["device", "rooms"];

export function familyFile() {
  const shared = Object.entries(allCollections()).filter(([name]) => !SECRET.includes(name));
  const collections = shared.map(([name, entries]) => [
    name,
    Object.fromEntries(Object.entries(entries).filter(([, { value }]) => value)),
  ]);
  const content = {
    format: FORMAT,
    version: VERSION,
    collections: Object.fromEntries(collections),
  };
  return new Blob([JSON.stringify(content)], { type: "application/json" });
}

/**
 * Adds what is missing here or later in the file, joins albums, and removes nothing. It rejects with
 * an error that is fit to show, and has then changed nothing.
 * @param {Blob} file
 * @returns {Promise<number>} How many people and things it took.
 */
export async function loadFamilyFile(file) {
  const loaded = await readFile(file);
  const held = allCollections();
  let taken = 0;
  for (const [name, entries] of Object.entries(loaded)) {
    const oldestFirst = Object.entries(entries).sort(([, a], [, b]) => a.changed - b.changed);
    for (const [id, { value, changed }] of oldestFirst) {
      if (name === "albums") {
        taken += Number(addToAlbum(id, value));
        continue;
      }
      const ours = held[name]?.[id];
      if (ours?.value && ours.changed >= changed) continue;
      collection(name).put(id, value);
      taken += 1;
    }
  }
  return taken;
}

/** @type {(file: Blob) => Promise<Collections>} */
async function readFile(file) {
  if (file.size > MOST_KB * 1024) throw new Error(t("family.file.too_large", { most: MOST_KB }));
  const content = await file
    .text()
    .then(JSON.parse)
    .catch(() => null);
  if (content?.format !== FORMAT) throw new Error(t("family.file.foreign"));
  if (content.version > VERSION) throw new Error(t("family.file.newer"));
  const { collections } = content;
  const sound = isObject(collections) && Object.entries(collections).every(isCollection);
  if (!sound || content.version !== VERSION) throw new Error(t("family.file.damaged"));
  return collections;
}

/** @param {[string, any]} named */
function isCollection([name, entries]) {
  if (!/^[a-z0-9-]{1,40}$/.test(name) || SECRET.includes(name) || !isObject(entries)) return false;
  return Object.entries(entries).every(
    ([id, entry]) =>
      /^[\w-]{8,64}$/.test(id) &&
      isEntry(entry) &&
      entry.value &&
      fitsDepth(entry.value, MOST_DEPTH) &&
      (name !== "albums" || isAlbum(entry.value)) &&
      (name !== "family" || isMember(entry.value)),
  );
}

/** @type {(value: any, depth: number) => boolean} */
function fitsDepth(value, depth) {
  if (Object(value) !== value) return true;
  return depth > 0 && Object.values(value).every((part) => fitsDepth(part, depth - 1));
}
