/** All that Python says, in order. Nothing passes a write that is not yet on the device. */

/** @typedef {(kind: string, number?: number, text?: string) => void} Post */
/** @typedef {{ kind: string, number: number, content: Uint8Array }} Item */

const decoder = new TextDecoder();

/** @param {Item} item */
const isPiece = ({ kind }) => kind === "write" || kind === "database";

export class Outbox {
  /**
   * @param {Pick<import("./saves.js").Saves, "keep">} saves
   * @param {Post} post To the page.
   * @param {(full: boolean) => void} setFull Told when a write fails, and when it succeeds after all.
   */
  constructor(saves, post, setFull) {
    this.saves = saves;
    this.post = post;
    this.setFull = setFull;
    /** @type {Item[]} */
    this.items = [];
    this.busy = false;
    this.full = false;
  }

  /** @type {(kind: string, number: number, content: Uint8Array) => void} */
  add(kind, number, content) {
    this.items.push({ kind, number, content });
    if (!this.full) this.flush();
  }

  /** After a failure, only a call from outside tries again. */
  async flush() {
    if (this.busy) return;
    this.busy = true;
    try {
      while (this.items.length) await this.pass([...this.items]);
    } catch (error) {
      this.full = true;
      this.setFull(true);
      this.post("full", 0, String(error));
    }
    this.busy = false;
  }

  /** @param {Item[]} batch Its writes share a transaction, so a slow device does not fall behind. */
  async pass(batch) {
    const pieces = batch.filter(isPiece);
    if (pieces.length) {
      await this.saves.keep(pieces.map(({ kind, content }) => [content, kind === "database"]));
    }
    this.items.splice(0, batch.length);
    if (this.full) {
      this.full = false;
      this.setFull(false);
      this.post("kept");
    }
    for (const { kind, number, content } of batch.filter((item) => !isPiece(item))) {
      this.post(kind, number, decoder.decode(content));
    }
  }
}
