/** The workshop's editor for this game's boxes. */

import { loadLook } from "../looks/index.js";
import { cardsPart } from "./cards.js";
import { tokensPart } from "./tokens.js";
import { ground, wayPart } from "./way.js";

/** @type {import("../../../../web/toolkit/bench.js").OpenEditor} */
export async function open(name) {
  const look = await loadLook(name);
  return { backdrop: ground(look), parts: [cardsPart(), tokensPart(), wayPart(look)] };
}
