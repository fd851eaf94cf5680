/** The bar over a game: whose turn it is, what to do, and what has just happened. */

import { sound } from "../../audio/sound.js";
import { interrupt, isSpeaking, listeningTime, speak, speakNow } from "../../audio/speech.js";
import { tune } from "../../toolkit/cues.js";
import { fill, h, set } from "../../toolkit/dom.js";
import { shrinkToFit } from "../../toolkit/fit.js";
import { render, t } from "../../toolkit/words.js";
import { CHARACTERS } from "../../ui/characters.js";
import { icon } from "../../ui/icons.js";
import { avatar } from "../../ui/players.js";

/** @typedef {import("../../toolkit/types.js").Seat} Seat */
/** @typedef {import("../../toolkit/words.js").Line} Line */

const FACES_SHOWN = 3;
/** Nothing lingers longer than this, because a memory game must leave no trail. */
const REMARK_MS = 2500;
/** Rather than have its words smaller than this, the bar cuts long names short. */
const READABLE_PX = 13;
const SHORT_NAME = 12;
const PENTATONIC = [392, 440, 523, 587, 659, 784];

/** @param {Line} line */
export function readingTime(line) {
  return Math.min(3500, listeningTime(line));
}

/** @param {string} id Each character has two notes of its own. */
function callOf(id) {
  const index = Math.max(0, Object.keys(CHARACTERS).indexOf(id));
  return [PENTATONIC[index % 6], PENTATONIC[(index + (index < 6 ? 2 : 3)) % 6]];
}

/** @param {string} text @param {string[]} names */
function withShortNames(text, names) {
  // The longest go first, since one name may begin with another.
  const long = names.filter((name) => [...name].length > SHORT_NAME + 1);
  long.sort((a, b) => b.length - a.length);
  const short = (/** @type {string} */ name) =>
    `${[...name].slice(0, SHORT_NAME).join("").trim()}…`;
  return long.reduce((rest, name) => rest.split(name).join(short(name)), text);
}

export class Bar {
  /** @param {() => string[]} names Of all who may be named in it. */
  constructor(names) {
    this.names = names;
    this.faces = h("span", { class: "bar-faces" });
    this.words = h("span", { class: "bar-words" });
    this.aside = h("p", { class: "bar-aside", "aria-hidden": "true", hidden: true });
    this.log = h("div", { class: "sr-only", role: "log" });
    this.tools = h("div", { class: "bar-tools" });
    this.again = h(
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
    this.absence = h("p", { class: "bar-absence", role: "status", hidden: true });
    // A clicked button would keep the focus, and take the Space that is meant for the game.
    const onmousedown = (/** @type {Event} */ event) => event.preventDefault();
    const parts = [this.again, this.tools, this.absence, this.aside, this.log];
    this.element = h("div", { class: "bar", onmousedown }, parts);
    // Fitting may change the size that is observed, so it waits for the next frame.
    new ResizeObserver(() => requestAnimationFrame(() => this.fit())).observe(this.again);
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
    const told = this.turn.split(",");
    this.turn = turn;
    // Those who are left when one of several has acted have heard it already.
    const isKnown = same && seats.every((seat) => told.includes(String(seat.character)));
    if (isKnown && !this.outdated) return this.promptSpoken;
    if (newTurn && seats.length === 1) tune(sound, callOf(seats[0].character), 0.09);
    this.prompted = line;
    this.outdated = false;
    // A remark that has not had its time moves under the bar, so that it can still be read.
    this.aside.hidden = !this.aside.textContent;
    this.write(line);
    return this.notePrompt(this.announce(line));
  }

  /** @param {Promise<void>} speech Of the prompt, which the next line may cut off. */
  notePrompt(speech) {
    const spoken = speech.then(() => {
      if (this.promptSpoken === spoken) this.speakingPrompt = false;
    });
    this.promptSpoken = spoken;
    this.speakingPrompt = true;
    return spoken;
  }

  /**
   * @param {Line} line It cuts off what is being spoken; a page that minds awaits that first.
   * @param {boolean} written Whether the page shows the words, so that the bar need not.
   */
  say(line, written = false) {
    interrupt();
    clearTimeout(this.remarkTimer);
    fill(set(this.aside, { hidden: true }), !written && render(line));
    this.write(line, written);
    this.remarkTimer = setTimeout(() => {
      fill(set(this.aside, { hidden: true }));
      if (!this.outdated) this.write(this.prompted);
    }, REMARK_MS);
    return this.announce(line);
  }

  /** @param {Line} line */
  announce(line) {
    // The players have moved on from a prompt that is still being read out.
    if (this.speakingPrompt) interrupt();
    this.speakingPrompt = false;
    const entry = this.log.appendChild(h("p", {}, render(line)));
    setTimeout(() => entry.remove(), REMARK_MS);
    return speak(line);
  }

  /** @param {Line} line */
  write(line, unseen = false) {
    this.words.style.visibility = unseen ? "hidden" : "";
    this.showing = line;
    this.fit();
  }

  /**
   * The bar keeps its height, so that the board stays still: words that are too many shrink, and
   * then names are cut short. If even that is not enough, the bar grows, and loses no word.
   */
  fit() {
    const { words } = this;
    const whole = render(this.showing);
    const room = Number.parseFloat(getComputedStyle(this.again).minHeight);
    const fits = () => words.offsetHeight <= room && words.scrollWidth <= words.clientWidth;
    /** @type {(text: string, smallest?: number) => boolean} */
    const attempt = (text, smallest) => {
      words.textContent = text;
      words.className = text.length > 48 ? "bar-words long" : "bar-words";
      return !words.offsetParent || shrinkToFit(words, fits, smallest);
    };
    const fitted = attempt(whole, READABLE_PX) || attempt(withShortNames(whole, this.names()));
    words.classList.toggle("crowded", !fitted);
  }

  repeat() {
    this.notePrompt(speakNow(this.showing));
  }

  /** Says the prompt once more, unless that would cut into something else. */
  remind() {
    if (!isSpeaking() && !this.outdated && !document.querySelector(".dialog"))
      this.notePrompt(speak(this.prompted));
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
    const awaited = t("table.away", { names, count: names.length });
    const away = this.absence.hidden ? "" : withShortNames(awaited, names.length > 1 ? names : []);
    if (this.absence.textContent !== away) this.absence.textContent = away;
    set(this.element, { style: { "--turn": seats.length === 1 ? seats[0].colour : "" } });
  }
}
