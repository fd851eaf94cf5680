import assert from "node:assert/strict";
import { test } from "node:test";
import { Layout } from "../../../src/narrow_escape/games/throw_me_the_idol/web/race/geometry.js";
import { BOAT, route } from "../../../src/narrow_escape/games/throw_me_the_idol/web/race/route.js";
import { rowShape } from "../../../src/narrow_escape/games/throw_me_the_idol/web/race/row-shape.js";
import { standing } from "../../../src/narrow_escape/games/throw_me_the_idol/web/race/standing.js";

const TABLE = { x: [-4, 5], y: [-2, 15] };
const CHAMBER = { x: [-1, 2], y: [12, 15] };
const STACK = [0, 1, 2].map((card) => ({ card, x: 0, y: card, turn: 0 }));
const LEFT_MATCHES = [[..."abcdef"], [..."ghijak"], [..."lmnogp"]];
const NO_MATCHES = [[..."aaaaaa"], [..."bbbbbb"], [..."cccccc"]];

const routeOver = (cards, path, judged) => route(new Layout(cards, TABLE, path), CHAMBER, judged);

test("the runner goes from the boat through each matching doorway", () => {
  assert.deepEqual(routeOver(LEFT_MATCHES, STACK, true), [
    BOAT,
    { x: 0.5, y: 0 },
    { x: 0, y: 0.5 },
    { x: 0.5, y: 1 },
    { x: 0, y: 1.5 },
  ]);
});

test("a card that leads nowhere does not draw the runner back", () => {
  const aside = [STACK[0], STACK[1], { card: 2, x: 2, y: 0, turn: 0 }];
  assert.deepEqual(routeOver(LEFT_MATCHES, aside, true).at(-1), { x: 0, y: 0.5 });
});

test("once the start card is recycled, the route begins on the oldest card that leads on", () => {
  assert.deepEqual(routeOver(LEFT_MATCHES, STACK.slice(1), true)[0], { x: 0.5, y: 1 });
});

test("under box rules the route is the same whatever the symbols, and stops short of the newest joint", () => {
  const way = routeOver(NO_MATCHES, STACK, false);
  assert.deepEqual(routeOver(LEFT_MATCHES, STACK, false), way);
  assert.equal(way.at(-1).y, 0.5);
});

test("every slot of a row is a finger wide, up to fifteen cards on half of the smallest screen", () => {
  for (let count = 3; count <= 15; count++) {
    const { lanes, slots, depth } = rowShape(count, 250, 284);
    assert.ok(lanes * slots >= count);
    assert.ok(Math.min(250 / slots, depth / lanes) >= 44, `${count} cards`);
  }
});

const viewOf = (distances, more) => ({
  phase: "race",
  race_winners: null,
  teams: distances.map((distance) => ({ distance, chamber: CHAMBER })),
  ...more,
});
const moods = (view) => [0, 1].map((team) => standing(view, team).mood);

test("an Explorer takes fright when the rival is ahead and two cards from the idol", () => {
  assert.deepEqual(moods(viewOf([9, 5])), ["happy", "happy"]);
  assert.deepEqual(moods(viewOf([9, 4])), ["scared", "happy"]);
});

test("the race's winners cheer, though it was the others who reached the chamber", () => {
  const view = viewOf([0, 7], { phase: "challenge", race_winners: 1 });
  assert.deepEqual(moods(view), ["sad", "cheer"]);
});
