/** Who does what in the living room, where a bot cannot be. */

import { teamOf } from "../seats.js";

/** @import { Challenge } from "../types.js" */
/** @import { Claim } from "./types.js" */
/** @typedef {{ bot: string | null, connected: boolean }[]} Seats */

/** @type {Record<string, number>} */
const WORTH = { wood: 1, stone: 2, gold: 3 };

/** @type {(seats: Seats, team: number) => number[]} */
function peopleOf(seats, team) {
  return [...seats.keys()].filter((seat) => teamOf(seat) === team && !seats[seat].bot);
}

/** @type {(seats: Seats, team: number) => boolean} */
export const isBots = (seats, team) => peopleOf(seats, team).length === 0;

/** @type {(challenge: Challenge, team: number) => number[]} */
export const challengers = ({ players }, team) => players.filter((seat) => teamOf(seat) === team);

/**
 * Those of a team who get up and play: its challengers, with a teammate in place of each bot.
 * @type {(seats: Seats, challenge: Challenge, team: number) => number[]}
 */
export function performers(seats, challenge, team) {
  if (challenge.forms[team] === "screen") return [];
  const chosen = challengers(challenge, team);
  const spare = peopleOf(seats, team).filter((seat) => !chosen.includes(seat));
  return chosen.flatMap((seat) => (seats[seat].bot ? spare.splice(0, 1) : seat));
}

/**
 * Whose faces stand for a team, even one that is all bots or has played on screen.
 * @type {(seats: Seats, challenge: Challenge, team: number) => number[]}
 */
export function facesOf(seats, challenge, team) {
  const playing = performers(seats, challenge, team);
  return playing.length ? playing : challengers(challenge, team);
}

/**
 * The teams that have tries of their own to make in the room, the Race Winners first.
 * @param {Challenge} challenge
 */
export function triers({ card, forms, race_winners }) {
  const teams = card.shape === "block" ? [race_winners] : [race_winners, 1 - race_winners];
  return teams.filter((team) => forms[team] !== "screen");
}

/**
 * The teams whose tries are left to dice.
 * @type {(seats: Seats, challenge: Challenge) => number[]}
 */
export function rollers(seats, challenge) {
  if (challenge.card.shape === "duel") return [];
  return triers(challenge).filter((team) => isBots(seats, team));
}

/**
 * Whether the card needs an opponent or a helper, and only a bot could be one.
 * @type {(seats: Seats, challenge: Challenge) => boolean}
 */
export function needsScreen(seats, { card, on_screen }) {
  if (!on_screen) return false;
  if (card.shape !== "ladder") return isBots(seats, 0) || isBots(seats, 1);
  const isForTwo = card.per_team > 1 || card.id === "dark-steps";
  return isForTwo && seats.filter((seat) => !seat.bot).length < 2;
}

/**
 * The seat in whose name a device enters a result. Where it plays for both teams, that is the team
 * which the result favours, so that the one with cause to object is asked.
 * @type {(mine: number[], challenge: Challenge, result: Claim["result"]) => number}
 */
export function claimant(mine, challenge, result) {
  /** @type {number[]} */
  const gains =
    result.scores ??
    result.tokens.map((/** @type {string[]} */ kinds) =>
      kinds.reduce((sum, kind) => sum + WORTH[kind], 0),
    );
  const [first, second = first] = triers(challenge);
  const favoured = gains[second] > gains[first] ? second : first;
  return mine.find((seat) => teamOf(seat) === favoured) ?? mine[0];
}

/**
 * The seat in whose name a device may say yes, if there is one. With nobody of the other team at a
 * device, they answer on the claimants'.
 * @type {(seats: Seats, mine: number[], claim: Claim) => number | undefined}
 */
export function confirmer(seats, mine, { team }) {
  const elsewhere = peopleOf(seats, 1 - team).some((seat) => seats[seat].connected);
  return mine.find((seat) => teamOf(seat) !== team) ?? (elsewhere ? undefined : mine[0]);
}
