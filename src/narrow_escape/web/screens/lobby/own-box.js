/** Playing with a family's own box: the way to the workshop, and components files. */

import { transport } from "../../net/transport.js";
import { usualBox } from "../../net/usual-boxes.js";
import { h } from "../../toolkit/dom.js";
import { t } from "../../toolkit/words.js";
import { button, fileButton, link } from "../../ui/controls.js";
import { notice, undoNotice } from "../../ui/dialog.js";
import { openLiveDialog } from "../room/live-dialog.js";
import { addLoadedBox, workshopAddress } from "../workshop/family-boxes.js";

/** @typedef {import("../room/room.js").Room} Room */

/** @param {Room} room */
export async function openOwnBox(room) {
  const { name, box_editor } = room.game;
  const workshop = workshopAddress(name, { room: room.code });
  const defaults = await transport.componentsAddress(name);
  const builtIn = usualBox(room.game);
  let problem = "";
  /** @param {File} file */
  const upload = async (file) => {
    problem = "";
    try {
      const components = await transport.checkComponents(name, file);
      const box_title = addLoadedBox(name, file, components).name;
      await changeBox(room, { components, box_title }, t("own_box.accepted", { file: file.name }));
    } catch (error) {
      problem = t("own_box.problem", {
        file: file.name,
        problem: /** @type {Error} */ (error).message,
      });
    }
    room.emit("change");
  };
  openLiveDialog(room, t("own_box.title"), () => [
    box_editor && link("pencil", t("own_box.make"), workshop, { class: "button primary" }),
    h("p", {}, t("own_box.text")),
    h(
      "div",
      { class: "pairs" },
      link("download", t("own_box.download"), defaults, {
        download: `${name}.toml`,
      }),
      fileButton(t("own_box.upload"), ".toml,.txt,text/plain", upload),
    ),
    problem && h("p", { class: "problem", role: "alert" }, problem),
    room.info.own_components && h("p", {}, t("own_box.in_use")),
    room.info.own_components &&
      button("undo", t("own_box.built_in"), () =>
        changeBox(
          room,
          builtIn ? { box: builtIn.name } : { components: null },
          t("own_box.removed"),
        ),
      ),
  ]);
}

/**
 * The room may hold the only copy of an uploaded box, so whatever takes its place can be undone.
 * @param {Room} room
 * @param {{ components: object | null, box_title?: string } | { box: string }} box
 * @param {string} [done]
 * @returns {Promise<boolean>} Whether the room took it.
 */
export async function changeBox(room, box, done) {
  const game = room.game.name;
  const before = room.info.own_components && {
    components: room.info.setup.components,
    box_title: room.info.box_title,
  };
  if (!(await room.ask("configure", box)).ok) return false;
  const undo = () => room.ask("configure", { game, ...before });
  if (before) undoNotice(done ?? t("own_box.removed"), undo);
  else if (done) notice(done);
  return true;
}
