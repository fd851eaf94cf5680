import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import {
  rememberBox,
  usualBoxes,
  usualMinutes,
} from "../../../src/narrow_escape/web/net/usual-boxes.js";
import { reset } from "./browser.js";

const boxes = [
  { name: "quick", minutes: 6 },
  { name: "classic", minutes: 11 },
];
const RACE = { name: "race", minutes: 6, boxes };
const PIG = { name: "pig", minutes: 5, boxes: [] };

beforeEach(reset);

test("a lobby opens with a game's first box, and with none if the game has none", () => {
  assert.deepEqual(usualBoxes([RACE, PIG]), { race: "quick" });
  assert.deepEqual([RACE, PIG].map(usualMinutes), [6, 5]);
});

test("the box last chosen comes again, and the minutes are its own", () => {
  rememberBox("race", "classic");
  assert.deepEqual([usualBoxes([RACE]), usualMinutes(RACE)], [{ race: "classic" }, 11]);
});

test("a box that the game no longer has gives way to its first", () => {
  rememberBox("race", "gone");
  assert.deepEqual(usualBoxes([RACE]), { race: "quick" });
});
