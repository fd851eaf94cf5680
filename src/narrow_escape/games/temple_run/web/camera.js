/** Which part of the path is on the screen. */

import { PITCH, ROW } from "./course.js";

const SPACES_IN_SIGHT = 12;
/** A dozen spaces of short tiles would take so many rows that the runners were specks. */
const ROWS_AHEAD = 2;
/** The far end of a tile that is longer than this may be out of sight. */
const NARROWEST = 8.5 * PITCH;
const BESIDE = 74;
const ABOVE = 95;
const BELOW = 85;
/** The top of the frame is under the tools and the coach. */
const COVERED_EMS = 3;
/** To fit the whole pack in, a space may shrink to this width, and no further. */
const SMALLEST_SPACE_EMS = 4.2;

export class Camera {
  /**
   * @param {HTMLElement} frame
   * @param {SVGGElement} world
   * @param {import("./course.js").Course} course
   */
  constructor(frame, world, course) {
    this.frame = frame;
    this.world = world;
    this.course = course;
    /** What must be seen, and how far up and down it would be good to see. */
    this.shot = { top: -ROW, bottom: 0, ceiling: -ROW, floor: 0, left: 0, right: 0 };
    this.observer = new ResizeObserver(() => this.aim(false));
    this.observer.observe(frame);
  }

  /**
   * Shows a space and up to a dozen after it, and as much of the rest of the chase as fits.
   * @param {number} space
   * @param {number} monkey
   * @param {number[]} pack Where the runners are.
   * @param {number} marked A space that must be seen too.
   */
  follow(space, monkey, pack, marked) {
    const { course } = this;
    const inRows = course.firstSpace(course.tileOf(space) + ROWS_AHEAD + 1) - 1;
    const furthest = Math.max(Math.min(space + SPACES_IN_SIGHT, inRows), marked);
    const row = (/** @type {number} */ of) => -course.tileOf(of) * ROW;
    const ahead = Array.from({ length: furthest - space + 1 }, (_, step) => space + step);
    const across = [monkey, ...pack, ...ahead].map((one) => course.place(one).x);
    this.shot = {
      top: row(furthest) - ABOVE,
      bottom: row(space) + BELOW,
      ceiling: row(Math.max(furthest, ...pack)) - ABOVE,
      floor: row(Math.min(space, monkey)) + BELOW,
      left: Math.min(...across) - BESIDE,
      right: Math.max(...across) + BESIDE,
    };
    this.aim(true);
  }

  /**
   * @param {number} tile
   * @param {number} count
   */
  survey(tile, count) {
    const bottom = -tile * ROW + BELOW;
    const top = -(tile + count - 1) * ROW - ABOVE;
    const right = this.course.width / 2;
    this.shot = { top, bottom, ceiling: top, floor: bottom, left: -right, right };
    this.aim(true);
  }

  /** @param {boolean} smoothly */
  aim(smoothly) {
    const { clientWidth: width, clientHeight: height } = this.frame;
    if (!width || !height) return;
    const { top, bottom, ceiling, floor, left, right } = this.shot;
    const em = Number.parseFloat(getComputedStyle(this.frame).fontSize);
    const clear = height - COVERED_EMS * em;
    const forAll = Math.max(clear / (floor - ceiling), (SMALLEST_SPACE_EMS * em) / PITCH);
    const span = Math.min(this.course.width, Math.max(right - left, NARROWEST));
    const scale = Math.min(width / span, clear / (bottom - top), forAll);
    const half = width / 2 / scale;
    const middle = Math.max(right - half, Math.min(0, left + half));
    const lowest = Math.min(floor, top + clear / scale);
    this.frame.classList.toggle("tr-monkey-unseen", floor - lowest > ROW * 0.8);
    const { style } = this.world;
    style.transitionDuration = smoothly && style.transform ? "" : "0s";
    style.transform = `translate(${(half - middle) * scale}px, ${height - lowest * scale}px) scale(${scale})`;
  }

  destroy() {
    this.observer.disconnect();
  }
}
