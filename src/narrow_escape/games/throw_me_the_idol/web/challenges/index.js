/** The page of a Daring Challenge: it picks the screen for each stage. */

import { fill, h } from "../../../../web/toolkit/dom.js";
import { redraw } from "../../../../web/toolkit/redraw.js";
import { button } from "../../../../web/toolkit/ui.js";
import { t } from "../words.js";
import { loadCard } from "./play/field.js";
import { learnLayout } from "./play/keyboards.js";
import { briefScreen } from "./screens/brief.js";
import { header } from "./screens/header.js";
import { scoreScreen } from "./screens/scores.js";
import { setScreen } from "./screens/set.js";
import { TryScreen } from "./screens/try.js";
import { loadSheets } from "./sheets.js";

/** @typedef {import("./types.js").Context} Context */
/** @typedef {import("./types.js").Lane} Lane */
/** @typedef {import("./types.js").Screen} Screen */

const SCORES_MS = 2000;

/** @type {import("./types.js").MountChallenges} */
export function mount(root, table) {
  const top = h("div", { class: "dare-header" });
  const body = h("div", { class: "dare-body" });
  const page = h("section", { class: "dare", "aria-label": t("challenges.page.label") }, top, body);
  fill(root, page);
  /** @type {Context | null} */
  let context = null;
  /** @type {Screen | null} */
  let screen = null;
  /** Names the stage that is shown, or being loaded. */
  let showing = "";
  /** Settles once that stage is on the page. */
  let opened = Promise.resolve();
  /** Whether this page saw the wait before the current step, so that the step is new to it. */
  let sawGate = false;

  /** @param {Screen | null} next */
  function show(next) {
    screen?.close?.();
    screen = next;
    const hadFocus =
      body.contains(document.activeElement) || document.activeElement === document.body;
    fill(body, next?.element);
    next?.draw();
    const primary = body.querySelector(".primary");
    if (hadFocus && primary instanceof HTMLElement) primary.focus({ preventScroll: true });
  }

  /**
   * @param {string} name
   * @param {() => Promise<() => Screen>} load
   */
  function open(name, load) {
    showing = name;
    opened = Promise.all([load(), loadSheets()]).then(
      ([make]) => {
        if (showing !== name) return;
        page.dataset.stage = name.split(" ")[0];
        show(make());
      },
      () => {
        if (showing === name) show(failure());
      },
    );
  }

  /** @param {Context} current */
  async function loadStage(current) {
    const { id, stage, key } = current.challenge;
    const late = !sawGate;
    sawGate = stage !== "try";
    if (stage === "room") {
      const { roomScreen } = await import("./living-room/screen.js");
      return () => roomScreen(current);
    }
    const [card] = await Promise.all([loadCard(id), learnLayout()]);
    if (stage === "brief") return () => briefScreen(current, card);
    if (stage === "set") return () => setScreen(current);
    return () => {
      const made = new TryScreen(current, card, key);
      made.start(late);
      return made;
    };
  }

  /**
   * The screen of an event's step, which this page may never have drawn.
   * @param {Context} current
   * @param {import("../../../../web/toolkit/types.js").GameEvent} event
   */
  async function tryScreenOf(current, { card, key }) {
    if (showing !== `try ${key}`) {
      open(`try ${key}`, async () => {
        const mountCard = await loadCard(card);
        return () => new TryScreen(current, mountCard, key);
      });
    }
    await opened;
    return screen instanceof TryScreen ? screen : null;
  }

  /**
   * Marks a verdict in the header as it is announced, ahead of the next draw.
   * @param {Context} current
   * @param {import("../../../../web/toolkit/types.js").GameEvent} event
   */
  function tally(current, { practice, outcomes }) {
    const tries = current.challenge.tries.map((each) => [...each]);
    for (const { team, trial, scored } of practice ? [] : outcomes) {
      tries[team][trial.terms.number] = scored;
    }
    current.challenge = { ...current.challenge, tries };
    redraw(top, header(current));
  }

  /** @param {import("./types.js").State} state */
  function hear({ view }) {
    if (!context) return;
    context.latest = view.challenge;
    context.onLatest?.();
  }

  function clear() {
    showing = "";
    page.dataset.stage = "";
    show(null);
  }

  return {
    draw(state) {
      const { challenge } = state.view;
      hear(state);
      if (!challenge) return clear();
      const current = Object.assign(context ?? { table }, { state, challenge, latest: challenge });
      context = current;
      redraw(top, header(current));
      const { stage, key, players } = challenge;
      // A host who only watches a try keeps the button that skips its player.
      const watching = current.challenge.lanes.every(
        (/** @type {Lane} */ { actor }) => !table.seats[actor].mine,
      );
      page.classList.toggle("dare-overseen", table.host && watching);
      const name = stage === "brief" ? `${stage} ${key} ${players}` : `${stage} ${key}`;
      if (name !== showing) open(name, () => loadStage(current));
      else opened.then(() => showing === name && screen?.draw());
    },
    async play(event, next) {
      hear(next);
      const running = event.kind === "challenge_acted" && next.view.challenge?.key === event.key;
      // A duel that is still running is opened by the next draw, with the input that it holds.
      if (!context || (running && showing !== `try ${event.key}`)) return;
      if (event.kind === "challenge_acted") await (await tryScreenOf(context, event))?.acted(event);
      if (event.kind === "challenge_judged") {
        const current = context;
        await (await tryScreenOf(current, event))?.judged(event, () => tally(current, event));
      }
      if (event.kind === "challenge_ended" && event.scores && screen instanceof TryScreen) {
        showing = "";
        show(scoreScreen(context, event.scores));
        await table.hold(SCORES_MS);
      }
    },
    live: (message) => screen?.live?.(message),
    destroy: clear,
  };
}

/** A browser does not fetch a failed module again until the page is reloaded. */
function failure() {
  const panel = h(
    "div",
    { class: "dare-panel dare-call" },
    h("p", { class: "dare-lead" }, t("challenges.page.failed")),
    button("again", t("challenges.page.retry"), () => location.reload(), { class: "primary" }),
  );
  return { element: h("div", { class: "dare-middle" }, panel), draw() {} };
}
