/** Removing a player, which is either asked about first or can be undone. */

import { t } from "../../toolkit/words.js";
import { closeDialogs, confirmed, undoNotice } from "../../ui/dialog.js";
import { nameOf } from "../../ui/players.js";

/** @typedef {import("../room/room.js").Room} Room */
/** @typedef {import("../../net/protocol.js").Player} Player */

/**
 * @param {Room} room
 * @param {import("../../net/protocol.js").PlayerId} id
 */
export async function removePlayer(room, id) {
  const player = room.everyone.find((one) => one.id === id);
  if (!player) return;
  const inLobby = room.state.status === "lobby";
  const name = nameOf(player);
  // Joining again would put a player from another device on this one.
  const undoable =
    inLobby && (room.holds(player) || (player.bot && !player.stand_in && !player.outside));
  const inPlay = room.info.seats.includes(player) && !inLobby && room.state.status !== "over";
  const consequence = inPlay ? t("remove_player.text") : t("remove_player.can_rejoin");
  const question = t("remove_player.title", { name });
  if (!undoable && !(await confirmed(question, consequence, t("remove_player.button")))) return;
  const place = room.info.next_order.indexOf(id);
  closeDialogs();
  const { ok } = await room.ask("remove", { player: id });
  if (ok && undoable) {
    undoNotice(t("remove_player.done", { name }), () => bringBack(room, player, place));
  }
}

/**
 * @param {Room} room
 * @param {Player} player
 * @param {number} place Their seat, or -1 if they shared one.
 */
async function bringBack(room, player, place) {
  const { person, name, character, age, chosen: helps, shares, suit } = player;
  const bot = player.stand_in ? null : player.bot;
  const wait = room.state.status !== "lobby";
  const before = room.info.next_order;
  const profile = { person, name, character, age, helps, bot };
  if (!(await room.ask("join", { ...profile, shares, wait, suit })).ok || wait || place < 0) return;
  // The state that shows the new player follows the answer.
  const stop = room.on("state", () => {
    const id = room.info.next_order.find((one) => !before.includes(one));
    if (id === undefined) return;
    stop();
    const players = room.info.next_order.filter((one) => one !== id);
    players.splice(place, 0, id);
    if (room.you.host && place < before.length) room.ask("reorder", { players });
  });
}
