import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import {
  addWords,
  phrase,
  setLanguage,
  verbatim,
} from "../../../src/narrow_escape/web/toolkit/words.js";
import { isSettled } from "./browser.js";

const utterances = [];
globalThis.SpeechSynthesisUtterance = class {
  constructor(text) {
    this.text = text;
  }
};
globalThis.speechSynthesis = {
  getVoices: () => [{ lang: "en-GB" }],
  speak: (utterance) => utterances.push(utterance),
  cancel() {},
};
globalThis.navigator ??= { languages: ["en-GB"] };
globalThis.AudioContext = class {
  state = "running";
};
// A host with no clips, which leaves every line to the device.
document.body = { dataset: { voices: "" } };
// It takes hold of the engine as it loads.
const { hasVoice, hush, interrupt, quiet, restVoice, speak, speakNow } = await import(
  "../../../src/narrow_escape/web/audio/speech.js"
);
await import("../../../src/narrow_escape/web/audio/narrator/reading.js");
const { setVolume, yieldToTv } = await import("../../../src/narrow_escape/web/audio/volume.js");

setVolume("music", 0);

/** Lets all that is due run, which takes a few turns where a module is imported. */
async function settle() {
  for (let turn = 0; turn < 20; turn++) await new Promise(setImmediate);
}
const heard = () => utterances.map(({ text }) => text);
const speakAll = (...texts) => texts.map((text) => speak(verbatim(text)));
async function finishSentence() {
  await settle();
  utterances.at(-1).onend();
  await settle();
}

beforeEach(async (run) => {
  run.mock.timers.enable({ apis: ["setTimeout"] });
  hush();
  await settle();
  utterances.length = 0;
});

test("a line is spoken in the catalogue's words, and resolves when it has been heard", async () => {
  const spoken = speak([phrase("spoken.voice_sample"), verbatim("Ada!")]);
  await finishSentence();
  assert.deepEqual([heard(), await isSettled(spoken)], [["Like this.", "Ada!"], false]);
  await finishSentence();
  assert.equal(await isSettled(spoken), true);
});

test("a voice that lags drops the oldest of its waiting lines", async () => {
  const [, dropped] = speakAll("One", "Two", "Three", "Four");
  assert.equal(await isSettled(dropped), true);
  await finishSentence();
  await finishSentence();
  assert.deepEqual(heard(), ["One", "Three", "Four"]);
});

test("a hush ends every line, spoken or waiting, and the next one is heard", async () => {
  const all = Promise.all(speakAll("One", "Two"));
  await settle();
  hush();
  speakAll("Three");
  await settle();
  assert.deepEqual([await isSettled(all), heard()], [true, ["One", "Three"]]);
  assert.equal(await isSettled(quiet()), false);
});

test("an engine that never reports the end does not hold up the next line", async (run) => {
  speakAll("One", "Two");
  await settle();
  run.mock.timers.tick(2300);
  await settle();
  assert.deepEqual(heard(), ["One", "Two"]);
});

test("a device beside a TV is silent for as long as the TV speaks, and then as loud as it was", async (run) => {
  setVolume("voice", 0.4);
  yieldToTv(true);
  speakAll("Ten letters");
  await settle();
  run.mock.timers.tick(500);
  assert.equal(await isSettled(quiet()), false);
  run.mock.timers.tick(500);
  assert.equal(await isSettled(quiet()), true);
  yieldToTv(false);
  speakAll("Two");
  await settle();
  assert.deepEqual([heard(), utterances[0].volume], [["Two"], 0.4]);
});

test("news lets a line end that is nearly over, and cuts off one that is not", async () => {
  yieldToTv(true);
  const settled = [];
  for (const text of ["Short", "A line that has a long way to go"]) {
    const [spoken, waiting] = speakAll(text, "Stale");
    await settle();
    interrupt();
    settled.push([await isSettled(spoken), await isSettled(waiting)]);
    hush();
    await settle();
  }
  yieldToTv(false);
  assert.deepEqual(settled, [
    [false, true],
    [true, true],
  ]);
});

test("a line that a tap asked for is heard once, also beside a TV and in a pause", async () => {
  yieldToTv(true);
  restVoice(true);
  speakNow(verbatim("Again"));
  speakNow(verbatim("Again"));
  await finishSentence();
  yieldToTv(false);
  restVoice(false);
  assert.deepEqual([heard(), utterances[0].volume > 0], [["Again"], true]);
});

test("a pause stops the voice, and nothing is said until it ends", async () => {
  speakAll("One", "Two");
  await settle();
  restVoice(true);
  speakAll("Three");
  await settle();
  restVoice(false);
  speakAll("Four");
  await settle();
  assert.deepEqual(heard(), ["One", "Four"]);
});

test("hiding the tab stops the voice", async () => {
  speakAll("One", "Two");
  await settle();
  document.hidden = true;
  document.dispatchEvent(new Event("visibilitychange"));
  document.hidden = false;
  await settle();
  assert.deepEqual([heard(), await isSettled(quiet())], [["One"], true]);
});

async function inFrench(...voices) {
  speechSynthesis.getVoices = () => voices.map((lang) => ({ lang }));
  setLanguage("fr");
  addWords("shell", { spoken: { go: "Vas-y !" }, "@en": { "spoken.stop": "Stop!" } });
  speak([phrase("spoken.go"), phrase("spoken.stop")]);
  await finishSentence();
  return utterances.map(({ text, voice }) => [text, voice.lang]);
}

test("French gets a French voice, and a line with no translation an English one", async () => {
  assert.deepEqual(await inFrench("en-GB", "frr", "fr_CA"), [
    ["Vas-y !", "fr_CA"],
    ["Stop!", "en-GB"],
  ]);
});

test("French is never read by an English voice, and such a TV speaks only with clips", async () => {
  assert.deepEqual([await inFrench("en-GB"), hasVoice()], [[["Stop!", "en-GB"]], false]);
  document.body.dataset.voices = "en fr";
  assert.equal(hasVoice(), true);
});
