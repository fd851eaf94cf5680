import assert from "node:assert/strict";
import { test } from "node:test";
import { Outbox } from "../../../src/narrow_escape/pocket/web/outbox.js";

const settled = () => new Promise(setImmediate);

function setUp() {
  const [writes, posted, fullness] = [[], [], []];
  const keep = (pieces) =>
    new Promise((resolve, reject) => writes.push({ pieces, resolve, reject }));
  const outbox = new Outbox(
    { keep },
    (kind, _, text) => posted.push(kind === "message" ? text : kind),
    (full) => fullness.push(full),
  );
  const add = (kind, text) => outbox.add(kind, 1, new TextEncoder().encode(text));
  return { outbox, add, writes, posted, fullness };
}

test("a message waits for the writes before it, and writes that wait share a transaction", async () => {
  const { add, writes, posted } = setUp();
  for (const move of ["first", "second", "third"]) {
    add("write", move);
    add("message", move);
  }
  await settled();
  assert.deepEqual(posted, []);
  writes[0].resolve();
  await settled();
  assert.equal(writes[1].pieces.length, 2);
  assert.ok(!posted.includes("second"));
  writes[1].resolve();
  await settled();
  assert.deepEqual(posted, ["first", "second", "third"]);
});

test("after a write fails nothing passes, until a retry has kept that same write", async () => {
  const { outbox, add, writes, posted, fullness } = setUp();
  add("write", "move");
  writes[0].reject(new Error("quota"));
  await settled();
  add("message", "moved");
  await settled();
  assert.deepEqual([posted, fullness, writes.length], [["full"], [true], 1]);
  outbox.flush();
  assert.deepEqual(writes[1].pieces, writes[0].pieces);
  writes[1].resolve();
  await settled();
  assert.deepEqual(posted, ["full", "kept", "moved"]);
  assert.deepEqual(fullness, [true, false]);
});
