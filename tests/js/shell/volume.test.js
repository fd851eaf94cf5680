import assert from "node:assert/strict";
import { test } from "node:test";
import { stored } from "./browser.js";

const MODULE = "../../../src/narrow_escape/web/audio/volume.js";

for (const [before, levels] of [
  ['{"sound":0.3,"voice":0.8}', [0.3, 0.8, 0.5]],
  ['{"sound":0,"voice":1}', [0, 1, 0]],
  ['{"sound":0,"voice":1,"music":0.2}', [0, 1, 0.2]],
]) {
  test(`the stored volumes ${before} open as sounds, voice and music at ${levels}`, async () => {
    stored.set("narrow-escape:volume", before);
    const { volume } = await import(`${MODULE}?${before}`);
    assert.deepEqual(["sound", "voice", "music"].map(volume), levels);
  });
}
