/** How the game ended, in words and a picture. */

import { picture } from "../../../web/toolkit/dom.js";
import { at } from "../../../web/toolkit/svg.js";
import { dinosaur, SPECIES } from "./art/dinosaurs.js";
import { spot } from "./art/ink.js";
import { named, phrase } from "./words.js";
import { erupting, ON_THE_ISLAND } from "./world.js";

/** Dinosaurs side by side, in the same box. @param {string[]} herd @param {"cheer" | "scared"} mood */
export function together(herd, mood) {
  const [scale, step] = [
    [1.6, 0],
    [1.3, 140],
    [1.05, 92],
  ][herd.length - 1];
  const drawings = herd.map((species, place) => {
    const [x, y] = [150 + (place - (herd.length - 1) / 2) * step, place % 2 ? 170 : 194];
    return at(
      x,
      y,
      scale,
      spot("#140a1e47", 0, -2, 48, 8) + at(-60, -110, 1, dinosaur(species, mood)),
    );
  });
  return picture("0 0 300 200", drawings.join(""));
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
      picture: together(SPECIES, "cheer"),
      scenery: ON_THE_ISLAND,
    };
  }
  return {
    title: phrase("ending.spoken.lost"),
    reason: phrase("ending.spoken.why_lost", {
      dinosaurs: stranded.map(named),
      count: stranded.length,
    }),
    picture: together(stranded, "scared"),
    scenery: erupting(pieces),
  };
}
