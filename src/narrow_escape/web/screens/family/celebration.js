/** New stickers at a game's ending: a moment in the light, and then a button that shows them. */

import { sound } from "../../audio/sound.js";
import { quiet, speak } from "../../audio/speech.js";
import { h, picture } from "../../toolkit/dom.js";
import { STAR } from "../../toolkit/stars.js";
import { phrase, render, t } from "../../toolkit/words.js";
import { button, roundButton } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { avatar, called, nameOf } from "../../ui/players.js";
import { Pace } from "../table/pace.js";
import { family } from "./members.js";
import { openPage } from "./person.js";
import { findPlace, loadSheets } from "./places.js";
import { placeSlot } from "./slots.js";

/** @import { Place, Sheet } from "./places.js" */
/** @typedef {{ member: import("./members.js").Member, got: { place: Place, stars: number }[] }} Haul */

/** The ending has this long to itself, and to say who won. */
const WAIT_MS = { least: 2500, most: 6000 };
const SHOW_MS = 4200;
const SHOWN = { people: 3, stickers: 4 };

/**
 * @param {import("../../net/protocol.js").GameInfo[]} games
 * @param {import("./albums.js").Gain[]} gains
 * @param {HTMLElement} ending
 * @param {boolean} live
 */
export async function celebrateGains(games, gains, ending, live) {
  const sheets = await loadSheets(games);
  const hauls = family().flatMap((member) => {
    const got = gains.flatMap(({ person, id, stars }) => {
      const place = person === member.profile.person && findPlace(sheets, id);
      return place ? { place, stars } : [];
    });
    // The latest deed leads, as it is the one that the ending is about.
    got.reverse().sort((a, b) => Math.sign(a.stars) - Math.sign(b.stars));
    return got.length ? { member, got } : [];
  });
  if (!hauls.length) return;
  const open = () => openHauls(hauls, sheets);
  const opener = roundButton("book", t("album.gains.title"), open, {
    class: "primary album-opener",
  });
  const first = hauls.flatMap(({ got }) => got).find(({ stars }) => !stars);
  opener.append(first?.place.picture(0) ?? picture("-60 -62 120 120", STAR, { class: "sticker" }));
  ending.querySelector(".ending-tools")?.append(opener);
  if (live) await parade(hauls, ending);
}

/**
 * The album does not count a score among its stickers, so nor does this.
 * @param {Haul} haul
 */
function headline({ member, got }) {
  const name = called(member.profile);
  const count = got.filter(({ stars }) => !stars).length;
  return count
    ? phrase("album.gains.spoken.for_one_player", { name, count })
    : phrase("album.gains.spoken.stars", { name, count: got.length });
}

/**
 * It takes no taps, so it never holds up the next game.
 * @param {Haul[]} hauls
 * @param {HTMLElement} ending
 */
async function parade(hauls, ending) {
  const pace = new Pace();
  await pace.hold(WAIT_MS.least);
  await pace.within(WAIT_MS.most - WAIT_MS.least, quiet());
  const turns = hauls.length <= SHOWN.people ? hauls.map((haul) => [haul]) : [hauls];
  for (const turn of turns) {
    if (!ending.offsetParent || document.querySelector(".dialog")) return;
    const [{ member, got }] = turn;
    const shown = turn.length > 1 ? turn.map((haul) => haul.got[0]) : got;
    const line =
      turn.length > 1
        ? phrase("album.gains.spoken.for_many", { count: turn.length })
        : headline(turn[0]);
    const card = h(
      "div",
      { class: "panel album-parade", role: "status", style: { "--time": `${SHOW_MS}ms` } },
      h(
        "p",
        {},
        turn.length === 1 && avatar(member.profile.character ?? "", "cheer"),
        h("span", {}, render(line)),
      ),
      h(
        "div",
        {},
        shown
          .slice(0, SHOWN.stickers)
          .map(({ place, stars }, beat) =>
            h("span", { style: { "--beat": beat } }, place.picture(stars)),
          ),
      ),
    );
    ending.append(card);
    ending.classList.add("parading");
    sound.play("good");
    speak(turn.length > 1 ? line : [line, got[0].place.done(got[0].stars)]);
    await pace.hold(SHOW_MS);
    card.remove();
    ending.classList.remove("parading");
  }
}

/**
 * @param {Haul[]} hauls
 * @param {Sheet[]} sheets
 */
function openHauls(hauls, sheets) {
  const sections = hauls.map(({ member, got }) => {
    const slots = got.map(({ place, stars }) => placeSlot(place, stars));
    const name = nameOf(member.profile);
    return h(
      "section",
      { class: "album-sheet" },
      h("h3", {}, avatar(member.profile.character ?? "", "cheer"), h("bdi", {}, name)),
      h("ul", { class: "album-places" }, slots),
      button("book", t("album.title", { name }), () => openPage(member, sheets)),
    );
  });
  openDialog(t("album.gains.title"), sections).panel.classList.add("album");
}
