import assert from "node:assert/strict";
import { test } from "node:test";
import { trackPointers } from "../../../src/narrow_escape/web/toolkit/pointers.js";

function tracked() {
  const element = Object.assign(new EventTarget(), { setPointerCapture() {} });
  const heard = [];
  const stop = trackPointers(element, ({ pointerId }) => ({
    move: () => heard.push(`move ${pointerId}`),
    end: (_, cancelled) => heard.push(`${cancelled ? "cancel" : "lift"} ${pointerId}`),
  }));
  const send = (type, pointerId, button = 0) =>
    element.dispatchEvent(Object.assign(new Event(`pointer${type}`), { pointerId, button }));
  return { heard, stop, send };
}

test("each finger is followed by itself, until it lifts or is taken away", () => {
  const { heard, send } = tracked();
  for (const type of ["down", "move"]) for (const finger of [1, 2]) send(type, finger);
  send("up", 1);
  send("move", 1);
  send("cancel", 2);
  assert.deepEqual(heard, ["move 1", "move 2", "lift 1", "cancel 2"]);
});

test("another mouse button is not followed, and nothing is once listening stops", () => {
  const { heard, stop, send } = tracked();
  send("down", 1, 2);
  send("move", 1);
  send("down", 2);
  stop();
  send("up", 2);
  assert.deepEqual(heard, []);
});
