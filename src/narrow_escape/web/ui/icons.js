/** Line icons in a square of 24, in the colour of the text beside them. */

import { picture } from "../toolkit/dom.js";

const PATHS = {
  play: "M7 4.5v15l12.5-7.5z",
  skip: "M3 6v12l8-6zM13 6v12l8-6z",
  pause: "M8 5v14M16 5v14",
  speaker: "M3 9.5v5h4l5 4.5V5L7 9.5zM16 9q2 3 0 6M19 6q4 6 0 12",
  voice: "M4 4h16v12h-9l-5 4v-4H4zM8 8.5h8M8 12h5",
  music:
    "M9 17.5V6l11-2.5V15M9 17.5a2.7 2.7 0 1 1-5.4 0 2.7 2.7 0 0 1 5.4 0M20 15a2.7 2.7 0 1 1-5.4 0 2.7 2.7 0 0 1 5.4 0",
  undo: "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  again: "M20 4v5h-5M19.5 9A8 8 0 1 0 20 14",
  help: "M8 8.5C8 3 16 3 16 8.5c0 3-4 3-4 6.5M12 19.5v.1",
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M6 6l12 12M18 6 6 18",
  plus: "M12 5v14M5 12h14",
  check: "M4 13l5 5L20 6",
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  home: "M3 12l9-8 9 8M6 10v10h12V10",
  bot: "M5 9h14v11H5zM12 9V4M9.5 13v1M14.5 13v1M2 13v3M22 13v3",
  tv: "M3 5h18v12H3zM8 21h8",
  phone: "M7 2.5h10v19H7zM11.5 18h1",
  people:
    "M5.5 7.5a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M2 20c0-7 14-7 14 0M16 4.5c4 1 4 5.5 0 6.5M19 15q3 1.5 3 5",
  lock: "M5 11h14v10H5zM8 11V8a4 4 0 0 1 8 0v3",
  book: "M12 6Q8 3 3 5v14q5-2 9 1 4-3 9-1V5q-5-2-9 1v14",
  download: "M12 3v12M7 10l5 5 5-5M4 20h16",
  upload: "M12 16V4M7 9l5-5 5 5M4 20h16",
  film: "M3 5h18v14H3zM10 9v6l5-3z",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 5 4 6M17 6h4q0 5-4 6M12 15v5M8 20.5h8",
  games: "M4 4h16v16H4zM8.5 8.5v.1M15.5 8.5v.1M12 12v.1M8.5 15.5v.1M15.5 15.5v.1",
  smile: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M8 14q4 4 8 0M9 9.5v.1M15 9.5v.1",
  hush: "M9 12V4.5a1.5 1.5 0 0 1 3 0V11l6 1.5V17q-1 4-5 4t-8-7l2-1 2 2M3 3l18 18",
  globe: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0h18M12 3q-7 9 0 18 7-9 0-18",
  trash: "M4 7h16M9 7V3.5h6V7M6 7l1 13.5h10L18 7",
  pencil: "M4 20l1-5L16 4l4 4L9 19z",
  power: "M12 3v9M7 6a8 8 0 1 0 10 0",
  eye: "M2 12q10-13 20 0-10 13-20 0M12 10.5a1.5 1.5 0 1 0 .1 0",
  scan: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14v.1M20 14v.1M17 17v.1M14 20v.1M20 20v.1",
  copy: "M9 9h11v12H9zM5 16H4V3h11v2",
  sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const fill = name === "play" || name === "skip" ? "currentColor" : "none";
  return picture("0 0 24 24", `<path fill="${fill}" d="${PATHS[name]}"/>`, { class: "icon" });
}
