/** Making a room that this device hosts, and going there. */

import { CHARACTERS } from "../ui/characters.js";
import { backUp } from "./backup.js";
import { deviceSecret, keepPass } from "./device.js";
import { transport } from "./transport.js";

/**
 * Rejects with an error that is fit to show.
 * @param {import("./protocol.js").NewRoom} request
 * @param {{ tv?: boolean, box?: object }} [pass]
 */
export async function hostRoom(request, { tv = false, box } = {}) {
  const room = await transport.createRoom({ ...request, tv, device: deviceSecret() });
  keepPass(room.code, { keys: [room.host_key], tv, box });
  await backUp();
  transport.goToRoom(room.code);
}

/**
 * Starts a game at once, with every seat on this device.
 * @param {object} wish
 * @param {string} wish.game
 * @param {number} wish.players The number of seats, bots included.
 * @param {object} [wish.options]
 * @param {Record<number, string | null>} [wish.bots] A level by seat, as a list or an object.
 */
export function quickStart({ game, players, options = {}, bots = [] }) {
  const cast = Object.keys(CHARACTERS);
  const seats = Array.from({ length: players }, (_, seat) => ({
    character: cast[seat],
    bot: bots[seat] ?? null,
  }));
  return hostRoom({ game, seats, options, start: true });
}
