/** A game that starts with no lobby, for people of the family. */

import { hostRoom } from "../../net/new-room.js";
import { newId } from "../../toolkit/collections.js";
import { CHARACTERS } from "../../ui/characters.js";
import { freeCharacter } from "../../ui/players.js";
import { family, regulars } from "./members.js";

/** @import { Profile } from "../../net/protocol.js" */

/**
 * One that nobody present wears, nor anybody in the family while there are enough to go round.
 * @param {Profile[]} present
 */
export function spareCharacter(present) {
  const worn = [...present, ...family().map(({ profile }) => profile)].map((one) => one.character);
  return Object.keys(CHARACTERS).find((id) => !worn.includes(id)) ?? freeCharacter(present);
}

/**
 * Starts a game at once, with every seat on this device.
 * @param {object} wish
 * @param {string} wish.game
 * @param {number} wish.players The number of seats, bots included.
 * @param {object} [wish.options]
 * @param {Record<number, string | null>} [wish.bots] A level by seat, as a list or an object.
 * @param {Profile[]} [wish.people] For the other seats, in order. By default, those who played here
 *   last; any seat that is left goes to someone new.
 */
export function quickStart({ game, players, options = {}, bots = [], people = regulars() }) {
  const waiting = [...people];
  /** @type {Profile[]} */
  const seats = [];
  for (let seat = 0; seat < players; seat++) {
    const one = bots[seat] ? { bot: bots[seat] } : (waiting.shift() ?? { person: newId() });
    const own = "character" in one && !seats.some(({ character }) => character === one.character);
    seats.push(own ? one : { ...one, character: spareCharacter([...seats, ...waiting]) });
  }
  return hostRoom({ game, seats, options, start: true });
}
