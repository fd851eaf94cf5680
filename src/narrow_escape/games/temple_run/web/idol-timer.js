/** A page that stands in for the box's electronic idol, beside a real board. */

import { sound } from "../../../web/toolkit/audio.js";
import { fill, h, set } from "../../../web/toolkit/dom.js";
import { listenForKeys } from "../../../web/toolkit/keys.js";
import { isCalm } from "../../../web/toolkit/motion.js";
import { keepAwake } from "../../../web/toolkit/shell.js";
import { recall, remember } from "../../../web/toolkit/storage.js";
import { loadStyle } from "../../../web/toolkit/styles.js";
import { Idol } from "./idol.js";
import { boxChooser } from "./idol-box.js";
import { backdrop } from "./looks/index.js";
import { effects } from "./sounds.js";
import { LEVELS, turnSeconds } from "./turn-length.js";
import { t } from "./words.js";

const RUNNERS = [2, 3, 4];
/** After the screech, the press that came too late must not start the next player's turn. */
const SCREECH = 1500;
const GAME = "temple-run:idol-game";
/** A game that has been left for this long is over. */
const FORGOTTEN_AFTER = 3 * 60 * 60 * 1000;

/** @typedef {{ round: number, turnsThisRound: number, turn: { began: number, limit: number } | null }} Game */

/** @returns {Game} */
function keptGame() {
  const fresh = { round: 1, turnsThisRound: 0, turn: null };
  const { at, game } = recall(GAME, { at: 0, game: fresh });
  return Date.now() - at < FORGOTTEN_AFTER ? game : fresh;
}

/**
 * A row of buttons of which one is pressed, and which this device remembers.
 * @template {string | number} T
 * @param {{ key: string, label: string, values: T[], nameOf: (value: T) => string }} setting
 * @param {() => void} onChange
 */
function chooser({ key, label, values, nameOf }, onChange) {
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
    return h("button", { type: "button", class: "button", onclick }, nameOf(choice));
  });
  mark();
  const row = h("div", { role: "group", "aria-label": label }, h("span", {}, label), buttons);
  return { row, value };
}

/** @param {HTMLElement} root */
export async function mount(root) {
  await loadStyle(new URL("idol-timer.css", import.meta.url));
  const noises = effects(sound);
  const retime = () => turn || wait(t("idol_timer.ready"));
  const box = boxChooser(retime);
  const level = chooser(
    {
      key: "temple-run:idol-Level",
      label: t("idol_timer.settings.level"),
      values: LEVELS,
      nameOf: (name) => t(`levels.${name}.label`),
    },
    retime,
  );
  const runners = chooser(
    {
      key: "temple-run:idol-Runners",
      label: t("idol_timer.settings.runners"),
      values: RUNNERS,
      nameOf: String,
    },
    () => {},
  );
  const status = h("p", { class: "tr-status", role: "status" });
  const count = h("p", { class: "tr-round" });
  const spent = () => (turn ? Math.min(1, (Date.now() - turn.began) / turn.limit) : 0);
  const seconds = () => turnSeconds(box.timers()[level.value()], round);
  const idol = new Idol({ sound, calm: isCalm() }, spent, press);
  let { round, turnsThisRound, turn } = keptGame();
  let timer = 0;
  /** @type {(label: string, sign: string, step: number) => HTMLElement} */
  const stepper = (label, sign, step) =>
    h(
      "button",
      {
        type: "button",
        class: "button",
        "aria-label": label,
        onclick: () => setRound(round + step),
      },
      sign,
    );
  const earlier = stepper(t("idol_timer.earlier_round"), "−", -1);
  const later = stepper(t("idol_timer.later_round"), "+", 1);

  function showAndKeepRound() {
    count.textContent = t("idol_timer.round", { round, count: seconds() });
    set(earlier, { disabled: turn !== null || round === 1 });
    set(later, { disabled: turn !== null });
    remember(GAME, { at: Date.now(), game: { round, turnsThisRound, turn } });
  }

  /** @param {string} news */
  function wait(news) {
    clearTimeout(timer);
    status.textContent = news;
    showAndKeepRound();
    idol.show("ready", { action: "start", on: true });
    idol.fuse.set("whole");
    idol.drums.play("slow");
  }

  function press() {
    if (turn) return finish(spent() < 1);
    turn = { began: Date.now(), limit: 1000 * seconds() };
    run(turn);
  }

  /** @param {NonNullable<Game["turn"]>} turn */
  function run({ began, limit }) {
    timer = setTimeout(() => finish(false), began + limit - Date.now());
    showAndKeepRound();
    status.textContent = t("idol_timer.running");
    idol.show("running", { action: "stop", on: true });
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
      return wait(t("idol_timer.in_time"));
    }
    const news = t("idol_timer.too_slow");
    showAndKeepRound();
    noises.splat();
    noises.screech();
    idol.hush();
    idol.show("monkey", { label: t("idol_timer.screech") });
    status.textContent = news;
    timer = setTimeout(() => wait(news), SCREECH);
  }

  /** @param {number} number */
  function setRound(number) {
    [turn, round, turnsThisRound] = [null, number, 0];
    wait(t("idol_timer.ready"));
  }

  const restart = h(
    "button",
    { type: "button", class: "button", onclick: () => setRound(1) },
    t("idol_timer.new_game"),
  );
  const home = h(
    "a",
    { class: "button", href: new URL("./", location.href) },
    t("idol_timer.home"),
  );
  const note = h("small", {}, t("idol_timer.settings.lower_runners"));
  const rounds = h("div", { class: "tr-rounds" }, earlier, count, later);
  const settings = [
    level.row,
    h("section", {}, runners.row, note),
    h("div", {}, home, restart, box.element, idol.fuse.toggle),
  ];
  fill(
    root,
    h(
      "div",
      { class: "tr-idol-timer" },
      backdrop(),
      h("h1", { class: "sr-only" }, t("idol_timer.title")),
      h("div", { class: "tr-altar" }, status, idol.button, idol.fuse.element, rounds),
      h("div", { class: "tr-settings" }, settings),
    ),
  );
  // A setting that kept the focus after a click would take Space away from the idol.
  root.addEventListener("mousedown", (event) => event.preventDefault());
  listenForKeys((key) => (key === " " || key === "enter" ? () => idol.press() : undefined));
  keepAwake();
  if (turn && spent() < 1) return run(turn);
  // Nobody heard the end of a turn that ran out while the page was away, so it is played again.
  turn = null;
  wait(t("idol_timer.ready"));
}
