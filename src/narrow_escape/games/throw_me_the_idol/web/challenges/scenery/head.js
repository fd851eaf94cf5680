/** A player's head by itself. */

import { fill, s } from "../../../../../web/toolkit/dom.js";

/** @typedef {"happy" | "cheer" | "scared" | "sad"} Mood */

/** A head whose mood can change, from 0, 0 to 100, 100.
 * @param {import("../types.js").Stage} stage @param {"player" | "mate" | "rival"} role */
export function head(stage, role) {
  const node = s("g", {}, stage.face(role));
  let shown = "happy";
  return {
    node,
    /** @param {Mood} mood */
    feel(mood) {
      if (mood !== shown) fill(node, stage.face(role, mood));
      shown = mood;
    },
  };
}
