/** Which of this device's rooms the home page offers to go back to. */

const SHOWN = 4;
const RECENT_SHOWN = 2;
/** A game that was left half way waits for good; a lobby or an ending, only for the day. */
const RECENT_SECONDS = 24 * 60 * 60;

/**
 * @param {import("../../net/protocol.js").RoomGlimpse[]} rooms
 * @param {number} now In milliseconds since 1970.
 * @returns The latest first, each with the key of its heading.
 */
export function roomsToList(rooms, now) {
  const latest = [...rooms].sort((a, b) => b.touched - a.touched);
  const recent = latest.filter(({ touched }) => now / 1000 - touched < RECENT_SECONDS);
  const waiting = recent.filter(({ status, number }) => status === "lobby" && number <= 1);
  const finished = recent.filter(({ status }) => status === "over");
  const begun = latest
    .filter(({ status, number }) => status !== "over" && (status !== "lobby" || number > 1))
    .slice(0, SHOWN);
  return latest.flatMap((room) => {
    if (waiting.slice(0, RECENT_SHOWN).includes(room)) return { room, heading: "home.waiting" };
    if (finished.slice(0, RECENT_SHOWN).includes(room)) return { room, heading: "home.finished" };
    return begun.includes(room) ? { room, heading: "home.carry_on" } : [];
  });
}
