/**
 * A box that is being made, and its steps to undo. Both are read from storage for each change and
 * written straight back, so a reload loses nothing and two tabs build on each other's work.
 */

import { recall, remember } from "../../toolkit/storage.js";
import { freeName, keptBoxes } from "./family-boxes.js";

/** @import { KeptBox } from "./family-boxes.js" */
/** @typedef {KeptBox["components"]} Components */
/** @typedef {{ id: string, past: Components[], future: Components[] }} Steps The nearest is last. */

const STEPS = "workshop:steps";
const MOST_STEPS = 100;
const BOXES_WITH_STEPS = 3;

/** @returns {Steps[]} */
const allSteps = () => recall(STEPS, []);

export class Draft {
  /**
   * @param {string} id
   * @param {KeptBox} box What it is while the family does not have it.
   */
  constructor(id, box) {
    this.id = id;
    this.lastSeen = box;
  }

  get box() {
    this.lastSeen = keptBoxes.get(this.id) ?? this.lastSeen;
    return this.lastSeen;
  }

  /** @returns {Steps} */
  get steps() {
    return allSteps().find(({ id }) => id === this.id) ?? { id: this.id, past: [], future: [] };
  }

  /** @param {Partial<KeptBox>} [change] It is no step to undo. */
  keep(change) {
    keptBoxes.putQuietly(this.id, { ...this.box, ...change });
  }

  /** @param {string} wanted It gets a number if another box has it, as their covers may be alike. */
  rename(wanted) {
    this.keep({ name: freeName(this.box.game, wanted, this.id) });
  }

  /**
   * @param {(components: any) => void} edit Alters a copy.
   * @returns {boolean} Whether that made a difference.
   */
  change(edit) {
    const before = this.box.components;
    const after = JSON.parse(JSON.stringify(before));
    edit(after);
    if (JSON.stringify(after) === JSON.stringify(before)) return false;
    this.goTo(after, [...this.steps.past, before].slice(-MOST_STEPS), []);
    return true;
  }

  undo() {
    const { past, future } = this.steps;
    const earlier = past.pop();
    if (earlier) this.goTo(earlier, past, [...future, this.box.components]);
  }

  redo() {
    const { past, future } = this.steps;
    const later = future.pop();
    if (later) this.goTo(later, [...past, this.box.components], future);
  }

  /**
   * The box is written first, in case storage has room for only one of the two.
   * @private
   * @param {Components} components
   * @param {Components[]} past
   * @param {Components[]} future
   */
  goTo(components, past, future) {
    this.keep({ components, minutes: undefined, difficulty: undefined });
    const others = allSteps().filter(({ id }) => id !== this.id);
    remember(STEPS, [{ id: this.id, past, future }, ...others].slice(0, BOXES_WITH_STEPS));
  }
}
