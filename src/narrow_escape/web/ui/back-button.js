/**
 * Lets Back close a dialog, by giving each open one an entry in the tab's history. An entry outlasts
 * a dialog that is closed another way, as going back by script would cancel a link being followed.
 */

/** @returns {number} */
const entries = () => history.state?.dialogs ?? 0;

let last = { entries: entries(), url: location.href };
/** @type {() => boolean} */
let closeTop = () => false;

function noteEntry() {
  last = { entries: entries(), url: location.href };
}

addEventListener("popstate", () => {
  const wentBack = entries() < last.entries && location.href === last.url;
  noteEntry();
  if (wentBack && !closeTop()) history.back();
});

/**
 * @param {number} dialogs How many are open.
 * @param {() => boolean} close Closes the top one, and says whether there was one.
 */
export function catchBack(dialogs, close) {
  closeTop = close;
  if (entries() < dialogs) history.pushState({ ...history.state, dialogs }, "");
  noteEntry();
}
