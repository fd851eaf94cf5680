/** The hand that shows where to tap. */

import { h, picture, set } from "./dom.js";

/** Its fingertip is at 0, 0, and it is about 90 tall. */
export const HAND = `<g stroke="#24140c" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">
  <path d="M-8 4a8 8 0 0 1 16 0v26q12-6 16 4q11-4 14 6q12-2 12 10v18q0 12-8 22h-40q-12-12-27-36q4-12 17 2z" fill="#fff6e6"/>
  <path d="M8 30v16M24 34v13M38 40v9" fill="none" stroke-width="2"/>
  <rect x="-2" y="86" width="48" height="15" rx="5" fill="#ffc93c"/></g>`;

/** Boards slide and screens turn, and no event tells of it. */
const LOOK_EVERY_MS = 80;
/** After one of these it moves on at once, or a quick second tap would undo the first. */
const TAPS = ["pointerup", "click"];

/**
 * Keeps an element's `--x`, `--y`, `--width` and `--height` at the middle and size of another.
 * @param {HTMLElement} element It is hidden while there is nothing to be over.
 * @param {() => Element | null | undefined} find
 * @param {(box: DOMRect) => void} [placed]
 * @returns {() => void} Stops, and hides it.
 */
export function keepOver(element, find, placed) {
  const place = () => {
    const box = find()?.getBoundingClientRect();
    element.hidden = !box?.width;
    if (!box?.width) return;
    const { left, top, width, height } = box;
    const sizes = { x: left + width / 2, y: top + height / 2, width, height };
    for (const [name, size] of Object.entries(sizes))
      element.style.setProperty(`--${name}`, `${Math.round(size)}px`);
    placed?.(box);
  };
  const timer = setInterval(place, LOOK_EVERY_MS);
  for (const kind of TAPS) addEventListener(kind, place);
  place();
  return () => {
    clearInterval(timer);
    for (const kind of TAPS) removeEventListener(kind, place);
    element.hidden = true;
  };
}

/** Put its `element` anywhere that has no transform. It takes no taps, and is not read out. */
export class Hand {
  constructor() {
    this.arm = h("div", { class: "hand-arm" }, picture("-30 -10 90 115", HAND));
    this.element = h(
      "div",
      { class: "hand", "aria-hidden": "true", hidden: true },
      h("i", { class: "hand-ring" }),
      this.arm,
    );
    /** @type {Element | null} What it points at. That has the attribute `data-pointed`. */
    this.target = null;
    this.stop = () => {};
  }

  /** @param {() => Element | null | undefined} find Asked again and again, until `lower`. */
  point(find) {
    this.lower();
    this.stop = keepOver(
      this.element,
      () => this.aim(find() ?? null),
      ({ left, top, width, height }) => {
        const reach = this.arm.offsetHeight;
        const style = {
          "--across": left + width / 2 + reach > innerWidth ? -1 : 1,
          "--down": top + height / 2 + reach > innerHeight ? -1 : 1,
        };
        set(this.element, { style });
      },
    );
  }

  /** @param {Element | null} target */
  aim(target) {
    if (target !== this.target) {
      this.target?.removeAttribute("data-pointed");
      target?.setAttribute("data-pointed", "");
      this.target = target;
    }
    return target;
  }

  /** Calls attention to itself, as after a tap elsewhere. */
  beckon() {
    this.element.classList.remove("hand-beckons");
    this.element.getBoundingClientRect();
    this.element.classList.add("hand-beckons");
  }

  lower() {
    this.stop();
    this.aim(null);
    this.element.classList.remove("hand-beckons");
  }
}
