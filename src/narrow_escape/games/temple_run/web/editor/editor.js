/** The workshop's editor for this game's boxes. */

import { backdrop, loadLook } from "../looks/index.js";
import { diePart } from "./die.js";
import { tilesPart } from "./tiles.js";
import { timersPart } from "./timers.js";

/** @type {import("../../../../web/toolkit/bench.js").OpenEditor} */
export async function open(name) {
  const look = await loadLook(name);
  return { backdrop: backdrop(look), parts: [tilesPart(look), diePart(), timersPart()] };
}
