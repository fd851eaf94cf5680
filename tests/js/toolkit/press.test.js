import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { quickButton, turnOn } from "../../../src/narrow_escape/web/toolkit/press.js";
import { fire } from "./page.js";

test("a finger acts as it lands and not again as it lifts, but a key straight after does", () => {
  const act = mock.fn();
  const button = quickButton({}, act);
  const counts = ["pointerdown", "pointerup", "click", "keydown", "click"].map((type) => {
    fire(button, type);
    return act.mock.callCount();
  });
  assert.deepEqual(counts, [1, 1, 1, 1, 2]);
});

test("a button acts only while it is turned on", () => {
  const act = mock.fn();
  const button = quickButton({}, act);
  for (const on of [false, true]) {
    turnOn(button, on);
    fire(button, "click");
    assert.equal(act.mock.callCount(), Number(on));
  }
});
