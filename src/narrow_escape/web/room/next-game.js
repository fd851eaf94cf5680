/** Choosing another game for the same party. */

import { gameFile } from "../net/api.js";
import { h } from "../toolkit/dom.js";
import { openDialog } from "../ui/dialog.js";

/** @typedef {import("./room.js").Room} Room */
/** @typedef {import("../net/protocol.js").GameInfo} GameInfo */

/** @param {Room} room */
export function openNextGame(room) {
  const { status, number } = room.state;
  const party = room.players.length;
  /** @param {GameInfo} game */
  const choose = (game) => {
    dialog.close();
    if (status === "lobby") room.ask("configure", { game: game.name });
    else room.ask("next", { game: game.name, start: false, arrange: true, number });
  };
  const tiles = room.catalogue.games.map((game) =>
    h(
      "button",
      { type: "button", class: "tile", onclick: () => choose(game) },
      h("img", { src: gameFile(game, "cover.svg"), alt: "" }),
      h("span", {}, h("strong", {}, game.title), " ", h("small", {}, fit(game, party))),
    ),
  );
  const warning =
    status !== "lobby" && status !== "over" && "This ends the game that you are playing. ";
  const note = h(
    "p",
    { class: "note" },
    warning,
    "Everyone keeps their device, character and helps.",
  );
  const dialog = openDialog("What shall we play?", tiles, note);
}

/**
 * @param {GameInfo} game
 * @param {number} party
 */
function fit({ players: [least, most], minutes }, party) {
  if (party > most) return `${most} seats, so some of you will share`;
  if (party < least) return `Needs ${least} players: a bot can join`;
  return `About ${minutes} minutes`;
}
