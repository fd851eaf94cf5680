/** This device's secret, and what it keeps for each room that it has been in. */

import { collection, randomText } from "../toolkit/collections.js";
import { recall, remember } from "../toolkit/storage.js";

/**
 * @typedef {object} Pass
 * @property {string[]} keys
 * @property {string} [invite]
 * @property {boolean} [tv] Whether this screen speaks for the devices beside it.
 * @property {number} [met] The number of the last game whose people were remembered.
 * @property {number} [counted] The number of the last game whose result was counted.
 * @property {number} [pasted] The number of the last game whose stickers went into the albums.
 * @property {Record<string, string>} [people] By player, who those are whom the room has no id for.
 * @property {boolean} [hearsTv] Its user's answer, where the host cannot tell if the TV is near.
 * @property {boolean} [dismissed] Whether it was taken off the home page since the last visit.
 * @property {object} [box] The `configure` with which the workshop has sent a box to its lobby.
 * @property {string} [name] What was given at the door, until a player has it.
 */

const ROOMS_KEPT = 20;

/** @type {ReturnType<typeof collection<Pass>>} */
const rooms = collection("rooms", ({ keys }) => Array.isArray(keys));
/** @type {ReturnType<typeof collection<{ secret?: string, people?: string[] }>>} */
export const thisDevice = collection("device");

export function deviceSecret() {
  const backedUp = thisDevice.get("secret")?.secret;
  const secret = recall("device", "") || backedUp || randomText(16);
  remember("device", secret);
  if (secret !== backedUp) thisDevice.put("secret", { secret });
  return secret;
}

/** @returns {(Pass & { code: string })[]} The latest first. */
export function passes() {
  return rooms
    .all()
    .slice(0, ROOMS_KEPT)
    .map(({ id, value }) => ({ ...value, code: id }));
}

/** @type {(code: string) => Pass} */
export function passFor(code) {
  return rooms.get(code) ?? { keys: [] };
}

/**
 * @param {string} code
 * @param {Partial<Pass>} change
 */
export function keepPass(code, change) {
  rooms.put(code, { ...passFor(code), ...change });
  for (const { id } of rooms.all().slice(ROOMS_KEPT)) rooms.remove(id);
}
