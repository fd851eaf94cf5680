/** An Explorer at a run: a player's face, the team's jacket, and a torch held high. */

import { whenChanged } from "../../../../web/toolkit/changes.js";
import { fill, h, picture } from "../../../../web/toolkit/dom.js";
import { INK } from "./things.js";

/** @import { Mood, Table } from "../types.js" */

const LEG = `<path d="M38 78H50V90H38Z" fill="#5d4a8a"/><path d="M37 89H50Q58 91 57 98H37Z" fill="#8a4a22"/>`;
const BODY = `<path d="M30 60 19 72 25 78 35 70ZM56 59 78 52 81 61 58 70Z" fill="var(--team)"/>
  <path d="M31 55H57L61 82Q44 87 27 82Z" fill="var(--team)"/><path d="M33 60 57 79" stroke="#8a4a22" stroke-width="4"/>
  <path d="M78 36H88L84 70H79Z" fill="#8a4a22"/><circle cx="81" cy="56" r="5.5" fill="#ffe3bd"/><path d="M74 32H92L90 39H76Z" fill="#a9a3c2"/>`;
const FLAME = `<path d="M85 1C86 10 97 13 96 23 95 30 89 33 83 33S70 29 70 22C70 17 73 14 75 11L78 16C78 10 80 5 85 1Z" fill="#ff7a1f" stroke="#c2330f" stroke-width="2"/>
  <path d="M83 15C91 23 89 32 83 32S75 23 83 15Z" fill="#fff08a" stroke="none"/>`;
const STRIDE_MS = 220;

/** Each part is a picture of its own, so that it moves without being drawn again. @param {string} markup */
const part = (markup, className = "") =>
  picture("0 0 100 100", markup, {
    class: className,
    stroke: INK,
    "stroke-width": 3,
    "stroke-linejoin": "round",
  });

/** @param {Table} table @param {number} team */
export function explorer(table, team) {
  const legs = [part(LEG, "idol-leg"), part(LEG, "idol-leg")];
  const head = h("span", { class: "idol-head" });
  const body = h("span", {}, legs, part(BODY + FLAME), head);
  const changed = whenChanged();
  return {
    element: h("span", { class: `idol-figure idol-team-${team}`, "aria-hidden": "true" }, body),
    /** @param {number} seat @param {Mood} mood */
    draw(seat, mood) {
      changed([table.seats[seat].character, mood], () => fill(head, table.face(seat, mood)));
    },
    /** @param {number} milliseconds */
    run(milliseconds) {
      const timing = { duration: STRIDE_MS, iterations: Math.ceil(milliseconds / STRIDE_MS) };
      table.animate(body, [{}, { transform: "translateY(-12%) rotate(7deg)" }, {}], timing);
      legs.forEach((leg, index) => {
        table.animate(leg, [{}, { transform: `rotate(${index ? 55 : -55}deg)` }, {}], timing);
      });
    },
  };
}
