/** Loading style sheets. */

import { h } from "./dom.js";
import { t } from "./words.js";

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/**
 * Adds a sheet to the page once. It rejects with an error that is fit to show, and may be retried.
 * @param {string | URL} address
 */
export function loadStyle(address) {
  const href = String(address);
  const sheet =
    sheets.get(href) ??
    new Promise((onload, reject) => {
      const onerror = () => {
        sheets.delete(href);
        link.remove();
        reject(new Error(t("loading.part_missing")));
      };
      const link = h("link", { rel: "stylesheet", href, onload, onerror });
      document.head.append(link);
    });
  sheets.set(href, sheet);
  return sheet;
}
