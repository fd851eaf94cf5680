import assert from "node:assert/strict";
import { test } from "node:test";
import {
  claimant,
  confirmer,
  needsScreen,
  performers,
  rollers,
  triers,
} from "../../../src/narrow_escape/games/throw_me_the_idol/web/challenges/living-room/people.js";

/** A letter for each seat: a person, a bot, or a person who is away. */
const seats = (letters) =>
  [...letters].map((letter) => ({
    bot: letter === "b" ? "easy" : null,
    connected: letter === "p",
  }));

const challenge = (shape, changes) => ({
  card: { shape, per_team: 1 },
  players: [0, 1],
  forms: ["living-room", "living-room"],
  race_winners: 0,
  on_screen: true,
  ...changes,
});

test("a teammate plays in a bot's place, and dice for a team of bots", () => {
  const [table, ladder] = [seats("bbpb"), challenge("ladder")];
  assert.deepEqual(performers(table, ladder, 0), [2]);
  assert.deepEqual(performers(table, ladder, 1), []);
  assert.deepEqual(rollers(table, ladder), [1]);
});

test("a card goes to the screen only if it has that form and needs a bot to take part", () => {
  assert.equal(needsScreen(seats("pb"), challenge("duel")), true);
  assert.equal(needsScreen(seats("pbbp"), challenge("duel")), false);
  assert.equal(needsScreen(seats("pb"), challenge("duel", { on_screen: false })), false);
  assert.equal(needsScreen(seats("pb"), challenge("ladder")), false);
});

test("with one team in the living room, only its faces are shown", () => {
  const mixed = challenge("ladder", { forms: ["screen", "living-room"] });
  assert.deepEqual(triers(mixed), [1]);
  assert.deepEqual(performers(seats("pp"), mixed, 0), []);
});

test("on one tablet a result is entered for the team that it favours", () => {
  assert.equal(claimant([0, 1], challenge("duel"), { scores: [1, 2] }), 1);
  assert.equal(claimant([0, 1], challenge("real"), { tokens: [["wood"], ["gold"]] }), 1);
  assert.equal(claimant([0, 1], challenge("block", { race_winners: 1 }), { scores: [0, 0] }), 1);
});

test("a team confirms its own result only when the other has nobody at a device", () => {
  const asked = (letters) => confirmer(seats(letters), [0], { team: 0 });
  assert.deepEqual(["pp", "pa", "pb"].map(asked), [undefined, 0, 0]);
});
