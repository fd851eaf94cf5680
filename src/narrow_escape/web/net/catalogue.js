/** The games that the host offers. */

import { gameFile, loadWords } from "./files.js";
import { transport } from "./transport.js";

/** Resolves once each game's words are there too. */
export async function loadCatalogue() {
  const catalogue = await transport.catalogue();
  /** @param {import("./protocol.js").GameInfo} game */
  const learn = (game) => loadWords(game.name, gameFile(game, "../locales/"));
  await Promise.all(catalogue.games.map(learn));
  return catalogue;
}
