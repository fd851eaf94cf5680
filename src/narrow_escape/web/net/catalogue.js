/** The games that the host offers. */

import { gameFile, loadWords } from "./files.js";
import { transport } from "./transport.js";

/** @type {import("./protocol.js").GameInfo[]} Once the catalogue has loaded. */
export let offeredGames = [];

/** Resolves once each game's words are there too. */
export async function loadCatalogue() {
  const catalogue = await transport.catalogue();
  /** @param {import("./protocol.js").GameInfo} game */
  const learn = (game) => loadWords(game.name, gameFile(game, "../locales/"));
  await Promise.all(catalogue.games.map(learn));
  offeredGames = catalogue.games;
  return catalogue;
}
