/** The sliders for this device's sounds and voice. */

import { sound } from "../../audio/sound.js";
import { hush, speak } from "../../audio/speech.js";
import { chosenVolume, setVolume } from "../../audio/volume.js";
import { h } from "../../toolkit/dom.js";
import { phrase, t } from "../../toolkit/words.js";
import { icon } from "../../ui/icons.js";
import { openLiveDialog } from "./live-dialog.js";
import { ownSoundButton } from "./tv.js";

/** @param {import("./room.js").Room} room */
export function openVolume(room) {
  openLiveDialog(room, t("volume.title"), () => [ownSoundButton(room)], ...volumeSliders());
}

export function volumeSliders() {
  const tryVoice = () => {
    hush();
    speak(phrase("spoken.voice_sample"));
  };
  return [
    slider("sound", "speaker", t("volume.sounds"), () => sound.play("good")),
    slider("voice", "voice", t("volume.voice"), tryVoice),
  ];
}

/**
 * @param {import("../../audio/volume.js").Channel} channel
 * @param {import("../../ui/icons.js").IconName} name
 * @param {string} label
 * @param {() => void} sample
 */
function slider(channel, name, label, sample) {
  const input = h("input", {
    type: "range",
    min: 0,
    max: 1,
    step: 0.1,
    value: chosenVolume(channel),
    oninput: () => setVolume(channel, input.valueAsNumber),
    onchange: sample,
  });
  return h("label", { class: "slider" }, icon(name), h("span", {}, label), input);
}
