/** Starting Python, and importing `host.py`. */

/** @import { Files } from "./runtime.js" */
/** @import { Snapshot } from "./snapshot.js" */

/** @type {(files: Files, snapshot: Snapshot) => Promise<{ pyodide: any, open_host: any }>} */
export async function startPython(files, snapshot) {
  const options = await snapshot.options();
  try {
    const pyodide = await loadPyodideFrom(files, options);
    const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
    pyodide.unpackArchive(await files.packages.arrayBuffer(), "zip", { extractDir });
    // Starts from one snapshot must not share their luck.
    pyodide.runPython("import standard_imports, random; random.seed()");
    // A snapshot cannot hold msgspec's compiled module, or anything that imports it.
    if (options._makeSnapshot) snapshot.keep(pyodide).catch(() => {});
    return { pyodide, open_host: pyodide.pyimport("narrow_escape.pocket.host").open_host };
  } catch (error) {
    if (!options._loadSnapshot) throw error;
    await snapshot.drop();
    return startPython(files, snapshot);
  }
}

/** @type {(files: Files, options: object) => Promise<any>} */
async function loadPyodideFrom({ loader, glue, wasm, lock, stdlib }, options) {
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
    ...options,
    indexURL: new URL("./", import.meta.url).href,
    createPyodideModule,
    stdLibURL: urlOf(stdlib),
    lockFileContents: lock.text(),
  });
  return Promise.race([loading, refused]);
}
