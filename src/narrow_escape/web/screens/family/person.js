/** One person's page of the album: their stickers, their stars and their awards. */

import { hush } from "../../audio/speech.js";
import { address, gameFile } from "../../net/files.js";
import { h, picture } from "../../toolkit/dom.js";
import { claimTap } from "../../toolkit/double-tap.js";
import { STAR } from "../../toolkit/stars.js";
import { phrase, render, t, textIn, wordsOf } from "../../toolkit/words.js";
import { character } from "../../ui/characters.js";
import { link } from "../../ui/controls.js";
import { CUP } from "../../ui/cup.js";
import { openDialog } from "../../ui/dialog.js";
import { figure } from "../../ui/figures.js";
import { icon } from "../../ui/icons.js";
import { called, nameOf } from "../../ui/players.js";
import { albumOf, gains, latestFirst, markSeen } from "./albums.js";
import { closeUp, placeSlot, slot } from "./slots.js";
import { trophy } from "./trophies.js";

/** @import { Album } from "./albums.js" */
/** @import { Member } from "./members.js" */
/** @import { Place, Sheet } from "./places.js" */

/** @param {Member} member */
export function resultsOf({ profile, played, won }) {
  return profile.age
    ? t("family.age_and_results", { age: phrase(`ages.${profile.age}.tag`), played, won })
    : t("family.results", { played, won });
}

/** @type {(album: Album, place: Place) => boolean} */
const holds = (album, { id }) => album.stickers.includes(id) || id in album.stars;

/**
 * @param {Member} member
 * @param {Sheet[]} sheets
 */
export function openPage(member, sheets) {
  const { profile } = member;
  const album = albumOf(profile.person);
  const fresh = gains().flatMap(({ person, id }) => (person === profile.person ? id : []));
  markSeen(profile.person);
  const dialog = openDialog(
    t("album.title", { name: nameOf(profile) }),
    banner(member, album, sheets),
    latestFirst(sheets, album, fresh).map((sheet) => sheetOf(sheet, album, fresh)),
    awardShelf(called(profile), album),
  );
  dialog.panel.classList.add("album");
  dialog.closed.then(hush);
}

/** @type {(member: Member, album: Album, sheets: Sheet[]) => HTMLElement} */
function banner(member, album, sheets) {
  const id = member.profile.character ?? "";
  const placesOf = (/** @type {boolean} */ scored) =>
    sheets.flatMap((sheet) => (sheet.scored === scored ? sheet.places : []));
  const stickers = placesOf(false).filter((place) => holds(album, place));
  const stars = placesOf(true).reduce((sum, place) => sum + (album.stars[place.id] ?? 0), 0);
  /** @type {(art: Element | undefined, text: string) => HTMLElement} */
  const tally = (art, text) => h("li", {}, art, text);
  return h(
    "div",
    { class: "album-banner", style: { "--colour": character(id).colour } },
    figure(id, stickers.length ? "cheer" : "happy"),
    h(
      "div",
      {},
      h(
        "ul",
        { class: "album-tallies" },
        tally(
          (stickers[0] ?? placesOf(false)[0])?.picture(0),
          t("album.stickers", { count: stickers.length }),
        ),
        tally(picture("-50 -50 100 100", STAR), t("album.stars", { count: stars })),
        tally(
          picture("0 0 100 100", CUP),
          t("album.awards.count", { count: awardsIn(album).length }),
        ),
      ),
      h("p", { class: "album-results" }, resultsOf(member)),
    ),
  );
}

/** @type {(sheet: Sheet, album: Album, fresh: string[]) => HTMLElement} */
function sheetOf({ game, heading, scored, places, page }, album, fresh) {
  const next = places.find((place) => !holds(album, place));
  const more = game.pages.find(({ path }) => path === page);
  const slots = places.map((place) => {
    const stars = holds(album, place) ? (album.stars[place.id] ?? 0) : null;
    return placeSlot(place, stars, fresh.includes(place.id));
  });
  return h(
    "section",
    { class: `album-sheet ${scored ? "scores" : ""}` },
    h(
      "h3",
      {},
      h("img", { src: gameFile(game, more?.picture ?? "cover.svg"), alt: "" }),
      render(heading),
    ),
    h("ul", { class: "album-places" }, slots),
    next && tryNext(next),
    more && link("play", textIn(more, "title"), address(more.path)),
  );
}

/** @param {Place} place */
function tryNext(place) {
  const line = phrase("album.spoken.next", { hint: place.hint });
  const show = () => closeUp({ title: place.title, line, picture: () => place.picture(0) });
  return h(
    "button",
    { type: "button", class: "album-next", onclick: () => claimTap() && show() },
    place.picture(0),
    h("span", {}, render(line)),
    icon("speaker"),
  );
}

/**
 * Those whose words this page has: a game may have been removed.
 * @param {Album} album
 */
function awardsIn(album) {
  return Object.entries(album.awards).flatMap(([id, args]) => {
    const [catalogue, key] = id.split(":");
    const words = wordsOf(catalogue);
    const [title, deed] = [words.phrase(`${key}.title`), words.phrase(`${key}.deed`, args)];
    return words.has(`${key}.title`) ? { id, title, deed } : [];
  });
}

/** @type {(name: import("../../toolkit/words.js").Someone, album: Album) => HTMLElement} */
function awardShelf(name, album) {
  const slots = awardsIn(album).map(({ id, title, deed }) => {
    const line = phrase("spoken.award", { title, name, deed });
    return slot({ title, line, picture: () => trophy(id), earned: true });
  });
  return h(
    "section",
    { class: "album-sheet" },
    h("h3", {}, picture("0 0 100 100", CUP), t("album.awards.heading")),
    slots.length ? h("ul", { class: "album-places" }, slots) : h("p", {}, t("album.awards.none")),
  );
}
