/**
 * The service worker: it keeps one version of the site, whole, and answers from that. A newer one
 * fills a cache of its own, and waits until every tab has closed or the home page asks for it.
 * The build puts `self.site` above this.
 */

/**
 * @typedef {object} Stock
 * @property {string} version
 * @property {Record<string, string>} packs What to download, each with its hash.
 * @property {string} bundle The pack that holds all of the pages' files, end to end and gzipped.
 * @property {Record<string, [number, number, string]>} files Each one's start, end and type in it.
 */

/** @type {any} */
const worker = self;
/** @type {Stock} */
const { version, packs, bundle, files } = worker.site;
/** @type {string} */
const home = worker.registration.scope;
/** Another copy of the site may share this origin. `web/site.js` makes the same name. */
const FAMILY = `narrow-escape ${new URL(home).pathname} `;
const CACHE = FAMILY + version;

/** @type {Promise<Blob | undefined> | undefined} */
let unzipped;

/** Fetches whatever the cache lacks, unless another version has it too. */
async function stock() {
  const cache = await caches.open(CACHE);
  for (const [path, integrity] of Object.entries(packs)) {
    const url = home + path;
    if (await cache.match(url)) continue;
    const response = (await caches.match(url)) ?? (await fetch(url, { integrity }));
    await cache.put(url, new Response(await response.blob()));
    unzipped = undefined;
  }
}

/** A damaged one is thrown away, so that `stock` fetches it again. */
async function unzipBundle() {
  const kept = await caches.match(home + bundle, { cacheName: CACHE });
  const stream = kept?.body?.pipeThrough(new DecompressionStream("gzip"));
  try {
    return stream && (await new Response(stream).blob());
  } catch {
    await (await caches.open(CACHE)).delete(home + bundle);
  }
}

async function dropOtherVersions() {
  const names = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(names.map((name) => caches.delete(name)));
}

/** Not while another tab is open, which may be in the middle of a game. */
async function takeOver() {
  /** @type {{ url: string }[]} */
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter(({ url }) => pathOf(url) === "index.html").length > 1) {
    throw new Error("Another tab is open.");
  }
  await worker.skipWaiting();
}

/** @param {string} url Every page is the home page's file, with a query. */
function pathOf(url) {
  return decodeURI(url.replace(/[?#].*/, "").replace(home, "")) || "index.html";
}

/** @param {Request} request */
async function answer(request) {
  const [start, end, type] = files[pathOf(request.url)];
  unzipped ??= unzipBundle().catch(() => undefined);
  const all = await unzipped;
  if (!all) return fetch(request);
  return new Response(all.slice(start, end), { headers: { "Content-Type": type } });
}

/** @type {(request: Request, clip: string) => Promise<Response>} `web/voice.js` keeps them. */
async function answerWithClip(request, clip) {
  return (await caches.match(home + clip)) ?? fetch(request);
}

/** @type {Record<string, (event: any) => void>} */
const listeners = {
  // A first version has nothing to spoil, and its page asks for the stock and hears how that went.
  install: (event) => event.waitUntil(worker.registration.active && stock()),
  activate: (event) => event.waitUntil(Promise.all([dropOtherVersions(), worker.clients.claim()])),
  // Python's worker looks in the cache for its own packs.
  fetch(event) {
    const path = pathOf(event.request.url);
    const [, clip] = /^static\/\w+\/(voices\/.+\.mp3)$/.exec(path) ?? [];
    if (clip) event.respondWith(answerWithClip(event.request, clip));
    else if (path in files) event.respondWith(answer(event.request));
  },
  message(event) {
    const work = event.data === "stock" ? stock() : takeOver();
    const [port] = event.ports;
    event.waitUntil(
      work.then(
        () => port.postMessage(null),
        (error) => port.postMessage(error.name),
      ),
    );
  },
};
for (const [name, listener] of Object.entries(listeners)) worker.addEventListener(name, listener);
