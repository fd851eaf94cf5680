import assert from "node:assert/strict";
import { test } from "node:test";
import { isForGame, shortcutOf } from "../../../src/narrow_escape/web/toolkit/keys.js";

test("digits work on AZERTY and letters in Russian, and a Latin letter is the one on its key", () => {
  const pressed = {
    "&": "Digit1",
    é: "Digit2",
    К: "KeyR",
    a: "KeyQ",
    Enter: "Enter",
    " ": "Space",
  };
  assert.deepEqual(
    Object.entries(pressed).map(([key, code]) => shortcutOf({ key, code })),
    ["1", "2", "r", "a", "enter", " "],
  );
});

test("a key that an input method is using is not the game's", () => {
  globalThis.Element = class {
    closest = () => null;
  };
  assert.deepEqual(
    [{}, { isComposing: true }, { keyCode: 229 }].map((more) =>
      isForGame({ key: "Enter", target: new Element(), ...more }),
    ),
    [true, false, false],
  );
});
