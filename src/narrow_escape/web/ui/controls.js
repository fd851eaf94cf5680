/** The shell's buttons and rows of choices. */

import { sound } from "../audio/sound.js";
import { h } from "../toolkit/dom.js";
import { claimTap } from "../toolkit/double-tap.js";
import { t } from "../toolkit/words.js";
import { icon } from "./icons.js";

/** @typedef {import("./icons.js").IconName} IconName */

const HOLD_MS = 700;

/**
 * A button that ignores taps while the promise of its last one is pending. A double tap is one tap,
 * unless it has the attribute `repeats`.
 * @param {IconName | null} name
 * @param {string} label
 * @param {() => unknown} act
 * @param {import("../toolkit/dom.js").Attributes} [attributes]
 */
export function button(name, label, act, { repeats = false, ...attributes } = {}) {
  let busy = false;
  const onclick = async () => {
    if (busy || !(repeats || claimTap())) return;
    busy = true;
    sound.play("tap");
    try {
      await act();
    } finally {
      busy = false;
    }
  };
  const classes = `button ${attributes.class ?? ""}`;
  return h(
    "button",
    { type: "button", "data-key": label, onclick, ...attributes, class: classes },
    name && icon(name),
    label && h("span", {}, label),
  );
}

/** @type {(name: IconName, label: string, act: () => unknown, attributes?: import("../toolkit/dom.js").Attributes) => HTMLButtonElement} */
export function roundButton(name, label, act, attributes = {}) {
  return button(name, "", act, {
    "aria-label": label,
    title: label,
    "data-key": label,
    ...attributes,
    class: `round ${attributes.class ?? ""}`,
  });
}

/** @type {(name: IconName, label: string, href: string, attributes?: import("../toolkit/dom.js").Attributes) => HTMLAnchorElement} */
export function link(name, label, href, attributes = {}) {
  return h("a", { class: "button", href, ...attributes }, icon(name), h("span", {}, label));
}

/**
 * A button that small fingers will not set off: it must be held. A keyboard or a screen reader,
 * whose click has no pointer, works it at once.
 * @param {IconName} name
 * @param {string} label
 * @param {() => void} act
 */
export function holdButton(name, label, act) {
  let timer = 0;
  const release = () => {
    clearTimeout(timer);
    element.classList.remove("holding");
  };
  const element = h(
    "button",
    {
      type: "button",
      class: "button hold",
      "data-key": label,
      style: { "--hold": `${HOLD_MS}ms` },
      onpointerdown() {
        release();
        element.classList.add("holding");
        timer = setTimeout(() => {
          release();
          swallowRelease();
          act();
        }, HOLD_MS);
      },
      onpointerup: release,
      onpointerleave: release,
      onpointercancel: release,
      oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
      onclick: (/** @type {MouseEvent} */ event) => event.detail === 0 && act(),
    },
    icon(name),
    h("span", {}, label, " ", h("small", {}, t("buttons.hold"))),
  );
  return element;
}

/** Lifting the finger after a hold must not press whatever has appeared under it. */
function swallowRelease() {
  const swallow = (/** @type {Event} */ event) => event.stopPropagation();
  addEventListener("click", swallow, { capture: true, once: true });
  for (const next of ["pointerdown", "keydown"]) {
    addEventListener(next, () => removeEventListener("click", swallow, true), { once: true });
  }
}

/**
 * A labelled row of buttons, of which one is on.
 * @param {string} label
 * @param {{ label: string, on: boolean, pick: () => unknown, picture?: Element, lang?: string }[]} choices
 * @param {{ note?: string, disabled?: boolean, translate?: "no" }} [how] `translate` is for the choices.
 */
export function choiceRow(label, choices, { note, disabled, translate } = {}) {
  const buttons = choices.map((choice) => {
    const element = button(null, choice.label, choice.pick, {
      "aria-pressed": String(choice.on),
      "data-key": `${label}/${choice.label}`,
      lang: choice.lang,
      disabled,
    });
    if (choice.picture) element.prepend(choice.picture);
    return element;
  });
  return h(
    "div",
    { class: "choices", role: "group", "aria-label": label },
    h("span", { class: "label" }, label),
    h("div", { class: "row", translate }, buttons),
    note && h("p", { class: "note" }, note),
  );
}

/**
 * A button that asks for a file.
 * @param {string} label
 * @param {string} accept
 * @param {(file: File) => unknown} take
 */
export function fileButton(label, accept, take) {
  const input = h("input", {
    type: "file",
    accept,
    hidden: true,
    onchange() {
      const file = input.files?.[0];
      if (file) take(file);
      input.value = "";
    },
  });
  return h(
    "span",
    { class: "file" },
    button("upload", label, () => input.click()),
    input,
  );
}
