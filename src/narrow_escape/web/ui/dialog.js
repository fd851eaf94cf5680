/** Modal dialogs, and short notices that go away by themselves. */

import { h } from "../toolkit/dom.js";
import { isComposing } from "../toolkit/keys.js";
import { t } from "../toolkit/words.js";
import { catchBack } from "./back-button.js";
import { button, roundButton } from "./controls.js";

/** @typedef {import("../toolkit/dom.js").Child} Child */
/** @typedef {{ panel: HTMLElement, body: HTMLElement, close: () => void, closed: Promise<void>, setTitle: (title: string) => void }} Dialog */

const FOCUSABLE =
  "a[href], button:enabled, input:not([hidden]), select, textarea, summary, [tabindex='0']";
const NOTICE_MS = 5000;
const UNDO_MS = 12_000;

/** @type {{ panel: HTMLElement, close: () => void }[]} */
const stack = [];
let usingKeys = false;

addEventListener(
  "pointerdown",
  () => {
    usingKeys = false;
  },
  true,
);
addEventListener(
  "keydown",
  (event) => {
    usingKeys = true;
    const top = stack[stack.length - 1];
    if (!top || isComposing(event)) return;
    if (event.key === "Escape") top.close();
    if (event.key === "Tab") keepFocusIn(top.panel, event);
  },
  true,
);

/**
 * @param {HTMLElement} panel
 * @param {KeyboardEvent} tab
 */
function keepFocusIn(panel, tab) {
  const controls = [
    ...panel.querySelectorAll(FOCUSABLE),
    ...document.querySelectorAll(".notice button"),
  ];
  const stops = /** @type {HTMLElement[]} */ (controls).filter((stop) => stop.offsetParent);
  if (tab.shiftKey) stops.reverse();
  const at = document.activeElement;
  const next = stops[stops.indexOf(/** @type {HTMLElement} */ (at)) + 1];
  if (next && at !== panel && panel.contains(at) && panel.contains(next)) return;
  tab.preventDefault();
  (next ?? stops[0]).focus();
}

/**
 * A button gets the focus back only from the keyboard. Someone who points does not see that it has
 * it, and their next Space, meant for the game, would press it.
 * @param {Element | null} opener
 */
function returnFocus(opener) {
  const wanted = opener?.isConnected && (usingKeys || !opener.matches("button, a"));
  const target = wanted ? opener : stack[stack.length - 1]?.panel;
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}

function closeTop() {
  const top = stack[stack.length - 1];
  top?.close();
  return Boolean(top);
}

/**
 * @param {string} title
 * @param {(Child | Child[])[]} children
 * @returns {Dialog}
 */
export function openDialog(title, ...children) {
  const opener = document.activeElement;
  let done = () => {};
  /** @type {Promise<void>} */
  const closed = new Promise((resolve) => {
    done = resolve;
  });
  const close = () => {
    if (!backdrop.isConnected) return;
    backdrop.remove();
    stack.splice(stack.indexOf(entry), 1);
    returnFocus(opener);
    done();
  };
  const body = h("div", { class: "dialog-body stack", tabindex: 0 }, ...children);
  const heading = h("h2", {}, title);
  const panel = h(
    "div",
    {
      class: "panel dialog",
      role: "dialog",
      "aria-modal": "true",
      "aria-label": title,
      tabindex: -1,
      // A game's own shortcuts must not act on what is typed here.
      onkeydown: (/** @type {Event} */ event) => event.stopPropagation(),
    },
    h("div", { class: "dialog-head" }, heading, roundButton("close", t("buttons.close"), close)),
    body,
  );
  // Closing waits for the click, which would otherwise land on the board underneath.
  let pressedOutside = false;
  const onpointerdown = (/** @type {Event} */ event) => {
    pressedOutside = event.target === backdrop;
  };
  const onclick = (/** @type {Event} */ event) =>
    event.target === backdrop && pressedOutside && close();
  const backdrop = h("div", { class: "backdrop", onpointerdown, onclick }, panel);
  const entry = { panel, close };
  stack.push(entry);
  document.body.append(backdrop);
  panel.focus();
  catchBack(stack.length, closeTop);
  /** @param {string} text */
  const setTitle = (text) => {
    heading.textContent = text;
    panel.setAttribute("aria-label", text);
  };
  return { panel, body, close, closed, setTitle };
}

export function closeDialogs() {
  for (const { close } of [...stack].reverse()) close();
}

/**
 * Asks before something that cannot be taken back.
 * @param {string} question
 * @param {string} consequence
 * @param {string} yes
 */
export async function confirmed(question, consequence, yes) {
  let agreed = false;
  const agree = () => {
    agreed = true;
    dialog.close();
  };
  const dialog = openDialog(
    question,
    h("p", {}, consequence),
    h(
      "div",
      { class: "row" },
      button("check", yes, agree, { class: "primary" }),
      button(null, t("buttons.cancel"), () => dialog.close()),
    ),
  );
  await dialog.closed;
  return agreed;
}

/** @param {string} text */
export function notice(text) {
  showNotice(h("p", { class: "notice", role: "alert" }, text), NOTICE_MS + 30 * text.length);
}

/**
 * Says what was just deleted, with a button that brings it back.
 * @param {string} text
 * @param {() => unknown} undo
 */
export function undoNotice(text, undo) {
  const takeBack = () => {
    element.remove();
    return undo();
  };
  const element = h(
    "p",
    { class: "notice undo", role: "alert" },
    h("span", {}, text),
    button("undo", t("buttons.undo"), takeBack, { class: "primary" }),
  );
  showNotice(element, UNDO_MS);
  // What had the focus is gone, and the notice is many presses of Tab away.
  if (usingKeys && document.activeElement === document.body) {
    element.querySelector("button")?.focus();
  }
}

/**
 * @param {HTMLElement} element
 * @param {number} milliseconds
 */
function showNotice(element, milliseconds) {
  document.querySelector(".notice")?.remove();
  document.body.append(element);
  setTimeout(() => element.remove(), milliseconds);
}

/** @param {unknown} error */
export function noticeError(error) {
  notice(error instanceof Error ? error.message : String(error));
}
