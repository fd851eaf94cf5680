/** The game's page: it puts the parts together and hands them each state. */

import { fill, h, picture } from "../../../web/toolkit/dom.js";
import { quickButton } from "../../../web/toolkit/press.js";
import { at } from "../../../web/toolkit/svg.js";
import { IDOL, MONKEY } from "./art/figures.js";
import { icon } from "./art/icons.js";
import { Board } from "./board.js";
import { Coach } from "./coach.js";
import { Controls } from "./controls.js";
import { landing } from "./landing.js";
import { backdrop, loadLook, shadesOf } from "./looks/index.js";
import { Magnet } from "./magnet.js";
import { drawRoster } from "./roster.js";
import { scenes } from "./scenes.js";
import { describeDice, phrase, t, task, whyOut } from "./words.js";
import { onTheWall } from "./world.js";

/** @typedef {import("./types.js").State} State */
/** @typedef {import("./types.js").Table} Table */

/** @param {Table["setup"]} setup */
export const prepare = (setup) => loadLook(setup.components.look);

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @param {import("./types.js").Look} look
 * @returns {import("../../../web/toolkit/types.js").GamePage<import("./types.js").View>}
 */
export function mount(root, table, look) {
  const controls = new Controls(table, askCoach);
  const coach = new Coach(table);
  const magnet = new Magnet(table);
  const roster = h("ul", { class: "tr-roster", "aria-label": t("roster.label") });
  const banner = h("div", { class: "tr-banner panel", hidden: true });
  const rolled = h("p", { class: "sr-only", role: "status" });
  const survey = quickButton(
    { class: "tr-tool", "aria-label": t("path.see_all"), "aria-pressed": "false" },
    () => setSurveying(!board?.surveying),
    icon("map"),
  );
  const tools = h("div", { class: "tr-tools" }, survey, controls.idol.fuse.toggle);
  const stage = h("div", { class: "tr-stage" }, tools, coach.element, banner);
  const parts = [backdrop(look), roster, stage, controls.element, magnet.element, rolled];
  fill(root, h("div", { class: "tr-game", style: shadesOf(look) }, parts));

  /** @type {Board | undefined} It is built from the first view, which has the tiles' order. */
  let board;
  /** @type {ReturnType<typeof scenes>} */
  let sceneFor = {};

  /** @param {State} state */
  function boardFor({ view }) {
    if (!board) {
      board = new Board(table, view.sides, look);
      stage.prepend(board.element);
      sceneFor = scenes(table, board, controls, banner);
      board.draw(view);
    }
    return board;
  }

  /** @param {boolean} on */
  function setSurveying(on) {
    if (!board) return;
    board.surveying = on;
    survey.setAttribute("aria-pressed", String(on));
    if (controls.state) drawBoard(controls.state);
  }

  /** @param {State} state */
  function drawBoard(state) {
    const { view } = state;
    const marked = view.phase === "rolling" && table.seats[view.turn].helps.landing;
    boardFor(state).draw(view, marked ? landing(view) : null);
  }

  function askCoach() {
    const view = controls.state?.view;
    if (view && table.seats[view.turn].helps.coach && controls.may("stop"))
      coach.ask(view, controls.dice.picked);
    else coach.hide();
  }

  return {
    draw(state) {
      const { view } = state;
      const legal = state.legal[view.turn] ?? [];
      drawBoard(state);
      drawRoster(roster, view, table);
      controls.draw(state);
      magnet.draw(view.turn, legal);
      stage.classList.toggle("tr-stealing", !magnet.element.hidden);
      askCoach();
      const faces = describeDice(view.dice);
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
      if (!controls.state) {
        board?.hideLanding();
        coach.hide();
      }
      await scene;
    },

    live({ kind, seat, dice }) {
      const view = controls.state?.view;
      const watching = view?.phase === "rolling" && view.turn === seat && !controls.may("stop");
      if (kind === "picked" && watching && Array.isArray(dice)) controls.dice.pick(dice);
    },

    nextTap(seat) {
      const view = controls.state?.view;
      if (view?.turn !== seat) return null;
      return magnet.buttons[0] ?? controls.nextTap(board?.course.mark(landing(view)) === "X");
    },

    ending: ({ view }) => ({ ...ending(view, table), scenery: onTheWall(look) }),

    destroy() {
      controls.destroy();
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
  const name = table.seats[winner];
  const last = view.outs[view.outs.length - 1];
  return {
    title: phrase("ending.spoken.wins", { name }),
    reason:
      last.seat === winner
        ? phrase("ending.spoken.caught_last", { name })
        : [whyOut(table.seats[last.seat], last.fate), phrase("ending.spoken.last_left", { name })],
    picture: picture("0 0 300 200", at(72, 194, 1.05, MONKEY) + at(212, 102, 0.98, IDOL)),
  };
}
