/** Help for the player: friends who point, the coach, and a guiding hand for the smallest. */

import { picture } from "../../../web/toolkit/dom.js";
import { lineIn } from "../../../web/toolkit/words.js";
import { PTEROSAUR } from "./art/dinosaurs.js";
import { MOVER_BOX } from "./board.js";
import { Pointing } from "./pointing.js";
import { advice, t } from "./words.js";

const IDLE_MS = 9000;

export class Hints {
  /** @param {import("./board.js").Board} board @param {import("./types.js").Table} table */
  constructor(board, table) {
    this.board = board;
    this.table = table;
    this.hands = new Pointing(board);
    this.idling = 0;
    /** From 0 to 1: which of the glowing things the hand shows in this decision. */
    this.whim = 0;
  }

  /** Follows the decision that is before this device, if any. @param {import("./choices.js").Choices | null} choices */
  attend(choices) {
    const { board, table } = this;
    const seat = choices?.legal.length ? table.seats[choices.view.turn] : null;
    board.coach.hidden = !seat?.helps.coach || choices?.view.phase === "roll";
    clearTimeout(this.idling);
    this.hands.lower("guide");
    if (!choices) this.whim = Math.random();
    if (!choices) this.hands.lower("coach");
    // A newcomer has the table's own hand.
    if (choices && seat?.helps.guide && !seat.newcomer)
      this.idling = setTimeout(() => this.guide(advice(choices, seat)), IDLE_MS);
  }

  nextTap() {
    const glowing = this.board.stage.querySelectorAll(".dino-next");
    return glowing[Math.floor(this.whim * glowing.length)];
  }

  /** Says the step again, and shows one way to do it. @param {import("./types.js").Line} step */
  guide(step) {
    const glowing = this.board.glowing();
    if (!glowing.length) return;
    this.table.say(step);
    this.hands.point("guide", glowing[Math.floor(Math.random() * glowing.length)], null, "");
  }

  /** @param {{ text: string, fern: number, space: number }} nudge It has a fern, a space or neither. */
  coach(nudge) {
    const { ferns, spaces } = this.board.layout;
    const spot = ferns[nudge.fern] ?? spaces[nudge.space];
    if (spot) this.hands.point("coach", spot, picture(MOVER_BOX, PTEROSAUR), "");
    this.table.say(lineIn(nudge, "text"));
  }

  /** Points for this device's first person, here and on every other device. @param {number} fern */
  point(fern) {
    const seat = this.ownSeat();
    this.table.live({ kind: "point", fern, seat });
    this.showPoint(fern, seat);
  }

  /** Takes up a bot's offer of the winning hop. @param {number} space */
  pointAtSpace(space) {
    this.table.sound.play("pick");
    this.table.live({ kind: "point", space, seat: this.ownSeat() });
  }

  ownSeat() {
    const own = this.table.seats.findIndex((seat) => seat.mine && !seat.bot);
    return own < 0 ? null : own;
  }

  /** @param {number} fern @param {number | null} seat `null` for a watcher. */
  showPoint(fern, seat) {
    const { board, table } = this;
    const where = board.describeFern(fern);
    const words =
      seat === null
        ? t("ferns.watcher_points", where)
        : t("ferns.player_points", { ...where, name: table.seats[seat].name });
    table.sound.play("tap");
    this.hands.point(
      seat,
      board.layout.ferns[fern],
      seat === null ? null : table.face(seat),
      words,
    );
  }

  clear() {
    clearTimeout(this.idling);
    this.hands.clear();
  }
}
