/** The challenges' style sheets, in the order in which they apply. */

import { loadStyle } from "../../../../web/toolkit/styles.js";

const SHEETS = ["challenges.css", "living-room/screen.css", "arcade/arcade.css", "sizes.css"];

export function loadSheets() {
  return Promise.all(SHEETS.map((name) => loadStyle(new URL(name, import.meta.url))));
}
