import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  addWords,
  render,
  renderSpoken,
  textIn,
  verbatim,
  wordsOf,
} from "../../../src/narrow_escape/web/toolkit/words.js";

const shared = JSON.parse(readFileSync(new URL("../cases/words.json", import.meta.url)));
addWords("sample", { ...shared.catalogue, spoken: { go: "Go!" } });
const { t, phrase } = wordsOf("sample");

for (const [key, args, english] of shared.cases) {
  test(`${key} with ${JSON.stringify(args)} reads as it does in Python`, () => {
    assert.equal(t(key, args), english);
  });
}

test("a phrase can be an argument, and lines follow one another", () => {
  const line = [phrase("hello", { name: phrase("eggs", { count: 2 }) }), verbatim("{{name}}")];
  assert.equal(render(line), "Hello, 2 eggs! {{name}}");
});

test("the host's English stands where this page does not know the phrase beside it", () => {
  const known = { key: "sample:eggs", args: { count: 1 } };
  assert.equal(textIn({ text: "English", text_phrase: known }, "text"), "1 egg");
  assert.equal(textIn({ text: "English", text_phrase: { key: "newer:key" } }, "text"), "English");
  assert.equal(textIn({ text: "English" }, "text"), "English");
  const choices = { choices: [[true, "On"]], choices_phrase: [[null, known]] };
  assert.deepEqual(textIn(choices, "choices"), [[true, "1 egg"]]);
});

test("a missing key, a missing argument and an unmarked spoken line are each reported", (run) => {
  const { mock } = run.mock.method(console, "error", () => {});
  assert.equal(renderSpoken([phrase("spoken.go"), verbatim("Now!")]), "Go! Now!");
  assert.equal(mock.callCount(), 0);
  t("nothing");
  t("hello");
  renderSpoken(phrase("eggs", { count: 1 }));
  assert.deepEqual(
    mock.calls.map((call) => call.arguments[0]),
    [
      "No catalogue has sample:nothing",
      "sample:hello needs name",
      "sample:eggs is spoken, but not marked so",
    ],
  );
});
