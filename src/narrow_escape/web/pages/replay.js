/** Stepping and scrubbing through a game, from a room or from a saved record. */

import { address, loadCatalogue, post, send } from "../net/api.js";
import { loadGame, Stage } from "../table/stage.js";
import { fill, h, set } from "../toolkit/dom.js";
import { redraw } from "../toolkit/redraw.js";
import { recall } from "../toolkit/storage.js";
import { t, textIn } from "../toolkit/words.js";
import { CHARACTERS, character } from "../ui/characters.js";
import { fileButton, link, roundButton } from "../ui/controls.js";
import { message } from "../ui/message.js";
import { nameOf } from "../ui/players.js";

/** @typedef {{ view: any, events: import("../toolkit/types.js").GameEvent[] }} Frame */
/** @typedef {{ name: string, character: string }} Credit */

const STEP_MS = 500;
/** @returns {Promise<import("../toolkit/types.js").Answer>} */
const refuse = async () => ({ ok: false, code: "illegal", reason: t("replay.no_moves") });

/** @param {HTMLElement} root */
export async function mount(root) {
  document.title = t("replay.tab_title");
  const query = new URLSearchParams(location.search);
  const code = query.get("room");
  if (!code) return askForRecord(root);
  const number = query.get("game") ?? "1";
  try {
    const path = `api/rooms/${encodeURIComponent(code)}/record?game=${encodeURIComponent(number)}`;
    const record = await (await send(path)).blob();
    const { game, seats } = recall("credits", { game: "", seats: [] });
    await watch(
      root,
      record,
      address(`r/${encodeURIComponent(code)}`),
      game === `${code} ${number}` ? seats : [],
    );
  } catch (error) {
    askForRecord(root, error);
  }
}

/**
 * @param {HTMLElement} root
 * @param {unknown} [error]
 */
function askForRecord(root, error) {
  /** @param {File} file */
  const take = (file) =>
    watch(root, file, address("./"), []).catch((reason) => askForRecord(root, reason));
  const text = t("replay.text");
  const problem =
    error instanceof Error && h("p", { class: "problem", role: "alert" }, error.message);
  const choose = fileButton(t("replay.choose"), ".json,application/json", take);
  fill(
    root,
    h(
      "div",
      { class: "door" },
      message(t("replay.open"), text, problem ? "sad" : "happy", problem, choose),
    ),
  );
}

/**
 * @param {HTMLElement} root
 * @param {Blob} record
 * @param {string} exit
 * @param {Credit[]} credits A record holds no names, so these come from the room when it is known.
 */
async function watch(root, record, exit, credits) {
  const [{ games }, replay] = await Promise.all([loadCatalogue(), post("api/replay", record)]);
  const game = games.find(({ name }) => name === replay.game);
  if (!game) throw new Error(t("replay.unknown_game", { game: replay.game }));
  const mountGame = await loadGame(game);
  const cast = Object.keys(CHARACTERS);
  const helps = Object.fromEntries(game.helps.map(({ key, choices }) => [key, choices[0][0]]));
  const seats = Array.from({ length: replay.setup.players }, (_, seat) => {
    const credit = credits[seat] ?? { name: "", character: cast[seat % cast.length] };
    const { colour } = character(credit.character);
    return {
      ...credit,
      name: nameOf(credit),
      colour,
      bot: null,
      mine: false,
      connected: true,
      helps,
    };
  });
  const player = new Player(replay.frames, replay.setup, seats);
  const { stage } = player;
  /** @type {(label: string) => object} */
  const round = (label) => ({ class: "button round", "aria-label": label, title: label });
  fill(
    stage.bar.tools,
    link("download", "", URL.createObjectURL(record), {
      ...round(t("replay.download")),
      download: `${game.name}.json`,
    }),
    link("close", "", exit, round(t("replay.leave"))),
  );
  const title = h("h1", { class: "sr-only" }, t("replay.title", { game: textIn(game, "title") }));
  fill(
    root,
    h(
      "div",
      { class: "table" },
      title,
      stage.bar.element,
      h("div", { class: "table-top" }, stage.root),
      player.controls,
    ),
  );
  player.go(0);
  stage.open(mountGame);
}

class Player {
  /**
   * @param {Frame[]} frames
   * @param {import("../toolkit/types.js").Table["setup"]} setup
   * @param {import("../toolkit/types.js").Seat[]} seats
   */
  constructor(frames, setup, seats) {
    this.frames = frames;
    this.at = 0;
    this.playing = false;
    this.timer = 0;
    /** @type {Stage<Frame>} */
    this.stage = new Stage(
      {
        setup,
        seats,
        host: false,
        replaying: true,
        now: () => frames[this.at].view.now,
        move: refuse,
        order: refuse,
        peek: async () => null,
        coach: async () => null,
        live() {},
      },
      ({ view }) => ({ status: view.winners ? "over" : "playing", view, legal: {} }),
      (frame) => this.drawn(frame),
    );
    this.scrubber = h("input", {
      type: "range",
      "aria-label": t("replay.controls.step"),
      min: 0,
      max: frames.length - 1,
      oninput: () => this.seek(this.scrubber.valueAsNumber),
    });
    this.toggle = h("span");
    this.counter = h("span", { class: "counter" });
    this.controls = h(
      "div",
      { class: "transport" },
      roundButton("left", t("replay.controls.back"), () => this.seek(this.at - 1)),
      this.toggle,
      roundButton("right", t("replay.controls.forward"), () => this.seek(this.at + 1)),
      this.scrubber,
      this.counter,
    );
  }

  /** @param {number} index */
  seek(index) {
    this.playing = false;
    this.go(index);
  }

  /** @param {number} index A step forward is animated, and any other jump is only drawn. */
  go(index) {
    const last = this.frames.length - 1;
    const to = Math.max(0, Math.min(last, index));
    const { view, events } = this.frames[to];
    const stepping = to === this.at + 1;
    this.at = to;
    this.playing &&= to < last;
    clearTimeout(this.timer);
    this.stage.catchUp();
    this.stage.show({ view, events: stepping ? events : [] });
    this.drawControls();
  }

  playOrPause() {
    this.playing = !this.playing;
    clearTimeout(this.timer);
    if (this.playing) this.go((this.at + 1) % this.frames.length);
    else this.drawControls();
  }

  drawControls() {
    const name = this.playing ? "pause" : "play";
    redraw(
      this.toggle,
      roundButton(name, t(`replay.controls.${name}`), () => this.playOrPause(), {
        class: "primary",
        "data-key": "toggle",
      }),
    );
    this.scrubber.valueAsNumber = this.at;
    fill(this.counter, `${this.at} / ${this.frames.length - 1}`);
  }

  /** @param {Frame} frame */
  drawn(frame) {
    set(this.controls, { "data-drawn": this.frames.findIndex(({ view }) => view === frame.view) });
    if (frame.view.winners) {
      const { title, reason } = this.stage.ending(frame);
      this.stage.table.prompt([title, reason].flat(), frame.view.winners);
    }
    clearTimeout(this.timer);
    if (this.playing) this.timer = setTimeout(() => this.go(this.at + 1), STEP_MS);
  }
}
