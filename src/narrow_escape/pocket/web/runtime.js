/** Getting Python's files, which `site/runtime.py` made, and starting it from them. */

/** @typedef {Record<string, Blob>} Files */

const STALL_MS = 30_000;

/**
 * @param {import("./worker.js").Settings} settings
 * @param {(bytes: number) => void} progress Not called if every file was on the device.
 * @returns {Promise<Files>}
 */
export async function downloadRuntime({ home, runtime, cacheName }, progress) {
  // Plain HTTP has no cache, and a full device may refuse one. Both can still play.
  const cache = await self.caches?.open(cacheName).catch(() => undefined);
  const packs = await Promise.all(
    Object.entries(runtime).map(async ([name, { path, size }]) => {
      return { name, size, url: home + path, kept: await cache?.match(home + path) };
    }),
  );
  let bytes = packs.reduce((sum, { size, kept }) => sum + (kept ? size : 0), 0);
  const arrived = (/** @type {number} */ more) => {
    bytes += more;
    progress(bytes);
  };
  const files = packs.map(async ({ name, url, kept }) => {
    if (kept) return [name, await unzip(await kept.blob())];
    arrived(0);
    const zipped = await download(url, arrived);
    // This checks it too, so nothing that is damaged is kept.
    const file = await unzip(zipped);
    await cache?.put(url, new Response(zipped)).catch(() => {});
    return [name, file];
  });
  return Object.fromEntries(await Promise.all(files));
}

/** @type {(url: string, arrived: (bytes: number) => void) => Promise<Blob>} */
async function download(url, arrived) {
  const stall = new AbortController();
  const watch = () => setTimeout(() => stall.abort(), STALL_MS);
  let timer = watch();
  try {
    const response = await fetch(url, { signal: stall.signal });
    if (!response.ok || !response.body) throw new Error(`${url} answered ${response.status}`);
    const reader = response.body.getReader();
    const chunks = [];
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      clearTimeout(timer);
      timer = watch();
      chunks.push(chunk.value);
      arrived(chunk.value.length);
    }
    return new Blob(chunks);
  } finally {
    clearTimeout(timer);
  }
}

/** @param {Blob} zipped */
function unzip(zipped) {
  return new Response(zipped.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
}

/** @param {Files} files */
export async function startPython({ loader, glue, wasm, lock, stdlib, packages }) {
  /** @type {(file: Blob, type?: string) => string} */
  const urlOf = (file, type) => URL.createObjectURL(file.slice(0, file.size, type));
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    [loader, glue].map((script) => import(urlOf(script, "text/javascript"))),
  );
  // Pyodide can be given all but its WebAssembly, which it fetches. If that does not compile, it
  // only warns, and waits for ever.
  const [realFetch, instantiate] = [fetch, WebAssembly.instantiateStreaming];
  self.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(wasm, { headers: { "Content-Type": "application/wasm" } })
      : realFetch(url);
  const refused = new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...args) => {
      const instance = instantiate(...args);
      instance.catch(reject);
      return instance;
    };
  });
  const loading = loadPyodide({
    indexURL: new URL("./", import.meta.url).href,
    createPyodideModule,
    stdLibURL: urlOf(stdlib),
    lockFileContents: lock.text(),
  });
  const pyodide = await Promise.race([loading, refused]);
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  pyodide.unpackArchive(await packages.arrayBuffer(), "zip", { extractDir });
  return pyodide;
}
