import assert from "node:assert/strict";
import { test } from "node:test";
import { Camera } from "../../../src/narrow_escape/games/throw_me_the_idol/web/race/camera.js";
import { Layout } from "../../../src/narrow_escape/games/throw_me_the_idol/web/race/geometry.js";

const TABLE = { x: [-9, 9], y: [-9, 19] };
const CARDS = [[..."aaaaaa"], [..."bbbcdb"], [..."eeeeee"]];

test("a wrong card's bad joints are with older cards, and not with those built on it", () => {
  const path = [0, 1, 2].map((card) => ({ card, x: 0, y: card, turn: 0 }));
  const clashes = new Layout(CARDS, TABLE, path).clashes(path[1]);
  assert.deepEqual(
    clashes.map(({ x, y, symbol, faces }) => [x, y, symbol, faces]),
    [
      [1, 0.5, "c", "a"],
      [0, 0.5, "d", "a"],
    ],
  );
});

test("wrong cards at both ends of a path are in one picture", () => {
  const camera = Object.assign(new Camera(0), { width: 280, height: 200 });
  camera.frame([
    { card: 1, x: -3, y: 1, turn: 0 },
    { card: 2, x: 4, y: 11, turn: 1 },
  ]);
  const [topLeft, bottomRight] = [camera.cellAt({ x: 0, y: 0 }), camera.cellAt({ x: 280, y: 200 })];
  assert.ok(topLeft.x < -4 && topLeft.y > 13 && bottomRight.x > 5 && bottomRight.y < 0);
});
