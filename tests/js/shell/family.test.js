import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import {
  countResult,
  family,
  forget,
  meet,
  rename,
} from "../../../src/narrow_escape/web/screens/family/members.js";
import { reset } from "./browser.js";

const ada = {
  person: "ada",
  name: "Ada",
  character: "owl",
  age: "little",
  chosen: { pig: { coach: true } },
};
const fox = { person: "fox", name: "", character: "fox", age: null, chosen: {} };
const always = () => true;
const summary = () =>
  family().map(({ profile, played, won, here }) => [profile.character, played, won, here]);

beforeEach(reset);

test("a member's profile is what the next room needs to seat them", () => {
  meet([ada], always);
  const profile = {
    person: "ada",
    name: "Ada",
    character: "owl",
    age: "little",
    helps: ada.chosen,
  };
  assert.deepEqual(family(), [{ profile, played: 0, won: 0, here: true }]);
});

test("the latest players come first, and only they can be here", () => {
  meet([ada], always);
  meet([fox], always);
  assert.deepEqual(summary(), [
    ["fox", 0, 0, true],
    ["owl", 0, 0, false],
  ]);
});

test("a game counts once, for those who played it", () => {
  meet([ada, fox], always);
  countResult("first", [ada, fox], (player) => player === fox);
  countResult("first", [ada, fox], always);
  countResult("second", [ada], () => false);
  assert.deepEqual(summary(), [
    ["owl", 2, 0, true],
    ["fox", 1, 1, true],
  ]);
});

test("someone with a name keeps their results as another character", () => {
  meet([ada], always);
  countResult("first", [ada], always);
  meet([{ ...ada, character: "bear" }], () => false);
  assert.deepEqual(summary(), [["bear", 1, 1, false]]);
});

test("a nameless member is forgotten by their id", () => {
  meet([ada, fox], always);
  forget("fox");
  assert.deepEqual(summary(), [["owl", 0, 0, true]]);
});

test("only the latest thirty members are listed", () => {
  for (let guest = 1; guest <= 31; guest++)
    meet([{ ...fox, person: `${guest}`, name: `Guest ${guest}` }], always);
  assert.deepEqual([family().length, family().at(-1).profile.name], [30, "Guest 2"]);
});

test("a new name keeps a member's results, and adds no stranger", () => {
  meet([fox], always);
  countResult("first", [fox], always);
  rename("fox", "Rosa ");
  rename("nobody", "Bo");
  assert.deepEqual(
    family().map(({ profile, won }) => [profile.name, won]),
    [["Rosa", 1]],
  );
});
