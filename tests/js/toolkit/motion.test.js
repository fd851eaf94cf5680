import assert from "node:assert/strict";
import { test } from "node:test";
import {
  along,
  clamp,
  distance,
  ease,
  mix,
  nearestOn,
  smoothed,
} from "../../../src/narrow_escape/web/toolkit/motion.js";

test("a value is kept within its bounds, which are 0 and 1 unless given", () => {
  assert.deepEqual([clamp(-1), clamp(0.4), clamp(7), clamp(7, 2, 5)], [0, 0.4, 1, 5]);
});

test("a mix runs on past its ends, but an ease rests at them", () => {
  assert.deepEqual([mix(10, 20, 0.5), mix(10, 20, 2)], [15, 30]);
  assert.deepEqual([-1, 0.25, 0.5, 2].map(ease), [0, 0.15625, 0.5, 1]);
});

test("a place along a line lies between its points, and never beyond its ends", () => {
  const line = [
    [0, 0],
    [10, 0],
    [10, 20],
  ];
  assert.deepEqual(along(line, 1.25), [10, 5]);
  assert.deepEqual([along(line, -3), along(line, 9)], [line[0], line[2]]);
});

test("the nearest point of a stretch is on it, even if it has no length", () => {
  const [start, end] = [
    [0, 0],
    [10, 0],
  ];
  assert.deepEqual(nearestOn([4, 3], start, end), [4, 0]);
  assert.deepEqual(nearestOn([14, 3], start, end), end);
  assert.equal(distance([4, 3], nearestOn([4, 3], start, start)), 5);
});

test("a smoothed number closes in over its lag, and ignores what is no number", () => {
  const shown = smoothed(0, 100);
  assert.deepEqual([shown(50, 80), shown(100, "x"), shown(500, 80)], [40, 40, 80]);
});
