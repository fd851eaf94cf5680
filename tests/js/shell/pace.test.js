import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { Pace } from "../../../src/narrow_escape/web/screens/table/pace.js";
import { device, isSettled, reset } from "./browser.js";

beforeEach(reset);

function newPace(run) {
  run.mock.timers.enable({ apis: ["setTimeout"] });
  return new Pace();
}

async function assertLasts(run, promise, milliseconds) {
  run.mock.timers.tick(milliseconds - 1);
  assert.equal(await isSettled(promise), false);
  run.mock.timers.tick(1);
  assert.equal(await isSettled(promise), true);
}

test("a wait takes its time, and with reduced motion only a moment", async (run) => {
  const pace = newPace(run);
  await assertLasts(run, pace.wait(900), 900);
  device.calm = true;
  await assertLasts(run, pace.wait(900), 60);
});

test("reduced motion does not shorten the time to read", async (run) => {
  device.calm = true;
  await assertLasts(run, newPace(run).hold(900), 900);
});

test("hurrying ends the waits that are running, and all that start until it relaxes", async (run) => {
  const pace = newPace(run);
  const running = pace.wait(900);
  pace.hurry();
  assert.equal(await isSettled(Promise.all([running, pace.wait(900)])), true);
  pace.relax();
  await assertLasts(run, pace.wait(900), 900);
});

test("a hidden page waits for nothing", async (run) => {
  document.hidden = true;
  assert.equal(await isSettled(newPace(run).wait(900)), true);
});

test("work is waited for until it ends, fails or reaches its limit", async (run) => {
  const pace = newPace(run);
  assert.equal(await isSettled(pace.within(900, Promise.resolve())), true);
  assert.equal(await isSettled(pace.within(900, Promise.reject(new Error("fell")))), true);
  await assertLasts(run, pace.within(900, new Promise(() => {})), 900);
});
