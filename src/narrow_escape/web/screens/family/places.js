/** The places that an album has, as the games draw and word them. */

import { gameFile } from "../../net/files.js";
import { h } from "../../toolkit/dom.js";
import { starRow } from "../../toolkit/stars.js";
import { loadStyle } from "../../toolkit/styles.js";
import { still } from "../../toolkit/svg.js";
import { lineIn, phrase, t, textIn, wordsOf } from "../../toolkit/words.js";
import { notice } from "../../ui/dialog.js";

/** @import { GameInfo } from "../../net/protocol.js" */
/** @import { Phrase, Sentence } from "../../toolkit/words.js" */
/**
 * @typedef {object} Place
 * @property {string} id
 * @property {Phrase} title
 * @property {Phrase} hint What to try.
 * @property {(stars: number) => Phrase} done
 * @property {(stars: number) => HTMLElement} picture
 */
/**
 * @typedef {object} Sheet
 * @property {GameInfo} game
 * @property {Sentence} heading
 * @property {boolean} scored Whether its places take stars.
 * @property {Place[]} places
 * @property {string} [page] Where to try for more.
 */

const STICKER_BOX = { x: -66, y: -66, width: 132, height: 132 };

/**
 * A game whose art fails is left out, with a notice. Without the style sheet it rejects, with an
 * error that is fit to show.
 * @param {GameInfo[]} games
 * @returns {Promise<Sheet[]>}
 */
export async function loadSheets(games) {
  const style = loadStyle(new URL("../../styles/album.css", import.meta.url));
  const loading = games
    .filter(({ album }) => album)
    .map((game) =>
      sheetsOf(game).catch(() => {
        notice(t("album.missing", { game: textIn(game, "title") }));
        return [];
      }),
    );
  const [sheets] = await Promise.all([Promise.all(loading), style]);
  return sheets.flat();
}

/** @type {(game: GameInfo) => Promise<Sheet[]>} */
async function sheetsOf(game) {
  /** @type {import("../../toolkit/types.js").AlbumArt} */
  const { stickers, scores } = await import(gameFile(game, "album.js"));
  const places = Object.entries(stickers).map(([key, art]) => stickerPlace(game, key, art));
  const sheet = { game, heading: lineIn(game, "title"), scored: false, places };
  if (!scores) return [sheet];
  const scored = scores.places.map((place) => scorePlace(game, place));
  return [sheet, { ...scores, game, scored: true, places: scored }];
}

/** @type {(game: GameInfo, key: string, markup: string) => Place} */
function stickerPlace({ name }, key, markup) {
  const line = (/** @type {string} */ part) => wordsOf(name).phrase(`stickers.${key}.${part}`);
  let src = "";
  return {
    id: `${name}:${key}`,
    title: line("title"),
    hint: line("spoken.try"),
    done: () => line("spoken.done"),
    picture() {
      src ||= still(STICKER_BOX, markup);
      return h("img", { class: "sticker", src, alt: "", draggable: "false" });
    },
  };
}

/** @type {(game: GameInfo, place: import("../../toolkit/types.js").ScorePlace) => Place} */
function scorePlace({ name }, { key, title, hint, picture }) {
  return {
    id: `${name}:${key}`,
    title,
    hint,
    done: (count) => phrase("album.spoken.best", { count }),
    picture: (stars) => h("span", { class: "sticker scored" }, picture(), starRow(stars)),
  };
}

/** @type {(sheets: Sheet[], id: string) => Place | undefined} */
export const findPlace = (sheets, id) =>
  sheets.flatMap(({ places }) => places).find((place) => place.id === id);
