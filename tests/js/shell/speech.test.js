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
// It takes hold of the engine as it loads.
const { hasVoice, hush, quiet, speak } = await import(
  "../../../src/narrow_escape/web/audio/speech.js"
);
const { setVolume, yieldToTv } = await import("../../../src/narrow_escape/web/audio/volume.js");

const heard = () => utterances.map(({ text }) => text);
const speakAll = (...texts) => texts.map((text) => speak(verbatim(text)));
const finishSentence = () => utterances.at(-1).onend();

beforeEach((run) => {
  run.mock.timers.enable({ apis: ["setTimeout"] });
  hush();
  utterances.length = 0;
});

test("a line is spoken in the catalogue's words, and resolves when it has been heard", async () => {
  const spoken = speak([phrase("spoken.voice_sample"), verbatim("Ada!")]);
  assert.deepEqual([heard(), await isSettled(spoken)], [["Like this. Ada!"], false]);
  finishSentence();
  assert.equal(await isSettled(spoken), true);
});

test("a voice that lags drops the oldest of its waiting lines", async () => {
  const [, dropped] = speakAll("One", "Two", "Three", "Four");
  assert.equal(await isSettled(dropped), true);
  finishSentence();
  finishSentence();
  assert.deepEqual(heard(), ["One", "Three", "Four"]);
});

test("a hush ends every line, spoken or waiting", async () => {
  const all = Promise.all([...speakAll("One", "Two"), quiet()]);
  hush();
  assert.deepEqual([await isSettled(all), heard()], [true, ["One"]]);
});

test("an engine that never reports the end does not hold up the next line", (run) => {
  speakAll("One", "Two");
  run.mock.timers.tick(2300);
  assert.deepEqual(heard(), ["One", "Two"]);
});

test("a device beside a TV is silent, and afterwards as loud as it was", () => {
  setVolume("voice", 0.4);
  yieldToTv(true);
  speakAll("One");
  yieldToTv(false);
  speakAll("Two");
  assert.deepEqual([heard(), utterances[0].volume], [["Two"], 0.4]);
});

function inFrench(...voices) {
  speechSynthesis.getVoices = () => voices.map((lang) => ({ lang }));
  setLanguage("fr");
  addWords("shell", { spoken: { go: "Vas-y !" }, "@en": { "spoken.stop": "Stop!" } });
  speak([phrase("spoken.go"), verbatim("Ada"), phrase("spoken.stop")]);
  finishSentence();
  return utterances.map(({ text, voice }) => [text, voice.lang]);
}

test("French gets a French voice, and a line with no translation an English one", () => {
  assert.deepEqual(inFrench("en-GB", "frr", "fr_CA"), [
    ["Vas-y ! Ada", "fr_CA"],
    ["Stop!", "en-GB"],
  ]);
});

test("French is never read by an English voice, and such a TV does not claim to speak", () => {
  assert.deepEqual([inFrench("en-GB"), hasVoice()], [[["Stop!", "en-GB"]], false]);
});
