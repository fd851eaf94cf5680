import assert from "node:assert/strict";
import { test } from "node:test";
import { loadStyle } from "../../../src/narrow_escape/web/toolkit/styles.js";
import { addWords } from "../../../src/narrow_escape/web/toolkit/words.js";
import { fire } from "./page.js";

const linksTo = (href) => document.head.children.filter((link) => link.attributes.href === href);

test("a sheet that is asked for twice is added once", async () => {
  const asked = [loadStyle("a.css"), loadStyle("a.css")];
  assert.equal(linksTo("a.css").length, 1);
  fire(linksTo("a.css")[0], "load");
  await Promise.all(asked);
});

test("a sheet that failed says so, and can be asked for again", async () => {
  addWords("shell", { loading: { part_missing: "Missing." } });
  const first = loadStyle("b.css");
  fire(linksTo("b.css")[0], "error");
  await assert.rejects(first, { message: "Missing." });
  assert.equal(linksTo("b.css").length, 0);
  loadStyle("b.css");
  assert.equal(linksTo("b.css").length, 1);
});
