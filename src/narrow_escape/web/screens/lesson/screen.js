/** A room while this device is in a lesson. The lesson's own code is loaded only then. */

import { gameFile } from "../../net/files.js";
import { fill, h } from "../../toolkit/dom.js";
import { loadStyle } from "../../toolkit/styles.js";
import { t, textIn } from "../../toolkit/words.js";
import { button } from "../../ui/controls.js";
import { message } from "../../ui/message.js";
import { loadGame } from "../table/stage.js";

export class LessonScreen {
  /** @param {import("../room/room.js").Room} room */
  constructor(room) {
    this.room = room;
    this.element = h("div", { class: "table lesson" });
    /** @type {import("./teacher.js").Teacher | undefined} */
    this.teacher = undefined;
    this.load().catch((error) => this.fail(error));
  }

  async load() {
    const { room } = this;
    const loadScript = async () => {
      const reply = await room.connection.request({ type: "lesson" });
      if (!reply.ok) throw new Error(textIn(reply, "reason"));
      return { script: reply.answer, mount: await loadGame(room.game, reply.answer.setup) };
    };
    const [{ script, mount }, { cues }, { Teacher }] = await Promise.all([
      loadScript(),
      import(gameFile(room.game, "lesson.js")),
      import("./teacher.js"),
      loadStyle(new URL("../../styles/lesson.css", import.meta.url)),
    ]);
    if (!this.element.isConnected) return;
    this.teacher = new Teacher(room, script, cues, this.element);
    this.teacher.begin(mount);
  }

  /** @param {unknown} error */
  fail(error) {
    console.error(error);
    const buttons = [
      button("again", t("buttons.try_again"), () => location.reload(), { class: "primary" }),
      button("close", t("lesson.leave"), () => this.room.ask("leave_lesson")),
    ];
    const panel = message(t("loading.board_failed"), t("loading.board_advice"), "sad", ...buttons);
    fill(this.element, h("div", { class: "veil" }, panel));
  }

  update() {
    this.teacher?.update();
  }

  close() {
    this.teacher?.close();
  }
}
