/** Putting the board on a TV, which then speaks for the devices beside it. */

import { yieldToTv } from "../audio/volume.js";
import { h } from "../toolkit/dom.js";
import { recall, remember } from "../toolkit/storage.js";
import { button } from "../ui/controls.js";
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
  const label = recall("own-sound", false)
    ? "Leave the sound to the TV"
    : "The TV has the sound. Play it here too";
  return besideTv(room) && button("speaker", label, toggle);
}

/** @param {Room} room */
export function openShowOnTv(room) {
  const toggle = () => {
    room.keep({ tv: !room.pass.tv });
    tellIfSpeaking(room);
    room.emit("change");
  };
  /** @type {(title: string, ...text: import("../toolkit/dom.js").Child[]) => HTMLElement} */
  const way = (title, ...text) => h("li", {}, h("strong", {}, title), " ", text);
  openLiveDialog(room, "Show on TV", () => [
    h(
      "ul",
      { class: "prose" },
      way("A cable.", "Plug a laptop into the TV, and open this room on the laptop."),
      way(
        "Casting.",
        "In Chrome or Edge choose Cast from the menu; on an Apple device use Screen Mirroring.",
      ),
      way(
        "The TV's own browser.",
        "Go to ",
        h("code", {}, siteOf(room)),
        " and enter ",
        h("code", {}, room.code),
        ".",
      ),
    ),
    h(
      "p",
      {},
      "Then press this on the screen that the TV shows. Devices beside it go quiet, and those far away keep their sound.",
    ),
    button(room.pass.tv ? "check" : "tv", "This screen is the TV", toggle, {
      "aria-pressed": String(Boolean(room.pass.tv)),
    }),
    document.fullscreenEnabled &&
      button(null, "Fill the screen", () => document.documentElement.requestFullscreen()),
  ]);
}
