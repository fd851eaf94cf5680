/** Getting Python's files, which `site/runtime.py` made. */

import { readKept, unzip } from "./kept.js";

/** @typedef {Record<string, Blob>} Files */

const STALL_MS = 30_000;

/**
 * @param {import("./worker.js").Settings} settings
 * @param {Cache | undefined} cache
 * @param {(bytes: number) => void} progress Not called if every file was on the device.
 * @returns {Promise<Files>}
 */
export async function downloadRuntime({ home, runtime }, cache, progress) {
  const packs = await Promise.all(
    Object.entries(runtime).map(async ([name, { path, size }]) => {
      return { name, size, url: home + path, kept: await readKept(cache, home + path) };
    }),
  );
  let bytes = packs.reduce((sum, { size, kept }) => sum + (kept ? size : 0), 0);
  const arrived = (/** @type {number} */ more) => {
    bytes += more;
    progress(bytes);
  };
  const files = packs.map(async ({ name, url, kept }) => {
    if (kept) return [name, kept];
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
