/** Who sits at a lesson's table: the learners take turns at one seat, and bots have the others. */

import { character } from "../../ui/characters.js";
import { freeCharacter, nameOf } from "../../ui/players.js";

/** @typedef {import("../room/room.js").Room} Room */
/** @typedef {import("../../net/protocol.js").Player} Player */

/** Those who are there, so that no turn waits for a phone that has gone. @param {Room} room */
export function learnersOf(room) {
  const all = room.everyone.filter(({ id }) => room.course?.learners.includes(id));
  const present = all.filter((player) => !room.isAway(player));
  return present.length ? present : all;
}

/**
 * @param {Room} room
 * @param {import("./types.js").Script} script
 * @param {Player | undefined} learner
 * @returns {import("../../toolkit/types.js").Seat[]}
 */
export function seatsFor(room, { setup, helps }, learner) {
  const defaults = Object.fromEntries(room.game.helps.map((one) => [one.key, one.choices[0][0]]));
  /** @type {{ character: string }[]} */
  const cast = [...room.everyone];
  return Array.from({ length: setup.players }, (_, seat) => {
    const player = (seat === 0 && learner) || { character: freeCharacter(cast) };
    cast.push(player);
    return {
      name: nameOf(player),
      character: player.character,
      colour: character(player.character).colour,
      bot: seat === 0 ? null : "easy",
      mine: seat === 0 && room.own.length > 0,
      connected: true,
      helps: seat === 0 ? { ...defaults, ...helps } : defaults,
    };
  });
}
