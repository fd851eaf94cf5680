/** A file host has no routes, so every page is the one file, and its query names the page. */

import { address } from "../../web/net/files.js";
import { showPage } from "../../web/pages.js";
import { site } from "./site.js";

let shown = "";

/** Names the page on the body, as a server would. */
export function followAddress() {
  const query = new URLSearchParams(location.search);
  const page = query.get("page") ?? "home";
  const [script = ""] = site.catalogue.games.flatMap((game) =>
    game.pages.filter(({ path }) => path === page).map((extra) => game.web + extra.script),
  );
  const code = query.get("code")?.toUpperCase() ?? "";
  Object.assign(document.body.dataset, { page: script ? "extra" : page, code, script });
  shown = location.search;
}

/** @param {string} code */
export function roomAddress(code) {
  return address(`room?code=${encodeURIComponent(code)}`);
}

/**
 * Loading a page starts Python again, so the home page, which is easily cleared away, makes way.
 * @param {string} code
 */
export function goToRoom(code) {
  if (document.body.dataset.page !== "home") return location.assign(roomAddress(code));
  history.pushState(null, "", roomAddress(code));
  followAddress();
  showPage();
}

addEventListener("popstate", () => location.search === shown || location.reload());

export const isHome = () => document.body.dataset.page === "home";
