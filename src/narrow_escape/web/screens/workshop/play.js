/** From the workshop to a lobby. */

import { backUp } from "../../net/backup.js";
import { keepPass, passFor } from "../../net/device.js";
import { transport } from "../../net/transport.js";
import { openLobby } from "../lobby/open-lobby.js";

/** The room whose lobby led here, if this device is still in it. */
export function lobbyCode() {
  const code = new URLSearchParams(location.search).get("room");
  return code && passFor(code).keys.length ? code : null;
}

/**
 * The lobby finds the box in the room's pass, and chooses it.
 * @param {import("../../net/protocol.js").GameInfo} game
 * @param {import("./family-boxes.js").KeptBox} kept
 */
export async function playBox(game, { name, components }) {
  const box = { game: game.name, components, box_title: name };
  const code = lobbyCode();
  if (!code) return openLobby(game, false, {}, { box });
  keepPass(code, { box });
  await backUp();
  transport.goToRoom(code);
}
