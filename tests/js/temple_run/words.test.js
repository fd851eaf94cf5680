import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Course } from "../../../src/narrow_escape/games/temple_run/web/course.js";
import {
  describeDice,
  describePath,
  task,
  whyOut,
} from "../../../src/narrow_escape/games/temple_run/web/words.js";
import { addWords, renderSpoken } from "../../../src/narrow_escape/web/toolkit/words.js";

const catalogue = "../../../src/narrow_escape/games/temple_run/locales/en.json";
addWords("temple-run", JSON.parse(readFileSync(new URL(catalogue, import.meta.url))));
const seats = [{ name: "Ada" }, { name: "Bo" }];
const course = new Course(["....X.B".padEnd(40, ".")]);

test("the path is told by the steps to each thing and each runner", () => {
  const view = { turn: 0, runners: [2, 6], monkey: 0 };
  assert.equal(
    describePath(view, course, seats),
    "The monkey is 2 behind Ada. Ahead: 2, obstacle; 4, Boost and Bo.",
  );
});

test("a player who is out is told what lies ahead of the monkey", () => {
  const view = { turn: 0, runners: [null, 30], monkey: 10 };
  assert.equal(describePath(view, course, seats), "Ahead of the monkey: a clear path.");
});

test("a throw is read out die by die", () => {
  assert.equal(describeDice([0, 2, "monkey"]), "blank, 2, monkey");
});

test("in every phase a watcher hears whose turn it is, and the player hears what to do", () => {
  for (const phase of ["ready", "rolling", "steal", "monkey"]) {
    const heard = (mine) => renderSpoken(task({ phase, deadline: 1 }, seats[0], mine));
    assert.match(heard(false), /^Ada .*\.$/);
    assert.match(heard(true), /press the idol|take a token|roll for the monkey/i);
  }
});

test("every way of going out names the runner", () => {
  for (const fate of ["eaten", "obstacle", "backed", "left behind"])
    assert.match(renderSpoken(whyOut("Ada", fate)), /Ada/);
});

test("a runner is told to throw, as the button says, with a timer or without", () => {
  for (const deadline of [1, null])
    assert.match(renderSpoken(task({ phase: "rolling", deadline }, seats[0], true)), /throw/i);
});

test("the game's first prompt states its goal, and no later one does", () => {
  const heard = (view) => renderSpoken(task({ phase: "ready", ...view }, seats[0], true));
  for (const time_limit of [12_000, null]) {
    const opening = heard({ round: 1, turn: 0, time_limit });
    assert.match(opening, /^Outrun the monkey!.*press the idol/);
    assert.equal(opening.includes("again before the fuse burns out"), Boolean(time_limit));
    assert.doesNotMatch(heard({ round: 1, turn: 1, time_limit }), /monkey/);
    assert.doesNotMatch(heard({ round: 2, turn: 0, time_limit }), /monkey/);
  }
});

test("the fuse is explained before the first timed turn starts, and only then", () => {
  const heard = (view) => renderSpoken(task({ phase: "ready", ...view }, seats[0], true));
  assert.match(heard({ round: 1, time_limit: 12_000 }), /again before the fuse burns out/);
  assert.doesNotMatch(heard({ round: 1, time_limit: null }), /fuse/);
  assert.doesNotMatch(heard({ round: 2, time_limit: 11_500 }), /fuse/);
});
