/** Counting the games of this device's rooms, also those that ended while its page was closed. */

import { deviceSecret, keepPass, passes, passFor } from "../../net/device.js";
import { transport } from "../../net/transport.js";
import { newId } from "../../toolkit/collections.js";
import { castCharacters, nameOf } from "../../ui/players.js";
import { paste } from "./albums.js";
import { absentMembers, countResult, isRemembered } from "./members.js";

/** @import { Player } from "../../net/protocol.js" */

/**
 * Gives each player a `person`. A room that a program or version 1 made has none, so there a player
 * is taken once for the member of that name, or for someone new, and is that person from then on.
 * @template {Pick<Player, "id" | "person" | "name" | "character">} P
 * @param {string} code
 * @param {P[]} players
 * @returns {(P & { person: string })[]}
 */
export function identify(code, players) {
  const people = { ...passFor(code).people };
  const unknown = players.filter(({ id, person }) => !person && !people[id]);
  for (const player of unknown) {
    const taken = [...Object.values(people), ...players.map(({ person }) => person)];
    const namesake = absentMembers([]).find(
      (member) => !taken.includes(member.person) && nameOf(member) === nameOf(player),
    );
    people[player.id] = namesake?.person ?? newId();
  }
  if (unknown.length) keepPass(code, { people });
  return players.map((player) => ({ ...player, person: player.person ?? people[player.id] }));
}

/**
 * The number of the last game that needs no more counting. A release without albums has counted
 * games whose stickers are still to be fetched.
 * @param {string} code
 */
export function settledUpTo(code) {
  const { counted = 0, pasted = 0 } = passFor(code);
  return Math.min(counted, pasted);
}

/**
 * Asks the host about these rooms, and counts each result that is new.
 * @param {string[]} [codes] By default, all of this device's.
 */
export async function catchUp(codes = passes().map(({ code }) => code)) {
  const asked = codes.map((code) => ({ code, keys: passFor(code).keys, after: settledUpTo(code) }));
  const rooms = asked.length ? await transport.myRooms(deviceSecret(), asked) : [];
  // The oldest first, since each room that is written to becomes the latest.
  for (const { code, players, results } of [...rooms].reverse()) {
    castCharacters(players);
    identify(code, players);
    for (const { id, number, game, people } of results) {
      if (number <= settledUpTo(code)) continue;
      const { counted = 0 } = passFor(code);
      const humans = identify(
        code,
        people.filter(({ bot }) => !bot),
      );
      if (number > counted) countResult(id, humans, ({ won }) => won);
      for (const one of humans.filter(({ person }) => isRemembered(person))) {
        paste(one.person, one, { game, room: code, number });
      }
      keepPass(code, { counted: Math.max(counted, number), pasted: number });
    }
  }
  return rooms;
}
