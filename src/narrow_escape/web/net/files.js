/** The site's pages and files. Every address is relative to the page's base, so a sub-path works. */

import { addWords, t, textIn } from "../toolkit/words.js";

/** @typedef {import("./protocol.js").GameInfo} GameInfo */

/** A page's path has no dot, unlike a file's. */
const PAGE = /^([\w~/-]+)(?:\?([^#]*))?(#.*)?$/;

/** @param {string} path Where the host only serves files, a page is named in the query instead. */
export function address(path) {
  const [, page, query, hash = ""] = PAGE.exec(path) ?? [];
  const inQuery = page && document.body?.dataset.pages === "in-query";
  const target = inQuery ? `./?page=${page}${query ? `&${query}` : ""}${hash}` : path;
  return new URL(target, document.baseURI).href;
}

/**
 * @param {GameInfo} game
 * @param {string} file In the game's `web` folder.
 */
export function gameFile(game, file) {
  return address(game.web + file);
}

/**
 * Throws an error that is fit to show.
 * @param {string} path
 * @param {RequestInit} [request]
 */
export async function fetchOrExplain(path, request) {
  const response = await fetch(address(path), request).catch(() => {
    throw new Error(t("loading.unreachable"));
  });
  if (response.ok) return response;
  const refusal = await response.json().catch(() => ({}));
  throw new Error(
    textIn(refusal, "error") ?? t("loading.server_error", { status: response.status }),
  );
}

/** @type {(path: string, request?: RequestInit) => Promise<any>} */
export async function fetchJson(path, request) {
  return (await fetchOrExplain(path, request)).json();
}

/**
 * Adds a file's sentences to a catalogue.
 * @param {string} name
 * @param {string} path
 */
export async function loadWords(name, path) {
  addWords(name, await fetchJson(path));
}

/** Its errors are not fit to show, because the words for them are what is missing. */
export async function loadShellWords() {
  const response = await fetch(new URL("../locales/en.json", import.meta.url));
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  addWords("shell", await response.json());
}
