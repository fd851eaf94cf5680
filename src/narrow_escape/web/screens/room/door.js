/** What a device sees until it is inside a room: joining, knocking, or why it cannot come in. */

import { fill, h } from "../../toolkit/dom.js";
import { t } from "../../toolkit/words.js";
import { button } from "../../ui/controls.js";
import { message } from "../../ui/message.js";

/** @typedef {import("./room.js").Room} Room */

/** @param {Room} room */
export function door(room) {
  const element = h("div", { class: "door" });
  const form = room.standing === "waiting" && knockForm(room);
  const again =
    room.standing === "shut out" &&
    button("again", t("buttons.try_again"), () => location.reload());
  let shown = "";
  const update = () => {
    if (shown === room.why.join()) return;
    shown = room.why.join();
    const [title, text] = room.why;
    const mood = room.standing === "shut out" ? "sad" : "happy";
    fill(element, message(title, text, mood, form, again));
  };
  return { element, update };
}

/** @param {Room} room */
function knockForm(room) {
  const field = h("input", {
    type: "text",
    maxlength: room.catalogue.limits.name,
    dir: "auto",
    value: room.pass.name,
    // The host may open the door before it is sent.
    oninput: () => room.keep({ name: field.value.trim() }),
  });
  const sent = h("p", { class: "note", role: "status" });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    sent.textContent = room.pass.name ? t("door.name_sent") : "";
    room.connection.connect();
  };
  return h(
    "form",
    { class: "stack", onsubmit },
    h("label", { class: "field" }, h("span", { class: "label" }, t("door.ask_name")), field),
    button(null, t("door.send_name"), () => {}, { type: "submit", class: "primary" }),
    sent,
  );
}
