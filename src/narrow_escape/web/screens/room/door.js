/** What a device sees until it is inside a room: joining, knocking, or why it cannot come in. */

import { h } from "../../toolkit/dom.js";
import { redraw } from "../../toolkit/redraw.js";
import { t } from "../../toolkit/words.js";
import { button } from "../../ui/controls.js";
import { message } from "../../ui/message.js";

/** @typedef {import("./room.js").Room} Room */

/** @param {Room} room */
export function door(room) {
  const element = h("div", { class: "door" });
  const update = () => {
    const [title, text] = room.why;
    const mood = room.standing === "shut out" ? "sad" : "happy";
    redraw(element, message(title, text, mood, room.standing === "waiting" && knockForm(room)));
  };
  return { element, update };
}

/** @param {Room} room */
function knockForm(room) {
  const field = h("input", { type: "text", maxlength: room.catalogue.limits.name, dir: "auto" });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    room.knockName = field.value;
    room.connection.connect();
  };
  return h(
    "form",
    { class: "stack", onsubmit },
    h("label", { class: "field" }, h("span", { class: "label" }, t("door.ask_name")), field),
    button(null, t("door.send_name"), () => {}, { type: "submit", class: "primary" }),
    room.knockName && h("p", { class: "note" }, t("door.name_sent")),
  );
}
