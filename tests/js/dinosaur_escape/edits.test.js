import assert from "node:assert/strict";
import { test } from "node:test";
import * as edits from "../../../src/narrow_escape/games/dinosaur_escape/web/editor/edits.js";
import { fitValley } from "../../../src/narrow_escape/games/dinosaur_escape/web/editor/fit.js";
import { distance } from "../../../src/narrow_escape/games/dinosaur_escape/web/layout.js";
import { ADD, REMOVE } from "../../../src/narrow_escape/web/toolkit/bench.js";

const { FOOTPRINTS, ONE_MORE_DOT, nameToken, paintFace, paintSpace, plantFern, pullFern } = edits;
const NEEDED = ["stegosaurus", "triceratops", "brachiosaurus", "t-rex"];

function after(edit, ...how) {
  const box = {
    path: ["desert", "forest", "desert", "mountains", "desert", "canyon", "canyon"],
    starts: [0, 2, 3, 5],
    ferns: ["forest", "forest", "mountains", "canyon", "canyon", "canyon"],
    tokens: [...NEEDED, "rock", "Teddy"],
  };
  edit(box, ...how);
  return box;
}

test("a brush paints one space", () => {
  assert.deepEqual(after(paintSpace, 2, "forest").path.slice(1, 4), [
    "forest",
    "forest",
    "mountains",
  ]);
});

test("a new space copies the one tapped, and the starts stay on theirs", () => {
  const { path, starts } = after(paintSpace, 2, ADD);
  assert.deepEqual(path.slice(1, 5), ["forest", "desert", "desert", "mountains"]);
  assert.deepEqual(starts, [0, 2, 4, 6]);
});

test("a dinosaur whose space goes steps to the next free one, and spare footprints go with theirs", () => {
  assert.deepEqual(after(paintSpace, 2, REMOVE).starts, [0, 3, 2, 4]);
  assert.deepEqual(after(paintSpace, 5, REMOVE).starts, [0, 2, 3]);
});

test("a dinosaur moves its start, and changes places with one that is there", () => {
  assert.deepEqual(after(paintSpace, 6, "triceratops").starts, [0, 6, 3, 5]);
  assert.deepEqual(after(paintSpace, 3, "stegosaurus").starts, [3, 2, 0, 5]);
});

test("footprints come and go, but never a dinosaur's own", () => {
  assert.deepEqual(after(paintSpace, 1, FOOTPRINTS).starts, [0, 2, 3, 5, 1]);
  assert.deepEqual(after(paintSpace, 5, FOOTPRINTS).starts, [0, 2, 3]);
  assert.deepEqual(after(paintSpace, 2, FOOTPRINTS).starts, [0, 2, 3, 5]);
});

test("a new fern joins its habitat's, and hides something new", () => {
  const { ferns, tokens } = after(plantFern, "forest");
  assert.deepEqual(ferns.slice(0, 4), ["forest", "forest", "forest", "mountains"]);
  assert.deepEqual(tokens.slice(4), ["rock", "Teddy", "bones"]);
});

test("a fern that is pulled up takes an ordinary token, then a named one, and never a dinosaur", () => {
  const pull = (box, times) => Array.from({ length: times }, () => pullFern(box, 0));
  assert.deepEqual(after(pull, 1).tokens, [...NEEDED, "Teddy"]);
  assert.deepEqual(after(pull, 3).tokens, NEEDED);
  assert.equal(after(pull, 3).ferns.length, 4);
});

test("a token takes any name but an empty one, and a dinosaur keeps its own", () => {
  assert.equal(after(nameToken, 4, " Mia's shoe ").tokens[4], "Mia's shoe");
  assert.equal(after(nameToken, 4, "  ").tokens[4], "rock");
  assert.equal(after(nameToken, 3, "rock").tokens[3], "t-rex");
});

test("dots are added one at a time up to twelve", () => {
  const die = [6, "volcano", 12];
  for (const side of die.keys()) paintFace(die, side, ONE_MORE_DOT);
  assert.deepEqual(die, [7, 1, 12]);
});

const fullest = {
  path: ["forest", "mountains", "canyon"].flatMap((habitat) => Array(12).fill(habitat)),
  ferns: ["forest", "mountains", "canyon"].flatMap((habitat) => Array(8).fill(habitat)),
  starts: [0, 1, 2],
};

test("on the smallest phone, the fullest board's spaces and ferns lie a finger apart", () => {
  for (const tapped of ["spaces", "ferns"]) {
    const { layout, scale } = fitValley(fullest, tapped, 308, 250);
    for (const a of layout[tapped])
      for (const b of layout[tapped]) assert.ok(a === b || distance(a, b) * scale >= 44);
  }
});

test("painting never moves a space from under the finger", () => {
  const spacesOf = (box) => fitValley(box, "spaces", 800, 560).layout.spaces;
  assert.deepEqual(spacesOf(after(paintSpace, 2, "mountains")), spacesOf(after(() => {})));
});
