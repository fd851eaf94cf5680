/** The shell's pages, and showing one. */

import { restoreHousehold } from "./net/backup.js";
import { loadCatalogue } from "./net/catalogue.js";
import { address, loadShellWords } from "./net/files.js";
import { h } from "./toolkit/dom.js";
import { ENGLISH, language, t, textIn } from "./toolkit/words.js";

/** @type {Record<string, () => Promise<{ mount: (root: HTMLElement) => unknown }>>} */
const PAGES = {
  home: () => import("./screens/home/page.js"),
  room: () => import("./screens/room/page.js"),
  replay: () => import("./screens/replay/page.js"),
  connect: () => import("./screens/connect/page.js"),
  workshop: () => import("./screens/workshop/page.js"),
  missing: () => import("./screens/missing/page.js"),
  extra: () => import(address(document.body.dataset.script ?? "")),
};

/** What the page says when the catalogue is what did not load. */
const WITHOUT_WORDS = {
  lang: ENGLISH,
  title: "This page didn't load",
  text: "Can't reach the game. Is it still running, and are you on the same Wi-Fi?",
  again: "Try again",
};

/** Settles once the shell's catalogue is there. */
export const words = loadShellWords();
/** @type {Promise<void> | undefined} */
let household;

/** Shows the one that is named on the body, in place of any other. */
export async function showPage() {
  const named = document.body.dataset.page ?? "home";
  const page = Object.keys(PAGES).includes(named) ? named : "missing";
  document.querySelector("main")?.remove();
  const root = document.body.appendChild(h("main", { class: `page page-${page}` }));
  household ??= restoreHousehold();
  try {
    const [script] = await Promise.all([PAGES[page](), words, household]);
    if (page === "extra") nameTab((await loadCatalogue()).games);
    await script.mount(root);
  } catch (error) {
    console.error(error);
    const failure = words.then(() => ({
      lang: language(),
      title: t("loading.page_failed"),
      text: error instanceof Error ? error.message : String(error),
      again: t("buttons.try_again"),
    }));
    root.replaceChildren(failurePanel(await failure.catch(() => WITHOUT_WORDS)));
  }
}

/** @param {import("./net/protocol.js").GameInfo[]} games One of which has this page. */
function nameTab(games) {
  for (const { web, pages } of games) {
    const page = pages.find(({ script }) => web + script === document.body.dataset.script);
    if (page) document.title = t("app.tab_title", { page: textIn(page, "title") });
  }
}

/** @param {Record<keyof typeof WITHOUT_WORDS, string>} words */
function failurePanel({ lang, title, text, again }) {
  return h(
    "div",
    { class: "panel message stack", role: "alert", lang },
    h("h1", {}, title),
    h("p", {}, text),
    h("button", { class: "button primary", onclick: () => location.reload() }, again),
  );
}

// A page that comes back from the browser's cache has a dead socket and an old list of games.
addEventListener("pageshow", (event) => event.persisted && location.reload());
