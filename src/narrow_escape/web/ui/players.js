/** How players are named and pictured. */

import { h } from "../toolkit/dom.js";
import { t } from "../toolkit/words.js";
import { CHARACTERS, character, characterName, face } from "./characters.js";

/** @param {{ name?: string, character?: string | null }} player */
export function nameOf(player) {
  return player.name || (player.character ? characterName(player.character) : t("players.unnamed"));
}

/** @param {{ name?: string, character?: string | null }} player As an argument of a spoken line. */
export function called(player) {
  return { name: nameOf(player), character: player.character };
}

/** @param {{ character?: string | null }[]} players */
export function freeCharacter(players) {
  const cast = Object.keys(CHARACTERS);
  const free = cast.find((id) => players.every((player) => player.character !== id));
  return free ?? cast[players.length % cast.length];
}

/**
 * Gives a character to each player who has none, in the same way on every device.
 * @param {{ id: string | number, character: string | null }[]} players
 */
export function castCharacters(players) {
  const byId = [...players].sort((a, b) =>
    `${a.id}`.localeCompare(`${b.id}`, "en", { numeric: true }),
  );
  for (const player of byId) player.character ??= freeCharacter(players);
}

/**
 * A character's face on a disc of its colour.
 * @param {string} id
 * @param {import("./characters.js").Mood} [mood]
 */
export function avatar(id, mood) {
  return h(
    "span",
    { class: "avatar", style: { "--colour": character(id).colour } },
    face(id, mood),
  );
}
