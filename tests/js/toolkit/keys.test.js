import assert from "node:assert/strict";
import { test } from "node:test";
import { isForGame, listenForKeys } from "../../../src/narrow_escape/web/toolkit/keys.js";

globalThis.Element = class extends EventTarget {
  constructor(tag) {
    super();
    this.closest = (selectors) => selectors.split(", ").includes(tag);
  }
};
globalThis.document = new Element("body");

test("typing, dialogs and the browser's shortcuts keep their keys", () => {
  assert.ok(isForGame({ key: "r", target: document }));
  assert.ok(!isForGame({ key: "r", target: document, ctrlKey: true }));
  for (const tag of ["input", "[role=dialog]"])
    assert.ok(!isForGame({ key: "r", target: new Element(tag) }));
});

test("a focused button keeps only Enter and Space", () => {
  const target = new Element("button");
  assert.deepEqual(
    ["Enter", " ", "r"].map((key) => isForGame({ key, target })),
    [false, false, true],
  );
});

test("a held key acts once, and only a key with an action is kept from the browser", () => {
  let acts = 0;
  const stop = listenForKeys((key) => (key === "r" ? () => acts++ : undefined));
  const passes = (key, repeat) =>
    document.dispatchEvent(
      Object.assign(new Event("keydown", { cancelable: true }), { key, repeat }),
    );
  assert.deepEqual([passes("R"), passes("R", true), passes("x")], [false, false, true]);
  stop();
  assert.deepEqual([passes("r"), acts], [true, 1]);
});
