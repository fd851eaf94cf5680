import assert from "node:assert/strict";
import { test } from "node:test";
import { at, mirrored, put } from "../../../src/narrow_escape/web/toolkit/svg.js";

test("markup and elements are moved, turned and scaled alike", () => {
  const drawn = {};
  put({ setAttribute: (name, value) => Object.assign(drawn, { [name]: value }) }, 1, 2, 3, 45);
  assert.equal(drawn.transform, "translate(1 2) rotate(45) scale(3)");
  assert.equal(at(1, 2, 3, "<path/>", 45), `<g transform="${drawn.transform}"><path/></g>`);
});

test("a half is mirrored about its axis", () => {
  assert.equal(mirrored("<path/>", 50), '<path/><g transform="matrix(-1 0 0 1 100 0)"><path/></g>');
});
