/** Keeps this browser's collections on the host too, for when its storage is cleared or refused. */

import { allCollections, mergeCollections, onCollectionChange } from "../toolkit/collections.js";
import { isAllStored } from "../toolkit/storage.js";
import { deviceSecret } from "./device.js";
import { dropVersion1, migrateVersion1 } from "./migration.js";
import { transport } from "./transport.js";

/** No page that has its own copy waits longer than this for the host's. */
const PATIENCE_MS = 4000;

let latest = Promise.resolve(false);
let queued = false;

/** A failure needs no word: the browser has its own copy, and the next change or page tries again. */
async function exchange() {
  queued = false;
  try {
    mergeCollections(await transport.backUp(allCollections()));
    return true;
  } catch {
    return false;
  }
}

/**
 * Sends what is here and takes what is missing. Changes that come together share one request.
 * @returns {Promise<boolean>} Whether the host has it.
 */
export function backUp() {
  if (!queued) latest = latest.then(exchange);
  queued = true;
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, PATIENCE_MS, false);
    latest.then(resolve).then(() => clearTimeout(timer));
  });
}

/** Call it as a page starts, before anything reads a collection. */
export async function restoreHousehold() {
  const migrated = migrateVersion1();
  if (migrated) deviceSecret();
  if (migrated && isAllStored()) dropVersion1();
  const isBlank = Object.keys(allCollections()).length === 0;
  const backedUp = await (isBlank ? exchange() : backUp());
  if (backedUp && migrated) dropVersion1();
  onCollectionChange(backUp);
}
