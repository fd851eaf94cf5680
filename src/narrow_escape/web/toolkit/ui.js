/** The shell's buttons, dialogs and icons, so that a game's look like all the others. */

export { button, choiceRow, holdButton, link, roundButton } from "../ui/controls.js";
export { notice, noticeError, openDialog, undoNotice } from "../ui/dialog.js";
export { icon } from "../ui/icons.js";
