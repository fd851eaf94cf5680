/** Pig's page: a race across the farm. */

import { onChange } from "../../../web/toolkit/cues.js";
import { fill, h, s } from "../../../web/toolkit/dom.js";
import { at } from "../../../web/toolkit/svg.js";
import { wordsOf } from "../../../web/toolkit/words.js";
import { basket, CUP } from "./art.js";
import { Controls } from "./controls.js";
import { jockey, Lane } from "./lane.js";
import { scene } from "./scenes.js";
import { oink, plop, splat } from "./sounds.js";

/** @typedef {{ phase: string, turn: number, scores: number[], basket: number, face: number | null }} View */
/** @typedef {import("../../../web/toolkit/types.js").State<View>} State */
/** @typedef {import("../../../web/toolkit/types.js").GameEvent} GameEvent */

const { phrase } = wordsOf("pig");
const MUD = 1;

/** @type {import("../../../web/toolkit/types.js").Mount} */
export function mount(root, table) {
  let turn = 0;
  /** @type {number[]} */
  let scores = [];
  const lanes = table.seats.map((_, seat) => new Lane(table, seat));
  const controls = new Controls(table, (move) => table.move(turn, { do: move }));
  const field = h(
    "div",
    { class: "pig-field" },
    h("div", { class: "pig-farm" }),
    lanes.map((lane) => lane.element),
  );
  fill(root, h("div", { class: "pig" }, field, controls.element));

  // All that is in a lane is sized by the lane's height, which CSS alone cannot read.
  const sizer = new ResizeObserver(([{ contentRect }]) =>
    field.style.setProperty("--lane", `${contentRect.height}px`),
  );
  sizer.observe(lanes[0].element);
  const greet = onChange(-1, (seat) => oink(table.sound, seat));

  /** @param {State} state */
  function draw({ view, legal }) {
    ({ turn, scores } = view);
    const over = view.phase === "over";
    const splashed = view.face === MUD ? (turn + lanes.length - 1) % lanes.length : null;
    lanes.forEach((lane, seat) => {
      const cheering = seat === turn && (over || view.basket > 0);
      const mood = seat === splashed ? "muddy" : cheering ? "cheer" : "happy";
      lane.show(scores[seat], seat === turn ? view.basket : 0, mood);
      lane.element.classList.toggle("pig-turn", seat === turn);
    });
    const moves = (legal[turn] ?? []).map((move) => move.do);
    controls.offer(moves);
    controls.showDie(view.face ?? 5);
    controls.showBasket(view.basket);
    if (over) return;
    greet(turn);
    const words = { name: table.seats[turn].name, count: view.basket };
    if (!moves.length) table.prompt(phrase("spoken.waiting", words), [turn]);
    else table.prompt(phrase(view.basket ? "spoken.choose" : "spoken.roll", words), [turn]);
  }

  /** @type {Record<string, (event: GameEvent, lane: Lane) => Promise<unknown>>} */
  const happenings = {
    async rolled({ seat, face, basket }, lane) {
      await controls.roll(face);
      plop(table.sound, face, basket);
      lane.show(scores[seat], basket, "cheer");
      await Promise.all([lane.hop(3), controls.toss(face, controls.die, controls.basket)]);
      controls.showBasket(basket);
    },
    async splashed({ seat, lost }, lane) {
      await controls.roll(MUD);
      splat(table.sound);
      lane.show(scores[seat], 0, "muddy");
      controls.showBasket(0);
      const spilt = controls.toss(lost, controls.basket, controls.die);
      await Promise.all([spilt, table.say(phrase("spoken.splashed", { count: lost }))]);
    },
    async kept({ seat, apples, score }, lane) {
      table.sound.play("good");
      controls.showBasket(0);
      await controls.toss(apples, controls.basket, lane.score);
      lane.show(score, 0, "cheer");
      const line = phrase("spoken.kept", { name: table.seats[seat].name, count: apples });
      await Promise.all([lane.hop(2), table.say(line)]);
    },
  };

  return {
    draw,
    async play(event) {
      controls.offer([]);
      await happenings[event.kind](event, lanes[event.seat]);
    },
    ending({ view }) {
      const words = { name: table.seats[view.turn].name, count: view.scores[view.turn] };
      const winner = s(
        "g",
        { transform: "translate(108 24) scale(1.4)" },
        jockey(table, view.turn, "cheer"),
      );
      return {
        title: phrase("spoken.winner", words),
        reason: phrase("spoken.why", words),
        picture: scene(at(8, 95, 0.95, basket(40)) + at(298, 90, 1, CUP), winner),
      };
    },
    destroy() {
      sizer.disconnect();
      controls.stopListening();
    },
  };
}
