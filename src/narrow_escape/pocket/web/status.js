/** What the pocket edition says of itself: a strip above the page, or a panel in front of it. */

import { fill, h } from "../../web/toolkit/dom.js";
import { redraw } from "../../web/toolkit/redraw.js";
import { NEW_WORDS, t } from "../../web/toolkit/words.js";
import { face } from "../../web/ui/characters.js";
import { button } from "../../web/ui/controls.js";
import { notice } from "../../web/ui/dialog.js";
import { icon } from "../../web/ui/icons.js";
import { Progress } from "./progress.js";
import { isHome } from "./routes.js";

/** @import { Offline } from "./offline.js" */
/** @import { Python } from "./python.js" */

/** @param {Python} python A start from what is on the device is too short to be worth a picture. */
const isFetching = ({ downloaded, isUp, trouble }) => downloaded !== null && !isUp && !trouble;

/** @type {(python: Python, offline: Offline) => void} */
export function showStatus(python, offline) {
  const [small, large] = [new Progress(), new Progress()];
  const notes = h("div", { class: "pocket-notes", role: "status" });
  const strip = h("aside", { class: "pocket-strip" }, small.element, notes);
  const front = h("div", { class: "backdrop pocket-front" });
  const firstTime = h("p", { class: "note" });
  const title = h("h2");
  const waiting = h("div", { class: "panel message stack" }, title, large.element, firstTime);
  /** @type {unknown} */
  let inFront = null;
  let stock = offline.stock;

  const drawFront = () => {
    const { trouble, isAwaited, isUp } = python;
    const blocks =
      trouble && (isAwaited || python.channels.size > 0 || trouble.kind !== "download");
    const wanted = blocks ? trouble : isAwaited && !isUp ? waiting : null;
    if (wanted === inFront) return;
    inFront = wanted;
    if (!wanted) return front.remove();
    document.body.append(fill(front, blocks ? troublePanel(python, trouble) : waiting));
    front.querySelector("button")?.focus();
  };
  const draw = () => {
    drawFront();
    large.update(python);
    title.textContent = t("pocket.wait_title");
    firstTime.textContent = t("pocket.first_time");
    firstTime.hidden = python.downloaded === null;
    small.update(python).hidden = !isFetching(python) || Boolean(inFront);
    redraw(notes, isHome() && !inFront && homeNotes(python, offline));
    if (offline.stock !== stock && offline.isNews && !isHome()) notice(t("pocket.offline.ready"));
    stock = offline.stock;
  };
  document.body.prepend(strip);
  python.addEventListener("change", draw);
  offline.addEventListener("change", draw);
  addEventListener(NEW_WORDS, draw);
  draw();
}

/** @type {(python: Python, trouble: NonNullable<Python["trouble"]>) => HTMLElement} */
function troublePanel(python, { kind, cause }) {
  const title = t(`pocket.trouble.${kind}.title`);
  const again = kind === "elsewhere" ? t("pocket.play_here") : t("buttons.try_again");
  return h(
    "div",
    {
      class: "panel message stack",
      role: "alertdialog",
      "aria-modal": "true",
      "aria-label": title,
      // The button is all that can be used, and a game's keys must not reach the board.
      onkeydown(/** @type {KeyboardEvent} */ event) {
        event.stopPropagation();
        if (event.key === "Tab") event.preventDefault();
      },
    },
    face("owl", kind === "elsewhere" ? "happy" : "sad"),
    h("h2", {}, title),
    h("p", {}, t(`pocket.trouble.${kind}.text`)),
    cause && h("p", { class: "note", translate: kind !== "saved_games" && "no" }, cause),
    button("again", again, () => python.retry(), { class: "primary" }),
  );
}

/** @type {(python: Python, offline: Offline) => HTMLElement | false} */
function homeNotes(python, offline) {
  /** @type {(text: string, label: string, act: () => unknown) => HTMLElement} */
  const offer = (text, label, act) =>
    h("p", {}, h("span", {}, text), button("again", label, act, { class: "primary" }));
  const again = t("buttons.try_again");
  const update = async () => (await offline.takeUpdate()) || notice(t("pocket.update.other_tab"));
  const { stock } = offline;
  if (python.trouble) return offer(t("pocket.trouble.download.title"), again, () => python.retry());
  if (offline.update) return offer(t("pocket.update.ready"), t("pocket.update.take"), update);
  if (stock === "waiting" || stock === "checking" || isFetching(python)) return false;
  const text = t(`pocket.offline.${stock}`);
  if (stock === "failed" || stock === "full") return offer(text, again, () => offline.fetch());
  return h(
    "p",
    {},
    icon(stock === "ready" ? "check" : stock === "fetching" ? "download" : "globe"),
    text,
  );
}
