import assert from "node:assert/strict";
import { test } from "node:test";
import { Choices } from "../../../src/narrow_escape/games/dinosaur_escape/web/choices.js";

const movers = { stegosaurus: 0, triceratops: 6 };

function walking(...species) {
  const legal = species.flatMap((dinosaur) =>
    [1, -1].map((direction) => ({ do: "move", dinosaur, direction })),
  );
  return new Choices({ phase: "move", die: 2, movers }, legal, 18);
}

function regrouping() {
  const legal = [
    [0, 6],
    [6, 0],
  ].map(([stegosaurus, triceratops]) => ({ do: "regroup", spaces: { stegosaurus, triceratops } }));
  return new Choices({ phase: "regroup", die: 2, movers }, legal, 18);
}

function stopClock(context) {
  const clock = { now: 0 };
  context.mock.method(performance, "now", () => clock.now);
  return clock;
}

test("only the last dinosaur is picked up without a tap", () => {
  assert.equal(walking("stegosaurus", "triceratops").picked, null);
  assert.equal(walking("triceratops").picked, "triceratops");
});

test("a second tap puts a dinosaur down, unless it is part of a double tap", (context) => {
  const clock = stopClock(context);
  const choices = walking("stegosaurus", "triceratops");
  choices.pick("triceratops");
  clock.now = 300;
  choices.pick("triceratops");
  assert.equal(choices.picked, "triceratops");
  clock.now = 1000;
  choices.pick("triceratops");
  assert.equal(choices.picked, null);
});

test("a space with no ring makes no move", () => {
  assert.equal(walking("stegosaurus").land(1), null);
});

test("a dinosaur that is called back frees its footprints", (context) => {
  const clock = stopClock(context);
  const choices = regrouping();
  choices.land(6);
  assert.deepEqual([...choices.landings.keys()], [0]);
  clock.now = 1000;
  choices.pick("stegosaurus");
  assert.deepEqual([...choices.landings.keys()], [0, 6]);
});
