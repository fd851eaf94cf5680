/** What a game's own page, which has no room behind it, may ask of the shell. */

export { address } from "../net/files.js";
export { quickStart } from "../screens/family/quick-start.js";
export { keepAwake } from "../ui/awake.js";
