/** Starts whichever page the server named on the body. */

import { address, get, loadCatalogue } from "./net/api.js";
import { h } from "./toolkit/dom.js";
import { addWords } from "./toolkit/words.js";

/** @type {Record<string, () => Promise<{ mount: (root: HTMLElement) => unknown }>>} */
const PAGES = {
  home: () => import("./pages/home.js"),
  room: () => import("./room/page.js"),
  replay: () => import("./pages/replay.js"),
  connect: () => import("./pages/connect.js"),
  extra: () => loadCatalogue().then(() => import(address(document.body.dataset.script ?? ""))),
};

async function start() {
  const page = document.body.dataset.page ?? "home";
  const root = document.body.appendChild(h("main", { class: `page page-${page}` }));
  try {
    addWords("shell", await get(new URL("locales/en.json", import.meta.url).href));
    await (await PAGES[page]()).mount(root);
  } catch (error) {
    console.error(error);
    root.replaceChildren(
      h(
        "div",
        { class: "panel message stack", role: "alert" },
        h("h1", {}, "This page didn't load"),
        h("p", {}, error instanceof Error ? error.message : String(error)),
        h("button", { class: "button primary", onclick: () => location.reload() }, "Try again"),
      ),
    );
  }
}

// A page that comes back from the browser's cache has a dead socket and an old list of games.
addEventListener("pageshow", (event) => event.persisted && location.reload());
start();
