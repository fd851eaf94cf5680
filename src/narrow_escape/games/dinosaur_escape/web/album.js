/** The album's stickers, in the order to try them. `stickers.py` says what earns each. */

import { sticker, twinkle } from "../../../web/toolkit/sticker.js";
import { at, flipped } from "../../../web/toolkit/svg.js";
import { dinosaur, T_REX } from "./art/dinosaurs.js";
import { INK, inked, line, shape, spot, tint } from "./art/ink.js";
import { die } from "./art/pieces.js";
import { ISLAND } from "./art/scenery.js";
import { FERN_PLANT, fernBack } from "./art/tokens.js";
import { LAVA_DROP, mountain, PUFF } from "./art/volcano.js";

/** @type {(x: number, y: number, scale: number, species: string, mood?: import("./art/ink.js").Mood) => string} */
const friend = (x, y, scale, species, mood = "cheer") =>
  at(x - 60 * scale, y - 112 * scale, scale, dinosaur(species, mood));
/** @type {(fill: string, y: number) => string} */
const hill = (fill, y) => inked(shape(fill, `M-70 ${y + 10}Q0 ${y - 14} 70 ${y + 10}V70H-70Z`), 2);
/** @type {(x: number, y: number, scale: number, degrees: number) => string} */
const heart = (x, y, scale, degrees) =>
  at(x, y, scale, inked(shape("#ff5d84", "M0 18C-30-2-16-26 0-10C16-26 30-2 0 18Z"), 4), degrees);

const SEA = tint("#3fb9e6", "M-70 8H70V70H-70Z");
const LENS = `${line("M20 20 42 42", 14)}${line("M22 22 42 42", 8, "#c4793a")}
  ${spot(INK, 0, 0, 33)}${spot("#ffc933", 0, 0, 30.5)}${spot(INK, 0, 0, 26)}${spot("#e2f8ff", 0, 0, 24)}
  ${at(0, 22, 0.58, FERN_PLANT)}${line("M-18-8Q-14-17-6-19", 3, "#fff")}`;
const THOUGHT = inked(
  `${shape("#fff", "M-24 14C-40 12-38-10-26-11C-26-28-6-30 0-22C10-32 30-24 27-10C41-6 38 14 24 15C20 28 4 27 0 22C-8 29-22 26-24 14Z")}
  ${shape("#fff", "M-30 28a5 5 0 1 1 0 .1Z")}`,
  2.4,
);
const HOURGLASS = inked(
  `${shape("#e2f8ff", "M-17-27H17Q18-8 4 0Q18 8 17 27H-17Q-18 8-4 0Q-18-8-17-27Z")}
  ${tint("#ff8a2b", "M-6-7H6L0 0ZM-15 26Q-13 14 0 10Q13 14 15 26Z")}${line("M0 0V10", 1.6, "#ff8a2b")}
  ${shape("#c4793a", "M-22-34H22V-26H-22ZM-22 26H22V34H-22Z")}`,
  2.6,
);
const FLAGS = ["#ff5d84", "#ffc933", "#3fd0ad", "#a49cf0", "#ff8a2b"]
  .map((fill, n) =>
    at(
      n * 19 - 38,
      -27 - (n - 2) ** 2 * 2,
      1,
      inked(shape(fill, "M-8 0H8L0 14Z"), 1.8),
      (2 - n) * 11,
    ),
  )
  .join("");

/** @type {import("../../../web/toolkit/types.js").AlbumArt["stickers"]} */
export const stickers = {
  peekaboo: sticker(
    "flower",
    "#ffe27a",
    friend(-8, 44, 0.82, "brachiosaurus", "happy") +
      at(-20, 50, 0.76, FERN_PLANT, -8) +
      at(20, 52, 0.68, FERN_PLANT, 10),
    hill("#6cb84e", 30),
  ),
  rumble: sticker(
    "burst",
    "#ffa45e",
    at(0, 2, 0.76, die("volcano"), -14) +
      line("M-47-14q-5 12-1 24M-54-6q-2 7 0 13M45-16q6 11 4 24M53-12q3 7 2 14", 3) +
      at(30, -42, 0.8, inked(PUFF.replace(' stroke="none"', ""), 2.6)),
  ),
  fern_finder: sticker(
    "gem",
    "#a6e07a",
    at(-30, 27, 0.36, fernBack("canyon")) +
      at(-33, -22, 0.36, fernBack("mountains")) +
      at(31, -27, 0.36, fernBack("forest")) +
      at(2, 0, 1.02, LENS),
  ),
  roar: sticker(
    "burst",
    "#8f6ee0",
    at(-56, -56, 0.9, T_REX) + line("M46-26l9-7M50-12l11-1M47 2l9 6", 3.4),
  ),
  stegosaurus: sticker(
    "heart",
    "#ffd3de",
    friend(0, 36, 0.88, "stegosaurus") + heart(34, -34, 0.55, 18) + twinkle(-34, -26, 7),
  ),
  triceratops: sticker(
    "cloud",
    "#aee8ff",
    friend(0, 40, 0.86, "triceratops") + heart(-30, -32, 0.55, -18),
    hill("#f9dd9a", 30),
  ),
  brachiosaurus: sticker(
    "arch",
    "#ffd9a8",
    friend(0, 46, 0.9, "brachiosaurus") + heart(-26, -22, 0.55, -14),
    spot("#fff3b8", -8, 10, 30) + hill("#93d162", 32),
  ),
  memory: sticker(
    "flower",
    "#bfb6ff",
    friend(-16, 50, 0.6, "triceratops", "happy") +
      at(18, -26, 0.92, THOUGHT) +
      at(18, -26, 0.36, fernBack("forest")) +
      twinkle(-32, -24, 8),
  ),
  island: sticker(
    "cloud",
    "#c9f1ff",
    line("M-50-39Q0-15 50-39", 1.8) +
      FLAGS +
      friend(0, 30, 0.46, "brachiosaurus") +
      friend(-28, 42, 0.42, "stegosaurus") +
      flipped(friend(-28, 42, 0.42, "triceratops")),
    SEA + at(0, 32, 0.42, ISLAND),
  ),
  just_in_time: sticker(
    "gem",
    "#ff9d8a",
    at(-27, -4, 0.95, HOURGLASS, -10) + friend(23, 48, 0.52, "stegosaurus"),
    at(21, 0, 0.22, mountain(4, 5)) + hill("#f9dd9a", 1),
  ),
  lava: sticker(
    "shield",
    "#54308a",
    at(0, 46, 0.43, mountain(5, 5)) +
      at(0, -46, 0.6, LAVA_DROP, 180) +
      at(-24, -38, 0.52, LAVA_DROP, 130) +
      at(24, -38, 0.52, LAVA_DROP, -130) +
      twinkle(-34, -12, 6, "#ffe066") +
      twinkle(35, -14, 6, "#ffe066"),
  ),
};
