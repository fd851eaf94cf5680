/** What the build wrote into the page about this version of the site. */

/** @import { Catalogue, StateMessage } from "../../web/net/protocol.js" */

/** @typedef {Record<string, { path: string, size: number }>} Runtime Python's files, by name. */

/** @type {{ version: string, catalogue: Catalogue, lobbies: Record<string, StateMessage>, runtime: Runtime }} */
export const site = JSON.parse(document.getElementById("site")?.textContent ?? "");

/** Of this site's database. Another copy of the site may share its origin. */
export const storeName = `narrow-escape ${new URL(document.baseURI).pathname}`;
/** The service worker makes the same name. */
export const cacheName = `${storeName} ${site.version}`;
