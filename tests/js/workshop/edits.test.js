import assert from "node:assert/strict";
import { test } from "node:test";
import * as temple from "../../../src/narrow_escape/games/temple_run/web/editor/edits.js";
import * as idol from "../../../src/narrow_escape/games/throw_me_the_idol/web/editor/edits.js";
import { ADD, REMOVE } from "../../../src/narrow_escape/web/toolkit/bench.js";

function painted(tiles, [tile, side, space], brush) {
  const box = { tiles };
  temple.paintSpace(box, { tile, side, space }, brush);
  return box.tiles;
}

test("a brush paints one space of one side", () => {
  assert.deepEqual(painted([["...", "..."]], [0, 1, 2], "X"), [["...", "..X"]]);
});

test("a start mark moves, and leaves a plain space", () => {
  assert.deepEqual(
    painted(
      [
        ["@1", ".."],
        ["2X", ".."],
      ],
      [1, 0, 1],
      "1",
    ),
    [
      ["@.", ".."],
      ["21", ".."],
    ],
  );
});

test("a side grows by a plain space and shrinks by the tapped one, from 2 spaces to 24", () => {
  const side = (marks, brush) => painted([[marks]], [0, 0, 0], brush)[0][0];
  assert.deepEqual([side("1X", ADD), side("XRB", REMOVE), side("XR", REMOVE)], ["1.X", "RB", "XR"]);
  assert.deepEqual(
    [23, 24].map((length) => side(".".repeat(length), ADD).length),
    [24, 24],
  );
});

test("a side folds into rows that lose nothing, and none has fewer than two spaces", () => {
  for (let length = 2; length <= 24; length += 1) {
    for (const most of [4, 5, 7, 30]) {
      const marks = "abcdefghijklmnopqrstuvwx".slice(0, length);
      const rows = temple.folded(marks, most);
      assert.equal(rows.map((row) => row.marks).join(""), marks);
      for (const row of rows) {
        assert.ok(row.marks.length >= 2 && row.marks.length <= most);
        assert.equal(row.from, marks.indexOf(row.marks));
      }
    }
  }
});

test("one more runner makes a monkey a one, and stops at nine", () => {
  const box = { die: ["monkey", 3, 9] };
  for (const index of [0, 1, 2]) temple.paintFace(box, index, temple.HIGHER);
  assert.deepEqual(box.die, [1, 4, 9]);
});

test("a die keeps one face, and has twenty at most", () => {
  const [least, most] = [{ die: [1] }, { die: Array(20).fill(1) }];
  temple.paintFace(least, 0, REMOVE);
  temple.paintFace(most, 0, ADD);
  assert.deepEqual([least.die.length, most.die.length], [1, 20]);
});

test("a symbol paints one doorway, and the other brushes whole cards, down to four", () => {
  const box = { cards: [..."abcd"].map((symbol) => [symbol, symbol]) };
  idol.paintDoorway(box, 1, 1, "z");
  idol.paintDoorway(box, 1, 0, ADD);
  idol.paintDoorway(box, 0, 0, REMOVE);
  idol.paintDoorway(box, 0, 0, REMOVE);
  assert.deepEqual(
    box.cards.map((card) => card.join("")),
    ["bz", "bz", "cc", "dd"],
  );
});

test("a token takes a number, or one more up to 99", () => {
  const box = { tokens: { gold: [1, 9, 99] } };
  for (const [index, brush] of [5, idol.HIGHER, idol.HIGHER].entries()) {
    idol.paintToken(box, "gold", index, brush);
  }
  assert.deepEqual(box.tokens.gold, [5, 10, 99]);
});

test("the table's far end moves with the chamber", () => {
  const box = { chamber: { y: [12, 15] }, table: { y: [-2, 16] } };
  idol.moveChamber(box, 8);
  assert.deepEqual(box, { chamber: { y: [8, 11] }, table: { y: [-2, 12] } });
});
