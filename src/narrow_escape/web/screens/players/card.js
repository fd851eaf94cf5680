/** A player's card in the menus, and what the lobby's stage says about them. */

import { h } from "../../toolkit/dom.js";
import { claimTap } from "../../toolkit/double-tap.js";
import { t, textIn } from "../../toolkit/words.js";
import { character } from "../../ui/characters.js";
import { noticeError } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";
import { avatar, nameOf } from "../../ui/players.js";
import { currentOptions } from "../lobby/settings.js";

/** @typedef {import("../room/room.js").Room} Room */
/** @typedef {import("../../net/protocol.js").Player} Player */

/**
 * @param {Room} room
 * @param {Player} player
 */
function whereabouts(room, player) {
  const partner = room.players.find(({ id }) => id === player.shares);
  if (player.outside) return room.isAway(player) ? t("player_card.away") : t("player_card.outside");
  if (player.bot) return t(`levels.${player.bot}.tag`);
  if (partner) return t("player_card.sharing", { name: nameOf(partner) });
  if (player.open) return t("player_card.needs_device");
  if (room.covers(player)) return t("player_card.played_here");
  if (room.info.waiting.includes(player)) return t("player_card.waiting");
  if (room.holds(player)) return room.shared ? t("player_card.plays_here") : t("player_card.you");
  return room.isAway(player) ? t("player_card.away") : t("player_card.own_device");
}

/**
 * Who starts, and each setting that anyone's age or help overrides, as this seat will really play it.
 * @param {Room} room
 * @param {Player} player
 */
function lobbyFacts(room, player) {
  const { game, info } = room;
  if (player.shares !== null) return [];
  const settable = game.settings.flatMap(({ choices }) => Object.keys(choices[0].options));
  const options = currentOptions(room);
  const facts = game.helps
    .filter(({ key, option }) => option && settable.includes(key))
    .filter(({ key }) => info.seats.some((one) => one && one.helps[key] !== options[key]))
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

/** @type {(player: Player) => HTMLElement | false} */
const ageTag = ({ age }) =>
  Boolean(age) && h("span", { class: "player-age" }, t(`ages.${age}.tag`));

/** @type {(room: Room, player: Player) => HTMLElement} */
const whereTag = (room, player) =>
  h("small", {}, player.bot && icon("bot"), whereabouts(room, player));

/**
 * The stage does not say that someone is where they usually are.
 * @param {Room} room
 * @param {Player} player
 */
export function stageTags(room, player) {
  const usual = [t("player_card.plays_here"), t("player_card.own_device")];
  return [
    !usual.includes(whereabouts(room, player)) && whereTag(room, player),
    ageTag(player),
    ...lobbyFacts(room, player),
  ];
}

/** @type {(room: Room, player: Player) => boolean} */
export const mayEdit = (room, player) => room.you.host || room.holds(player);

/**
 * A button that opens the player, on a device that may change them.
 * @param {Room} room
 * @param {Player} player
 * @param {string} classes
 * @param {import("../../toolkit/dom.js").Child[]} content
 */
export function playerButton(room, player, classes, content) {
  const shared = {
    class: classes,
    style: { "--colour": character(player.character).colour },
    "data-key": `player/${player.id}`,
  };
  if (!mayEdit(room, player)) return h("div", shared, content);
  const open = () => import("./dialog.js").then(({ openPlayer }) => openPlayer(room, player.id));
  const onclick = () => claimTap() && open().catch(noticeError);
  const pencil = h("span", { class: "player-edit" }, icon("pencil"));
  return h("button", { ...shared, type: "button", onclick }, content, pencil);
}

/**
 * @param {Room} room
 * @param {Player} player
 */
export function playerCard(room, player) {
  const card = playerButton(room, player, `player ${room.isAway(player) ? "away" : ""}`, [
    avatar(player.character),
    h("bdi", { class: "player-name" }, nameOf(player)),
    whereTag(room, player),
    ageTag(player),
  ]);
  return h("li", {}, card);
}
