/** The ways into a room: its code, link and QR code; and its lock. */

import { address } from "../../net/files.js";
import { transport } from "../../net/transport.js";
import { h } from "../../toolkit/dom.js";
import { phrase, t } from "../../toolkit/words.js";
import { button, link } from "../../ui/controls.js";
import { notice } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";
import { richText } from "../../ui/rich-text.js";
import { oneDeviceNote } from "./one-device.js";

/** @typedef {import("./room.js").Room} Room */

/** @param {string} text */
async function copy(text) {
  // Plain HTTP has no clipboard interface, but the old command works everywhere.
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const field = document.body.appendChild(
    h("textarea", { class: "offstage", readonly: true, translate: "no" }, text),
  );
  field.select();
  field.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  field.remove();
  focused?.focus();
  notice(copied ? t("invitation.copied") : t("invitation.copy_by_hand", { link: text }));
}

/** @param {Room} room The home page's address, as short as it can be typed. */
export function siteOf(room) {
  return room.info.link.replace(/^https?:\/\/|\/r\/[^/]*$/g, "");
}

/** @param {Room} room */
export function letsNobodyIn(room) {
  return room.info.locked && !room.players.some(({ open }) => open);
}

/** @param {Room} room */
export function codeTiles(room) {
  const letters = [...room.info.code].map((letter) => h("span", {}, letter));
  return h("span", { class: "code", translate: "no" }, letters);
}

/** @param {Room} room The QR code, and the code to type. */
export function waysIn(room) {
  const site = h("strong", { translate: "no" }, siteOf(room));
  return [
    h("img", { class: "qr", src: transport.qrAddress(room.info.link), alt: t("invitation.qr") }),
    h(
      "div",
      { class: "invitation-code" },
      h("p", {}, richText(phrase("invitation.how"), { site })),
      codeTiles(room),
    ),
  ];
}

/** @param {Room} room */
export function invitation(room) {
  const apart = { target: "_blank" };
  if (!transport.otherDevices) return oneDeviceNote();
  if (letsNobodyIn(room)) return lockedOut(room);
  return h(
    "div",
    { class: "invitation" },
    waysIn(room),
    h(
      "div",
      { class: "row centred small" },
      button("copy", t("invitation.copy"), () => copy(room.info.link)),
      room.you.host && link("globe", t("connect.far.title"), address("connect#far-away"), apart),
      room.you.host && link("phone", t("connect.near.title"), address("connect"), apart),
    ),
  );
}

/** @param {Room} room In place of a code that would let nobody in. */
function lockedOut(room) {
  const unlock = () => room.ask("lock", { locked: false });
  return h(
    "div",
    { class: "invitation locked" },
    icon("lock"),
    h("p", {}, t("invitation.locked")),
    room.you.host && button(null, t("invitation.unlock"), unlock),
  );
}

/** @param {Room} room */
export function lockButton(room) {
  if (!transport.otherDevices) return false;
  const toggle = () => room.ask("lock", { locked: !room.info.locked });
  return button("lock", t("invitation.lock"), toggle, { "aria-pressed": String(room.info.locked) });
}
