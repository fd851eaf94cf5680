/** Opening a new lobby from this device. */

import { hostRoom } from "../../net/new-room.js";
import { transport } from "../../net/transport.js";
import { noticeError } from "../../ui/dialog.js";
import { freeCharacter } from "../../ui/players.js";
import { newcomer, regulars } from "../family/members.js";
import { explainPhones } from "../room/one-device.js";

/** Of the shorter side, in CSS pixels. Phones stay under it, and many TVs report 540. */
const SMALLEST_TV = 500;

/**
 * To play here it seats whoever played here last, or two characters; with phones, a
 * big screen becomes the TV and a small one takes one seat.
 * @param {import("../../net/protocol.js").GameInfo} game
 * @param {boolean} withPhones
 * @param {{ lesson?: boolean }} [first] Whether the game's lesson comes before the lobby.
 * @param {{ box?: object }} [pass] What this device brings to it.
 */
export async function openLobby(game, withPhones, first, pass) {
  if (withPhones && !transport.otherDevices) return explainPhones();
  const tv = withPhones && Math.min(innerWidth, innerHeight) >= SMALLEST_TV;
  /** @type {import("../../net/protocol.js").Profile[]} */
  const seats = regulars();
  const wanted = withPhones ? Number(!tv) : seats.length || Math.max(2, game.players[0]);
  while (seats.length < wanted) seats.push(newcomer(freeCharacter(seats), seats));
  const request = { game: game.name, seats: seats.slice(0, wanted), ...first };
  await hostRoom(request, { ...pass, tv }).catch(noticeError);
}
