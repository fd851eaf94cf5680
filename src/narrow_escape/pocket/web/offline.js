/** Keeping the site on the device, and taking up a newer one. The other half is `site/sw.js`. */

import { address } from "../../web/net/files.js";

/** @typedef {"waiting" | "impossible" | "checking" | "fetching" | "ready" | "failed" | "full"} Stock */

/** It sends the event "change" when there is something new to show. */
export class Offline extends EventTarget {
  constructor() {
    super();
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
      this.set({
        stock: problem ? (problem === "QuotaExceededError" ? "full" : "failed") : "ready",
      });
    } catch (error) {
      const refused = /** @type {Error} */ (error).name === "SecurityError";
      this.set({ stock: refused ? "impossible" : "failed" });
    }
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
  const offline = new Offline();
  const begin = () => {
    const due = python.isUp || offline.wasKept;
    if (due && offline.stock === "waiting") offline.fetch();
  };
  python.addEventListener("change", begin);
  addEventListener("online", () => offline.stock === "failed" && offline.fetch());
  begin();
  return offline;
}
