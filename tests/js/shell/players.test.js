import "./browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { CHARACTERS } from "../../../src/narrow_escape/web/ui/characters.js";
import {
  castCharacters,
  freeCharacter,
  nameOf,
} from "../../../src/narrow_escape/web/ui/players.js";

const everyone = Object.keys(CHARACTERS).map((character) => ({ character }));

test("a player goes by their name, or else by their character", () => {
  const players = [{ name: "Ada", character: "owl" }, { name: "", character: "owl" }, {}];
  assert.deepEqual(players.map(nameOf), ["Ada", "Owl", "Player"]);
});

test("each character has a name of its own in the catalogue", (run) => {
  const { mock } = run.mock.method(console, "error");
  assert.equal(new Set(everyone.map(nameOf)).size, everyone.length);
  assert.equal(mock.callCount(), 0);
});

test("a character that this page lacks is named by its id", () => {
  assert.equal(nameOf({ character: "unicorn" }), "Unicorn");
});

test("a newcomer gets the first free character, and they repeat only when all are taken", () => {
  assert.equal(freeCharacter([{ character: "fox" }, { character: "owl" }]), "frog");
  assert.equal(freeCharacter(everyone), "fox");
  assert.equal(freeCharacter([...everyone, { character: "fox" }]), "frog");
});

test("players with no character get one by their id, however they are seated", () => {
  const cast = (...ids) => {
    const players = ids.map((id) => ({ id, character: id === 11 ? "fox" : null }));
    castCharacters(players);
    return Object.fromEntries(players.map(({ id, character }) => [id, character]));
  };
  assert.deepEqual(cast(10, 11, 2), { 2: "frog", 10: "owl", 11: "fox" });
  assert.deepEqual(cast(11, 2, 10), cast(10, 11, 2));
});
