import assert from "node:assert/strict";
import { test } from "node:test";
import { addWords, wordsOf } from "../../../src/narrow_escape/web/toolkit/words.js";
import { richText } from "../../../src/narrow_escape/web/ui/rich-text.js";

addWords("sample", { gift: "For {{name}}: {{count}} {{picture}}" });
const { phrase } = wordsOf("sample");

test("inserts stand where the sentence names them, and are never read as markup", () => {
  const inserts = { picture: { an: "element" }, name: "<strong>{{count}}</strong>" };
  const parts = richText(phrase("gift", { count: 2 }), inserts);
  assert.deepEqual(parts, ["For ", inserts.name, ": 2 ", inserts.picture, ""]);
});
