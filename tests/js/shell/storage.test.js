import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import {
  deviceSecret,
  keepPass,
  passes,
  passFor,
} from "../../../src/narrow_escape/web/net/device.js";
import { recall, remember } from "../../../src/narrow_escape/web/toolkit/storage.js";
import { reset, stored } from "./browser.js";

beforeEach(reset);

test("a value is stored as JSON under the product's prefix, and false is a value", () => {
  remember("own-sound", false);
  assert.deepEqual([...stored], [["narrow-escape:own-sound", "false"]]);
  assert.equal(recall("own-sound", true), false);
});

test("what is missing or damaged gives the fallback", () => {
  stored.set("narrow-escape:damaged", "{");
  assert.deepEqual([recall("missing", 1), recall("damaged", 2)], [1, 2]);
});

test("what a full storage refuses lasts in the page, until storage takes a value again", (run) => {
  remember("count", 1);
  const { mock } = run.mock.method(localStorage, "setItem", () => {
    throw new Error("full");
  });
  remember("count", 2);
  assert.equal(recall("count", 0), 2);
  mock.restore();
  remember("count", 3);
  assert.equal(recall("count", 0), 3);
});

test("a device keeps its secret, and another device has another", () => {
  const secret = deviceSecret();
  assert.match(secret, /^[0-9a-f]{32}$/);
  assert.equal(deviceSecret(), secret);
  reset();
  assert.notEqual(deviceSecret(), secret);
});

test("a change to a room's pass keeps the rest of it, and puts the room first", () => {
  keepPass("AAAA", { keys: ["host"] });
  keepPass("BBBB", { tv: true });
  keepPass("AAAA", { invite: "come" });
  assert.deepEqual(passes(), [
    { code: "AAAA", keys: ["host"], invite: "come" },
    { code: "BBBB", keys: [], tv: true },
  ]);
});

test("only the passes of the latest twenty rooms are kept", () => {
  for (let room = 0; room <= 20; room++) keepPass(`R${room}`, { keys: ["key"] });
  assert.deepEqual([passFor("R0").keys, passFor("R1").keys], [[], ["key"]]);
});
