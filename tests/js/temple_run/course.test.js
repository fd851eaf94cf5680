import assert from "node:assert/strict";
import { test } from "node:test";
import { Course, PITCH } from "../../../src/narrow_escape/games/temple_run/web/course.js";

const course = new Course(["....", "..", "......"]);
const places = Array.from({ length: 40 }, (_, space) => course.place(space));

test("every step climbs, from tile to tile and lap to lap", () => {
  assert.ok(places.slice(1).every(({ y }, before) => y < places[before].y));
});

test("a tile runs the other way from the one before it, a space at a time", () => {
  const across = places.slice(0, 6).map(({ x }) => Math.round(x) / PITCH);
  assert.deepEqual(across, [-1.5, -0.5, 0.5, 1.5, 0.5, -0.5]);
});

test("the longest tile fits the width", () => {
  assert.ok(places.every(({ x }) => Math.abs(x) + PITCH / 2 < course.width / 2));
});
