/** Choosing another game for the same party. */

import { gameFile } from "../../net/files.js";
import { usualMinutes } from "../../net/usual-boxes.js";
import { h } from "../../toolkit/dom.js";
import { claimTap } from "../../toolkit/double-tap.js";
import { phrase, render, t, textIn } from "../../toolkit/words.js";
import { openDialog } from "../../ui/dialog.js";

/** @typedef {import("./room.js").Room} Room */
/** @typedef {import("../../net/protocol.js").GameInfo} GameInfo */

/** @param {Room} room */
export function openNextGame(room) {
  const { status, number } = room.state;
  const party = room.everyone.filter(({ left }) => !left).length;
  /** @param {GameInfo} game */
  const choose = (game) => {
    if (!claimTap()) return;
    dialog.close();
    if (status === "lobby") room.ask("configure", { game: game.name });
    else room.ask("next", { game: game.name, start: false, arrange: true, number });
  };
  const tiles = room.catalogue.games.map((game) =>
    h(
      "button",
      { type: "button", class: "tile", onclick: () => choose(game) },
      h("img", { src: gameFile(game, "cover.svg"), alt: "" }),
      h("span", {}, h("strong", {}, textIn(game, "title")), " ", h("small", {}, fit(game, party))),
    ),
  );
  const kept = phrase("next_game.kept");
  const inGame = status !== "lobby" && status !== "over";
  const note = h(
    "p",
    { class: "note" },
    render(inGame ? [phrase("next_game.warning"), kept] : kept),
  );
  const dialog = openDialog(t("next_game.title"), tiles, note);
}

/**
 * @param {GameInfo} game
 * @param {number} party
 */
function fit(game, party) {
  const [least, most] = game.players;
  if (party > most) return t("next_game.seats", { count: most });
  if (party < least) return t("next_game.needs", { count: least });
  return t("next_game.minutes", { count: usualMinutes(game) });
}
