/** One team's side of the race: its floor and its row, for its Explorer, a teammate or a watcher. */

import { whenChanged } from "../../../../web/toolkit/changes.js";
import { h } from "../../../../web/toolkit/dom.js";
import { clamp } from "../../../../web/toolkit/motion.js";
import { lineIn } from "../../../../web/toolkit/words.js";
import { seatsHere, seatThatMay, TEAM_NAMES } from "../teams.js";
import { t } from "../words.js";
import { Board } from "./board.js";
import { rotated } from "./camera.js";
import { centre, Layout } from "./geometry.js";
import { HeldCard } from "./held-card.js";
import { chase, scoreboard } from "./horizon.js";
import { Marks } from "./marks.js";
import { Outbox } from "./outbox.js";
import { Pointing } from "./pointing.js";
import { prize } from "./prize.js";
import { runner } from "./runner.js";
import { tools } from "./tools.js";
import { Tray } from "./tray.js";

/** @import { Placement, Point, State, Table } from "../types.js" */

const HOLD = 1000;
const SHAKE = [0, -14, 12, -9, 6, 0].map((x) => ({ transform: `translateX(${x}px)` }));

export class Side {
  /**
   * @param {Table} table
   * @param {State} state
   * @param {number} team
   * @param {{ watched: boolean, boardAngle: number, look: import("../types.js").Look }} how `boardAngle` turns only the floor, for
   *   those who watch.
   */
  constructor(table, state, team, { watched, boardAngle, look }) {
    this.table = table;
    this.state = state;
    this.team = team;
    /** How far the whole side is turned toward its players. */
    this.facing = 0;
    this.watched = watched;
    this.surveying = false;
    this.isHeldBack = false;
    this.outbox = new Outbox(this);
    /** A place that a lesson points out. @type {Placement | null} */
    this.shown = null;
    /** The card that the coach named. @type {number | undefined} */
    this.nudged = undefined;
    this.layout = new Layout(state.view.cards, this.own.table, this.own.path);
    this.pathChanged = whenChanged();
    this.shapeChanged = whenChanged();

    this.board = new Board(table, team, boardAngle, look);
    this.tray = new Tray(this.board, (move) => this.play(move), watched);
    this.pointing = new Pointing(this);
    this.marks = new Marks(this);
    this.prize = prize(this.board);
    this.runner = runner(this.board);
    this.horizon = (watched ? scoreboard : chase)(table, team);
    this.status = h("p", { class: "sr-only", "aria-live": "polite" });
    this.stage = h(
      "div",
      {
        class: "idol-stage",
        ...(!watched && { tabindex: 0, role: "application", "aria-label": t("race.floor") }),
      },
      this.board.element,
      this.board.above,
      this.horizon.elements,
    );
    this.element = h(
      "section",
      {
        class: `idol-side idol-team-${team}`,
        "aria-label": t("race.team", { team: TEAM_NAMES[team] }),
        "data-team": team,
      },
      this.stage,
      this.tray.element,
      this.status,
    );
    this.held = new HeldCard(this);
    this.tools = tools(this);
    if (!watched) this.stage.append(this.tools.element);
    this.stage.addEventListener(
      "wheel",
      (event) => this.pan({ x: event.deltaX, y: event.deltaY }, { x: 0, y: 0 }),
      { passive: true },
    );
  }

  get own() {
    return this.state.view.teams[this.team];
  }

  /** The seat that this side acts for: the Explorer's if it is played here. */
  get seat() {
    const here = seatsHere(this.table, this.state, this.team);
    return here.find((seat) => seat === this.own.explorer) ?? here.shift();
  }

  get isExplorer() {
    return this.seat === this.own.explorer;
  }

  get isOpen() {
    const { status, view } = this.state;
    return (
      status === "playing" && view.phase === "race" && this.seat !== undefined && !this.isHeldBack
    );
  }

  get showsMatches() {
    return this.seat !== undefined && this.table.seats[this.seat].helps.matches === true;
  }

  get row() {
    return this.own.row.filter((card) => !this.outbox.cards.some((spot) => spot.card === card));
  }

  /** @param {string} move */
  may(move) {
    return seatThatMay(this.state, this.team, move) !== undefined;
  }

  /** @param {State} state */
  draw(state) {
    this.state = state;
    this.outbox.update();
    if (state.status !== "playing") this.held.cancelGestures();
    const { card } = this.held;
    if (card !== null && !(this.row.includes(card) && this.isOpen)) this.held.empty();
    this.horizon.draw(state.view);
    this.prize.draw(this.own.chamber);
    this.runner.draw(state.view, new Layout(state.view.cards, this.own.table, this.own.path));
    this.refresh();
  }

  refresh() {
    const { own, held, board, state } = this;
    const path = [...own.path, ...this.outbox.cards];
    const { depth } = this.tray;
    const hadFocus = this.element.contains(document.activeElement);
    board.drawFloor(own);
    this.pathChanged([path, own.chamber], () => {
      this.layout = new Layout(state.view.cards, own.table, path);
      this.nudged = undefined;
      this.pointing.forgetSpoiled();
      board.drawPath(this.layout);
      this.aim(true);
    });
    const hinted = [this.nudged, ...this.marks.bestCards()];
    this.tray.draw(
      this.row.map((card) => ({
        card,
        turn: this.watched ? 0 : held.turnOf(card),
        held: card === held.card,
        lifted: card === held.card && Boolean(held.finger || held.spot),
        hinted: hinted.includes(card),
        pointer: this.pointing.whoPointsAt(card),
      })),
      {
        faceDown: state.view.phase === "countdown",
        draw: this.may("draw"),
        recycle: this.may("recycle"),
        enabled: this.seat !== undefined,
      },
    );
    if (this.tray.depth !== depth) this.measure();
    this.element.classList.toggle("idol-held-back", this.isHeldBack);
    this.element.classList.toggle("idol-choosing", held.card !== null);
    this.tools.element.hidden = state.view.phase === "countdown";
    this.tools.draw(own.deck);
    this.marks.draw();
    const focused = this.element.querySelector(":focus:not(:disabled):not([hidden])");
    if (hadFocus && !focused) this.stage.focus();
  }

  /**
   * @param {number} width Its own size, before it is turned to face its team.
   * @param {number} height
   * @param {number} facing
   */
  resize(width, height, facing) {
    const { element } = this;
    // The floor moves under a finger that is down, which would let go where it never meant to.
    this.shapeChanged([width, height, facing], this.held.cancelGestures);
    this.facing = facing;
    element.style.width = `${width}px`;
    element.style.height = `${height}px`;
    element.style.transform = `translate(-50%, -50%) rotate(${this.facing}deg)`;
    const isWide = !this.watched && width > 1.15 * height;
    element.classList.toggle("idol-wide", isWide);
    this.tray.fit(isWide ? height : width, isWide ? width : height);
    element.classList.toggle("idol-small", Math.min(width, height) < 340);
    element.style.setProperty("--side", `${Math.min(width, height)}px`);
    this.measure();
  }

  measure() {
    const { stage, board } = this;
    board.camera.width = stage.offsetWidth || 1;
    board.camera.height = stage.offsetHeight || 1;
    const { width, height } = board.camera;
    board.camera.top = Math.round(clamp(Math.min(height / 5.6, width / 4), 38, 150));
    stage.style.setProperty("--sky", `${board.camera.top}px`);
    this.aim(false);
  }

  /** @param {boolean} glide */
  aim(glide) {
    const { camera } = this.board;
    const { table, chamber } = this.own;
    if (this.watched) {
      camera.converge(this.state.view.teams, chamber);
    } else if (this.surveying) {
      camera.survey(table.x, table.y[1] + 1, table.y[1] - table.y[0] + 2);
    } else {
      camera.follow(this.layout.path, chamber);
      if (this.shown) camera.reveal(centre(this.shown));
    }
    this.board.aim(glide);
  }

  /** Outlines a place, and keeps it in view. @param {Placement | null} placement */
  showPlace(placement) {
    if (JSON.stringify(placement) !== JSON.stringify(this.shown)) {
      this.shown = placement;
      this.board.showPlace(placement, this.layout);
      this.aim(true);
    }
    return this.board.layers.shown.firstElementChild;
  }

  toggleSurvey() {
    this.surveying = !this.surveying;
    this.aim(true);
    this.refresh();
  }

  /** @param {Point} from @param {Point} to */
  pan(from, to) {
    if (this.watched) return;
    this.board.camera.pan(from, to, this.own.table);
    this.board.aim(false);
  }

  /** A pointer's place in the side's own pixels, whichever way the side faces. @param {PointerEvent} event */
  locate({ clientX, clientY }) {
    const { element } = this;
    const { left, top, width, height } = element.getBoundingClientRect();
    const { x, y } = rotated(
      { x: clientX - left - width / 2, y: clientY - top - height / 2 },
      -this.facing,
    );
    return { x: x + element.offsetWidth / 2, y: y + element.offsetHeight / 2 };
  }

  /** The Explorer plays the card; a teammate points. @param {Placement} spot */
  lay(spot) {
    if (this.isExplorer) this.outbox.add(spot);
    else this.pointing.point(spot);
  }

  /** A wrong card shakes back, and costs a second, so that guessing is slower than looking. @param {Placement} spot */
  async refuse(spot) {
    this.isHeldBack = true;
    this.held.empty();
    this.status.textContent = t("race.status.refused");
    this.table.sound.play("refuse");
    this.refresh();
    const card = this.board.card(spot, "idol-refused");
    const mark = this.board.outline(spot, "idol-wrong");
    this.board.world.append(card, mark);
    setTimeout(() => {
      this.isHeldBack = false;
      mark.remove();
      this.refresh();
    }, HOLD);
    await this.table.animate(card.children[0], SHAKE, 450);
    card.remove();
  }

  /** @param {string} move One that has only a `do`. */
  play(move) {
    const seat = seatThatMay(this.state, this.team, move);
    if (seat === undefined) return;
    this.table.sound.play("tap");
    // Draws may come as fast as a finger taps; a second take-back must wait to see the first.
    this.table.move(seat, { do: move }, { ahead: move === "draw" });
  }

  async askCoach() {
    const answer = this.seat === undefined ? null : await this.table.coach(this.seat, {});
    if (!answer) return;
    this.nudged = answer.card;
    this.table.say(lineIn(answer, "text"));
    this.refresh();
  }
}
