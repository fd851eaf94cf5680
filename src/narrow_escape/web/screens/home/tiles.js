/** The home page's tiles: the rooms to go back to, each of which can be put away. */

import { keepPass, passFor } from "../../net/device.js";
import { gameFile } from "../../net/files.js";
import { localeOf } from "../../net/language.js";
import { transport } from "../../net/transport.js";
import { h } from "../../toolkit/dom.js";
import { redraw } from "../../toolkit/redraw.js";
import { language, phrase, t, textIn } from "../../toolkit/words.js";
import { roundButton } from "../../ui/controls.js";
import { undoNotice } from "../../ui/dialog.js";
import { nameOf } from "../../ui/players.js";
import { richText } from "../../ui/rich-text.js";
import { roomsToList } from "./rooms.js";

/** @import { GameInfo, RoomGlimpse } from "../../net/protocol.js" */

/** @type {(href: string, picture: string, title: string, detail: import("../../toolkit/dom.js").Child[] | string) => HTMLElement} */
export function tile(href, picture, title, detail) {
  const words = h("span", {}, h("strong", {}, title), " ", h("small", {}, detail));
  return h("a", { class: "tile", href }, h("img", { src: picture, alt: "" }), words);
}

/**
 * Only the latest room stands above the games, so that no number of rooms can bury them.
 * @param {GameInfo[]} games
 */
export function roomShelves(games) {
  /** @type {(kind: string, label: string) => HTMLElement} */
  const shelf = (kind, label) =>
    h("section", { class: `shelf ${kind}`, "aria-label": label, hidden: true });
  const latest = shelf("latest", t("home.latest_room"));
  const earlier = shelf("earlier", t("home.more_rooms"));
  /** @param {RoomGlimpse[]} rooms */
  const show = (rooms) => {
    const kept = rooms.filter(({ code }) => !passFor(code).dismissed);
    const tiles = roomsToList(kept, Date.now()).flatMap(({ room, heading }) => {
      const game = games.find(({ name }) => name === room.game);
      return game ? roomTile(room, game, heading, () => show(rooms)) : [];
    });
    redraw(latest, tiles.slice(0, 1));
    redraw(earlier, tiles.slice(1));
    latest.hidden = tiles.length < 1;
    earlier.hidden = tiles.length < 2;
  };
  return { latest, earlier, show };
}

/**
 * @param {RoomGlimpse} room
 * @param {GameInfo} game
 * @param {string} heading Its key.
 * @param {() => void} changed
 */
function roomTile({ code, players, touched }, game, heading, changed) {
  const named = { game: textIn(game, "title") };
  const day = new Date(touched * 1000).toLocaleDateString(localeOf(language()), {
    day: "numeric",
    month: "short",
  });
  const key = transport.otherDevices ? "home.carry_on_detail" : "one_device.carry_on_detail";
  const names = players.length
    ? t("players.listed", { names: players.map(nameOf) })
    : t("home.nobody_yet");
  const detail = richText(phrase(key), {
    names: h("span", { class: "room-names" }, names),
    day: h("span", { translate: "no" }, day),
    code: h("span", { translate: "no" }, code),
  });
  /** @param {boolean} dismissed */
  const mark = (dismissed) => {
    keepPass(code, { dismissed });
    changed();
  };
  const dismiss = () => {
    mark(true);
    undoNotice(t("home.dismissed", named), () => mark(false));
  };
  const cover = gameFile(game, "cover.svg");
  const way = tile(transport.roomAddress(code), cover, t(heading, named), detail);
  // The transport may have a quicker way there than loading a page.
  way.onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    transport.goToRoom(code);
  };
  return h(
    "div",
    { class: "tile room-tile", "data-key": code },
    way,
    roundButton("close", t("home.dismiss", named), dismiss, { "data-key": `dismiss/${code}` }),
  );
}
