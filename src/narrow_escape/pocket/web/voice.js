/** Keeping a language's narrator on the device. `site/sw.js` answers from what is kept. */

import { fetchIndex, voiceFile } from "../../web/audio/narrator/clips.js";
import { address, fetchOrExplain } from "../../web/net/files.js";
import { storeName } from "./site.js";

const AT_ONCE = 4;

/** @param {import("../../web/audio/narrator/parts.js").Index} index */
function clipsIn(index) {
  return Object.values(index)
    .flat(2)
    .flatMap((piece) => {
      if (typeof piece === "string") return [piece];
      return typeof piece === "object" && "clips" in piece ? Object.values(piece.clips) : [];
    });
}

/**
 * Clips are kept apart from the site's version, so an update fetches only those that are new.
 * @param {string} code
 * @param {() => Promise<unknown>} beforeFetching Awaited only if some are missing.
 */
export async function keepVoice(code, beforeFetching) {
  const cache = await caches.open(`voices of ${storeName}`);
  const folder = address(`./voices/${code}/`);
  const missing = new Set(clipsIn(await fetchIndex(code)).map((clip) => `${clip}.mp3`));
  for (const kept of await cache.keys()) {
    const isStale = kept.url.startsWith(folder) && !missing.delete(kept.url.slice(folder.length));
    if (isStale) await cache.delete(kept);
  }
  if (missing.size) await beforeFetching();
  const files = missing.values();
  const fetchRest = async () => {
    for (const file of files) {
      await cache.put(folder + file, await fetchOrExplain(voiceFile(code, file)));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, fetchRest));
}
