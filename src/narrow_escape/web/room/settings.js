/** The lobby's settings for the game, drawn from what its kit declares. */

import { address, gameFile, post } from "../net/api.js";
import { loadGameStyles } from "../table/stage.js";
import { h } from "../toolkit/dom.js";
import { button, choiceRow, fileButton, link } from "../ui/controls.js";
import { notice, noticeError, openDialog } from "../ui/dialog.js";
import { nameOf } from "../ui/players.js";
import { lockButton } from "./invitation.js";
import { openLiveDialog } from "./live-dialog.js";

/** @typedef {import("./room.js").Room} Room */

/** @param {Room} room */
function currentOptions(room) {
  return { ...room.game.options, ...room.info.setup.options };
}

/** @param {Room} room */
export function settings(room) {
  const { host } = room.you;
  const options = currentOptions(room);
  /** @param {Record<string, unknown>} wanted */
  const holds = (wanted) =>
    Object.keys(wanted).every(
      (key) => JSON.stringify(wanted[key]) === JSON.stringify(options[key]),
    );
  const rows = room.game.settings.map(({ label, choices }) => {
    const matching = choices.filter((choice) => holds(choice.options));
    const [chosen] = matching.sort(
      (a, b) => Object.keys(b.options).length - Object.keys(a.options).length,
    );
    const buttons = choices.map((choice) => ({
      label: choice.label,
      on: choice === chosen,
      pick: () => room.ask("configure", { options: choice.options }),
    }));
    if (host) return choiceRow(label, buttons, { note: chosen?.note });
    return (
      chosen &&
      h(
        "p",
        {},
        h("strong", {}, `${label}: `),
        chosen.label,
        " ",
        h("span", { class: "note" }, chosen.note),
      )
    );
  });
  return [
    ...rows,
    host && youngestRow(room),
    host &&
      h(
        "div",
        { class: "row small" },
        room.game.options_editor && button("pencil", "Make it your own", () => openEditor(room)),
        button("upload", "Use our own box", () => openComponents(room), {
          "aria-pressed": room.info.own_components && "true",
        }),
        lockButton(room),
      ),
  ];
}

/** @param {Room} room */
function youngestRow(room) {
  const people = room.info.seats.filter((player) => !player.bot);
  if (room.game.starter !== "youngest" || people.length < 2) return null;
  const choices = people.map((player) => ({
    label: nameOf(player),
    on: room.info.youngest === player.id,
    pick: () => room.ask("youngest", { player: player.id }),
  }));
  return choiceRow("Who is youngest? They go first", choices);
}

/** @param {Room} room */
async function openEditor(room) {
  const { game } = room;
  try {
    const [editor] = await Promise.all([
      import(gameFile(game, game.options_editor ?? "")),
      loadGameStyles(game),
    ]);
    /** @param {object} options */
    const save = (options) => room.ask("configure", { options });
    editor.edit(openDialog("Make it your own").body, currentOptions(room), save);
  } catch (error) {
    noticeError(error);
  }
}

/** @param {Room} room */
function openComponents(room) {
  const path = `api/games/${room.game.name}/components`;
  let problem = "";
  /** @param {File} file */
  const upload = async (file) => {
    problem = "";
    try {
      const { components } = await post(path, file);
      if ((await room.ask("configure", { components })).ok) notice(`Playing with ${file.name}.`);
    } catch (error) {
      problem = `${file.name}: ${/** @type {Error} */ (error).message}`;
    }
    room.emit("change");
  };
  openLiveDialog(room, "Use our own box", () => [
    h(
      "p",
      {},
      "Do you own this game? Download our list of its pieces, change it in any text editor to match your box, and upload it.",
    ),
    h(
      "div",
      { class: "pairs" },
      link("download", "Download the list", address(path), { download: `${room.game.name}.toml` }),
      fileButton("Upload yours", ".toml,.txt,text/plain", upload),
    ),
    problem && h("p", { class: "problem", role: "alert" }, problem),
    room.info.own_components && h("p", {}, "This room is using your pieces."),
    room.info.own_components &&
      button("undo", "Go back to the built-in pieces", () =>
        room.ask("configure", { components: null }),
      ),
  ]);
}
