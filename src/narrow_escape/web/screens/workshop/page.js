/** The workshop's page. Its hash names a game's shelf, or one box on the workbench. */

import { loadCatalogue } from "../../net/catalogue.js";
import { loadWords } from "../../net/files.js";
import { fill } from "../../toolkit/dom.js";
import { loadStyle } from "../../toolkit/styles.js";
import { t } from "../../toolkit/words.js";
import { closeDialogs } from "../../ui/dialog.js";
import { Draft } from "./draft.js";
import { freeName, keptBoxes } from "./family-boxes.js";
import { Shelf } from "./shelf.js";
import { Workbench } from "./workbench.js";

/** @import { GameInfo } from "../../net/protocol.js" */

/** @param {HTMLElement} root */
export async function mount(root) {
  const [{ games }] = await Promise.all([
    loadCatalogue(),
    loadWords("shell", new URL("../../locales/workshop/", import.meta.url).href),
    loadStyle(new URL("workshop.css", import.meta.url)),
  ]);
  document.title = t("app.tab_title", { page: t("home.workshop") });
  /** @type {Shelf | Workbench | undefined} */
  let screen;
  const show = () => {
    const [name, id, origin] = location.hash.slice(1).split("/");
    const game = games.find((one) => one.name === name) ?? games[0];
    const draft = id && draftOf(game, id, origin);
    closeDialogs();
    screen?.close();
    screen = draft ? new Workbench(game, draft) : new Shelf(game, games);
    fill(root, screen.element);
    screen.update();
  };
  addEventListener("hashchange", show);
  // Another tab may have the same box open.
  addEventListener("storage", () => screen?.catchUp());
  for (const back of ["focus", "pageshow"]) addEventListener(back, () => screen?.update());
  show();
}

/**
 * @param {GameInfo} game
 * @param {string} id
 * @param {string} [origin] The built-in box that it starts from, until it is first changed.
 */
function draftOf(game, id, origin) {
  const kept = keptBoxes.get(id);
  if (kept) return kept.game === game.name && new Draft(id, kept);
  const components = game.boxes.find(({ name }) => name === origin)?.components;
  if (!components || !/^\w{16}$/.test(id)) return false;
  const name = freeName(game.name, t("workshop.first_name"));
  return new Draft(id, { game: game.name, name, components });
}
