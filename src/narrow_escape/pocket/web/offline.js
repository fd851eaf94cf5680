/** Keeping the site on the device, and taking up a newer one. The other half is `site/sw.js`. */

import { AUDIO_CHANGED, chosenVolume } from "../../web/audio/volume.js";
import { address } from "../../web/net/files.js";
import { hasNarrator } from "../../web/net/language.js";
import { language, NEW_WORDS } from "../../web/toolkit/words.js";
import { isHome } from "./routes.js";
import { keepVoice } from "./voice.js";

/** @typedef {"waiting" | "impossible" | "checking" | "fetching" | "ready" | "failed" | "full"} Stock */

/** @type {Record<string, Stock>} */
const AFTER_ERROR = { QuotaExceededError: "full", SecurityError: "impossible" };

/** It sends the event "change" when there is something new to show. */
export class Offline extends EventTarget {
  /** @param {Promise<unknown>} firstMove */
  constructor(firstMove) {
    super();
    this.firstMove = firstMove;
    /** The language whose narrator was last seen to be all here. */
    this.voice = "";
    /** @type {Stock} */
    this.stock = "serviceWorker" in navigator ? "waiting" : "impossible";
    /** @type {ServiceWorker | null} A newer version, which is all here. */
    this.update = null;
    this.wasKept = Boolean(navigator.serviceWorker?.controller);
  }

  /** Whether it is this visit that made the site ready. */
  get isNews() {
    return this.stock === "ready" && !this.wasKept;
  }

  async fetch() {
    if (this.stock === "impossible") return;
    if (!this.wasKept) this.set({ stock: "fetching" });
    else this.stock = "checking";
    navigator.storage?.persist?.();
    try {
      const registration =
        (await navigator.serviceWorker.getRegistration().then(ours)) ??
        (await navigator.serviceWorker.register(address("sw.js")));
      this.watch(registration);
      const problem = await ask(await activeOf(registration), "stock");
      if (problem) throw new DOMException("The site was not kept.", problem);
      while (this.lacksVoice) await this.fetchVoice(language());
      this.set({ stock: "ready" });
    } catch (error) {
      this.set({ stock: AFTER_ERROR[/** @type {Error} */ (error).name] ?? "failed" });
    }
  }

  get lacksVoice() {
    return chosenVolume("voice") > 0 && hasNarrator(language()) && this.voice !== language();
  }

  /** @param {string} code A first visit that went straight into a game lets that start first. */
  async fetchVoice(code) {
    await keepVoice(code, async () => {
      this.set({ stock: "fetching" });
      if (!this.wasKept && !isHome()) await this.firstMove;
    });
    this.voice = code;
  }

  /** @param {ServiceWorkerRegistration} registration */
  watch(registration) {
    const look = () => {
      this.set({ update: registration.active && registration.waiting });
      if (registration.installing) registration.installing.onstatechange = look;
    };
    registration.onupdatefound = look;
    look();
    // With no network, or half a download, the next visit tries again.
    if (registration.active) registration.update().catch(() => {});
  }

  /** @returns {Promise<boolean>} False if another tab stands in the way. */
  async takeUpdate() {
    const { update } = this;
    if (!update) return true;
    update.onstatechange = () => update.state === "activated" && location.reload();
    return !(await ask(update, "take over"));
  }

  /** @param {Partial<Pick<Offline, "stock" | "update">>} change */
  set(change) {
    Object.assign(this, change);
    this.dispatchEvent(new Event("change"));
  }
}

/** @param {ServiceWorkerRegistration} [found] Which may be of a site further up the path. */
const ours = (found) => (found?.scope === address("./") ? found : undefined);

/** @type {(registration: ServiceWorkerRegistration) => Promise<ServiceWorker>} */
async function activeOf(registration) {
  while (!registration.active) {
    const coming = registration.installing ?? registration.waiting;
    if (!coming) throw new Error("The service worker was not installed.");
    await new Promise((resolve) => coming.addEventListener("statechange", resolve, { once: true }));
  }
  return registration.active;
}

/** @type {(worker: ServiceWorker, wish: string) => Promise<string | null>} The name of any error. */
function ask(worker, wish) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage(wish, [port2]);
  });
}

/**
 * A first visit begins once Python is up, so that nothing is downloaded twice or slows the first game.
 * @param {import("./python.js").Python} python
 */
export function keepOffline(python) {
  const offline = new Offline(new Promise((resolve) => python.addEventListener("move", resolve)));
  const begin = () => {
    const due = python.isUp || offline.wasKept;
    if (due && offline.stock === "waiting") offline.fetch();
  };
  python.addEventListener("change", begin);
  addEventListener("online", () => offline.stock === "failed" && offline.fetch());
  const followVoice = () => offline.stock === "ready" && offline.lacksVoice && offline.fetch();
  for (const change of [NEW_WORDS, AUDIO_CHANGED]) addEventListener(change, followVoice);
  begin();
  return offline;
}
