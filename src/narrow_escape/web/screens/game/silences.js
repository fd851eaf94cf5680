/** Rests the voice in a pause, and says the prompt again after any silence that hid it. */

import { runningAudio } from "../../audio/sound.js";
import { restVoice } from "../../audio/speech.js";
import { AUDIO_CHANGED } from "../../audio/volume.js";
import { isCountingDown } from "./pause.js";

/**
 * @param {import("../room/room.js").Room} room
 * @param {import("../table/bar.js").Bar} bar
 * @returns {() => void} Stops following.
 */
export function followSilences(room, bar) {
  let wasSilent = false;
  function follow() {
    const { status } = room.state;
    // A tip is a pause too, and is counted down.
    const isPaused = status === "paused" && !isCountingDown(room);
    restVoice(isPaused);
    // A page that was reloaded has no sound until it is touched.
    const isSilent = isPaused || document.hidden || !runningAudio();
    if (wasSilent && !isSilent && status !== "over") bar.remind();
    wasSilent = isSilent;
  }
  const stop = room.on("change", follow);
  addEventListener(AUDIO_CHANGED, follow);
  document.addEventListener("visibilitychange", follow);
  follow();
  return () => {
    stop();
    removeEventListener(AUDIO_CHANGED, follow);
    document.removeEventListener("visibilitychange", follow);
    restVoice(false);
  };
}
