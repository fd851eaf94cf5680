/** Cards that were laid on this device, and that the server's view does not show yet. */

import { whenChanged } from "../../../../web/toolkit/changes.js";
import { keepUnfinished, unfinished } from "../../../../web/toolkit/unfinished.js";
import { t } from "../words.js";

/** @import { Placement } from "../types.js" */
/** @import { Side } from "./side.js" */

/** How long a card that was accepted is shown ahead of a state that holds it. */
const GRACE = 1500;
/** Answers that say nothing of the card, only of when it came. */
const TOO_LATE = ["paused", "offline", "stale"];

export class Outbox {
  /** @param {Side} side */
  constructor(side) {
    this.side = side;
    this.key = `race-cards-${side.team}`;
    /** @type {Placement[]} */
    this.cards = (side.isExplorer && unfinished(this.key, this.position)) || [];
    /** Those to send again, once a new state shows that this race is still on. */
    this.postponed = [...this.cards];
    this.changed = whenChanged();
  }

  /** What tells this moment of this race from any other. */
  get position() {
    const { own, state } = this.side;
    return [state.view.round, own.path, own.row];
  }

  /** Catches up with a new state. */
  update() {
    const { own, state, isOpen } = this.side;
    const isRacing = state.view.phase === "race";
    this.keep(this.cards.filter(({ card }) => isRacing && own.row.includes(card)));
    if (isOpen) for (const spot of this.postponed.splice(0)) this.send(spot);
  }

  /** @param {Placement[]} cards */
  keep(cards) {
    this.cards = cards;
    if (!this.side.isExplorer) return;
    const position = cards.length ? this.position : null;
    this.changed([position, cards], () => keepUnfinished(this.key, position, cards));
  }

  /** @param {Placement} spot */
  add(spot) {
    this.keep([...this.cards, spot]);
    this.send(spot);
  }

  /** @param {Placement} spot */
  remove(spot) {
    if (!this.cards.includes(spot)) return;
    this.keep(this.cards.filter((each) => each !== spot));
    this.side.refresh();
  }

  /** @param {Placement} spot */
  async send(spot) {
    if (!this.cards.includes(spot)) return;
    const { side } = this;
    const { table, own, state } = side;
    const move = { do: "place", ...spot };
    const answer = await table.move(own.explorer, move, { ahead: true, again: true });
    if (answer.ok) {
      side.status.textContent = t("race.status.laid");
      setTimeout(() => this.remove(spot), GRACE);
    } else if (TOO_LATE.includes(answer.code)) {
      this.postponed.push(spot);
      if (side.state !== state) this.update();
    } else {
      this.remove(spot);
      if (answer.code === "illegal" && side.isOpen) await side.refuse(spot);
    }
  }

  /** The race has left the screen: nothing more is sent into it. */
  close() {
    this.cards = [];
  }
}
