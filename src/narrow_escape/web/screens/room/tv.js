/** Putting the board on a TV, which then speaks for the devices beside it. */

import { yieldToTv } from "../../audio/volume.js";
import { h } from "../../toolkit/dom.js";
import { recall, remember } from "../../toolkit/storage.js";
import { phrase, t } from "../../toolkit/words.js";
import { button } from "../../ui/controls.js";
import { codeText, richText } from "../../ui/rich-text.js";
import { siteOf } from "./invitation.js";
import { openLiveDialog } from "./live-dialog.js";

/** @typedef {import("./room.js").Room} Room */

/** @param {Room} room */
function besideTv(room) {
  return Boolean(room.presence?.tv) && !room.pass.tv;
}

/** @param {Room} room */
function tellIfSpeaking(room) {
  room.connection.tell({ type: "screen", tv: room.speaks });
}

/** @param {Room} room */
export function followTv(room) {
  room.on("change", () => yieldToTv(besideTv(room) && !recall("own-sound", false)));
  const touch = () => {
    room.touched = true;
    if (room.speaks) tellIfSpeaking(room);
  };
  for (const gesture of ["pointerup", "keydown"]) {
    addEventListener(gesture, touch, { capture: true, once: true });
  }
}

/** @param {Room} room The server goes by network, which can take in a device in another room. */
export function ownSoundButton(room) {
  const toggle = () => {
    remember("own-sound", !recall("own-sound", false));
    room.emit("change");
  };
  const label = recall("own-sound", false) ? t("tv.leave_sound") : t("tv.own_sound");
  return besideTv(room) && button("speaker", label, toggle);
}

/** @param {Room} room */
export function openShowOnTv(room) {
  const toggle = () => {
    room.keep({ tv: !room.pass.tv });
    tellIfSpeaking(room);
    room.emit("change");
  };
  openLiveDialog(room, t("tv.title"), () => [
    h(
      "ul",
      { class: "prose" },
      h("li", {}, richText(phrase("tv.cable"))),
      h("li", {}, richText(phrase("tv.casting"))),
      h(
        "li",
        {},
        richText(phrase("tv.browser"), { site: codeText(siteOf(room)), code: codeText(room.code) }),
      ),
    ),
    h("p", {}, t("tv.then")),
    button(room.pass.tv ? "check" : "tv", t("tv.this_screen"), toggle, {
      "aria-pressed": String(Boolean(room.pass.tv)),
    }),
    document.fullscreenEnabled &&
      button(null, t("tv.fullscreen"), () => document.documentElement.requestFullscreen()),
  ]);
}
