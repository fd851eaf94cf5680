/** Which part of the path is on the screen. */

import { ROW } from "./course.js";

const SPACES_IN_SIGHT = 12;
const ABOVE = 95;
const BELOW = 85;
/** The top of the frame is under the tools and the coach. */
const COVERED_EMS = 3;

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
    /** What must be seen, and how far down it would be good to see. */
    this.shot = { top: -ROW, bottom: 0, floor: 0 };
    this.observer = new ResizeObserver(() => this.aim(false));
    this.observer.observe(frame);
  }

  /**
   * Shows a space and the dozen after it, and as much of the way back to the monkey as fits.
   * @param {number} space
   * @param {number} monkey
   */
  follow(space, monkey) {
    const row = (/** @type {number} */ of) => -this.course.tileOf(of) * ROW;
    this.shot = {
      top: row(space + SPACES_IN_SIGHT) - ABOVE,
      bottom: row(space) + BELOW,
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
    this.shot = { top: -(tile + count - 1) * ROW - ABOVE, bottom, floor: bottom };
    this.aim(true);
  }

  /** @param {boolean} smoothly */
  aim(smoothly) {
    const { clientWidth: width, clientHeight: height } = this.frame;
    if (!width || !height) return;
    const { top, bottom, floor } = this.shot;
    const clear = height - COVERED_EMS * Number.parseFloat(getComputedStyle(this.frame).fontSize);
    const scale = Math.min(width / this.course.width, clear / (bottom - top));
    const lowest = Math.min(floor, top + clear / scale);
    const { style } = this.world;
    style.transitionDuration = smoothly && style.transform ? "" : "0s";
    style.transform = `translate(${width / 2}px, ${height - lowest * scale}px) scale(${scale})`;
  }

  destroy() {
    this.observer.disconnect();
  }
}
