/** A dialog that follows the room as it changes. */

import { h } from "../../toolkit/dom.js";
import { redraw } from "../../toolkit/redraw.js";
import { openDialog } from "../../ui/dialog.js";

/** @typedef {import("../../toolkit/dom.js").Child} Child */

/**
 * @param {import("./room.js").Room} room
 * @param {string | (() => string)} title
 * @param {(close: () => void) => Child[] | null} content Gives `null` once its subject is gone.
 * @param {Child[]} fixed What goes above it and is never redrawn, such as a field being typed in.
 */
export function openLiveDialog(room, title, content, ...fixed) {
  const part = h("div", { class: "stack" });
  const titleNow = () => (typeof title === "string" ? title : title());
  const dialog = openDialog(titleNow(), fixed, part);
  const update = () => {
    const children = content(dialog.close);
    if (!children) return dialog.close();
    dialog.setTitle(titleNow());
    redraw(part, children);
  };
  dialog.closed.then(room.on("change", update));
  update();
  return dialog;
}
