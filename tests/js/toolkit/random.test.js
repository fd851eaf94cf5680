import assert from "node:assert/strict";
import { test } from "node:test";
import { scatter, seeded, seededApart } from "../../../src/narrow_escape/web/toolkit/random.js";

test("the stream is MINSTD, whose ten-thousandth number is known", () => {
  const numbers = Array.from({ length: 10_000 }, seeded(1));
  assert.equal(numbers[9999], 399268537 / (2 ** 31 - 1));
  assert.ok(numbers.every((number) => number > 0 && number < 1));
});

test("neighbouring seeds begin apart", () => {
  assert.ok(Math.abs(seededApart(0)() - seededApart(1)()) > 0.1);
});

test("scattered things take turns at one stream", () => {
  const next = seeded(5);
  assert.equal(
    scatter(2, (draw, index) => `${index}:${draw()};`, 5),
    `0:${next()};1:${next()};`,
  );
});
