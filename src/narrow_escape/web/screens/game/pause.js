/** What covers the board in a pause, the countdown that ends it, and the voice meanwhile. */

import { runningAudio, sound } from "../../audio/sound.js";
import { restVoice, wasRefused } from "../../audio/speech.js";
import { AUDIO_CHANGED } from "../../audio/volume.js";
import { h } from "../../toolkit/dom.js";
import { redraw } from "../../toolkit/redraw.js";
import { t, textIn } from "../../toolkit/words.js";
import { button } from "../../ui/controls.js";
import { avatar } from "../../ui/players.js";

/** @typedef {import("../room/room.js").Room} Room */

/**
 * Every game counts down, because a page may run a clock that the room does not know of.
 * @param {Room} room
 */
export function resume(room) {
  return room.ask("resume", { countdown: true });
}

/** @param {Room} room */
export function isCountingDown({ state }) {
  return state.status === "paused" && typeof state.countdown === "number";
}

/**
 * Rests the voice in a pause, and says the prompt again after any silence that hid it.
 * @param {Room} room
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
    const isSilent = isPaused || document.hidden;
    const isOwed = wasSilent || (wasRefused() && runningAudio());
    if (isOwed && !isSilent && status !== "over") bar.remind();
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

export class Pause {
  /** @param {Room} room */
  constructor(room) {
    this.room = room;
    this.element = h("div", { class: "veil", hidden: true });
    /** @type {object | null} The state whose countdown is being shown. */
    this.counted = null;
    this.timer = 0;
  }

  update() {
    const { room, element } = this;
    // Nobody can tell when a countdown ends while the line is down.
    const counting = isCountingDown(room) && room.connection.ready && !room.state.tip;
    element.hidden = room.state.status !== "paused" || Boolean(room.state.tip);
    element.classList.toggle("counting", counting);
    if (counting && this.counted === room.state) return;
    this.stop();
    this.counted = counting ? room.state : null;
    if (counting) this.count(room.state.countdown ?? 0);
    else redraw(element, !element.hidden && pausePanel(room));
  }

  /** @param {number} left In milliseconds. */
  count(left) {
    const second = Math.max(1, Math.ceil(left / 1000));
    const words = h("span", {}, t("pause.get_ready"));
    const number = h("strong", { translate: "no" }, second);
    redraw(this.element, h("p", { class: "panel countdown", role: "alert" }, words, number));
    sound.play("tick");
    const next = (second - 1) * 1000;
    if (next > 0) this.timer = setTimeout(() => this.count(next), left - next);
  }

  stop() {
    clearTimeout(this.timer);
  }
}

/** @param {Room} room */
function pausePanel(room) {
  const awaited = room.presence?.host_away ? t("pause.needs_host") : t("pause.wait");
  return h(
    "div",
    { class: "panel message stack", role: "status" },
    h(
      "div",
      { class: "crowd" },
      room.info.seats.map((player) => avatar(player.character)),
    ),
    h("h2", {}, t("pause.title")),
    h("p", {}, textIn(room.info, "problem") ?? t("pause.text")),
    room.you.host
      ? button("play", t("pause.resume"), () => resume(room), { class: "primary big" })
      : h("p", { class: "note" }, awaited),
  );
}
