import assert from "node:assert/strict";
import { test } from "node:test";
import { hold, outlines } from "../../../src/narrow_escape/games/dinosaur_escape/web/regions.js";

const SITES = [
  { x: 50, y: 100, terrain: "forest" },
  { x: 250, y: 100, terrain: "canyon" },
  { x: 450, y: 100, terrain: "forest" },
];

test("ground belongs to the nearest terrain, and halfway to neither", () => {
  const holders = (x) => ["forest", "canyon"].filter((terrain) => hold(SITES, terrain, x, 100) > 0);
  assert.deepEqual([80, 150, 220].map(holders), [["forest"], [], ["canyon"]]);
});

test("a terrain that another divides has an outline for each part", () => {
  const parts = outlines(SITES, "forest", 500, 200).filter((outline) => outline.length);
  assert.equal(parts.length, 2);
  assert.ok(parts.flat().every(({ x }) => x < 150 || x > 350));
});
