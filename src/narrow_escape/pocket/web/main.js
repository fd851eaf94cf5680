/** Starts the pocket edition: Python in the background, and the shell's pages at once. */

import { useTransport } from "../../web/net/transport.js";
import { showPage, words } from "../../web/pages.js";
import { keepOffline } from "./offline.js";
import { Python } from "./python.js";
import { followAddress } from "./routes.js";
import { showStatus } from "./status.js";
import { pocketTransport } from "./transport.js";

if (!document.querySelector(".old-browser")) {
  const python = new Python();
  useTransport(pocketTransport(python));
  python.start();
  followAddress();
  showPage();
  // Without the words, the page has already said that it did not load.
  words.then(
    () => showStatus(python, keepOffline(python)),
    () => {},
  );
}
