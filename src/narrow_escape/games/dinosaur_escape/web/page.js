/** Dinosaur Escape's page: it joins the board, the scenes and the player's taps to the table. */

import { set } from "../../../web/toolkit/dom.js";
import { claimTap } from "../../../web/toolkit/double-tap.js";
import { turnOn } from "../../../web/toolkit/press.js";
import { keepUnfinished, unfinished } from "../../../web/toolkit/unfinished.js";
import { SPECIES } from "./art/dinosaurs.js";
import { Board } from "./board.js";
import { Choices } from "./choices.js";
import { ending } from "./ending.js";
import { Hints } from "./hints.js";
import { followWithFocus } from "./keyboard.js";
import { loadLook } from "./looks/index.js";
import { RevealTimer } from "./reveal-timer.js";
import { Scenes } from "./scenes.js";
import { advice, found, phrase, t } from "./words.js";

/** @typedef {import("./types.js").State} State */
/** @typedef {import("./types.js").Move} Move */
/** @typedef {import("./types.js").View} View */

const CHOSEN = "dinosaur-escape:chosen";
const SEEN = "dinosaur-escape:seen";

/** What tells one decision from the next. It names no token, as it is stored. @param {View} view */
const momentOf = ({ phase, turn, die, volcano, movers, revealed }) =>
  JSON.stringify([phase, turn, die, volcano, movers, revealed?.fern]);

/** @param {HTMLElement} element @param {boolean} enabled @param {boolean} glowing */
function offer(element, enabled, glowing = enabled) {
  turnOn(element, enabled);
  set(element, { tabindex: enabled ? 0 : -1 });
  element.classList.toggle("dino-next", glowing);
}

class ValleyPage {
  /** @param {HTMLElement} root @param {import("./types.js").Table} table @param {import("./types.js").Look} look */
  constructor(root, table, look) {
    this.table = table;
    this.box = table.setup.components;
    this.board = new Board(
      root,
      this.box,
      {
        die: () => this.tapDie(),
        mover: (species) => this.tapMover(species),
        space: (space) => this.tapSpace(space),
        fern: (fern) => this.tapFern(fern),
        coach: () => this.askCoach(),
      },
      look,
    );
    this.scenes = new Scenes(this.board, table);
    this.hints = new Hints(this.board, table);
    this.reveal = new RevealTimer((fern) => this.cover(fern));
    this.moveFocus = followWithFocus(this.board.stage);
    /** @type {Choices | null} The decision last drawn. */
    this.choices = null;
    /** Whether a move is on its way or a scene is playing, so that `choices` is out of date. */
    this.busy = false;
    /** Whether a flip has been acted out since the last drawing. */
    this.sawFlip = false;
    /** @type {{ space: number, species: string } | null} The winning hop, which a bot has offered. */
    this.offered = null;
    this.resizing = new ResizeObserver(() => {
      this.board.refit();
      this.offerChoices();
    });
    this.resizing.observe(root);
  }

  /** @param {State} state */
  draw({ view, legal, status }) {
    const before = this.choices;
    const moves = legal[view.turn] ?? [];
    const decision = (/** @type {Choices | null} */ made) =>
      JSON.stringify([made?.view.movers, made?.view.die, made?.legal]);
    const fresh = new Choices(view, moves, this.box.path.length);
    if (before && !this.busy && decision(before) === decision(fresh)) before.view = view;
    else this.choices = moves.length || status === "paused" ? this.resumed(fresh) : fresh;
    const botMoves = this.table.seats[view.turn].bot && ["move", "regroup"].includes(view.phase);
    if (!botMoves || status !== "playing") this.offered = null;

    const { revealed } = view;
    this.reveal.pause(status === "paused");
    if (!revealed || this.table.replaying) this.reveal.cancel();
    else if (this.missedFlip(view, before))
      this.show(before?.view.turn ?? view.turn, revealed.fern, revealed.token, view);
    if (!this.reveal.current) this.noteSeen(view);
    this.busy = this.sawFlip = false;
    this.render();
  }

  /**
   * Whether the last flip still needs its showing, as its event was skipped or a reload cut it short.
   * @param {View} view @param {Choices | null} before
   */
  missedFlip(view, before) {
    if (before) return !this.sawFlip && view.revealed?.fern !== before.view.revealed?.fern;
    const seen = unfinished(SEEN, null);
    return seen !== null && seen !== momentOf(view) && !view.winners;
  }

  /** Notes that this device has shown all that there is to see so far. @param {View} view */
  noteSeen(view) {
    if (!this.table.replaying) keepUnfinished(SEEN, null, momentOf(view));
  }

  render() {
    const { board, choices, table } = this;
    if (!choices) return;
    const { view } = choices;
    const shown = this.reveal.current;
    const frightened = view.phase === "regroup" || view.winners?.length === 0;
    board.showDie(view.die);
    board.showVolcano(view.volcano);
    board.placeVolcano(board.layout.volcano);
    board.showMovers({ ...view.movers, ...choices.sent }, frightened ? "scared" : "happy");
    view.ferns.forEach((look, fern) => {
      const showing = shown?.fern === fern;
      const forgotten = look !== "gone" && !showing && this.forgets();
      board.showFern(fern, forgotten ? "covered" : look, showing);
    });
    set(board.stage, { "data-phase": view.phase });
    board.stage.classList.toggle("dino-calm", table.calm);
    this.offerChoices();
    if (this.offered) table.prompt(phrase(`dinosaurs.${this.offered.species}.spoken.offered`), []);
    else if (shown && view.phase === "roll") table.prompt(shown.words, [shown.seat]);
    else table.prompt(advice(choices, table.seats[view.turn]), view.winners ? [] : [view.turn]);
  }

  /** Whether tokens are covered again. The view holds the last one until the next roll. */
  forgets() {
    return this.table.setup.options.level !== "beginner" && !this.table.replaying;
  }

  /** Makes what can be tapped glow. */
  offerChoices() {
    const { board } = this;
    const choices = this.busy ? null : this.choices;
    const picked = choices?.picked;
    offer(board.die, !this.reveal.current && !!this.allowed("roll"));
    for (const species of SPECIES) {
      const movable = !!choices?.movers.includes(species);
      offer(board.movers[species], movable, movable && !picked);
      set(board.movers[species], { "aria-pressed": movable && `${species === picked}` });
    }
    board.ferns.forEach((element, fern) => {
      offer(element, this.canPointAt(fern), !!this.allowed("flip", fern));
    });
    const spaces = [...(choices?.landings.keys() ?? [])];
    const hops = this.offered
      ? [this.offered]
      : spaces.map((space) => ({ space, species: `${picked}` }));
    board.showLandings(
      hops.map(({ space, species }) => ({
        space,
        species: choices?.view.phase === "regroup" ? null : species,
        label: t(`dinosaurs.${species}.move_to`, { space: board.describeSpace(space) }),
      })),
    );
    this.hints.attend(choices);
    this.moveFocus();
  }

  /** @param {string} action @param {number} [fern] */
  allowed(action, fern) {
    if (this.busy) return undefined;
    return this.choices?.legal.find((move) => move.do === action && move.fern === fern);
  }

  /** @param {number} fern */
  canPointAt(fern) {
    const playing = !this.table.replaying && !this.choices?.view.winners;
    return playing && this.board.ferns[fern]?.dataset.look === "covered";
  }

  /** @param {Move} move */
  async send(move) {
    const { choices } = this;
    if (!choices) return;
    this.busy = true;
    this.offerChoices();
    const answer = await this.table.move(choices.view.turn, move);
    if (answer.ok) keepUnfinished(CHOSEN, null, null);
    if (answer.ok || this.choices !== choices) return;
    this.choices = this.resumed(new Choices(choices.view, choices.legal, choices.loop));
    this.busy = false;
    this.render();
  }

  tapDie() {
    const roll = this.allowed("roll");
    if (roll && !this.reveal.current) this.send(roll);
  }

  /** @param {string} species */
  tapMover(species) {
    if (this.busy || !this.choices?.movers.includes(species) || !claimTap()) return;
    this.table.sound.play("pick");
    this.choices.pick(species);
    this.keep(this.choices);
  }

  /** Shows a move that is half made, and keeps it. @param {Choices} choices */
  keep(choices) {
    keepUnfinished(CHOSEN, momentOf(choices.view), choices.progress);
    this.render();
  }

  /** @param {Choices} choices */
  resumed(choices) {
    const progress = unfinished(CHOSEN, momentOf(choices.view));
    if (progress) choices.progress = progress;
    return choices;
  }

  /** @param {number} space */
  tapSpace(space) {
    const { choices } = this;
    if (this.offered) return this.hints.pointAtSpace(space);
    if (this.busy || !choices?.picked || !claimTap()) return;
    const species = choices.picked;
    const move = choices.land(space);
    if (choices.view.phase === "regroup") this.scenes.regroup({ [species]: space });
    if (move) this.send(move);
    else this.keep(choices);
  }

  /** @param {number} fern */
  tapFern(fern) {
    const flip = this.allowed("flip", fern);
    const midMove = this.busy && this.choices?.legal.length;
    if (flip) this.send(flip);
    else if (!midMove && this.canPointAt(fern)) this.hints.point(fern);
  }

  /** @param {import("../../../web/toolkit/types.js").Live} message */
  live({ kind, fern, space, dinosaur, seat }) {
    if (kind !== "point") return;
    const { table } = this;
    const who = typeof seat === "number" && table.seats[seat] ? seat : null;
    const botAsks = who !== null && table.seats[who].bot && who === this.choices?.view.turn;
    if (botAsks && SPECIES.includes(dinosaur) && Number.isInteger(space) && this.box.path[space]) {
      this.offered = { space, species: dinosaur };
      if (!this.busy) this.render();
    } else if (Number.isInteger(fern) && this.canPointAt(fern)) {
      this.hints.showPoint(fern, who);
      if (botAsks) table.say(phrase("ferns.spoken.bot_asks"));
    }
  }

  async askCoach() {
    const { choices } = this;
    const nudge = choices && (await this.table.coach(choices.view.turn, {}));
    if (!choices || !nudge || this.busy || this.choices !== choices) return;
    if (nudge.dinosaur) choices.picked = nudge.dinosaur;
    this.render();
    this.hints.coach(nudge);
  }

  /** @param {number} seat @param {number} fern @param {string} token @param {View} after */
  show(seat, fern, token, after) {
    const words = found(token, this.box.ferns[fern], after.ferns[fern] === "gone");
    this.reveal.start({ fern, words, seat });
    this.board.showFern(fern, token, true);
    this.table.prompt(words, [seat]);
  }

  /** @param {number} fern */
  cover(fern) {
    const { board, table } = this;
    const look = `${board.ferns[fern].dataset.look}`;
    if (this.choices && !this.busy) this.noteSeen(this.choices.view);
    const covers = look !== "gone" && this.forgets();
    board.showFern(fern, covers ? "covered" : look);
    if (covers)
      table.animate(
        board.ferns[fern],
        [{ transform: "scale(.05, 1.6)" }, { transform: "none" }],
        260,
      );
    if (this.busy) table.prompt([], []);
    else this.render();
  }

  /** @param {import("./types.js").GameEvent} event @param {State} next */
  async play(event, next) {
    const { scenes } = this;
    if (event.kind !== "rolled") this.offered = null;
    this.busy = true;
    this.offerChoices();
    switch (event.kind) {
      case "rolled":
        // The roller's three seconds may have begun a little before this device's.
        if (this.reveal.current) await this.table.hold(this.reveal.left);
        this.reveal.end();
        return scenes.roll(event.face);
      case "volcano_grew":
        return scenes.build(event.pieces);
      case "erupted":
        return scenes.erupt();
      case "walked":
        return scenes.walk(event.seat, event.dinosaur, event.spaces);
      case "flipped":
        this.sawFlip = true;
        this.hints.clear();
        await scenes.flip(event.fern, () =>
          this.show(event.seat, event.fern, event.token, next.view),
        );
        return event.token === "t-rex" ? scenes.roar(event.fern) : undefined;
      case "escaped":
        if (!this.sawFlip) this.table.say(phrase(`dinosaurs.${event.dinosaur}.spoken.safe`));
        return scenes.escape(event.dinosaur, event.fern);
      case "regrouped":
        return scenes.regroup(event.spaces);
      case "all_escaped":
        return scenes.celebrate();
    }
  }

  /** @param {number} seat */
  nextTap(seat) {
    return this.choices?.view.turn === seat ? this.hints.nextTap() : null;
  }

  /** @param {State} state */
  ending({ view }) {
    return ending(view, this.box.volcano_pieces);
  }

  destroy() {
    this.reveal.cancel();
    this.hints.clear();
    this.resizing.disconnect();
  }
}

/** @param {import("./types.js").Table["setup"]} setup */
export const prepare = (setup) => loadLook(setup.components.look);

/** @type {import("../../../web/toolkit/types.js").Mount} */
export const mount = (root, table, look) => new ValleyPage(root, table, look);
