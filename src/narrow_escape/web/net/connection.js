/** The line to a room. It reconnects by itself, and sends each request until it is answered or lapses. */

import { randomText } from "../toolkit/collections.js";
import { t, textIn } from "../toolkit/words.js";

/** @typedef {{ ok: true, answer?: any } | import("../toolkit/types.js").Answer & { ok: false }} Reply */

/**
 * @typedef {object} Pending
 * @property {Record<string, unknown>} message
 * @property {(reply: Reply) => void} resolve
 * @property {number} lapsesAt By the wall clock, which runs on while a phone sleeps.
 * @property {boolean} sent Whether the host may have it.
 */

/** A press is acted on within this time or never: by then its player has looked away. */
export const LAPSE_MS = 4000;
/** No decision has this prompt, so the host acknowledges such a move only if it has made it. */
const LAPSED = "lapsed";
/** The host pings every two seconds, so this much silence means a dead line. */
const SILENCE_MS = 8000;
const SILENCE_ON_WAKING_MS = 3000;
const RETRY_MS = { least: 200, most: 2500 };

export class Connection {
  /**
   * @param {Pick<import("./transport.js").Transport, "connect">} transport
   * @param {string} code
   * @param {object} handlers
   * @param {() => object} handlers.hello
   * @param {(message: any) => void} handlers.message
   * @param {(code: number, reason: string) => boolean} handlers.closed Says whether to try again.
   */
  constructor(transport, code, handlers) {
    this.transport = transport;
    this.code = code;
    this.handlers = handlers;
    /** @type {import("./transport.js").Channel | null} */
    this.channel = null;
    /** Whether this channel has had its first state, after which requests may be sent. */
    this.ready = false;
    this.ended = false;
    this.heardAt = 0;
    this.failures = 0;
    this.retry = 0;
    /** @type {Map<string, Pending>} */
    this.unanswered = new Map();
  }

  start() {
    this.connect();
    setInterval(() => {
      if (this.channel) this.reviveAfter(SILENCE_MS);
      if (!this.ready) this.lapse();
    }, 1000);
    const wake = () => document.hidden || this.reviveAfter(SILENCE_ON_WAKING_MS);
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
  }

  /** @param {number} silence Measured by the wall clock, which runs on while a phone sleeps. */
  reviveAfter(silence) {
    if (this.ended || Date.now() - this.heardAt < silence) return;
    this.drop(1006, "");
    this.connect();
  }

  connect() {
    clearTimeout(this.retry);
    this.abandon();
    this.heardAt = Date.now();
    this.channel = this.transport.connect(this.code, {
      opened: () => this.send({ type: "hello", protocol: 1, ...this.handlers.hello() }),
      received: (text) => this.receive(JSON.parse(text)),
      closed: (code, reason) => this.drop(code, reason),
    });
  }

  abandon() {
    this.channel?.close();
    this.channel = null;
    this.ready = false;
  }

  /**
   * @param {number} code
   * @param {string} reason
   */
  drop(code, reason) {
    this.abandon();
    this.ended = !this.handlers.closed(code, reason);
    if (this.ended) return;
    const delay = Math.min(RETRY_MS.most, RETRY_MS.least * 2 ** this.failures++);
    clearTimeout(this.retry);
    this.retry = setTimeout(() => this.connect(), delay * (0.75 + Math.random() / 2));
  }

  /** @param {any} message */
  receive(message) {
    this.heardAt = Date.now();
    if (message.type === "ping") this.send({ type: "pong", n: message.n });
    if (message.type === "state" && !this.ready) {
      this.ready = true;
      this.failures = 0;
      this.lapse();
      for (const request of this.unanswered.values()) this.deliver(request);
    }
    if (["ack", "answer", "refused"].includes(message.type)) this.settle(message);
    // It comes just before the close, which has no room for a phrase.
    else if (message.type === "closing") this.drop(message.code, textIn(message, "reason"));
    else this.handlers.message(message);
  }

  /** @param {{ type: string, id: string, code: string, reason: string, reason_phrase?: import("../toolkit/words.js").Phrase, answer?: any }} reply */
  settle({ type, id, code, reason, reason_phrase, answer }) {
    const request = this.unanswered.get(id);
    this.unanswered.delete(id);
    if (type !== "refused") request?.resolve({ ok: true, answer });
    else if (request?.message.prompt === LAPSED) request.resolve(notSent());
    else request?.resolve({ ok: false, code, reason, reason_phrase });
  }

  /**
   * @param {object} message
   * @param {{ lapses?: boolean }} [how] One that `lapses` is not carried out long after it was made.
   * @returns {Promise<Reply>}
   */
  request(message, { lapses = false } = {}) {
    const id = randomText(9);
    const copy = JSON.parse(JSON.stringify({ ...message, id }));
    const lapsesAt = lapses ? Date.now() + LAPSE_MS : Infinity;
    return new Promise((resolve) => {
      const request = { message: copy, resolve, lapsesAt, sent: false };
      this.unanswered.set(id, request);
      if (this.ready) this.deliver(request);
    });
  }

  /** @param {Pending} request */
  deliver(request) {
    request.sent = true;
    this.send(request.message);
  }

  /** Gives up what is too late. A move that may have arrived is still sent, to learn whether it did. */
  lapse() {
    for (const [id, request] of this.unanswered) {
      if (Date.now() < request.lapsesAt) continue;
      if (request.sent && request.message.type === "move") request.message.prompt = LAPSED;
      else {
        this.unanswered.delete(id);
        request.resolve(notSent());
      }
    }
  }

  /** @param {object} message One that may be lost. */
  tell(message) {
    if (this.ready) this.send(message);
  }

  /** @param {object} message */
  send(message) {
    this.channel?.send(JSON.stringify(message));
  }
}

/** @returns {Reply} */
function notSent() {
  return { ok: false, code: "offline", reason: t("room.not_sent") };
}
