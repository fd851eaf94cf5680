/** A catalogue's sentence with elements in it, wherever its language puts them. */

import { h } from "../toolkit/dom.js";
import { render } from "../toolkit/words.js";

/** @typedef {import("../toolkit/dom.js").Child} Child */

const SLOT = "\0";

/**
 * The entry may hold `<strong>`. Users' text goes in `inserts`, which are never read as markup.
 * @param {import("../toolkit/words.js").Phrase} phrase
 * @param {Record<string, Child>} [inserts]
 * @returns {Child[]}
 */
export function richText({ key, args }, inserts = {}) {
  const slots = Object.fromEntries(Object.keys(inserts).map((name) => [name, SLOT + name + SLOT]));
  /** @param {string} text */
  const filled = (text) => text.split(SLOT).map((part, at) => (at % 2 ? inserts[part] : part));
  return render({ key, args: { ...args, ...slots } })
    .split(/<\/?strong>/)
    .flatMap((part, at) => (at % 2 ? [h("strong", {}, filled(part))] : filled(part)));
}

/** @param {string} text What is typed the same in every language: a command, address or code. */
export function codeText(text) {
  return h("code", { translate: "no" }, text);
}
