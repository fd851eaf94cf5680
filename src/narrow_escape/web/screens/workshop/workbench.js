/** One box on the bench: its parts as tabs, a stage, a palette, and the ways to play it. */

import { sound } from "../../audio/sound.js";
import { speak } from "../../audio/speech.js";
import { backUp } from "../../net/backup.js";
import { fill, h } from "../../toolkit/dom.js";
import { redraw } from "../../toolkit/redraw.js";
import { isAllStored } from "../../toolkit/storage.js";
import { lineIn, t, textIn } from "../../toolkit/words.js";
import { face } from "../../ui/characters.js";
import { button, roundButton } from "../../ui/controls.js";
import { noticeError } from "../../ui/dialog.js";
import { openBoxDialog, saveButton } from "./box-dialog.js";
import { openEditor } from "./editor.js";
import { Judge } from "./judge.js";
import { keyOf, ring } from "./places.js";
import { playBox } from "./play.js";

/** @import { BoxProblem, GameInfo } from "../../net/protocol.js" */
/** @import { Bench, Brush, Part } from "../../toolkit/bench.js" */
/** @import { Draft } from "./draft.js" */

/** A run of taps shares one backup. */
const BACKUP_AFTER_MS = 2500;

/** @implements {Bench} */
export class Workbench {
  /**
   * @param {GameInfo} game
   * @param {Draft} draft
   */
  constructor(game, draft) {
    this.game = game;
    this.draft = draft;
    this.judge = new Judge(game.name, () => this.drawProblem());
    /** @type {Part[]} */
    this.parts = [];
    this.tab = 0;
    /** @type {Brush["value"][]} For each tab. */
    this.inHand = [];
    /** @type {string | null | undefined} That of the parts, or of those that are on their way. */
    this.look = null;
    this.backupTimer = 0;
    this.backdrop = h("div", { class: "bench-backdrop" });
    this.head = h("header", { class: "bench-head" });
    this.tabs = h("nav", { class: "bench-tabs", "aria-label": t("workshop.parts") });
    this.stage = h("div", { class: "bench-stage", role: "group" });
    this.palette = h("div", {
      class: "bench-palette",
      role: "group",
      "aria-label": t("workshop.palette"),
    });
    this.foot = h("footer", { class: "bench-foot", "aria-live": "polite" });
    const { backdrop, head, tabs, palette, stage, foot } = this;
    this.element = h("div", { class: "bench" }, backdrop, head, tabs, palette, stage, foot);
    this.sizes = new ResizeObserver(() => requestAnimationFrame(() => this.drawStage()));
    this.sizes.observe(stage);
    this.onKey = (/** @type {KeyboardEvent} */ event) => this.undoByKey(event);
    document.addEventListener("keydown", this.onKey);
  }

  get brush() {
    return this.inHand[this.tab];
  }

  get width() {
    return this.stage.clientWidth;
  }

  get height() {
    return this.stage.clientHeight;
  }

  /** @param {(box: any) => void} edit */
  change(edit) {
    if (!this.draft.change(edit)) return;
    sound.play("drop");
    this.changed();
  }

  changed() {
    clearTimeout(this.backupTimer);
    this.backupTimer = setTimeout(backUp, BACKUP_AFTER_MS);
    this.judge.follow(this.draft.box.components);
    // A field that is left by Tab changes first, and the focus must arrive before it is redrawn.
    requestAnimationFrame(() => this.update());
  }

  update() {
    const { components } = this.draft.box;
    if (components.look !== this.look) this.dress(components.look);
    this.judge.follow(components);
    this.drawHead();
    this.drawStage();
    this.drawProblem();
  }

  close() {
    this.judge.stop();
    this.sizes.disconnect();
    document.removeEventListener("keydown", this.onKey);
  }

  /** @param {string | undefined} look */
  async dress(look) {
    this.look = look;
    try {
      const { backdrop, parts } = await openEditor(this.game, look);
      if (look !== this.look) return;
      fill(this.backdrop, backdrop);
      this.parts = parts;
      this.update();
    } catch (error) {
      console.error(error);
      const again = button("again", t("buttons.try_again"), () => location.reload());
      fill(this.stage, apology(t("loading.part_missing"), again));
    }
  }

  /** @param {"undo" | "redo"} way */
  step(way) {
    this.draft[way]();
    this.changed();
  }

  /** @param {KeyboardEvent} event */
  undoByKey(event) {
    const typing = event.target instanceof HTMLInputElement;
    const key = (event.ctrlKey || event.metaKey) && !typing && event.key.toLowerCase();
    if (key !== "z" && key !== "y") return;
    event.preventDefault();
    this.step(key === "y" || event.shiftKey ? "redo" : "undo");
  }

  drawHead() {
    const { box, steps } = this.draft;
    /** @type {(way: "undo" | "redo", label: string, left: unknown[]) => HTMLElement} */
    const stepButton = (way, label, left) =>
      roundButton("undo", label, () => this.step(way), {
        class: way,
        repeats: true,
        "aria-disabled": String(!left.length),
      });
    const open = () => openBoxDialog(this.draft, () => this.changed());
    const name = button("pencil", box.name, open, { class: "bench-name", "data-key": "name" });
    redraw(
      this.head,
      roundButton("left", t("workshop.to_shelf"), () =>
        location.assign(new URL(`#${box.game}`, location.href)),
      ),
      h("h1", {}, name),
      stepButton("undo", t("buttons.undo"), steps.past),
      stepButton("redo", t("workshop.redo"), steps.future),
    );
  }

  drawStage() {
    const part = this.parts[this.tab];
    if (!part) return;
    const { components } = this.draft.box;
    const sheet = h("div", { class: "bench-sheet" });
    try {
      this.drawPalette(part.brushes?.(components) ?? []);
      fill(sheet, h("p", { class: "bench-hint" }, part.hint), part.draw(components, this));
    } catch (error) {
      // A family's file may hold anything.
      console.warn(error);
      fill(sheet, apology(t("workshop.damaged"), saveButton(this.draft)));
    }
    ring(sheet, this.judge.problem?.places ?? []);
    this.stage.classList.toggle("climbs", Boolean(part.climbs));
    this.stage.setAttribute("aria-label", part.label);
    redraw(this.stage, sheet);
  }

  /** @param {Brush[]} brushes */
  drawPalette(brushes) {
    if (!brushes.some(({ value }) => value === this.brush))
      this.inHand[this.tab] = brushes[0]?.value;
    /** @param {Brush["value"]} value */
    const take = (value) => {
      this.inHand[this.tab] = value;
      this.drawStage();
    };
    const buttons = brushes.map(({ value, label, picture }) => {
      const element = button(null, "", () => take(value), {
        "aria-label": label,
        title: label,
        "data-key": value,
        "aria-pressed": String(value === this.brush),
      });
      return fill(element, picture());
    });
    this.palette.hidden = !brushes.length;
    redraw(this.palette, buttons);
  }

  /** @param {number} tab */
  turnTo(tab) {
    this.tab = tab;
    this.update();
    this.stage.scrollTop = 0;
  }

  /** It leaves the stage's elements alone, as somebody may be typing in one. */
  drawProblem() {
    const { problem } = this.judge;
    const places = problem?.places ?? [];
    ring(this.stage, places);
    const tabs = this.parts.map((part, tab) => {
      const element = button(null, part.label, () => this.turnTo(tab), {
        "aria-pressed": String(tab === this.tab),
        "data-faulty": places.some((place) => part.keys.includes(keyOf(place))),
      });
      element.prepend(part.picture());
      return element;
    });
    redraw(this.tabs, tabs);
    redraw(
      this.foot,
      !isAllStored() &&
        h("p", { class: "bench-warning" }, t("workshop.storage_full"), saveButton(this.draft)),
      problem ? this.pointer(problem) : this.waysToPlay(),
    );
  }

  /** @param {BoxProblem} problem */
  pointer(problem) {
    const element = button("eye", textIn(problem, "advice"), () => this.showProblem(), {
      class: "bench-problem",
      title: t("workshop.show_me"),
      "data-key": "problem",
    });
    element.prepend(face("owl", "scared"));
    return element;
  }

  showProblem() {
    const { problem } = this.judge;
    if (!problem) return;
    const tab = this.parts.findIndex(({ keys }) => keys.includes(keyOf(problem.places[0])));
    if (tab >= 0) this.turnTo(tab);
    this.stage.querySelector("[data-faulty]")?.scrollIntoView({ block: "center" });
    speak(lineIn(problem, "advice"));
  }

  waysToPlay() {
    const { game, draft } = this;
    /** @param {() => unknown} act */
    const ifPlayable = (act) => async () => {
      try {
        if (!(await this.judge.isPlayable())) return this.showProblem();
        await act();
      } catch (error) {
        noticeError(error);
      }
    };
    const play = () => {
      draft.keep();
      return playBox(game, draft.box);
    };
    return [button("play", t("workshop.play"), ifPlayable(play), { class: "primary" })];
  }
}

/** @type {(text: string, remedy: HTMLElement) => HTMLElement} */
const apology = (text, remedy) =>
  h(
    "div",
    { class: "panel message stack", role: "alert" },
    face("owl", "sad"),
    h("p", {}, text),
    remedy,
  );
