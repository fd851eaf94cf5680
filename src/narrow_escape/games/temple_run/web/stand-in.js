/** A page that stands in for the box's electronic idol, beside a real board. */

import { sound } from "../../../web/toolkit/audio.js";
import { fill, h, set } from "../../../web/toolkit/dom.js";
import { listenForKeys } from "../../../web/toolkit/keys.js";
import { isCalm } from "../../../web/toolkit/motion.js";
import { keepAwake } from "../../../web/toolkit/shell.js";
import { recall, remember } from "../../../web/toolkit/storage.js";
import { backdrop } from "./art/backdrop.js";
import { Idol } from "./idol.js";
import { effects } from "./sounds.js";

/** The `[timer]` of `components.toml`, which pages are not served. A test keeps the two alike. */
export const TIMERS = {
  easy: { first: 12, step: 0.5, floor: 3 },
  medium: { first: 9, step: 0.4, floor: 2.5 },
  hard: { first: 6, step: 0.25, floor: 2 },
};
const LEVELS = /** @type {(keyof typeof TIMERS)[]} */ (Object.keys(TIMERS));
const RUNNERS = [2, 3, 4];
/** After the screech, the press that came too late must not start the next player's turn. */
const SCREECH = 1500;

/**
 * A row of buttons of which one is pressed, and which this device remembers.
 * @template {string | number} T
 * @param {string} label
 * @param {T[]} values
 * @param {() => void} onChange
 */
function chooser(label, values, onChange) {
  const key = `temple-run:idol-${label}`;
  const value = () => values.find((one) => one === recall(key, values[0])) ?? values[0];
  const mark = () => {
    for (const [index, button] of buttons.entries()) {
      set(button, { "aria-pressed": String(values[index] === value()) });
    }
  };
  const buttons = values.map((choice) => {
    const onclick = () => {
      remember(key, choice);
      mark();
      onChange();
    };
    return h("button", { type: "button", class: "button", onclick }, choice);
  });
  mark();
  const row = h("div", { role: "group", "aria-label": label }, h("span", {}, label), buttons);
  return { row, value };
}

/** @param {HTMLElement} root */
export function mount(root) {
  const noises = effects(sound);
  const level = chooser("Level", LEVELS, () => turn || wait("Press the idol to start a turn."));
  const runners = chooser("Runners", RUNNERS, () => {});
  const status = h("p", { class: "tr-status", role: "status" });
  const count = h("p", { class: "tr-round" });
  const spent = () => (turn ? Math.min(1, (performance.now() - turn.began) / turn.limit) : 0);
  const idol = new Idol({ sound, calm: isCalm() }, spent, press);
  /** @type {{ began: number, limit: number } | null} */
  let turn = null;
  let round = 1;
  let turnsThisRound = 0;
  let timer = 0;

  function seconds() {
    const { first, step, floor } = TIMERS[level.value()];
    return Math.max(floor, first - step * (round - 1));
  }

  /** @param {string} news */
  function wait(news) {
    clearTimeout(timer);
    status.textContent = news;
    count.textContent = `Round ${round}: ${Number(seconds().toFixed(2))} seconds`;
    idol.show("ready", { on: true, caption: "Start", label: "Press the idol to start" });
    idol.fuse.set("whole");
    idol.drums.play("slow");
  }

  function press() {
    if (turn) return finish(spent() < 1);
    turn = { began: performance.now(), limit: 1000 * seconds() };
    timer = setTimeout(() => finish(false), turn.limit);
    status.textContent = "Roll! Press the idol to stop.";
    idol.show("running", { on: true, caption: "Stop", label: "Press the idol to stop" });
    idol.fuse.set("burning");
    idol.drums.play("fast");
  }

  /** @param {boolean} inTime */
  function finish(inTime) {
    clearTimeout(timer);
    turn = null;
    turnsThisRound += 1;
    if (turnsThisRound >= runners.value()) [round, turnsThisRound] = [round + 1, 0];
    if (inTime) {
      noises.cymbal();
      return wait("In time! Move your runner.");
    }
    const news = "Too slow! Go behind the last runner.";
    noises.splat();
    noises.screech();
    idol.hush();
    idol.show("monkey", { on: false, caption: "", label: "The monkey screeches" });
    status.textContent = news;
    timer = setTimeout(() => wait(news), SCREECH);
  }

  function newGame() {
    [turn, round, turnsThisRound] = [null, 1, 0];
    wait("Press the idol to start a turn.");
  }

  const restart = h("button", { type: "button", class: "button", onclick: newGame }, "New game");
  const home = h("a", { class: "button", href: new URL("./", location.href) }, "Home");
  const settings = [level.row, runners.row, h("div", {}, home, restart, idol.fuse.toggle)];
  document.head.append(
    h("link", { rel: "stylesheet", href: new URL("stand-in.css", import.meta.url) }),
  );
  fill(
    root,
    h(
      "div",
      { class: "tr-stand-in" },
      backdrop(),
      h("h1", { class: "sr-only" }, "The idol timer"),
      h("div", { class: "tr-altar" }, status, idol.button, idol.fuse.element, count),
      h("div", { class: "tr-settings" }, settings),
    ),
  );
  // A setting that kept the focus after a click would take Space away from the idol.
  root.addEventListener("mousedown", (event) => event.preventDefault());
  listenForKeys((key) => (key === " " || key === "enter" ? () => idol.press() : undefined));
  keepAwake();
  newGame();
}
