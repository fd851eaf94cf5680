/** The game's page: it puts the parts together and hands them each state. */

import { fill, h, s, shapes } from "../../../web/toolkit/dom.js";
import { quickButton } from "../../../web/toolkit/press.js";
import { backdrop } from "./art/backdrop.js";
import { IDOL, MONKEY, runnerFigure } from "./art/figures.js";
import { at, icon } from "./art/icons.js";
import { slab } from "./art/tile.js";
import { Board } from "./board.js";
import { Deck } from "./deck.js";
import { Coach, landing } from "./helps.js";
import { Magnet } from "./magnet.js";
import { drawRoster } from "./roster.js";
import { scenes } from "./scenes.js";
import { task, whyOut } from "./words.js";

/** @typedef {import("./types.js").State} State */
/** @typedef {import("./types.js").Table} Table */

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @returns {import("../../../web/toolkit/types.js").GamePage<import("./types.js").View>}
 */
export function mount(root, table) {
  const deck = new Deck(table, drawHelps);
  const coach = new Coach(table);
  const magnet = new Magnet(table);
  const roster = h("ul", { class: "tr-roster", "aria-label": "Tokens" });
  const banner = h("div", { class: "tr-banner panel", hidden: true });
  const rolled = h("p", { class: "sr-only", role: "status" });
  const survey = quickButton(
    { class: "tr-tool", "aria-label": "See the whole path", "aria-pressed": "false" },
    () => setSurveying(!board?.surveying),
    icon("map"),
  );
  const tools = h("div", { class: "tr-tools" }, survey, deck.idol.fuse.toggle);
  const stage = h("div", { class: "tr-stage" }, tools, coach.element, banner);
  const parts = [backdrop(), roster, stage, deck.element, magnet.element, rolled];
  fill(root, h("div", { class: "tr-game" }, parts));

  /** @type {Board | undefined} It is built from the first view, which has the tiles' order. */
  let board;
  /** @type {ReturnType<typeof scenes>} */
  let sceneFor = {};

  /** @param {State} state */
  function boardFor({ view }) {
    if (!board) {
      board = new Board(table, view.sides);
      stage.prepend(board.element);
      sceneFor = scenes(table, board, deck, banner);
      board.draw(view);
    }
    return board;
  }

  /** @param {boolean} on */
  function setSurveying(on) {
    if (!board) return;
    board.surveying = on;
    survey.setAttribute("aria-pressed", String(on));
    if (deck.state) board.draw(deck.state.view);
  }

  function drawHelps() {
    const view = deck.state?.view;
    const helps = view?.phase === "rolling" ? table.seats[view.turn].helps : {};
    board?.showLanding(view && helps.landing ? landing(view) : null);
    if (view && helps.coach && deck.may("stop")) coach.ask(view, deck.dice.picked);
    else coach.hide();
  }

  return {
    draw(state) {
      const { view } = state;
      const legal = state.legal[view.turn] ?? [];
      boardFor(state).draw(view);
      drawRoster(roster, view, table);
      deck.draw(state);
      magnet.draw(view.turn, legal);
      drawHelps();
      const faces = view.dice.map((face) => face || "blank").join(", ");
      if (rolled.textContent !== faces) rolled.textContent = faces;
      if (state.status === "playing" && !view.winners) {
        table.prompt(task(view, table.seats[view.turn], legal.length > 0), [view.turn]);
      }
    },

    async play(event, next) {
      boardFor(next);
      magnet.draw(next.view.turn, []);
      // A player whose clock starts needs to see the spaces ahead, close up.
      if (event.kind === "started" && next.legal[event.seat]) setSurveying(false);
      const scene = sceneFor[event.kind]?.(event, next);
      if (!deck.state) drawHelps();
      await scene;
    },

    live({ kind, seat, dice }) {
      const view = deck.state?.view;
      const watching = view?.phase === "rolling" && view.turn === seat && !deck.may("stop");
      if (kind === "picked" && watching && Array.isArray(dice)) deck.dice.pick(dice);
    },

    ending: ({ view }) => ending(view, table),

    destroy() {
      deck.destroy();
      magnet.destroy();
      coach.hide();
      board?.camera.destroy();
    },
  };
}

/**
 * @param {import("./types.js").View} view
 * @param {Table} table
 */
function ending(view, table) {
  const winner = view.winners?.[0] ?? 0;
  const { name, colour } = table.seats[winner];
  const last = view.outs[view.outs.length - 1];
  const steps = [-100, 0, 100].map((x) => at(slab(".", 1), x, 0)).join("");
  return {
    title: `${name} wins!`,
    reason:
      last.seat === winner
        ? `The monkey caught everyone, but ${name} was in the lead.`
        : `${whyOut(table.seats[last.seat].name, last.fate)} ${name} is the last runner left.`,
    picture: s(
      "svg",
      { viewBox: "-160 -145 320 185", class: "tr-ending", "aria-hidden": "true" },
      shapes(steps + at(MONKEY, -104, 0, 0.62) + at(IDOL, 100, -44, 0.5)),
      runnerFigure(colour, table.face(winner, "cheer")),
    ),
  };
}
