/** How the game ended, in words and a picture. */

import { picture } from "../../../web/toolkit/dom.js";
import { at, flipped } from "../../../web/toolkit/svg.js";
import { dinosaur, SPECIES } from "./art/dinosaurs.js";
import { spot } from "./art/ink.js";
import { ISLAND } from "./art/scenery.js";
import { LAVA_DROP, volcano } from "./art/volcano.js";
import { named, phrase } from "./words.js";

/** The three friends on their island, in a box of 300 by 200. */
export const islandParty = () =>
  at(150, 134, 1.06, ISLAND) +
  at(104, 44, 0.8, dinosaur("brachiosaurus", "cheer")) +
  at(34, 76, 0.76, dinosaur("stegosaurus", "cheer")) +
  at(266, 76, 0.76, flipped(dinosaur("triceratops", "cheer")));

/** An eruption, in the same box. @param {string[]} watching @param {number} pieces */
export function eruption(watching, pieces) {
  const drops = [
    [118, 28, -50],
    [150, 16, 0],
    [184, 26, 50],
    [98, 58, -80],
    [204, 56, 80],
  ];
  const places = [
    [4, 116, 0.68],
    [214, 116, 0.68],
    [116, 138, 0.52],
  ];
  return (
    spot("#f9dd9a", 150, 182, 146, 17) +
    at(150, 186, 0.82, volcano(pieces, pieces)) +
    drops.map(([x, y, turn]) => at(x, y, 0.7, LAVA_DROP, turn + 180)).join("") +
    watching
      .map((species, rank) =>
        at(places[rank][0], places[rank][1], places[rank][2], dinosaur(species, "scared")),
      )
      .join("")
  );
}

/**
 * @param {import("./types.js").View} view @param {number} pieces
 * @returns {import("../../../web/toolkit/types.js").Ending}
 */
export function ending(view, pieces) {
  const stranded = SPECIES.filter((species) => view.movers[species] !== null);
  if (!stranded.length) {
    return {
      title: phrase("ending.spoken.won"),
      reason: phrase("ending.spoken.why_won", { count: pieces - view.volcano }),
      picture: picture("0 0 300 200", islandParty()),
    };
  }
  return {
    title: phrase("ending.spoken.lost"),
    reason: phrase("ending.spoken.why_lost", {
      dinosaurs: stranded.map(named),
      count: stranded.length,
    }),
    picture: picture("0 0 300 200", eruption(stranded, pieces)),
  };
}
