/** Stopping the program from the computer that runs it, and the screen that is left. */

import { transport } from "../../net/transport.js";
import { fill, h, picture } from "../../toolkit/dom.js";
import { t } from "../../toolkit/words.js";
import { button } from "../../ui/controls.js";
import { confirmed, noticeError } from "../../ui/dialog.js";

/** @type {(x: number, y: number, size: number) => string} */
const star = (x, y, size) =>
  `<path transform="translate(${x} ${y}) scale(${size})" d="M0-6Q1-1 6 0Q1 1 0 6Q-1 1-6 0Q-1-1 0-6z"/>`;

/** The die of the icon, in bed. It is inline, since nothing can be fetched any more. */
const ASLEEP = `<rect width="240" height="130" rx="14" fill="#34245e"/>
  <g fill="#fff8e7">${star(24, 26, 1)}${star(60, 14, 0.6)}${star(150, 22, 0.8)}${star(172, 50, 0.5)}${star(224, 66, 0.7)}</g>
  <path fill="#ffe9a8" d="M204 12a19 19 0 1 0 18 27a16 16 0 0 1-18-27z"/>
  <g stroke="#170d2b" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">
    <path fill="#b5763f" d="M30 122V62q0-9 7-9t7 9v42h152V88q0-8 7-8t7 8v34h-14v-7H44v7z"/>
    <path fill="#fff8e7" d="M46 102q-6-16 2-28q30-8 62 2v26z"/>
    <g transform="rotate(-14 88 72)">
      <rect x="63" y="48" width="50" height="50" rx="12" fill="#ffc93c"/>
      <path fill="none" d="M72 71q5 6 10 0M94 71q5 6 10 0M84 82q4 4 8 0"/>
      <path stroke="none" fill="#ff8f7a" d="M67 81a5 3 0 1 0 10 0a5 3 0 1 0-10 0M99 81a5 3 0 1 0 10 0a5 3 0 1 0-10 0"/>
      <path fill="#f2545f" d="M64 54q4-28 32-28q22 0 32 20l-6 3q-6-8-12-8l2 13z"/>
      <rect x="60" y="50" width="56" height="10" rx="5" fill="#fff8e7"/>
      <circle cx="127" cy="51" r="6" fill="#fff8e7"/>
    </g>
    <path fill="#25cdb5" d="M62 108q4-12 26-15t34-17q32-8 56 8q16 4 18 24z"/>
    <g fill="#b5f5dc" stroke="none">${star(112, 99, 0.8)}${star(138, 87, 1)}${star(158, 99, 0.8)}${star(178, 96, 0.6)}</g>
  </g>`;

/** @param {HTMLElement} root The page, which gives way to the last screen. */
export function quitButton(root) {
  return button("power", t("quit.button"), () => quit(root).catch(noticeError));
}

/** @param {HTMLElement} root */
async function quit(root) {
  if (!(await confirmed(t("quit.question"), t("quit.consequence"), t("quit.yes")))) return;
  await transport.quit?.();
  const heading = h("h1", { tabindex: -1 }, t("quit.stopped"));
  fill(
    root,
    h(
      "div",
      { class: "panel message stack stopped" },
      picture("0 0 240 130", ASLEEP),
      heading,
      h("p", { role: "status" }, t("quit.kept")),
      h("p", {}, t("quit.again")),
    ),
  );
  heading.focus();
}
