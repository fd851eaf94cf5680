import assert from "node:assert/strict";
import { test } from "node:test";
import { Camera } from "../../../src/narrow_escape/games/temple_run/web/camera.js";
import { Course, PITCH } from "../../../src/narrow_escape/games/temple_run/web/course.js";

globalThis.ResizeObserver = class {
  observe() {}
};
globalThis.getComputedStyle = () => ({ fontSize: "14px" });

const PHONE = { clientWidth: 360, clientHeight: 330, classList: { toggle() {} } };
const UNEVEN = new Course([7, 11, 4, 4, 4].map((length) => ".".repeat(length)));

/** A space's width in pixels, and a test of whether a space is wholly on the screen. */
function shot(space, monkey, marked = 0, pack = [space]) {
  const world = { style: {} };
  new Camera(PHONE, world, UNEVEN).follow(space, monkey, pack, marked);
  const [x, y, scale] = world.style.transform.match(/-?[\d.]+/g).map(Number);
  const shows = (one) => {
    const place = UNEVEN.place(one);
    const [left, top] = [x + (place.x - PITCH / 2) * scale, y + place.y * scale];
    return left >= 0 && left + PITCH * scale <= 360 && top > 0 && top < 330;
  };
  return { pixels: PITCH * scale, shows };
}

test("neither short tiles nor one long one makes the spaces small on a phone", () => {
  for (let space = 11; space < 26; space++) assert.ok(shot(space, 0).pixels > 37, `${space}`);
  assert.ok(shot(20, 18).pixels > 42);
});

test("a rival at the far end of a long tile stays in sight", () => {
  assert.ok(shot(15, 0, 0, [7, 15]).shows(7));
});

test("the runner, the next eight spaces and the dice's landing place are always in sight", () => {
  for (let space = 1; space < 70; space++) {
    const [usual, far] = [shot(space, 0), shot(space, 0, space + 20)];
    for (let step = 0; step <= 8; step++) assert.ok(usual.shows(space + step), `${space}+${step}`);
    assert.ok(far.shows(space) && far.shows(space + 20));
  }
});
