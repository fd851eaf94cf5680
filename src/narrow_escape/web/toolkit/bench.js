/**
 * The contract between the workshop and a game's box editor, and the controls that editors share.
 *
 * A kit names a module as its `box_editor`, which exports an `OpenEditor` as `open`. The workshop
 * first loads the style sheet of the same name, and the game's `locales/workshop/en.json`. It keeps
 * the box, and owns the name, undo, the look, the palette, what is wrong, "Try it" and "Play".
 *
 * An editor judges nothing. It draws any box that fits its type, playable or not, and gives each
 * thing a `data-place`, such as `die[2]` or `timer.easy`. The rules' `Unplayable` names the places
 * at fault, and the workshop rings them.
 */

import { h, picture, set } from "./dom.js";
import { t } from "./words.js";

/** @import { Attributes, Child } from "./dom.js" */

/**
 * Something to paint with. The workshop shows a part's brushes as its palette.
 * @typedef {object} Brush
 * @property {string | number} value
 * @property {string} label
 * @property {() => Element} picture
 */

/**
 * What the workshop lends a part. Listeners may outlast a drawing, so read it when they run.
 * @template [B=any]
 * @typedef {object} Bench
 * @property {(edit: (box: B) => void) => void} change `edit` alters a copy of the box. That is kept
 *   and drawn, as one step to undo.
 * @property {any} brush The value of the brush in hand.
 * @property {number} width Of the stage, in pixels. The part is drawn again when it changes.
 * @property {number} height
 */

/**
 * One tab of an editor.
 * @template [B=any]
 * @typedef {object} Part
 * @property {string} label One short word.
 * @property {() => Element} picture
 * @property {string[]} keys The components that it edits, so that a problem can lead here.
 * @property {string} hint One sentence on what to do.
 * @property {(box: B) => Brush[]} [brushes] Twelve fit a phone. The first is in hand at first.
 * @property {(box: B, bench: Bench<B>) => Child | Child[]} draw The stage, which scrolls. It is
 *   drawn afresh after each change, and the focus goes back to the same `data-key`.
 * @property {boolean} [climbs] Whether the stage starts scrolled to its bottom.
 */

/**
 * It is called again when the box's look changes.
 * @template [B=any]
 * @typedef {(look: string | undefined) => Promise<{ backdrop: Element, parts: Part<B>[] }>} OpenEditor
 */

export const [ADD, REMOVE] = ["add one", "take one away"];

const INKED = `stroke="#2b1b3d" stroke-width="6" stroke-linejoin="round" stroke-linecap="round"`;
const BLOCK = `<rect x="8" y="34" width="62" height="56" rx="13"`;
const ADD_ART = `<g ${INKED}>${BLOCK} fill="#f3dca6"/>
  <path d="M58 6H78V24H96V44H78V62H58V44H40V24H58Z" fill="#4fd37f"/></g>`;
const REMOVE_ART = `<g ${INKED}>${BLOCK} fill="none" stroke-dasharray="9 12"/>
  <path d="M40 24H96V44H40Z" fill="#ff6a5c"/></g>`;

/**
 * The two brushes that make a row of things longer and shorter. `paintRow` uses them.
 * @type {(add: string, remove: string) => Brush[]}
 */
export const lengthBrushes = (add, remove) => [
  { value: ADD, label: add, picture: () => picture("0 0 100 100", ADD_ART) },
  { value: REMOVE, label: remove, picture: () => picture("0 0 100 100", REMOVE_ART) },
];

/**
 * Uses a brush on one thing of a row. The last thing stays, so that there is something to tap.
 * @template T
 * @param {T[]} row It is changed.
 * @param {number} index
 * @param {any} brush
 * @param {T} [added] What `ADD` puts after the thing; by default, a copy of it.
 */
export function paintRow(row, index, brush, added = row[index]) {
  if (index >= row.length) return;
  if (brush === ADD) row.splice(index + 1, 0, added);
  else if (brush !== REMOVE) row[index] = brush;
  else if (row.length > 1) row.splice(index, 1);
}

/**
 * A place to tap, at least 44 px each way, with no look but its picture's.
 * @param {{ place: string, label: string, tap: () => void } & Attributes} what
 * @param {(Child | Child[])[]} children
 */
export function spot({ place, label, tap, ...attributes }, ...children) {
  const named = { "data-place": place, "data-key": place, "aria-label": label };
  const classes = `bench-spot ${attributes.class ?? ""}`;
  return h(
    "button",
    { type: "button", ...named, ...attributes, class: classes, onclick: tap },
    ...children,
  );
}

/**
 * A number to step up and down, or to type.
 * @template B
 * @param {Bench<B>} bench
 * @param {B} box
 * @param {object} number
 * @param {string} number.place Where it is in the box, such as `timer.easy.first`.
 * @param {string} number.label
 * @param {[number, number]} number.range
 * @param {number} [number.step] With a whole step, only whole numbers can be typed.
 * @param {string} [number.name] For a screen reader, where the label needs its surroundings.
 * @param {Element} [number.picture]
 * @param {(box: B) => number} [number.read] With `write`, for a number that is not simply at `place`.
 * @param {(box: B, value: number) => void} [number.write]
 */
export function stepper(bench, box, number) {
  const { place, label, name = label, step = 1, range } = number;
  const { read, write } = { ...numberAt(place), ...number };
  const [least, most] = range;
  const precision = Number.isInteger(step) ? 1 : 1000;
  /** @param {(now: number) => number} next */
  const change = (next) =>
    bench.change((draft) => {
      const rounded = Math.round(next(read(draft)) * precision) / precision;
      write(draft, Math.min(most, Math.max(least, rounded)));
    });
  /** @type {(way: string, sign: number, d: string) => HTMLElement} */
  const nudge = (way, sign, d) =>
    h(
      "button",
      {
        type: "button",
        class: "button round",
        "aria-label": t(`workshop.stepper.${way}`, { name }),
        "aria-disabled": String(read(box) === (sign < 0 ? least : most)),
        "data-key": `${place}/${way}`,
        onclick: () => change((now) => now + sign * step),
      },
      picture("0 0 24 24", `<path d="${d}"/>`, { class: "icon" }),
    );
  const field = h("input", { type: "number", min: least, max: most, value: read(box) });
  set(field, {
    step: precision === 1 ? 1 : "any",
    inputmode: precision === 1 ? "numeric" : "decimal",
    "aria-label": name,
    "data-key": place,
    onfocus: () => field.select(),
    onchange() {
      const typed = field.valueAsNumber;
      field.value = field.defaultValue;
      if (Number.isFinite(typed)) change(() => typed);
    },
  });
  return h(
    "div",
    { class: "bench-stepper", "data-place": place },
    h("span", { class: "label" }, number.picture, label),
    h("span", {}, nudge("less", -1, "M5 12h14"), field, nudge("more", 1, "M12 5v14M5 12h14")),
  );
}

/** @param {string} place */
function numberAt(place) {
  const keys = place.split(".");
  const last = keys[keys.length - 1];
  const holder = (/** @type {any} */ box) => keys.slice(0, -1).reduce((at, key) => at[key], box);
  return {
    /** @type {(box: any) => number} */
    read: (box) => holder(box)[last],
    /** @type {(box: any, value: number) => void} */
    write(box, value) {
      holder(box)[last] = value;
    },
  };
}

/**
 * A wooden tray on the stage, with a title.
 * @type {(title: string, attributes: Attributes, ...children: (Child | Child[])[]) => HTMLElement}
 */
export const tray = (title, attributes, ...children) =>
  h(
    "section",
    { ...attributes, class: `bench-tray ${attributes.class ?? ""}` },
    h("h2", {}, title),
    ...children,
  );
