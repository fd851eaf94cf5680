/** The order of the seats, changed by a button or by dragging a character onto another player. */

import { sound } from "../../audio/sound.js";
import { set } from "../../toolkit/dom.js";

/** @typedef {import("../room/room.js").Room} Room */

const DRAG_PX = 8;

/**
 * The players of some seats in order, each followed by those who share with them.
 * @param {Room} room
 * @param {(seat: number) => boolean} wanted
 */
export function withSharers({ info }, wanted) {
  return info.seats
    .filter((_, seat) => wanted(seat))
    .flatMap((player) => [player, ...info.sharers.filter(({ shares }) => shares === player.id)]);
}

/**
 * Once a game has started, it is for the next one.
 * With teams the two swap places, so that nobody else changes sides.
 * @param {Room} room
 * @param {number} from
 * @param {number} to
 */
export function moveSeat(room, from, to) {
  const players = [...room.info.next_order];
  if (room.game.teams.length) [players[from], players[to]] = [players[to], players[from]];
  else players.splice(to, 0, ...players.splice(from, 1));
  return room.ask("reorder", { players });
}

/**
 * @param {Room} room
 * @param {PointerEvent} down
 */
export function dragSeat(room, down) {
  const target = /** @type {Element} */ (down.target);
  const card = target.closest("[data-seat]");
  // A finger anywhere but on the character scrolls a crowded stage.
  const grabbed = down.pointerType === "mouse" || target.closest(".figure");
  if (!room.you.host || !(card instanceof HTMLElement) || !grabbed) return;
  const listening = new AbortController();
  /** @type {HTMLElement | undefined} */
  let over;
  /** @param {PointerEvent} event */
  const follow = ({ clientX, clientY }) => {
    const [x, y] = [clientX - down.clientX, clientY - down.clientY];
    if (!card.classList.contains("dragged") && Math.hypot(x, y) < DRAG_PX) return;
    set(card, { class: "dragged", style: { transform: `translate(${x}px, ${y}px) rotate(4deg)` } });
    over?.removeAttribute("class");
    over = /** @type {HTMLElement[]} */ (document.elementsFromPoint(clientX, clientY)).find(
      (element) => element !== card && element.matches("[data-seat]"),
    );
    over?.setAttribute("class", "drop-target");
  };
  /** @param {PointerEvent} event */
  const drop = ({ type }) => {
    listening.abort();
    if (!card.classList.contains("dragged")) return;
    // Putting the card back in its place stops the click that would open it.
    card.parentNode?.insertBefore(card, card.nextSibling);
    card.removeAttribute("class");
    card.style.transform = "";
    over?.removeAttribute("class");
    if (!over || type === "pointercancel") return;
    sound.play("drop");
    moveSeat(room, Number(card.dataset.seat), Number(over.dataset.seat));
  };
  const { signal } = listening;
  addEventListener("pointermove", follow, { signal });
  addEventListener("pointerup", drop, { signal });
  addEventListener("pointercancel", drop, { signal });
}
