/**
 * Python's memory as a first start left it, which saves later ones most of their time. It is made on
 * the device, being too large to download. A device that has no room for it only starts more slowly.
 */

import { readKept, zip } from "./kept.js";

export class Snapshot {
  /**
   * @param {Cache | undefined} cache This version's own, so a snapshot never meets other files.
   * @param {string} home
   * @param {string} browser Its version. Python's memory notes which WebAssembly features it found.
   */
  constructor(cache, home, browser) {
    this.cache = cache;
    this.url = `${home}snapshot?${encodeURIComponent(browser)}`;
    this.kept = readKept(cache, this.url);
  }

  /** What `loadPyodide` needs, to start from it or else to let one be made. */
  async options() {
    const kept = await this.kept;
    return kept ? { _loadSnapshot: kept.arrayBuffer() } : { _makeSnapshot: Boolean(this.cache) };
  }

  /** @param {{ makeMemorySnapshot(): Uint8Array<ArrayBuffer> }} pyodide It is copied at once. */
  async keep(pyodide) {
    const memory = new Blob([pyodide.makeMemorySnapshot()]);
    await this.drop();
    await this.cache?.put(this.url, new Response(await zip(memory)));
  }

  /** Also any that an earlier version of the browser made. */
  async drop() {
    this.kept = Promise.resolve(undefined);
    await this.cache?.delete(this.url, { ignoreSearch: true }).catch(() => {});
  }
}
