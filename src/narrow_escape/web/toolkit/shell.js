/** What a game's own page, which has no room behind it, may ask of the shell. */

export { address, get } from "../net/api.js";
export { quickStart } from "../net/quick-start.js";
export { keepAwake } from "../ui/awake.js";
