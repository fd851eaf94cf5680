/** The lobby's settings for the game, drawn from what its kit declares. */

import { gameFile } from "../../net/files.js";
import { h } from "../../toolkit/dom.js";
import { phrase, t, textIn } from "../../toolkit/words.js";
import { button, choiceRow } from "../../ui/controls.js";
import { noticeError, openDialog } from "../../ui/dialog.js";
import { nameOf } from "../../ui/players.js";
import { richText } from "../../ui/rich-text.js";
import { lockButton } from "../room/invitation.js";
import { loadGameStyles } from "../table/stage.js";
import { openOwnBox } from "./own-box.js";

/** @typedef {import("../room/room.js").Room} Room */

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
  const rows = room.game.settings.map((setting) => {
    const { choices } = setting;
    const label = textIn(setting, "label");
    const matching = choices.filter((choice) => holds(choice.options));
    const [chosen] = matching.sort(
      (a, b) => Object.keys(b.options).length - Object.keys(a.options).length,
    );
    const buttons = choices.map((choice) => ({
      label: textIn(choice, "label"),
      on: choice === chosen,
      pick: () => room.ask("configure", { options: choice.options }),
    }));
    const note = chosen && textIn(chosen, "note");
    if (host) return choiceRow(label, buttons, { note });
    if (!chosen) return null;
    const summary = richText(phrase("settings.chosen"), { label, choice: textIn(chosen, "label") });
    return h("p", {}, summary, " ", h("span", { class: "note" }, note));
  });
  return [
    ...rows,
    host && youngestRow(room),
    host &&
      h(
        "div",
        { class: "row small" },
        room.game.options_editor &&
          button("pencil", t("settings.customise"), () => openEditor(room)),
        button("upload", t("own_box.title"), () => openOwnBox(room), {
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
  return choiceRow(t("settings.youngest"), choices);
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
    editor.edit(openDialog(t("settings.customise")).body, currentOptions(room), save);
  } catch (error) {
    noticeError(error);
  }
}
