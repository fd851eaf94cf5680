/** The worker: it starts Python, and passes the page's orders to `host.py`. */

import { Outbox } from "./outbox.js";
import { downloadRuntime } from "./runtime.js";
import { Saves } from "./saves.js";
import { Snapshot } from "./snapshot.js";
import { startPython } from "./start.js";

/** @typedef {{ home: string, runtime: import("./site.js").Runtime, build: string, cacheName: string, storeName: string }} Settings */

/** @type {import("./outbox.js").Post} */
const post = (kind, number = 0, text = "") => postMessage([kind, number, text]);

/** @type {(kind: import("./python.js").Trouble) => (error: Error) => Promise<never>} */
const giveUp = (kind) => (error) => {
  post(error instanceof WebAssembly.CompileError ? "browser" : kind, 0, String(error));
  // The page ends this worker.
  return new Promise(() => {});
};

/** @type {[string, ...any[]][]} */
const orders = [];
let onOrder = () => {};

/** @param {() => boolean} holds */
async function until(holds) {
  while (!holds()) {
    await new Promise((resolve) => {
      onOrder = () => resolve(null);
    });
  }
}

/** @param {Settings} settings */
async function run(settings) {
  const progress = (/** @type {number} */ bytes) => post("downloaded", bytes);
  // Plain HTTP has no cache, and a full device may refuse one. Both can still play.
  const cache = await self.caches?.open(settings.cacheName).catch(() => undefined);
  const snapshot = new Snapshot(cache, settings.home, navigator.userAgent);
  const files = await downloadRuntime(settings, cache, progress).catch(giveUp("download"));
  post("unpacking");
  const { pyodide, open_host } = await startPython(files, snapshot);
  post("up");
  // The games are taken from any other tab only once this one needs them.
  await until(() => orders.some(([name]) => name !== "set_hidden"));
  const saves = new Saves(settings.storeName, () => post("elsewhere"));
  const pieces = await saves.take().catch(giveUp("storage"));
  const outbox = new Outbox(saves, post, (full) => host.set_full(full));
  /** @type {(kind: string, number: number, bytes: any) => void} */
  const fromPython = (kind, number, bytes) => outbox.add(kind, number, bytes.toJs());
  const host = open_host(fromPython, settings.build, pyodide.toPy(pieces));
  while (host) {
    for (const [name, ...args] of orders.splice(0)) {
      if (name === "retry") outbox.flush();
      else host[name](...args.map((arg) => pyodide.toPy(arg)));
    }
    await until(() => orders.length > 0);
  }
}

self.onmessage = ({ data: settings }) => {
  self.onmessage = ({ data }) => {
    orders.push(data);
    onOrder();
  };
  run(settings).catch(giveUp("start"));
};
