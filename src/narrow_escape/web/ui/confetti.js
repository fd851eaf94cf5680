/** A shower of paper for a win. */

import { h } from "../toolkit/dom.js";
import { isCalm } from "../toolkit/motion.js";

const COLOURS = ["#ffc93c", "#ff6f91", "#4cc3f0", "#5ccb50", "#b48cff", "#ff9a4d"];
const PIECES = 60;

export function confetti() {
  if (isCalm()) return;
  const shower = document.body.appendChild(h("div", { class: "confetti" }));
  const falls = Array.from({ length: PIECES }, (_, index) => {
    const style = { left: `${Math.random() * 100}%`, background: COLOURS[index % COLOURS.length] };
    const drift = (Math.random() - 0.5) * 30;
    const spin = 500 + Math.random() * 900;
    const end = `translate(${drift}vw, 110vh) rotate(${spin}deg) rotateX(${spin}deg)`;
    const start = "translate(0, 0) rotate(0) rotateX(0)";
    const timing = { duration: 2400 + Math.random() * 2000, delay: Math.random() * 1500 };
    const piece = shower.appendChild(h("i", { style }));
    return piece.animate([{ transform: start }, { transform: end }], timing).finished;
  });
  Promise.allSettled(falls).then(() => shower.remove());
}
