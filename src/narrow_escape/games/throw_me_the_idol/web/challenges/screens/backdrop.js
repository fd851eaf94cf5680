/** The wall behind a panel that stands by itself. */

import { h, s } from "../../../../../web/toolkit/dom.js";
import { tomb } from "../scenery/temple.js";

export function backdrop() {
  const attributes = { viewBox: "0 0 1000 1000", "aria-hidden": "true" };
  return h("div", { class: "dare-field dare-backdrop" }, s("svg", attributes, tomb(820)));
}
