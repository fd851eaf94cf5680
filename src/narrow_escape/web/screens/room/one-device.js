/** What is said in place of an invitation, where the games run on this device alone. */

import { h } from "../../toolkit/dom.js";
import { t } from "../../toolkit/words.js";
import { openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";

export function oneDeviceNote() {
  return h("div", { class: "invitation locked" }, icon("phone"), h("p", {}, t("one_device.text")));
}

export function explainPhones() {
  openDialog(t("home.with_phones"), oneDeviceNote(), h("p", {}, t("one_device.how")));
}
