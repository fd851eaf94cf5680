/** The line to a room. It reconnects by itself, and sends each request until it is answered. */

import { textIn } from "../toolkit/words.js";
import { randomText } from "./device.js";

/** @typedef {{ ok: true, answer?: any } | import("../toolkit/types.js").Answer & { ok: false }} Reply */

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
    /** @type {Map<string, { text: string, resolve: (reply: Reply) => void }>} */
    this.unanswered = new Map();
  }

  start() {
    this.connect();
    setInterval(() => this.channel && this.reviveAfter(SILENCE_MS), 1000);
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
      for (const { text } of this.unanswered.values()) this.channel?.send(text);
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
    request?.resolve(
      type === "refused" ? { ok: false, code, reason, reason_phrase } : { ok: true, answer },
    );
  }

  /**
   * @param {object} message
   * @returns {Promise<Reply>}
   */
  request(message) {
    const id = randomText(9);
    const text = JSON.stringify({ ...message, id });
    if (this.ready) this.channel?.send(text);
    return new Promise((resolve) => this.unanswered.set(id, { text, resolve }));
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
