/** Making a room that this device hosts, and going there. */

import { backUp } from "./backup.js";
import { offeredGames } from "./catalogue.js";
import { deviceSecret, keepPass } from "./device.js";
import { transport } from "./transport.js";
import { usualBoxes } from "./usual-boxes.js";

/**
 * Rejects with an error that is fit to show.
 * @param {import("./protocol.js").NewRoom} request
 * @param {{ tv?: boolean, box?: object }} [pass]
 */
export async function hostRoom(request, { tv = false, box } = {}) {
  const boxes = usualBoxes(offeredGames);
  const room = await transport.createRoom({ ...request, boxes, tv, device: deviceSecret() });
  keepPass(room.code, { keys: [room.host_key], tv, box });
  await backUp();
  transport.goToRoom(room.code);
}
