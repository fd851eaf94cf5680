import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { forget, meet } from "../../../src/narrow_escape/web/screens/family/members.js";
import {
  allCollections,
  mergeCollections,
} from "../../../src/narrow_escape/web/toolkit/collections.js";
import { noteShown, wasShown } from "../../../src/narrow_escape/web/toolkit/shown.js";
import { reset } from "./browser.js";

beforeEach(reset);

test("what was shown is kept for each person and each thing, and travels with the family", () => {
  noteShown(["ada", "bo"], "pig:lesson");
  noteShown(["ada"], "pig:mud");
  const copy = allCollections();
  reset();
  assert.equal(wasShown("ada", "pig:lesson"), false);
  mergeCollections(copy);
  const seen = (person) => ["pig:lesson", "pig:mud"].map((thing) => wasShown(person, thing));
  assert.deepEqual(["ada", "bo", "cy"].map(seen), [
    [true, true],
    [true, false],
    [false, false],
  ]);
});

test("nothing is kept of someone who is forgotten", () => {
  meet([{ person: "ada", name: "Ada", character: "owl", age: null, chosen: {} }], () => true);
  noteShown(["ada"], "pig:lesson");
  forget("ada");
  assert.equal(wasShown("ada", "pig:lesson"), false);
});
