import assert from "node:assert/strict";
import { test } from "node:test";
import { firstTimes, onChange, tune } from "../../../src/narrow_escape/web/toolkit/cues.js";

test("a tune plays a note on each beat, and holds the last", () => {
  const notes = [];
  tune({ tone: (note) => notes.push(note) }, [440, 660], 2);
  assert.deepEqual(notes, [
    { from: 440, seconds: 2.8, after: 0 },
    { from: 660, seconds: 7, after: 2 },
  ]);
});

test("a cue on change sounds again when an old value comes back", () => {
  const heard = [];
  [0, 1, 1, 0].forEach(onChange(0, (value) => heard.push(value)));
  assert.deepEqual(heard, [1, 0]);
});

test("a first time comes only once", () => {
  assert.deepEqual(["a", "b", "a"].map(firstTimes()), [true, true, false]);
});
