import assert from "node:assert/strict";
import { test } from "node:test";
import "./browser.js";

test("the first tap asks for sound that the silent switch does not mute", async () => {
  const audioSession = { type: "auto" };
  Object.defineProperty(globalThis, "navigator", { value: { audioSession } });
  globalThis.AudioContext = class {
    state = "running";
  };
  await import("../../../src/narrow_escape/web/audio/sound.js");
  dispatchEvent(new Event("pointerup"));
  assert.equal(audioSession.type, "playback");
});
