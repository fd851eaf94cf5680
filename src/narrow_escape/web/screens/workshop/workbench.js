/** One box on the bench: its parts as tabs, a stage, a palette, and the ways to play it. */

import { sound } from "../../audio/sound.js";
import { backUp } from "../../net/backup.js";
import { h } from "../../toolkit/dom.js";
import { redraw } from "../../toolkit/redraw.js";
import { isAllStored } from "../../toolkit/storage.js";
import { t, textIn } from "../../toolkit/words.js";
import { face } from "../../ui/characters.js";
import { button, roundButton } from "../../ui/controls.js";
import { noticeError } from "../../ui/dialog.js";
import { openBoxDialog, saveButton } from "./box-dialog.js";
import { openEditor } from "./editor.js";
import { Judge } from "./judge.js";
import { listenAtBench } from "./keyboard.js";
import { Palette } from "./palette.js";
import { keyOf } from "./places.js";
import { playBox } from "./play.js";
import { Stage } from "./stage.js";
import { openTrial } from "./trial.js";

/** @import { BoxProblem, GameInfo } from "../../net/protocol.js" */
/** @import { Bench, Part } from "../../toolkit/bench.js" */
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
    /** @type {number} It is kept in the history, for a reload and for the way back from a lobby. */
    this.tab = history.state?.tab ?? 0;
    /** @type {string | null | undefined} That of the parts, or of those that are on their way. */
    this.look = null;
    this.backupTimer = 0;
    this.head = h("header", { class: "bench-head" });
    this.tabs = h("nav", { class: "bench-tabs", "aria-label": t("workshop.parts") });
    this.stage = new Stage(() => this.drawStage());
    this.palette = new Palette(({ label }) => {
      this.drawStage();
      this.stage.mention(label);
    });
    this.foot = h("footer", { class: "bench-foot", "aria-live": "polite" });
    const { head, tabs, palette, stage, foot } = this;
    this.element = h("div", { class: "bench" }, head, tabs, palette.element, stage.element, foot);
    this.stopListening = listenAtBench(stage.scroller, {
      take: (brush) => palette.take(brush),
      step: (way) => this.step(way),
    });
  }

  get brush() {
    return this.palette.brush;
  }

  get width() {
    return this.stage.scroller.clientWidth;
  }

  get height() {
    return this.stage.scroller.clientHeight;
  }

  /** @param {(box: any) => void} edit */
  change(edit) {
    const madeADifference = this.draft.change(edit);
    sound.play(madeADifference ? "drop" : "tap");
    if (madeADifference) this.changed();
  }

  changed() {
    clearTimeout(this.backupTimer);
    this.backupTimer = setTimeout(backUp, BACKUP_AFTER_MS);
    this.judge.follow(this.draft.box.components);
    // A field that is left by Tab changes first, and the focus must arrive before it is redrawn.
    requestAnimationFrame(() => this.update());
  }

  update() {
    this.judge.follow(this.draft.box.components);
    this.draw();
  }

  /** With another tab's changes. To ask the host would take the pocket edition's games from it. */
  catchUp() {
    this.judge.forgetUnless(this.draft.box.components);
    this.draw();
  }

  draw() {
    const { components } = this.draft.box;
    if (components.look !== this.look) this.dress(components.look);
    this.drawHead();
    this.drawStage();
    this.drawProblem();
  }

  close() {
    this.judge.close();
    this.stage.close();
    this.stopListening();
  }

  /** @param {string | undefined} look */
  async dress(look) {
    this.look = look;
    try {
      const { backdrop, parts } = await openEditor(this.game, look);
      if (look !== this.look) return;
      this.stage.paint(backdrop);
      this.parts = parts;
      this.draw();
    } catch (error) {
      console.error(error);
      const again = button("again", t("buttons.try_again"), () => location.reload());
      this.stage.show({ label: t("workshop.parts") }, apology(t("loading.part_missing"), again));
    }
  }

  /** What is undone is shown, even if it is on another tab. @param {"undo" | "redo"} way */
  step(way) {
    const before = this.draft.box.components;
    this.draft[way]();
    const after = this.draft.box.components;
    const shows = (/** @type {Part} */ { keys }) =>
      keys.some((key) => JSON.stringify(before[key]) !== JSON.stringify(after[key]));
    const tabs = this.parts.flatMap((part, tab) => (shows(part) ? [tab] : []));
    if (tabs.length && !tabs.includes(this.tab)) this.turnTo(tabs[0]);
    this.changed();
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
    try {
      this.palette.show(this.tab, part.brushes?.(components) ?? []);
      this.stage.show(part, part.draw(components, this));
    } catch (error) {
      // A family's file may hold anything.
      console.warn(error);
      this.stage.show(
        { label: part.label },
        apology(t("workshop.damaged"), saveButton(this.draft)),
      );
    }
  }

  /** @param {number} tab */
  turnTo(tab) {
    this.tab = tab;
    this.update();
    this.stage.scrollToStart();
    history.replaceState({ ...history.state, tab }, "");
  }

  drawProblem() {
    const { problem } = this.judge;
    const places = problem?.places ?? [];
    this.stage.pointAt(places);
    const tabs = this.parts.map((part, tab) => {
      const element = button(null, part.label, () => this.turnTo(tab), {
        "aria-pressed": String(tab === this.tab),
        "data-faulty": places.some((place) => part.keys.includes(keyOf(place))),
      });
      element.prepend(part.picture());
      return element;
    });
    redraw(this.tabs, tabs);
    this.foot.classList.toggle("troubled", Boolean(problem) || !isAllStored());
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
    this.stage.scrollToFault();
  }

  waysToPlay() {
    const { game, draft } = this;
    /** @param {() => unknown} act */
    const ifPlayable = (act) => async () => {
      try {
        this.judge.follow(draft.box.components);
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
    return [
      button(
        "bot",
        t("workshop.trial.title"),
        ifPlayable(() => openTrial(game, draft, play)),
      ),
      button("play", t("workshop.play"), ifPlayable(play), { class: "primary" }),
    ];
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
