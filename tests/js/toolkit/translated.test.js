import assert from "node:assert/strict";
import { test } from "node:test";
import {
  addWords,
  decimal,
  setLanguage,
  wordsOf,
} from "../../../src/narrow_escape/web/toolkit/words.js";

setLanguage("fr");
addWords("sample", {
  eggs_one: "{{count}} œuf",
  eggs_other: "{{count}} œufs",
  names: "{{names, list}}",
  time: "{{seconds}} s",
  "@en": {
    eggs_zero: "No eggs",
    hens_one: "{{count}} hen",
    hens_other: "{{count}} hens",
    both: "{{names, list}} won",
  },
});
const { t } = wordsOf("sample");
const names = ["Ada", "Bo"];

test("plurals, lists and numbers are the language's", () => {
  const eggs = [0, 2, 1_000_000].map((count) => t("eggs", { count }));
  assert.deepEqual(eggs, ["0 œuf", "2 œufs", "1000000 œufs"]);
  assert.equal(t("names", { names }), "Ada et Bo");
  assert.deepEqual([t("time", { seconds: 2.5 }), decimal(2, 1)], ["2,5 s", "2,0"]);
});

test("a line that is missing is English, with English grammar", () => {
  assert.deepEqual([t("hens", { count: 0 }), t("both", { names })], ["0 hens", "Ada and Bo won"]);
});
