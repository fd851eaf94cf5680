/** Which part of the path is on the screen. */

import { PITCH, ROW } from "./course.js";

const SPACES_IN_SIGHT = 12;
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
    this.shot = { top: -ROW, bottom: 0, ceiling: -ROW, floor: 0 };
    this.observer = new ResizeObserver(() => this.aim(false));
    this.observer.observe(frame);
  }

  /**
   * Shows a space and the dozen after it, and as much of the rest of the chase as fits.
   * @param {number} space
   * @param {number} monkey
   * @param {number} leader
   * @param {number} marked A space that must be seen too.
   */
  follow(space, monkey, leader, marked) {
    const furthest = Math.max(space + SPACES_IN_SIGHT, marked);
    const row = (/** @type {number} */ of) => -this.course.tileOf(of) * ROW;
    this.shot = {
      top: row(furthest) - ABOVE,
      bottom: row(space) + BELOW,
      ceiling: row(Math.max(furthest, leader)) - ABOVE,
      floor: row(Math.min(space, monkey)) + BELOW,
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
    this.shot = { top, bottom, ceiling: top, floor: bottom };
    this.aim(true);
  }

  /** @param {boolean} smoothly */
  aim(smoothly) {
    const { clientWidth: width, clientHeight: height } = this.frame;
    if (!width || !height) return;
    const { top, bottom, ceiling, floor } = this.shot;
    const em = Number.parseFloat(getComputedStyle(this.frame).fontSize);
    const clear = height - COVERED_EMS * em;
    const forAll = Math.max(clear / (floor - ceiling), (SMALLEST_SPACE_EMS * em) / PITCH);
    const scale = Math.min(width / this.course.width, clear / (bottom - top), forAll);
    const lowest = Math.min(floor, top + clear / scale);
    this.frame.classList.toggle("tr-monkey-unseen", floor - lowest > ROW * 0.8);
    const { style } = this.world;
    style.transitionDuration = smoothly && style.transform ? "" : "0s";
    style.transform = `translate(${width / 2}px, ${height - lowest * scale}px) scale(${scale})`;
  }

  destroy() {
    this.observer.disconnect();
  }
}
