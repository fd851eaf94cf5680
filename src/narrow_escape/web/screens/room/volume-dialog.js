/** The sliders for this device's sounds, voice and music. */

import { sound } from "../../audio/sound.js";
import { speakNow } from "../../audio/speech.js";
import { chosenVolume, setVolume } from "../../audio/volume.js";
import { h } from "../../toolkit/dom.js";
import { phrase, t } from "../../toolkit/words.js";
import { openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";
import { openLiveDialog } from "./live-dialog.js";
import { musicNote } from "./music.js";
import { ownSoundButton } from "./tv.js";

/** @param {import("./room.js").Room} room */
export function openVolume(room) {
  openLiveDialog(
    room,
    t("volume.title"),
    () => [musicNote(room), ownSoundButton(room)],
    ...volumeSliders(),
  );
}

/** For a page that is in no room. */
export function openVolumeAlone() {
  openDialog(t("volume.title"), volumeSliders());
}

export function volumeSliders() {
  const tryVoice = () => speakNow(phrase("spoken.voice_sample"));
  return [
    slider("sound", "speaker", t("volume.sounds"), () => sound.play("good")),
    slider("voice", "voice", t("volume.voice"), tryVoice),
    slider("music", "music", t("volume.music")),
  ];
}

/**
 * @param {import("../../audio/volume.js").Channel} channel
 * @param {import("../../ui/icons.js").IconName} name
 * @param {string} label
 * @param {() => void} [sample]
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
