import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import {
  keepLanguage,
  localeOf,
  wantedLanguage,
} from "../../../src/narrow_escape/web/net/language.js";
import { reset } from "./browser.js";

function visit(search, ...languages) {
  document.body = { dataset: { languages: "en es fr pt-BR pt-PT" } };
  location.search = search;
  Object.defineProperty(globalThis, "navigator", { value: { languages }, configurable: true });
  return wantedLanguage();
}

beforeEach(reset);

test("the browser's first language that is on offer is taken, and otherwise English", () => {
  assert.equal(visit("", "de", "fr-CA", "en"), "fr");
  assert.equal(visit("", "pt-pt"), "pt-PT");
  assert.equal(visit("", "de"), "en");
});

test("a link's language comes before the browser's, and lasts to the next page", () => {
  assert.equal(visit("?lang=../de", "es"), "es");
  assert.equal(visit("?lang=FR", "es"), "fr");
  assert.equal(visit("", "es"), "fr");
});

test("a language that was chosen comes before both, while it is on offer", () => {
  keepLanguage("en");
  assert.equal(visit("?lang=fr", "es"), "en");
  keepLanguage("de");
  assert.equal(visit("?lang=fr", "es"), "fr");
});

test("numbers follow the browser's region only within the page's language", () => {
  visit("", "en-US@posix", "es-MX");
  assert.deepEqual(["es", "fr", "en"].map(localeOf), ["es-MX", "fr", "en"]);
});
