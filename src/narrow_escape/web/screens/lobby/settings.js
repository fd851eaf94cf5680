/** The lobby's settings for the game, as pictures, from what its kit declares. */

import { gameFile } from "../../net/files.js";
import { h, picture } from "../../toolkit/dom.js";
import { t, textIn } from "../../toolkit/words.js";
import { button, choiceRow } from "../../ui/controls.js";
import { noticeError, openDialog } from "../../ui/dialog.js";
import { avatar, nameOf } from "../../ui/players.js";
import { lockButton } from "../room/invitation.js";
import { openLiveDialog } from "../room/live-dialog.js";
import { loadGameStyles } from "../table/stage.js";

/** @typedef {import("../room/room.js").Room} Room */
/** @typedef {Room["game"]["settings"][number]} Setting */
/** @typedef {import("../../toolkit/types.js").World["choicePicture"]} Draw */

/** @param {Room} room */
export function currentOptions(room) {
  return { ...room.game.options, ...room.info.setup.options };
}

/** The most exact of the choices that hold. @param {Room} room @param {Setting} setting */
function chosenIn(room, { choices }) {
  const options = currentOptions(room);
  /** @param {Record<string, unknown>} wanted */
  const holds = (wanted) =>
    Object.keys(wanted).every(
      (key) => JSON.stringify(wanted[key]) === JSON.stringify(options[key]),
    );
  return choices
    .filter((choice) => holds(choice.options))
    .sort((a, b) => Object.keys(b.options).length - Object.keys(a.options).length)
    .shift();
}

/** @type {(draw: Draw, choice: Setting["choices"][number] | undefined) => Element | undefined} */
function pictureOf(draw, choice) {
  return draw && choice && picture("0 0 160 120", draw(choice.options), { class: "choice-art" });
}

/**
 * It wears the picture of the first setting's choice.
 * @param {Room} room
 * @param {() => Draw} drawing The world's, which may come later.
 */
export function settingsButton(room, drawing) {
  const [first] = room.game.settings;
  if (!first && !room.you.host) return false;
  const art = first && pictureOf(drawing(), chosenIn(room, first));
  const open = () => openLiveDialog(room, t("lobby.settings"), () => settings(room, drawing()));
  const element = button(art ? null : "sliders", t("lobby.settings"), open);
  if (art) element.prepend(art);
  return element;
}

/**
 * A guest sees only what the host has chosen.
 * @param {Room} room
 * @param {Draw} draw
 */
function settings(room, draw) {
  const { host } = room.you;
  const rows = room.game.settings.map((setting) => {
    const chosen = chosenIn(room, setting);
    const buttons = setting.choices
      .filter((choice) => host || choice === chosen)
      .map((choice) => ({
        label: textIn(choice, "label"),
        picture: pictureOf(draw, choice),
        on: choice === chosen,
        pick: () => room.ask("configure", { options: choice.options }),
      }));
    const note = chosen && textIn(chosen, "note");
    return choiceRow(textIn(setting, "label"), buttons, { note, disabled: !host });
  });
  return [
    h("div", { class: `stack ${draw ? "pictured" : ""}` }, rows),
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
function openOwnBox(room) {
  return import("./own-box.js").then((loaded) => loaded.openOwnBox(room)).catch(noticeError);
}

/** @param {Room} room */
function youngestRow(room) {
  const people = room.info.seats.filter((player) => !player.bot);
  if (room.game.starter !== "youngest" || people.length < 2) return null;
  const choices = people.map((player) => ({
    label: nameOf(player),
    picture: avatar(player.character),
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
