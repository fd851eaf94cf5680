import assert from "node:assert/strict";
import { test } from "node:test";
import { valley } from "../../../src/narrow_escape/games/dinosaur_escape/web/art/valley.js";
import { layOut } from "../../../src/narrow_escape/games/dinosaur_escape/web/layout.js";

const GAMES = ["temple_run", "dinosaur_escape", "throw_me_the_idol"];
const indexOf = (game) => import(`../../../src/narrow_escape/games/${game}/web/looks/index.js`);

async function looksOf(game) {
  const { LOOKS, loadLook } = await indexOf(game);
  return Promise.all(LOOKS.map(loadLook));
}

const channels = (colour) => colour.match(/\w\w/g).map((pair) => Number.parseInt(pair, 16));
const apart = (a, b) => Math.hypot(...channels(a).map((value, n) => value - channels(b)[n]));

for (const game of GAMES) {
  test(`${game}: each look is its own, and a box that names none gets the classic one`, async () => {
    const looks = await looksOf(game);
    assert.equal(new Set(looks).size, 4);
    assert.equal(await (await indexOf(game)).loadLook(undefined), looks[0]);
    assert.doesNotMatch(JSON.stringify(looks), /undefined|NaN|\[object/);
  });
}

test("in every look of the valley, each terrain's ground is far in colour from the others", async () => {
  for (const { grounds } of await looksOf("dinosaur_escape")) {
    const colours = Object.values(grounds).map(({ ground }) => ground);
    for (const [n, colour] of colours.entries())
      for (const other of colours.slice(n + 1))
        assert.ok(apart(colour, other) > 60, `${colour} is like ${other}`);
  }
});

test("every look paints the whole valley, upright and wide", async () => {
  const box = {
    path: ["desert", "forest", "forest", "mountains", "canyon", "canyon"],
    ferns: ["forest", "forest", "mountains", "canyon"],
    starts: [0, 2, 4],
  };
  for (const look of await looksOf("dinosaur_escape"))
    for (const aspect of [0.6, 1.5])
      assert.doesNotMatch(valley(layOut(box, aspect), box, look), /undefined|NaN/);
});
