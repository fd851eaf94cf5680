/** The rooms as Python last told of them, for the home page to offer while Python starts. */

import { passes } from "../../web/net/device.js";
import { recall, remember } from "../../web/toolkit/storage.js";
import { storeName } from "./site.js";

/** @import { RoomGlimpse, StateMessage } from "../../web/net/protocol.js" */

const KEY = `last-seen:${storeName}`;

/** @returns {RoomGlimpse[]} Only those to which this device still has a pass. */
export function lastSeenRooms() {
  const codes = passes().map(({ code }) => code);
  /** @type {RoomGlimpse[]} */
  const rooms = recall(KEY, []);
  return rooms.filter(({ code }) => codes.includes(code));
}

/**
 * @param {string[]} asked The codes that Python was asked about.
 * @param {RoomGlimpse[]} found Those of the rooms that still exist.
 */
export function noteRooms(asked, found) {
  const glimpses = found.map(({ code, game, status, number, touched, players }) => {
    const named = players.map(({ id, name, character }) => ({ id, name, character }));
    return { code, game, status, number, touched, players: named };
  });
  remember(KEY, [...glimpses, ...lastSeenRooms().filter(({ code }) => !asked.includes(code))]);
}

/**
 * @param {string} code
 * @returns {(state: StateMessage) => void} For each state that one connection to the room hears.
 */
export function followRoom(code) {
  /** @type {number | undefined} */
  let versionFound;
  return ({ game, status, number, version, room }) => {
    versionFound ??= version;
    const seen = lastSeenRooms().find((other) => other.code === code);
    const players = room ? [...room.seats, ...room.sharers] : (seen?.players ?? []);
    // As for Python, a look at a room does not make it the latest.
    const touched = seen && version === versionFound ? seen.touched : Date.now() / 1000;
    noteRooms([code], [{ code, game, status, number, players, touched }]);
  };
}
