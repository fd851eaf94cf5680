/** Modal dialogs, and short notices that go away by themselves. */

import { h } from "../toolkit/dom.js";
import { t } from "../toolkit/words.js";
import { button, roundButton } from "./controls.js";

/** @typedef {import("../toolkit/dom.js").Child} Child */
/** @typedef {{ body: HTMLElement, close: () => void, closed: Promise<void> }} Dialog */

const FOCUSABLE =
  "a[href], button:enabled, input:not([hidden]), select, textarea, summary, [tabindex='0']";
const NOTICE_MS = 5000;

/** @type {{ panel: HTMLElement, close: () => void }[]} */
const stack = [];

addEventListener(
  "keydown",
  (event) => {
    const top = stack[stack.length - 1];
    if (!top) return;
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
  const stops = /** @type {HTMLElement[]} */ ([...panel.querySelectorAll(FOCUSABLE)]).filter(
    (stop) => stop.offsetParent,
  );
  if (tab.shiftKey) stops.reverse();
  const at = document.activeElement;
  if (at === stops[stops.length - 1] || at === panel || !panel.contains(at)) {
    tab.preventDefault();
    stops[0].focus();
  }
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
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    done();
  };
  const body = h("div", { class: "dialog-body stack", tabindex: 0 }, ...children);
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
    h(
      "div",
      { class: "dialog-head" },
      h("h2", {}, title),
      roundButton("close", t("buttons.close"), close),
    ),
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
  return { body, close, closed };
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
  document.querySelector(".notice")?.remove();
  const element = h("p", { class: "notice", role: "alert" }, text);
  document.body.append(element);
  setTimeout(() => element.remove(), NOTICE_MS + 30 * text.length);
}

/** @param {unknown} error */
export function noticeError(error) {
  notice(error instanceof Error ? error.message : String(error));
}
