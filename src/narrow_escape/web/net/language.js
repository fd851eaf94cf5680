/** Which language this device reads: the one chosen in the menu, a link's, or the browser's. */

import { recall, remember } from "../toolkit/storage.js";
import { ENGLISH } from "../toolkit/words.js";

/** @param {string} tag As in "fr-CA", or "fr_CA" on some phones. */
export const baseOf = (tag) => tag.toLowerCase().split(/[-_]/)[0];

/** The codes of the host's languages. */
export function offeredLanguages() {
  return document.body.dataset.languages?.split(" ") ?? [ENGLISH];
}

/** @param {string} code Whether the host has clips in that language. */
export function hasNarrator(code) {
  return Boolean(document.body.dataset.voices?.split(" ").includes(code));
}

/** @param {unknown} wish */
function offeredFor(wish) {
  const [tag, offered] = [String(wish).toLowerCase(), offeredLanguages()];
  return (
    offered.find((code) => code.toLowerCase() === tag) ??
    offered.find((code) => baseOf(code) === baseOf(tag))
  );
}

/** A link's language is remembered, since the next page's address will not name it. */
export function wantedLanguage() {
  const linked = offeredFor(new URLSearchParams(location.search).get("lang"));
  if (linked) remember("language:linked", linked);
  const kept = [recall("language", ""), recall("language:linked", "")];
  return [...kept, ...navigator.languages].map(offeredFor).find(Boolean) ?? ENGLISH;
}

/** @param {string} code */
export function keepLanguage(code) {
  remember("language", code);
}

/** @param {string} code With the browser's region, if it has one: Mexico writes 1.5 and Spain 1,5. */
export function localeOf(code) {
  // Some systems report a tag such as "en-US@posix", which `Intl` refuses.
  const tags = navigator.languages.filter((tag) => /^[a-z]+(-[a-z\d]{2,4})*$/i.test(tag));
  return tags.find((tag) => baseOf(tag) === baseOf(code)) ?? code;
}
