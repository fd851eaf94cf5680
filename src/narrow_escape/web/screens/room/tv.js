/** Putting the board on a TV, which then speaks for the devices beside it. */

import { hasVoice } from "../../audio/speech.js";
import { yieldToTv } from "../../audio/volume.js";
import { transport } from "../../net/transport.js";
import { h } from "../../toolkit/dom.js";
import { recall, remember } from "../../toolkit/storage.js";
import { phrase, t } from "../../toolkit/words.js";
import { button } from "../../ui/controls.js";
import { codeText, richText } from "../../ui/rich-text.js";
import { siteOf } from "./invitation.js";
import { openLiveDialog } from "./live-dialog.js";

/** @typedef {import("./room.js").Room} Room */

/** @param {Room} room Whether another screen speaks for the room, near or far. */
function hasTv({ pass, presence }) {
  return !pass.tv && Boolean(presence?.tv || presence?.tv_elsewhere);
}

/**
 * The host goes by network. That can take in a device in another room, and misses one on the same
 * sofa that came through a tunnel, so its user has the last word.
 * @param {Room} room
 */
export function leavesSoundToTv(room) {
  const guess = Boolean(room.presence?.tv) && !recall("own-sound", false);
  return hasTv(room) && (room.pass.hearsTv ?? guess);
}

/** @param {Room} room */
export function mustAskAboutTv(room) {
  return hasTv(room) && !room.presence?.tv && room.pass.hearsTv === undefined;
}

/** @type {(room: Room, hearsTv: boolean) => void} */
export function answerAboutTv(room, hearsTv) {
  room.keep({ hearsTv });
  if (room.presence?.tv) remember("own-sound", !hearsTv);
  room.emit("change");
}

/** @param {Room} room */
export function tellOfScreen(room) {
  room.connection.tell({ type: "screen", tv: room.speaks, music: room.musicOffer });
}

/** @param {Room} room */
export function followTv(room) {
  room.on("change", () => {
    // A lesson of this device's own is not on the TV.
    yieldToTv(leavesSoundToTv(room) && room.course?.party !== false);
  });
  const touch = () => {
    room.touched = true;
    if (room.speaks) tellOfScreen(room);
  };
  // Browsers list their voices some time after a page has loaded.
  window.speechSynthesis?.addEventListener?.("voiceschanged", () => {
    if (room.pass.tv) tellOfScreen(room);
    room.emit("change");
  });
  for (const gesture of ["pointerup", "keydown"]) {
    addEventListener(gesture, touch, { capture: true, once: true });
  }
}

/** @param {Room} room */
export function ownSoundButton(room) {
  const label = leavesSoundToTv(room) ? t("tv.own_sound") : t("tv.leave_sound");
  return hasTv(room) && button("speaker", label, () => answerAboutTv(room, !leavesSoundToTv(room)));
}

/** @param {Room} room */
export function openShowOnTv(room) {
  const toggle = () => {
    room.keep({ tv: !room.pass.tv });
    tellOfScreen(room);
    room.emit("change");
  };
  const soundChoice = () => [
    h("p", {}, t("tv.then")),
    button(room.pass.tv ? "check" : "tv", t("tv.this_screen"), toggle, {
      "aria-pressed": String(Boolean(room.pass.tv)),
    }),
    !hasVoice() && h("p", { class: "note" }, t("tv.no_voice")),
  ];
  openLiveDialog(room, t("tv.title"), () => [
    h(
      "ul",
      { class: "prose" },
      h("li", {}, richText(phrase(transport.otherDevices ? "tv.cable" : "one_device.cable"))),
      h("li", {}, richText(phrase("tv.casting"))),
      transport.otherDevices &&
        h(
          "li",
          {},
          richText(phrase("tv.browser"), {
            site: codeText(siteOf(room)),
            code: codeText(room.code),
          }),
          h("p", { class: "note" }, t("tv.browser_warning")),
        ),
    ),
    ...(transport.otherDevices ? soundChoice() : []),
    document.fullscreenEnabled &&
      button(null, t("tv.fullscreen"), () => document.documentElement.requestFullscreen()),
  ]);
}
