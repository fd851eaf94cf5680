import assert from "node:assert/strict";
import { test } from "node:test";
import { GameClock } from "../../../src/narrow_escape/web/net/clock.js";

/** A running clock that was told 1000, and has gone on to 3000. */
function runningClock(run) {
  const device = { now: 50 };
  run.mock.method(performance, "now", () => device.now);
  const clock = new GameClock();
  clock.report(1000, true);
  device.now += 2000;
  return { clock, device };
}

test("the clock runs on between reports", (run) => {
  assert.equal(runningClock(run).clock.now(), 3000);
});

test("a pause stops the clock at the host's time", (run) => {
  const { clock, device } = runningClock(run);
  clock.report(2900, false);
  device.now += 5000;
  assert.equal(clock.now(), 2900);
});

for (const [rule, reported, shown] of [
  ["a report that was slow on its way does not turn the clock back", 2501, 3000],
  ["a report half a second behind turns the clock back", 2500, 2500],
  ["a report that is ahead is always taken", 3001, 3001],
]) {
  test(rule, (run) => {
    const { clock } = runningClock(run);
    clock.report(reported, true);
    assert.equal(clock.now(), shown);
  });
}
