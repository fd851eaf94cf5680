import assert from "node:assert/strict";
import { test } from "node:test";
import {
  listenToPicks,
  listenToSpots,
} from "../../../src/narrow_escape/games/throw_me_the_idol/web/challenges/inputs/choice.js";
import { holding } from "../../../src/narrow_escape/games/throw_me_the_idol/web/challenges/inputs/timing.js";
import { listenToTrace } from "../../../src/narrow_escape/games/throw_me_the_idol/web/challenges/inputs/trace.js";
import { wholeKeyboard } from "../../../src/narrow_escape/games/throw_me_the_idol/web/challenges/play/keyboards.js";
import { Standstill } from "../../../src/narrow_escape/games/throw_me_the_idol/web/challenges/play/standstill.js";

/** Hands that a test moves, at a step that has reached `time` with `deeds`. */
function handsFor(listen, { time = 0, deeds = [] } = {}) {
  const heard = { pointer: [], frame: [], lost: [] };
  const tell = (kind, ...given) => {
    for (const listener of heard[kind]) listener(...given);
  };
  const hands = {
    limit: 30_000,
    deeds: structuredClone(deeds),
    now: () => time,
    onPointer: (listener) => heard.pointer.push(listener),
    onFrame: (listener) => heard.frame.push(listener),
    onLost: (listener) => heard.lost.push(listener),
    onKey() {},
    steer() {},
    held: () => false,
    pose: (pose) => Object.assign(hands, { posed: pose }),
    touch: (phase, x = 500, y = 500, bounced = false) => tell("pointer", phase, { x, y }, bounced),
    tap(x, y, bounced) {
      hands.touch("down", x, y, bounced);
      hands.touch("up", x, y, bounced);
    },
    at(now) {
      time = now;
      tell("frame", now, 0);
    },
    reloaded() {
      tell("lost");
      return handsFor(listen, { time, deeds: hands.deeds });
    },
  };
  hands.made = listen(hands);
  return hands;
}

const pour = holding({ from: 3000, longest: 4000 }).listen;

function interruptedPour() {
  const hands = handsFor(pour, { time: 3500 });
  hands.touch("down");
  hands.at(5600);
  return hands.reloaded();
}

test("a pour that went too far stands after a reload, and a tap hands it in", async () => {
  const hands = interruptedPour();
  assert.deepEqual(hands.posed, { held: 2100, waiting: true });
  hands.touch("down");
  hands.at(5700);
  hands.touch("up");
  assert.deepEqual(await hands.made, { at: 3500, held: 2100 });
});

test("an interrupted pour can be added to", async () => {
  const hands = interruptedPour();
  hands.at(8000);
  hands.touch("down");
  hands.at(8400);
  hands.touch("up");
  assert.deepEqual(await hands.made, { at: 3500, held: 2500 });
});

test("a trace goes on after a reload as if there had been none", async () => {
  const course = {
    start: [0, 0],
    speed: 10,
    limit: 400,
    state: { sum: 0 },
    advance: ({ sum }, [x]) => ({ sum: sum + x }),
  };
  const [steady, first] = [0, 1].map(() => handsFor((hands) => listenToTrace(hands, course)));
  for (const hands of [steady, first]) {
    hands.touch("down", 900, 0);
    hands.at(200);
  }
  const second = first.reloaded();
  assert.deepEqual(second.posed, { sum: 100, x: 40, y: 0 });
  second.touch("down", 900, 0);
  for (const hands of [steady, second]) hands.at(400);
  assert.deepEqual(await second.made, await steady.made);
});

const ROWS = [800, 680].map((y) => [300, 490].map((x) => [x, y]));
const crossing = (hands) =>
  listenToPicks(hands, {
    places: (picks) => ROWS[picks.length],
    spent: (picks) => ROWS[picks.length - 1]?.[picks[picks.length - 1]],
    reach: 105,
    opens: 0,
    closes: 20_000,
    done: (picks) => picks.length === ROWS.length,
  });

test("a double tap on a stone is one step, which outlasts a reload", async () => {
  const first = handsFor(crossing);
  first.tap(300, 760);
  first.tap(300, 730);
  const second = first.reloaded();
  second.tap(490, 680);
  second.at(100);
  assert.deepEqual(await second.made, [0, 1]);
});

const spots = (target) => (hands) =>
  listenToSpots(hands, { start: [0, 0], limit: 9000, done: () => false, ...target });
const brushing = spots({ catches: (_, { x, y }) => Math.hypot(x - 500, y - 500) <= 65 });

test("a swipe catches what it passes through, once", () => {
  const hands = handsFor(brushing);
  hands.touch("down", 300, 500);
  hands.touch("move", 700, 500);
  hands.at(500);
  hands.touch("up", 500, 500);
  assert.equal(hands.deeds.length, 1);
  assert.ok(Math.abs(hands.deeds[0][0] - 500) <= 65);
  assert.equal(hands.reloaded().posed.spots.length, 1);
});

test("a finger that bounces wastes no flick, and picks nothing", () => {
  const row = { places: () => ROWS[0], reach: 105, opens: 0, closes: 9000, done: () => false };
  for (const listen of [brushing, (hands) => listenToPicks(hands, row)]) {
    const hands = handsFor(listen);
    hands.tap(300, 800);
    hands.at(200);
    hands.tap(300, 800, true);
    assert.equal(hands.deeds.length, 1);
  }
});

test("a swipe that scrubs on and on has missed", () => {
  const hands = handsFor(brushing);
  hands.touch("down", 100, 100);
  hands.touch("move", 900, 100);
  hands.at(500);
  hands.touch("move", 500, 500);
  assert.deepEqual(hands.deeds, [[900, 100, 0]]);
});

test("a double tap places one firefly", () => {
  const hands = handsFor(spots({}));
  hands.tap(400, 400);
  hands.at(200);
  hands.tap(410, 405);
  assert.deepEqual(hands.deeds, [[400, 400, 0]]);
});

test("on an unknown layout the labelled letters work, and so do the keys in their places", () => {
  const azerty = { KeyZ: "w", KeyQ: "a", KeyW: "z", KeyA: "q" };
  const ways = Object.entries(azerty).map(([code, key]) => wholeKeyboard({ code, key }));
  assert.deepEqual(ways, ["up", "left", "up", "left"]);
  assert.equal(wholeKeyboard({ code: "KeyD", key: "в" }), "right");
});

function standstillOf(timed) {
  const seen = [];
  const standstill = new Standstill({
    stop: (stopped) => seen.push(stopped ? "stop" : "run"),
    timed: () => timed,
    show: (sign) => sign && seen.push(sign),
    wait: async () => {},
  });
  return { seen, standstill };
}

test("timed play goes on after a countdown, and free play at once", async () => {
  for (const timed of [true, false]) {
    const { seen, standstill } = standstillOf(timed);
    standstill.set("away", true);
    await standstill.set("away", false);
    assert.deepEqual(seen, timed ? ["stop", 3, 2, 1, "run"] : ["stop", "run"]);
  }
});

test("an interruption calls a countdown off, and the room's own is not repeated", async () => {
  const { seen, standstill } = standstillOf(true);
  standstill.set("away", true);
  const counting = standstill.set("away", false);
  standstill.set("paused", true);
  await counting;
  await standstill.set("paused", false);
  assert.deepEqual(seen, ["stop", 3, "stop", "run"]);
});

test("an untouched screen never runs, whatever else happens", async () => {
  const { seen, standstill } = standstillOf(true);
  standstill.set("untouched", true);
  standstill.jolt();
  standstill.set("paused", true);
  standstill.touch();
  await standstill.set("paused", false);
  assert.deepEqual([...new Set(seen)], ["stop", "untouched"]);
});
