/** A player's card, in the lobby and in the menus. */

import { h } from "../toolkit/dom.js";
import { character } from "../ui/characters.js";
import { icon } from "../ui/icons.js";
import { avatar, nameOf } from "../ui/players.js";
import { openPlayer } from "./player-dialog.js";

/** @typedef {import("./room.js").Room} Room */
/** @typedef {import("../net/protocol.js").Player} Player */

/**
 * @param {Room} room
 * @param {Player} player
 */
function whereabouts(room, player) {
  const partner = room.players.find(({ id }) => id === player.shares);
  if (player.bot) return `${player.bot} bot`;
  if (partner) return `with ${nameOf(partner)}`;
  if (player.open) return "needs a device";
  if (room.playingFor.has(player.id)) return "played here";
  if (room.holds(player)) return room.shared ? "plays here" : "you";
  return room.isAway(player) ? "away" : "own device";
}

/**
 * @param {Room} room
 * @param {Player} player
 */
export function playerCard(room, player) {
  const editable = room.you.host || room.holds(player);
  const content = [
    avatar(player.character),
    h("bdi", { class: "player-name" }, nameOf(player)),
    h("small", {}, player.bot && icon("bot"), whereabouts(room, player)),
    player.age && h("span", { class: "player-age" }, player.age),
    editable && h("span", { class: "player-edit" }, icon("pencil")),
  ];
  const shared = {
    class: `player ${room.isAway(player) ? "away" : ""}`,
    style: { "--colour": character(player.character).colour },
    "data-key": `player/${player.id}`,
  };
  const card = editable
    ? h(
        "button",
        { ...shared, type: "button", onclick: () => openPlayer(room, player.id) },
        content,
      )
    : h("div", shared, content);
  return h("li", { "data-seat": player.shares === null && room.info.seats.indexOf(player) }, card);
}
