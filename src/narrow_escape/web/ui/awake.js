/** Keeps the screen on during a game. */

import { silentTrack } from "../audio/sound.js";
import { h } from "../toolkit/dom.js";

/** @type {HTMLVideoElement | null} */
let video = null;
/** @type {WakeLockSentinel | null} */
let lock = null;

/**
 * Plain HTTP has no wake lock, but a screen stays on while a video plays. A live stream from a
 * canvas needs no file, and has no end to loop at. An iPhone counts only a video that has sound and
 * is not muted, so this one plays silence.
 */
function tinyVideo() {
  const canvas = h("canvas", { width: 16, height: 16 });
  const brush = canvas.getContext("2d");
  if (!brush || !canvas.captureStream) return null;
  const element = h("video", { class: "awake", playsinline: true, "aria-hidden": "true" });
  const stream = canvas.captureStream();
  const silence = silentTrack();
  if (silence) stream.addTrack(silence);
  element.srcObject = stream;
  const paint = () => brush.fillRect(0, 0, 16, 16);
  paint();
  setInterval(paint, 10_000);
  return document.body.appendChild(element);
}

async function renew() {
  if (document.hidden) return;
  try {
    if (navigator.wakeLock) {
      if (!lock || lock.released) lock = await navigator.wakeLock.request("screen");
    } else {
      video ??= tinyVideo();
      if (video?.paused) await video.play();
    }
  } catch {
    // Low-power mode refuses both ways. The seat survives a locked screen, and the next tap retries.
  }
}

export function keepAwake() {
  addEventListener("click", renew, true);
  document.addEventListener("visibilitychange", renew);
}
