/** The games that the host offers. */

import { addWords } from "../toolkit/words.js";
import { fetchJson, gameFile } from "./files.js";
import { transport } from "./transport.js";

/** Resolves once each game's words are there too. */
export async function loadCatalogue() {
  const catalogue = await transport.catalogue();
  /** @param {import("./protocol.js").GameInfo} game */
  const learn = async (game) =>
    addWords(game.name, await fetchJson(gameFile(game, "../locales/en.json")));
  await Promise.all(catalogue.games.map(learn));
  return catalogue;
}
