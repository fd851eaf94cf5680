/** A room's music: this device offers to play it, and the host picks one device in each house. */

import { chooseMusic, HOME_THEME } from "../../audio/music.js";
import { gameFile } from "../../net/files.js";
import { transport } from "../../net/transport.js";
import { h } from "../../toolkit/dom.js";
import { t } from "../../toolkit/words.js";
import { leavesSoundToTv, tellOfScreen } from "./tv.js";

/** @typedef {import("./room.js").Room} Room */

/** @param {Room} room A device with its music turned off still offers, or another would take it up. */
function offer(room) {
  if (!room.connection.ready) return;
  const able = transport.otherDevices && room.touched && !document.hidden && !leavesSoundToTv(room);
  const musicOffer = able ? (room.pass.tv ? "tv" : "device") : null;
  if (musicOffer === room.musicOffer) return;
  room.musicOffer = musicOffer;
  tellOfScreen(room);
}

/** @param {Room} room */
function themeOf(room) {
  const picked = room.connection.ready && room.presence?.music === "here";
  if (room.standing !== "inside" || (transport.otherDevices && !picked)) return null;
  if (room.state.status === "lobby" && !room.course) return HOME_THEME;
  const { game } = room;
  return game.music && room.state.status !== "paused" ? gameFile(game, game.music) : null;
}

/** @param {Room} room */
export function followMusic(room) {
  room.on("change", () => {
    offer(room);
    chooseMusic(themeOf(room));
  });
  const reconsider = () => offer(room);
  document.addEventListener("visibilitychange", reconsider);
  for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, reconsider, true);
}

/** @param {Room} room Why this device's slider does nothing now. */
export function musicNote({ presence }) {
  return presence?.music === "elsewhere" && h("p", { class: "note" }, t("volume.music_elsewhere"));
}
