/** One team's side of the race: its floor and its row, for its Explorer, a teammate or a watcher. */

import { whenChanged } from "../../../../web/toolkit/changes.js";
import { fill, h } from "../../../../web/toolkit/dom.js";
import { lineIn } from "../../../../web/toolkit/words.js";
import { badge } from "../art/things.js";
import { seatsHere, seatThatMay, TEAM_NAMES } from "../teams.js";
import { t } from "../words.js";
import { Board } from "./board.js";
import { rotated } from "./camera.js";
import { Layout } from "./geometry.js";
import { HeldCard } from "./held-card.js";
import { Marks } from "./marks.js";
import { Pointing } from "./pointing.js";
import { progress } from "./progress.js";
import { tools } from "./tools.js";
import { Tray } from "./tray.js";

/** @import { Placement, Point, State, Table } from "../types.js" */

const HOLD = 1000;
/** How long a card that was accepted is shown ahead of a state that holds it. */
const GRACE = 1500;
const SHAKE = [0, -14, 12, -9, 6, 0].map((x) => ({ transform: `translateX(${x}px)` }));

export class Side {
  /**
   * @param {Table} table
   * @param {State} state
   * @param {number} team
   * @param {{ watched: boolean, boardAngle: number }} how `boardAngle` turns only the floor, for
   *   those who watch.
   */
  constructor(table, state, team, { watched, boardAngle }) {
    this.table = table;
    this.state = state;
    this.team = team;
    /** How far the whole side is turned toward its players. */
    this.facing = 0;
    this.watched = watched;
    this.surveying = false;
    this.isHeldBack = false;
    /** Cards that were played here, and that the server's view does not show yet. @type {Placement[]} */
    this.pending = [];
    /** Those of them that reached the server in a pause. @type {Placement[]} */
    this.postponed = [];
    /** The card that the coach named. @type {number | undefined} */
    this.nudged = undefined;
    this.layout = new Layout(state.view.cards, this.own.table, this.own.path);
    this.pathChanged = whenChanged();
    this.plateChanged = whenChanged();
    this.shapeChanged = whenChanged();

    this.board = new Board(table, team, boardAngle);
    this.tray = new Tray(this.board, (move) => this.play(move));
    this.pointing = new Pointing(this);
    this.marks = new Marks(this);
    this.progress = progress(table);
    this.plate = h("div", { class: "idol-plate" });
    this.status = h("p", { class: "idol-unseen", "aria-live": "polite" });
    this.stage = h(
      "div",
      {
        class: "idol-stage",
        ...(!watched && { tabindex: 0, role: "application", "aria-label": t("race.floor") }),
      },
      this.board.element,
      watched ? this.plate : this.progress.element,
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
    return this.own.row.filter((card) => !this.pending.some((spot) => spot.card === card));
  }

  /** @param {string} move */
  may(move) {
    return seatThatMay(this.state, this.team, move) !== undefined;
  }

  /** @param {State} state */
  draw(state) {
    this.state = state;
    this.pending = this.pending.filter((spot) => this.own.row.includes(spot.card));
    if (this.isOpen) for (const spot of this.postponed.splice(0)) this.send(spot);
    if (state.status !== "playing") this.held.cancelGestures();
    const { card } = this.held;
    if (card !== null && !(this.row.includes(card) && this.isOpen)) this.held.empty();
    this.progress.draw(state.view);
    const { explorer } = this.own;
    const { name } = this.table.seats[explorer];
    this.plateChanged([explorer, name], () =>
      fill(this.plate, this.table.face(explorer), h("b", {}, name), badge(this.team)),
    );
    this.refresh();
  }

  refresh() {
    const { own, held, board, state } = this;
    const path = [...own.path, ...this.pending];
    const { lanes } = this.tray;
    const hadFocus = this.element.contains(document.activeElement);
    board.drawFloor(own);
    this.pathChanged([path, own.chamber], () => {
      this.layout = new Layout(state.view.cards, own.table, path);
      this.nudged = undefined;
      this.pointing.forgetSpoiled();
      board.drawPath(this.layout, this.table.setup.options.judge === "as-you-go");
      this.aim(true);
    });
    const hinted = [this.nudged, ...this.marks.bestCards()];
    this.tray.draw(
      this.row.map((card) => ({
        card,
        turn: held.turnOf(card),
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
    if (this.tray.lanes !== lanes) this.measure();
    this.element.classList.toggle("idol-held-back", this.isHeldBack);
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
    element.classList.toggle("idol-wide", !this.watched && width > 1.15 * height);
    element.classList.toggle("idol-small", Math.min(width, height) < 340);
    element.style.setProperty("--side", `${Math.min(width, height)}px`);
    this.measure();
  }

  measure() {
    const { stage, board } = this;
    board.camera.width = stage.offsetWidth || 1;
    board.camera.height = stage.offsetHeight || 1;
    this.aim(false);
  }

  /** @param {boolean} glide */
  aim(glide) {
    const { camera } = this.board;
    const { table, chamber } = this.own;
    if (camera.angle) {
      camera.converge(this.state.view.teams, chamber);
    } else if (this.watched || this.surveying) {
      camera.survey(table.x, table.y[1] + 2, table.y[1] - table.y[0] + 3);
    } else {
      camera.follow(this.layout.path, chamber);
    }
    this.board.aim(glide);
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
    if (!this.isExplorer) return this.pointing.point(spot);
    this.pending.push(spot);
    this.send(spot);
  }

  /** @param {Placement} spot */
  async send(spot) {
    if (!this.pending.includes(spot)) return;
    const answer = await this.table.move(
      this.own.explorer,
      { do: "place", ...spot },
      { ahead: true, keep: true },
    );
    const settle = () => {
      this.pending = this.pending.filter((each) => each !== spot);
      this.refresh();
    };
    if (answer.ok) {
      this.status.textContent = t("race.status.laid");
      setTimeout(settle, GRACE);
      return;
    }
    if (answer.code === "paused") {
      this.postponed.push(spot);
      return;
    }
    settle();
    if (answer.code === "illegal" && this.isOpen) await this.refuse(spot);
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
