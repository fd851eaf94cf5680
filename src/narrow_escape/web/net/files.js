/** The site's pages and files. Every address is relative to the page's base, so a sub-path works. */

import { addWords, language, NEW_WORDS, setLanguage, t, textIn } from "../toolkit/words.js";
import { keepLanguage, localeOf, wantedLanguage } from "./language.js";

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

/** @type {Map<string, string>} The catalogues that this page has, by the address of their folder. */
const loaded = new Map();

/**
 * Adds a folder's sentences, in the page's language, to a catalogue.
 * @param {string} name
 * @param {string} folder
 */
export async function loadWords(name, folder) {
  addWords(name, await fetchJson(`${folder}${language()}.json`));
  loaded.set(folder, name);
}

/** Its errors are not fit to show, because the words for them are what is missing. */
export async function loadShellWords() {
  useLanguage(wantedLanguage());
  const folder = new URL("../locales/", import.meta.url).href;
  const response = await fetch(`${folder}${language()}.json`);
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  addWords("shell", await response.json());
  loaded.set(folder, "shell");
}

let wished = "";

/**
 * Without loading the page again, so a room stays connected. If a file fails, nothing changes.
 * @param {string} code
 */
export async function changeLanguage(code) {
  wished = code;
  const catalogues = await Promise.all(
    [...loaded].map(async ([folder, name]) => [name, await fetchJson(`${folder}${code}.json`)]),
  );
  if (wished !== code) return;
  keepLanguage(code);
  useLanguage(code);
  for (const [name, entries] of catalogues) addWords(name, entries);
  dispatchEvent(new Event(NEW_WORDS));
}

/** @param {string} code */
function useLanguage(code) {
  setLanguage(code, localeOf(code));
  document.documentElement.lang = code;
}
