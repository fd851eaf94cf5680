/** A player's card, in the lobby and in the menus. */

import { h } from "../../toolkit/dom.js";
import { t } from "../../toolkit/words.js";
import { character } from "../../ui/characters.js";
import { icon } from "../../ui/icons.js";
import { avatar, nameOf } from "../../ui/players.js";
import { openPlayer } from "./dialog.js";

/** @typedef {import("../room/room.js").Room} Room */
/** @typedef {import("../../net/protocol.js").Player} Player */

/**
 * @param {Room} room
 * @param {Player} player
 */
function whereabouts(room, player) {
  const partner = room.players.find(({ id }) => id === player.shares);
  if (player.bot) return t(`levels.${player.bot}.tag`);
  if (partner) return t("player_card.sharing", { name: nameOf(partner) });
  if (player.open) return t("player_card.needs_device");
  if (room.playingFor.has(player.id)) return t("player_card.played_here");
  if (room.holds(player)) return room.shared ? t("player_card.plays_here") : t("player_card.you");
  return room.isAway(player) ? t("player_card.away") : t("player_card.own_device");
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
    player.age && h("span", { class: "player-age" }, t(`ages.${player.age}.tag`)),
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
