/** Gzipped files in the browser's cache. Unzipping checks them, so a damaged one is never used. */

/**
 * @param {Cache | undefined} cache
 * @param {string} url
 * @returns {Promise<Blob | undefined>} Nothing if it is missing. A damaged one is thrown away.
 */
export async function readKept(cache, url) {
  try {
    const kept = await cache?.match(url);
    return kept && (await unzip(await kept.blob()));
  } catch {
    await cache?.delete(url).catch(() => {});
  }
}

/** @param {Blob} zipped */
export function unzip(zipped) {
  return new Response(zipped.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
}

/** @param {Blob} file */
export function zip(file) {
  return new Response(file.stream().pipeThrough(new CompressionStream("gzip"))).blob();
}
