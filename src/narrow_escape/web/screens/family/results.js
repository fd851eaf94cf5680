/** Counting the games of this device's rooms, also those that ended while its page was closed. */

import { deviceSecret, keepPass, passFor } from "../../net/device.js";
import { transport } from "../../net/transport.js";
import { newId } from "../../toolkit/collections.js";
import { castCharacters, nameOf } from "../../ui/players.js";
import { absentMembers, countResult } from "./members.js";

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
 * Asks the host about these rooms, and counts each result that is new.
 * @param {string[]} codes
 */
export async function catchUp(codes) {
  const asked = codes.map((code) => {
    const { keys, counted = 0 } = passFor(code);
    return { code, keys, after: counted };
  });
  const rooms = asked.length ? await transport.myRooms(deviceSecret(), asked) : [];
  for (const { code, players, results } of rooms) {
    castCharacters(players);
    identify(code, players);
    for (const { id, number, people } of results) {
      if (number <= (passFor(code).counted ?? 0)) continue;
      const humans = people.filter(({ bot }) => !bot);
      countResult(id, identify(code, humans), ({ won }) => won);
      keepPass(code, { counted: number });
    }
  }
  return rooms;
}
