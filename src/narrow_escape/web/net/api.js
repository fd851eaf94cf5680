/** The server's HTTP routes. Every address is relative to the page's base, so a sub-path works. */

import { addWords, t, textIn } from "../toolkit/words.js";

/** @typedef {import("./protocol.js").GameInfo} GameInfo */

/** @param {string} path */
export function address(path) {
  return new URL(path, document.baseURI).href;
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
export async function send(path, request) {
  const response = await fetch(address(path), request).catch(() => {
    throw new Error(t("loading.unreachable"));
  });
  if (response.ok) return response;
  const refusal = await response.json().catch(() => ({}));
  throw new Error(
    textIn(refusal, "error") ?? t("loading.server_error", { status: response.status }),
  );
}

/** @param {string} path */
export async function get(path) {
  return (await send(path)).json();
}

/**
 * @param {string} path
 * @param {Blob | object} content A file goes as it is, and anything else as JSON.
 */
export async function post(path, content) {
  const body = content instanceof Blob ? content : JSON.stringify(content);
  const headers = { "Content-Type": "application/json" };
  return (await send(path, { method: "POST", body, headers })).json();
}

/** It has no words to explain a failure with. */
export async function loadShellWords() {
  const response = await fetch(new URL("../locales/en.json", import.meta.url));
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  addWords("shell", await response.json());
}

/** @returns {Promise<import("./protocol.js").Catalogue>} */
export async function loadCatalogue() {
  const catalogue = await get("api/games");
  /** @param {GameInfo} game */
  const learn = async (game) =>
    addWords(game.name, await get(gameFile(game, "../locales/en.json")));
  await Promise.all(catalogue.games.map(learn));
  return catalogue;
}

/** @param {string} text */
export function qrAddress(text) {
  return address(`api/qr?text=${encodeURIComponent(text)}`);
}
