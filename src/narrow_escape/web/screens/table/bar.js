/** The bar over a game: whose turn it is, what to do, and what has just happened. */

import { sound } from "../../audio/sound.js";
import { hush, speak } from "../../audio/speech.js";
import { tune } from "../../toolkit/cues.js";
import { fill, h, set } from "../../toolkit/dom.js";
import { render, t } from "../../toolkit/words.js";
import { CHARACTERS } from "../../ui/characters.js";
import { icon } from "../../ui/icons.js";
import { avatar } from "../../ui/players.js";

/** @typedef {import("../../toolkit/types.js").Seat} Seat */
/** @typedef {import("../../toolkit/words.js").Line} Line */

const FACES_SHOWN = 3;
/** Nothing lingers longer than this, because a memory game must leave no trail. */
const REMARK_MS = 2500;
const SMALLEST_PX = 11;
const PENTATONIC = [392, 440, 523, 587, 659, 784];

/** @param {Line} line */
export function readingTime(line) {
  return Math.min(3500, 55 * render(line).length);
}

/** @param {string} id Each character has two notes of its own. */
function callOf(id) {
  const index = Math.max(0, Object.keys(CHARACTERS).indexOf(id));
  return [PENTATONIC[index % 6], PENTATONIC[(index + (index < 6 ? 2 : 3)) % 6]];
}

export class Bar {
  constructor() {
    this.faces = h("span", { class: "bar-faces" });
    this.words = h("span", { class: "bar-words" });
    this.aside = h("p", { class: "bar-aside", "aria-hidden": "true", hidden: true });
    this.log = h("div", { class: "sr-only", role: "log" });
    this.tools = h("div", { class: "bar-tools" });
    const again = h(
      "button",
      {
        type: "button",
        class: "bar-prompt",
        title: t("table.say_again"),
        onclick: () => this.repeat(),
      },
      this.faces,
      this.words,
      icon("speaker"),
      h("span", { class: "sr-only" }, t("table.say_again")),
    );
    this.absence = h("p", { class: "bar-aside bar-absence", role: "status", hidden: true });
    // A clicked button would keep the focus, and take the Space that is meant for the game.
    const onmousedown = (/** @type {Event} */ event) => event.preventDefault();
    const parts = [again, this.tools, this.absence, this.aside, this.log];
    this.element = h("div", { class: "bar", onmousedown }, parts);
    new ResizeObserver(() => this.fit()).observe(again);
    /** @type {Line} */
    this.prompted = [];
    /** @type {Line} The prompt, or a remark in its place. */
    this.showing = [];
    this.turn = "";
    /** Whether the next prompt is news even if it has the same words as the last. */
    this.outdated = false;
    this.promptSpoken = Promise.resolve();
    this.speakingPrompt = false;
    this.remarkTimer = 0;
  }

  /**
   * @param {Line} line
   * @param {Seat[]} seats
   */
  prompt(line, seats) {
    const turn = seats.map((seat) => seat.character).join();
    const newTurn = turn !== this.turn;
    this.showFaces(seats, newTurn);
    const same = render(line) === render(this.prompted);
    if (same && !newTurn && !this.outdated) return this.promptSpoken;
    if (newTurn && seats.length === 1) tune(sound, callOf(seats[0].character), 0.09);
    this.turn = turn;
    this.prompted = line;
    this.outdated = false;
    // A remark that has not had its time moves under the bar, so that it can still be read.
    this.aside.hidden = !this.aside.textContent;
    this.write(line);
    const spoken = this.announce(line).then(() => {
      if (this.promptSpoken === spoken) this.speakingPrompt = false;
    });
    this.promptSpoken = spoken;
    this.speakingPrompt = true;
    return spoken;
  }

  /** @param {Line} line It cuts off what is being spoken; a page that minds awaits that first. */
  say(line) {
    hush();
    clearTimeout(this.remarkTimer);
    fill(set(this.aside, { hidden: true }), render(line));
    this.write(line);
    this.remarkTimer = setTimeout(() => {
      fill(set(this.aside, { hidden: true }));
      if (!this.outdated) this.write(this.prompted);
    }, REMARK_MS);
    return this.announce(line);
  }

  /** @param {Line} line */
  announce(line) {
    // The players have moved on from a prompt that is still being read out.
    if (this.speakingPrompt) hush();
    this.speakingPrompt = false;
    const entry = this.log.appendChild(h("p", {}, render(line)));
    setTimeout(() => entry.remove(), REMARK_MS);
    return speak(line);
  }

  /** @param {Line} line */
  write(line) {
    const text = render(line);
    this.showing = line;
    this.words.textContent = text;
    this.words.classList.toggle("long", text.length > 48);
    this.fit();
  }

  /** The bar keeps its height, so that the board stays still; words that are too many shrink. */
  fit() {
    const { words } = this;
    words.style.fontSize = "";
    let size = Number.parseFloat(getComputedStyle(words).fontSize);
    const room = words.parentElement?.clientHeight ?? 0;
    while (room && words.scrollHeight > room && size > SMALLEST_PX) {
      size = Math.max(SMALLEST_PX, size * 0.9);
      words.style.fontSize = `${size}px`;
    }
  }

  repeat() {
    hush();
    speak(this.showing);
  }

  /**
   * @param {Seat[]} seats
   * @param {boolean} newTurn
   */
  showFaces(seats, newTurn) {
    const shown = seats.slice(0, FACES_SHOWN);
    if (newTurn)
      fill(
        this.faces,
        shown.map((seat) => avatar(seat.character)),
      );
    shown.forEach((seat, index) => {
      this.faces.children[index].classList.toggle("away", !seat.connected);
    });
    this.absence.hidden = !seats.length || seats.some((seat) => seat.connected);
    const names = seats.map((seat) => seat.name);
    const away = this.absence.hidden ? "" : t("table.away", { names, count: names.length });
    if (this.absence.textContent !== away) this.absence.textContent = away;
    set(this.element, { style: { "--turn": seats.length === 1 ? seats[0].colour : "" } });
  }
}
