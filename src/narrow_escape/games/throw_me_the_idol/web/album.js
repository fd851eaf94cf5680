/** The album's stickers, in the order to try them, and its challenges. `stickers.py` says what earns each. */

import { STAR } from "../../../web/toolkit/stars.js";
import { sticker, twinkle } from "../../../web/toolkit/sticker.js";
import { at, flipped, mirrored } from "../../../web/toolkit/svg.js";
import { BADGES, INK, TOKENS } from "./art/things.js";
import { CARDS } from "./challenges/arcade/listing.js";
import { poster } from "./challenges/arcade/posters.js";
import { IDOL, TARANTULA, TORCH, WHIP } from "./challenges/scenery/props.js";
import { phrase } from "./words.js";

const PEN = `stroke="${INK}" stroke-width="2.6" stroke-linejoin="round" stroke-linecap="round"`;

/** @type {(fill: string, d: string) => string} */
const solid = (fill, d) => `<path d="${d}" fill="${fill}" ${PEN}/>`;
/** @type {(d: string, colour?: string, width?: number) => string} */
const line = (d, colour = INK, width = 2.6) =>
  `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`;
/** Markup in a square of 100, moved to be centred on the origin. @param {string} markup */
const centred = (markup) => at(-50, -50, 1, markup);
/** @param {keyof typeof TOKENS} kind */
const token = (kind) => centred(TOKENS[kind].body + TOKENS[kind].back);
/** @param {number} team */
const hat = (team) => centred(BADGES[team]);

/** @type {(team: number, skin: string, mouth: string) => string} */
const head = (team, skin, mouth) =>
  `${solid(skin, "M-22 0a22 22 0 1 0 44 0 22 22 0 1 0-44 0")}${line("M-8 1v3M8 1v3", INK, 4)}
  ${line("M-16 9h2M14 9h2", "#ff7d7d", 4.5)}${mouth}${at(0, -25, 0.66, hat(team))}`;
const GRIN = solid("#c23a55", "M-8 10H8Q7 18 0 18T-8 10Z");
const GASP = solid("#c23a55", "M-4 14a4 4.5 0 1 0 8 0 4 4.5 0 1 0-8 0");

/** An open hand on a sleeve, with its fingers up. @type {(skin: string, sleeve: string) => string} */
const hand = (skin, sleeve) =>
  solid(
    skin,
    "M-11 22Q-17 14-17 4V-16a4 4 0 0 1 8 0V-23a4 4 0 0 1 8 0V-26a4 4 0 0 1 8 0V-20a4 4 0 0 1 8 0V2L20-4a4.5 4.5 0 0 1 7 5Q20 16 11 22Z",
  ) +
  line("M-9-16V-5M-1-22V-6M7-20V-5", INK, 2) +
  solid(sleeve, "M-14 21H14V36H-14Z");

/** A temple card, with a doorway. @type {(fill: string, way: string) => string} */
const card = (fill, way) =>
  solid("#f3dfae", "M-15-15H15V15H-15Z") +
  line(way, "#8a5225", 9) +
  line(way, fill, 5.5) +
  solid("none", "M-15-15H15V15H-15Z");

const PLINTH =
  solid("#8b949c", "M-18 0H18V7H13V26H-13V7H-18Z") + line("M-5 10V22M5 10V22", "#5b6570", 2);
const CUP = `${mirrored(line("M24-24H40Q42 0 18 4", INK, 9) + line("M24-24H40Q42 0 18 4", "#ffd34d", 4))}
  ${solid("#eda417", "M-6 14H6V28H-6Z")}${solid("#8a5225", "M-18 28H18L22 42H-22Z")}
  ${solid("#ffd34d", "M-28-30H28V-12A28 29 0 0 1-28-12Z")}${solid("#2fd0a2", "M0-18 9-7 0 5-9-7Z")}${line("M-20-22V-10", "#fff6cf", 3.5)}`;
const BOLT = solid("#ffd34d", "M2-30H16L6-8H16L-10 30-3 2H-13Z");

/** @type {import("../../../web/toolkit/types.js").AlbumArt["stickers"]} */
export const stickers = {
  daredevil: sticker(
    "burst",
    "#ff8a4a",
    at(-34, 14, 0.6, TORCH, -18) +
      line("M35-44V8", INK, 1.6) +
      at(0, 12, 1.15, head(1, "#a86b42", GRIN)) +
      at(35, 24, 0.42, TARANTULA),
  ),
  path_builder: sticker(
    "gem",
    "#3fb9a6",
    at(-30, 28, 1, card("#ff9440", "M-11 0H11"), -4) +
      at(0, 26, 1, card("#ff9440", "M-11 0H0V-11"), 2) +
      at(-1, -4, 1, card("#ff9440", "M0 11V0H11"), -3) +
      at(32, -22, 1, card("#ff9440", "M-11 0H0V-11"), 20) +
      twinkle(-28, -24, 9) +
      twinkle(34, 20, 6),
  ),
  idol_grabber: sticker(
    "flower",
    "#7b52d6",
    at(-21, 28, 0.78, flipped(hand("#e8a56f", "#b8501e")), -8) +
      at(21, 28, 0.78, hand("#e8a56f", "#b8501e"), 8) +
      at(0, -16, 0.74, IDOL) +
      twinkle(-38, -22, 8) +
      twinkle(38, -26, 6),
  ),
  teamwork: sticker(
    "heart",
    "#ff8fa8",
    at(-19, 12, 1.05, flipped(hand("#a86b42", "#1c6b8c")), 22) +
      at(19, 12, 1.05, hand("#f3c08f", "#b8501e"), -22) +
      line("M0-30V-46M-13-28-22-40M13-28 22-40", INK, 7) +
      line("M0-30V-46M-13-28-22-40M13-28 22-40", "#ffe27a", 3.5),
  ),
  duellist: sticker(
    "shield",
    "#1c6b8c",
    at(-29, -6, 0.84, head(0, "#f3c08f", GRIN), -10) +
      at(29, -6, 0.84, head(1, "#a86b42", GRIN), 10) +
      at(-1, -12, 1.2, BOLT) +
      at(0, 36, 0.36, WHIP),
    solid("#d9602a", "M-70-70H8L-6 70H-70Z"),
  ),
  hat_trick: sticker(
    "cloud",
    "#40358a",
    at(0, 22, 0.96, hat(0), -6) +
      at(-34, -16, 0.36, STAR, -20) +
      at(0, -32, 0.48, STAR) +
      at(34, -18, 0.36, STAR, 20),
  ),
  collector: sticker(
    "flower",
    "#5cc96b",
    at(-28, -14, 0.44, token("wood"), -18) +
      at(28, -14, 0.46, token("stone"), 16) +
      at(0, -26, 0.52, token("gold")) +
      solid("#b9773c", "M-32 0Q0 10 32 0L28 10Q46 48 0 50T-28 10Z") +
      line("M-28 10Q0 20 28 10") +
      solid("#ffd34d", "M-7 12H7V27L0 32-7 27Z"),
  ),
  champion: sticker(
    "shield",
    "#c62f4b",
    at(0, -28, 0.56, IDOL) + at(0, 16, 0.9, CUP) + twinkle(-34, -28, 8) + twinkle(34, -30, 6),
  ),
  so_close: sticker(
    "arch",
    "#8fd4f0",
    at(27, 22, 1, PLINTH) +
      at(27, 0, 0.46, IDOL) +
      at(-8, 22, 0.56, hand("#f3c08f", "#1c6b8c"), 58) +
      at(-25, -6, 0.86, head(1, "#f3c08f", GASP), 10) +
      twinkle(22, -34, 7),
    solid("#d9b877", "M-70 36H70V70H-70Z"),
  ),
};

/** @type {import("../../../web/toolkit/types.js").AlbumArt["scores"]} */
export const scores = {
  heading: phrase("challenges.album.heading"),
  places: CARDS.map(({ id }) => ({
    key: id,
    title: phrase(`cards.${id}.spoken.title`),
    hint: phrase(`cards.${id}.spoken.blurb`),
    picture: () => poster(id),
  })),
  page: "arcade",
};
