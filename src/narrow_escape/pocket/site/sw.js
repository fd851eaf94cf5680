/**
 * The service worker: it keeps one version of the site, whole, and answers from that. A newer one
 * fills a cache of its own, and waits until every tab has closed or the home page asks for it.
 * The build puts `self.site` above this.
 */

/** @type {any} */
const worker = self;
/** @type {{ version: string, files: Record<string, string> }} Each file with its hash, or none. */
const { version, files } = worker.site;
/** @type {string} */
const home = worker.registration.scope;
/** Another copy of the site may share this origin. `web/site.js` makes the same name. */
const FAMILY = `narrow-escape ${new URL(home).pathname} `;
const CACHE = FAMILY + version;
const AT_ONCE = 6;

/** @param {string} path */
async function download(path) {
  // A name in a folder holds a hash. Any other may be stale in the browser's own cache.
  const hashed = path.includes("/");
  const kept = hashed && (await caches.match(home + path));
  if (kept) return kept;
  const cache = hashed ? "default" : "no-cache";
  const response = await fetch(home + path, { cache, integrity: files[path] });
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return response;
}

async function downloadPage() {
  const html = await (await download("index.html")).text();
  if (!html.includes(version)) throw new Error("index.html is of another version");
  // A new response, since one that a host redirected cannot answer a navigation.
  return new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/** Fetches whatever the cache lacks. */
async function stock() {
  const cache = await caches.open(CACHE);
  const held = new Set((await cache.keys()).map(({ url }) => url));
  const missing = Object.keys(files).filter((path) => !held.has(new URL(path, home).href));
  const work = async () => {
    for (let path = missing.pop(); path; path = missing.pop()) {
      await cache.put(home + path, await download(path));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  if (!held.has(home)) await cache.put(home, await downloadPage());
}

async function dropOtherVersions() {
  const names = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(names.map((name) => caches.delete(name)));
}

/** Not while another tab is open, which may be in the middle of a game. */
async function takeOver() {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const ours = tabs.filter((/** @type {{ url: string }} */ tab) => keyOf(tab.url) === home);
  if (ours.length > 1) throw new Error("another tab is open");
  await worker.skipWaiting();
}

/** @param {string} url Every page is the home page's file, with a query. */
function keyOf(url) {
  return url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
}

/** @param {Request} request */
async function answer(request) {
  return (
    (await caches.match(keyOf(request.url), { cacheName: CACHE, ignoreVary: true })) ??
    fetch(request)
  );
}

/** @type {Record<string, (event: any) => void>} */
const listeners = {
  // A first version has nothing to spoil, and its page asks for the stock and hears how that went.
  install: (event) => event.waitUntil(worker.registration.active && stock()),
  activate: (event) => event.waitUntil(Promise.all([dropOtherVersions(), worker.clients.claim()])),
  fetch: (event) => event.request.method === "GET" && event.respondWith(answer(event.request)),
  message(event) {
    const reply = (/** @type {Error | void} */ error) => event.ports[0].postMessage(error?.name);
    event.waitUntil((event.data === "stock" ? stock() : takeOver()).then(reply, reply));
  },
};
for (const [name, listener] of Object.entries(listeners)) worker.addEventListener(name, listener);
