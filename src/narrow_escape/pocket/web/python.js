/** The page's end of the worker. It outlasts any one worker, so a retry loses no question. */

import { address } from "../../web/net/files.js";
import { textIn } from "../../web/toolkit/words.js";
import { cacheName, site, storeName } from "./site.js";

/** @import { ChannelListener } from "../../web/net/transport.js" */
/** @typedef {"download" | "start" | "browser" | "storage" | "saved_games" | "full" | "elsewhere"} Trouble */
/** @typedef {{ order: unknown[], unseen: boolean, resolve: (json: string) => void, reject: (error: Error) => void }} Call */

const RESTARTING = 1012;
/** More than the service takes, so that it refuses a huge file without all of it being read. */
const FILE_BYTES = 17 * 1024 * 1024;

/** It sends the event "change" when there is something new to show. */
export class Python extends EventTarget {
  constructor() {
    super();
    /** @type {Worker | null} */
    this.worker = null;
    this.isUp = false;
    /** @type {number | null} Bytes of Python's files that are here, if any has to be downloaded. */
    this.downloaded = null;
    this.isUnpacking = false;
    this.size = Object.values(site.runtime).reduce((sum, { size }) => sum + size, 0);
    /** @type {{ kind: Trouble, cause: string } | null} */
    this.trouble = null;
    this.lastNumber = 0;
    /** @type {Map<number, Call>} */
    this.calls = new Map();
    /** @type {Map<number, { listener: ChannelListener, awaited: boolean }>} */
    this.channels = new Map();
    document.addEventListener("visibilitychange", () => this.tell("set_hidden", document.hidden));
  }

  /** Whether someone can do nothing more until Python answers. */
  get isAwaited() {
    return (
      [...this.calls.values()].some(({ unseen }) => !unseen) ||
      [...this.channels.values()].some(({ awaited }) => awaited)
    );
  }

  start() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data: [kind, number, text] }) => this.hear(kind, number, text);
    // A script that did not arrive gives an event with no message.
    worker.onerror = ({ message }) => this.fail(message ? "start" : "download", message ?? "");
    const { build } = document.body.dataset;
    worker.postMessage({ home: address("./"), runtime: site.runtime, build, cacheName, storeName });
    Object.assign(this, { worker, trouble: null, downloaded: null, isUnpacking: false });
    this.tell("set_hidden", document.hidden);
    for (const { order } of this.calls.values()) this.tell(...order);
    for (const { listener } of [...this.channels.values()]) listener.closed(RESTARTING, "");
    this.changed();
  }

  retry() {
    if (this.worker) this.tell("retry");
    else this.start();
  }

  /**
   * Calls a method of `service/service.py`, and gives its answer as JSON.
   * @param {string} method
   * @param {unknown[]} args
   * @param {{ file?: Blob, unseen?: boolean }} [how] Nobody is waiting for one that is `unseen`.
   * @returns {Promise<string>}
   */
  async call(method, args, { file, unseen = false } = {}) {
    const content = file && new Uint8Array(await file.slice(0, FILE_BYTES).arrayBuffer());
    const number = ++this.lastNumber;
    const order = ["call", number, method, JSON.stringify(args), content];
    this.wake();
    return new Promise((resolve, reject) => {
      this.calls.set(number, { order, unseen, resolve, reject });
      this.tell(...order);
      this.changed();
    });
  }

  /**
   * @param {string} code
   * @param {ChannelListener} listener
   * @param {Promise<unknown>} made Nothing goes to Python before this has succeeded.
   */
  connect(code, listener, made) {
    const number = ++this.lastNumber;
    const channel = { listener, awaited: false };
    /** @type {(name: string, ...args: unknown[]) => void} */
    const tell = (name, ...args) => {
      made.then(
        () => this.channels.has(number) && this.tell(name, number, ...args),
        () => {},
      );
    };
    this.wake();
    this.channels.set(number, channel);
    tell("connect", code);
    return {
      send: (/** @type {string} */ text) => tell("send", text),
      awaited: () => {
        channel.awaited = true;
        this.changed();
      },
      close: () => {
        this.channels.delete(number);
        this.tell("close", number);
      },
    };
  }

  /** After another tab took the games while this one had no use for them. */
  wake() {
    if (!this.worker && !this.trouble) this.start();
  }

  /** @param {unknown[]} order The name of a method of `host.py`, and its arguments. */
  tell(...order) {
    this.worker?.postMessage(order);
  }

  /**
   * @param {string} kind
   * @param {number} number
   * @param {string} text
   */
  hear(kind, number, text) {
    const listener = this.channels.get(number)?.listener;
    if (kind === "message") return listener?.received(text);
    if (kind === "closed")
      return listener?.closed(.../** @type {[number, string]} */ (JSON.parse(text)));
    if (kind === "answer" || kind === "refusal") {
      const call = this.calls.get(number);
      this.calls.delete(number);
      if (kind === "answer") call?.resolve(text);
      else call?.reject(new Error(textIn(JSON.parse(text), "error")));
    } else if (kind === "downloaded") this.downloaded = number;
    else if (kind === "unpacking") this.isUnpacking = true;
    else if (kind === "up") this.isUp = true;
    else if (kind === "full") this.trouble = { kind, cause: text };
    else if (kind === "kept") this.trouble = null;
    else if (kind === "failure") this.fail("saved_games", textIn(JSON.parse(text), "error"));
    else this.fail(/** @type {Trouble} */ (kind), text);
    this.changed();
  }

  /**
   * @param {Trouble} kind
   * @param {string} cause
   */
  fail(kind, cause) {
    this.worker?.terminate();
    const missed = kind !== "elsewhere" || this.channels.size + this.calls.size > 0;
    Object.assign(this, { worker: null, isUp: false, trouble: missed ? { kind, cause } : null });
    this.changed();
  }

  changed() {
    this.dispatchEvent(new Event("change"));
  }
}
