/** What the lesson leaves out, in pictures. */

import { card, line, put, scene } from "./art/scene.js";
import { badge, idol, token } from "./art/things.js";
import { phrase } from "./words.js";

/** @type {import("../../../web/toolkit/types.js").HowToStep[]} */
export const steps = [
  {
    text: phrase("how_to.spoken.stuck"),
    picture: () =>
      scene(
        card(0, 130, 230),
        card(1, 270, 75),
        line("M200 170Q130 160 130 85m-20 20 20-24 22 22"),
      ),
  },
  {
    text: phrase("how_to.spoken.gold"),
    picture: () =>
      scene(
        put(idol(), 120, 10, 160),
        put(token("wood"), 50, 185, 90),
        put(token("stone"), 155, 185, 90),
        put(token("gold"), 260, 185, 90),
      ),
  },
  {
    text: phrase("how_to.spoken.points"),
    picture: () =>
      scene(
        put(badge(0), 50, 20, 110),
        put(badge(1), 240, 20, 110),
        put(token("gold"), 20, 160, 85),
        put(token("stone"), 105, 160, 85),
        put(token("gold"), 210, 160, 85),
        put(token("wood"), 295, 160, 85),
      ),
  },
];
