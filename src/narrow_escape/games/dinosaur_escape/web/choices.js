/** Turning taps into a move: which dinosaur is picked up, and where it may be put down. */

/** @typedef {import("./types.js").View} View */
/** @typedef {import("./types.js").Move} Move */

/** Small fingers tap twice, and the second tap must not undo the first. */
const DOUBLE_TAP_MS = 700;

export class Choices {
  /** @param {View} view @param {Move[]} legal @param {number} loop The length of the path. */
  constructor(view, legal, loop) {
    this.view = view;
    this.legal = legal;
    this.loop = loop;
    /** @type {Record<string, number>} The start spaces given out so far, after the T-Rex. */
    this.sent = {};
    /** @type {string | null} */
    this.picked = null;
    this.handled = { species: "", at: 0 };
    this.pickObvious();
  }

  /** The dinosaurs that can be tapped. @returns {string[]} */
  get movers() {
    const named = this.legal.flatMap((move) => move.dinosaur ?? Object.keys(move.spaces ?? {}));
    return [...new Set(named)];
  }

  /** What has been chosen so far. */
  get progress() {
    return { sent: this.sent, picked: this.picked };
  }

  set progress({ sent, picked }) {
    this.sent = { ...sent };
    if (picked && this.movers.includes(picked)) this.picked = picked;
    else this.pickObvious();
  }

  pickObvious() {
    const waiting = this.movers.filter((species) => !(species in this.sent));
    const obvious = this.view.phase === "regroup" || waiting.length === 1;
    this.picked = (obvious && waiting[0]) || null;
  }

  /** Another tap puts a dinosaur down, or calls it back from its start space. @param {string} species */
  pick(species) {
    if (species === this.handled.species && performance.now() < this.handled.at + DOUBLE_TAP_MS)
      return;
    this.handled = { species, at: performance.now() };
    delete this.sent[species];
    if (species === this.picked) this.pickObvious();
    else this.picked = species;
  }

  /** The moves that are still open, by the space on which the picked dinosaur would land. */
  get landings() {
    const { picked, view, loop } = this;
    /** @type {Map<number, Move>} */
    const landings = new Map();
    if (picked === null) return landings;
    const agrees = (/** @type {Move} */ move) =>
      Object.entries(this.sent).every(([species, space]) => move.spaces[species] === space);
    for (const move of this.legal) {
      if (move.do === "regroup" && agrees(move)) landings.set(move.spaces[picked], move);
      if (move.dinosaur === picked) {
        const far = Number(view.movers[picked]) + move.direction * Number(view.die);
        landings.set(((far % loop) + loop) % loop, move);
      }
    }
    return landings;
  }

  /** Puts the picked dinosaur down. @param {number} space @returns {Move | null} The move, once it is whole. */
  land(space) {
    const move = this.landings.get(space);
    if (!move || this.picked === null) return null;
    if (move.do !== "regroup") return move;
    this.sent[this.picked] = space;
    this.handled = { species: this.picked, at: performance.now() };
    this.pickObvious();
    return this.picked === null ? move : null;
  }
}
