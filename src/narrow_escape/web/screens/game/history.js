/** The room's finished games: who won each, its replay, and the awards. */

import { address } from "../../net/files.js";
import { h } from "../../toolkit/dom.js";
import { t, textIn } from "../../toolkit/words.js";
import { button, link } from "../../ui/controls.js";
import { closeDialogs, openDialog } from "../../ui/dialog.js";
import { nameOf } from "../../ui/players.js";

/** @typedef {import("../room/room.js").Room} Room */
/** @typedef {{ number: number, game: string, people: { name: string, character: string | null, won: boolean }[] }} Result */

/** @param {Room} room */
export function hasHistory({ state }) {
  return state.number > 1 || state.status === "over";
}

/** @type {(room: Room, number: number) => HTMLElement} */
export function replayLink(room, number) {
  const href = address(`replay?room=${room.code}&game=${number}`);
  return link("film", t("ending.replay"), href);
}

/** @param {Room} room A host's shows them on every screen, unless a game is being played. */
export function awardsButton(room) {
  return button("trophy", t("ending.awards"), async () => {
    const { openCeremony } = await import("./ceremony.js");
    if (room.you.host) room.connection.tell({ type: "live", kind: "ceremony" });
    closeDialogs();
    openCeremony(room);
  });
}

/** @param {Room} room */
export async function openHistory(room) {
  const reply = await room.ask("ceremony");
  if (!reply.ok) return;
  /** @type {Result[]} */
  const results = [...reply.answer.games].reverse();
  const rows = results.map((result) => row(room, result));
  openDialog(
    t("history.title"),
    rows.length
      ? [awardsButton(room), h("ul", { class: "history" }, rows)]
      : h("p", {}, t("history.empty")),
  );
}

/** @type {(room: Room, result: Result) => HTMLElement} */
function row(room, { number, game: name, people }) {
  const game = room.catalogue.games.find((one) => one.name === name);
  const names = people.filter(({ won }) => won).map(nameOf);
  return h(
    "li",
    {},
    h(
      "span",
      {},
      h("strong", {}, game ? textIn(game, "title") : name),
      names.length > 0 && h("small", {}, t("history.won", { names, count: names.length })),
    ),
    replayLink(room, number),
  );
}
