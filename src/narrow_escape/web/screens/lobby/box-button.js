/** The box that the room will play with. Tapping it opens the shelf. */

import { gameFile } from "../../net/files.js";
import { h } from "../../toolkit/dom.js";
import { t, textIn } from "../../toolkit/words.js";
import { button } from "../../ui/controls.js";
import { noticeError } from "../../ui/dialog.js";
import { coverOf } from "../workshop/family-boxes.js";

/** @typedef {import("../room/room.js").Room} Room */

/** @type {(address: string) => HTMLElement} */
export const cover = (address) => h("img", { class: "box-cover", src: address, alt: "" });

/** @param {Room} room */
export function boxButton(room) {
  const { game, info } = room;
  if (!game.boxes.length) return false;
  const box = game.boxes.find(({ name }) => name === info.box);
  const title = box ? textIn(box, "title") : (info.box_title ?? t("boxes.ours"));
  const open = () =>
    import("./box-shelf.js").then(({ openShelf }) => openShelf(room)).catch(noticeError);
  const element = button(null, title, open, {
    class: info.box_title ? "box-button named" : "box-button",
    "data-key": "box",
    "aria-label": t("boxes.in_use", { title }),
    "aria-haspopup": "dialog",
  });
  element.prepend(cover(box ? gameFile(game, box.picture) : coverOf(game, info.setup.components)));
  return element;
}
