/** A player's card, in the lobby and in the menus. */

import { h } from "../../toolkit/dom.js";
import { claimTap } from "../../toolkit/double-tap.js";
import { t, textIn } from "../../toolkit/words.js";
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
  if (room.covers(player)) return t("player_card.played_here");
  if (room.info.waiting.includes(player)) return t("player_card.waiting");
  if (room.holds(player)) return room.shared ? t("player_card.plays_here") : t("player_card.you");
  return room.isAway(player) ? t("player_card.away") : t("player_card.own_device");
}

/**
 * Who starts, and each setting that an age or a help can override, as this seat will really play it.
 * @param {Room} room
 * @param {Player} player
 */
function lobbyFacts({ game, info }, player) {
  if (player.shares !== null) return [];
  const settable = game.settings.flatMap(({ choices }) => Object.keys(choices[0].options));
  const facts = game.helps
    .filter(({ key, option }) => option && settable.includes(key))
    .map((help) => {
      /** @type {typeof help.choices} */
      const choices = textIn(help, "choices");
      const choice = choices.find(([value]) => value === player.helps[help.key])?.[1];
      return choice && t("player_card.help", { label: textIn(help, "label"), choice });
    });
  const starts = game.starter !== "any" && info.seats.length > 1 && info.seats[0] === player;
  return [
    ...facts.map((fact) => fact && h("small", { class: "player-help" }, fact)),
    starts && h("span", { class: "player-age player-starts" }, t("player_card.starts")),
  ];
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
    ...(room.state.status === "lobby" ? lobbyFacts(room, player) : []),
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
        { ...shared, type: "button", onclick: () => claimTap() && openPlayer(room, player.id) },
        content,
      )
    : h("div", shared, content);
  return h("li", { "data-seat": player.shares === null && room.info.seats.indexOf(player) }, card);
}
