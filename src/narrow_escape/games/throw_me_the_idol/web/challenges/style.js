import { h } from "../../../../web/toolkit/dom.js";

const SHEETS = ["challenges.css", "living/room.css", "arcade.css", "sizes.css"];

/** @type {Promise<unknown> | undefined} */
let loading;

/** Loads the challenges' style sheets, once. */
export function loadStyle() {
  loading ??= Promise.all(SHEETS.map(loadSheet));
  return loading;
}

/** @param {string} name */
function loadSheet(name) {
  return new Promise((done) => {
    const { href } = new URL(name, import.meta.url);
    document.head.append(h("link", { rel: "stylesheet", href, onload: done, onerror: done }));
  });
}
