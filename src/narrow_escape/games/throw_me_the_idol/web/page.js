/** Throw Me the Idol: shows the scene for each phase, and what happens between them. */

import { whenChanged } from "../../../web/toolkit/changes.js";
import { fill, h } from "../../../web/toolkit/dom.js";
import { badge, icon, idol } from "./art/things.js";
import { hall } from "./art/tomb.js";
import { camp } from "./camp.js";
import { ending } from "./ending.js";
import { showEvidence } from "./evidence.js";
import { loadLook } from "./looks/index.js";
import { countTokens, earnTokens, grabIdol, tally } from "./moments.js";
import { purse } from "./purse.js";
import { raceScene } from "./race/scene.js";
import { shareTaps } from "./shared-taps.js";
import { ROUNDS, seatsHere, TEAM_NAMES } from "./teams.js";
import { phrase, t } from "./words.js";

/** @import { GameEvent, Live, Look, Placement, State, Table } from "./types.js" */

/**
 * @typedef {object} Scene
 * @property {HTMLElement} element
 * @property {(state: State) => void} draw
 * @property {(event: GameEvent) => void} [play]
 * @property {(message: Live) => void} [live]
 * @property {(placement: Placement | null) => Element | null} [showPlace]
 * @property {(seat: number) => Element | null | undefined} [nextTap]
 * @property {() => void} [destroy]
 */

/** @type {Record<string, ((table: Table, look: Look) => Scene) | undefined>} */
const SCENES = { ready: camp, race: raceScene, over: aftermath };
const RACE_EVENTS = ["race_began", "placed", "took_back", "recycled", "restarted", "drew"];
const WAY_INTO_A_TRY = '.dare:not([data-stage="room"]) .dare-actions .glow';
/** How long the wrong cards stay on a screen at which nobody plays. */
const UNATTENDED_MS = 8000;

/** @param {Table["setup"]} setup */
export const prepare = (setup) => loadLook(setup.components.look);

/** @type {import("../../../web/toolkit/types.js").Mount} */
export function mount(root, table, look) {
  const isArcade = Boolean(table.setup.options.arcade);
  const scenes = h("div", { class: "idol-scenes" });
  const strip = scoreStrip(table, examine);
  const floor = h("div", { class: "idol-dare-floor" });
  const dare = h("div", { class: "idol-dare", hidden: true }, !isArcade && strip.element, floor);
  const backdrop = hall();
  const page = root.appendChild(h("div", { class: "idol-page" }, backdrop, scenes, dare));
  const sceneChanged = whenChanged();
  /** @type {Scene | undefined} */
  let scene;
  /** @type {State | undefined} */
  let latest;
  /** @type {ReturnType<typeof showEvidence> | undefined} */
  let evidence;
  let isDestroyed = false;
  shareTaps(page);
  const noteKeyboard = () => page.classList.add("idol-has-keys");
  document.addEventListener("keydown", noteKeyboard);

  /** @type {ReturnType<typeof import("./challenges/index.js").mount> | undefined} */
  let challenge;
  /** @type {Promise<void> | undefined} */
  let loaded;

  /** The challenges are a tenth of the page's weight, and can arrive during the first race. */
  function loadChallenges() {
    loaded ??= import("./challenges/index.js").then((module) => {
      if (isDestroyed) return;
      challenge = module.mount(floor, table);
      if (latest) challenge.draw(latest);
    });
    return loaded;
  }

  /** @param {string} phase @param {number} round */
  function stage(phase, round) {
    const name = phase === "countdown" ? "race" : phase;
    dare.hidden = name !== "challenge";
    backdrop.hidden = name === "race";
    sceneChanged([name, round], () => {
      scene?.destroy?.();
      scene = SCENES[name]?.(table, look);
      fill(scenes, scene?.element);
    });
  }

  /** @param {State} state */
  async function examine(state) {
    evidence = showEvidence(page, table, state.view, look);
    const isAttended = [0, 1].some((team) => seatsHere(table, state, team).length);
    if (!isAttended) setTimeout(evidence.close, UNATTENDED_MS);
    await evidence.closed;
  }

  /** @param {GameEvent} event @param {State} next */
  async function endRace(event, next) {
    if (scene?.play) scene.draw(next);
    if (!event.wrong_cards.length) return grabIdol(page, table, event);
    if (!next.view.wrong_cards.length) return;
    table.sound.play("bad");
    await examine(next);
  }

  /** @param {State} next @param {GameEvent} event */
  async function count(next, { round, points }) {
    if (round === ROUNDS) await countTokens(page, table, next.view);
    if (points[0] !== points[1]) return;
    table.say(phrase("count.spoken.tie", { count: points[0] }));
    await table.hold(2500);
  }

  return {
    draw(state) {
      latest = state;
      if (state.view.phase !== "ready") loadChallenges();
      if (!mayExamine(state)) evidence?.close();
      stage(state.view.phase, state.view.round);
      strip.draw(state);
      scene?.draw(state);
      challenge?.draw(state);
    },

    async play(event, next) {
      const { kind } = event;
      if (kind.startsWith("challenge_")) {
        if (!mayExamine(next)) evidence?.close();
        await loadChallenges();
        stage("challenge", next.view.round);
        await challenge?.play(event, next);
      } else if (RACE_EVENTS.includes(kind)) {
        scene?.play?.(event);
      } else if (kind === "race_won") {
        await endRace(event, next);
      } else if (kind === "earned") {
        await earnTokens(page, table, event, next.view);
      } else if (kind === "counted") {
        await count(next, event);
      } else if (kind === "got_ready" || kind === "picked") {
        table.sound.play(kind === "picked" ? "pick" : "good");
      }
    },

    ending: ({ view }) => ending(view, table),

    /** @param {Placement | null} placement */
    showPlace: (placement) => scene?.showPlace?.(placement) ?? null,

    nextTap(seat) {
      const covering = page.querySelector(".idol-moment");
      if (covering) return covering.querySelector(".idol-evidence-foot > :last-child");
      return scene?.nextTap?.(seat) ?? floor.querySelector(WAY_INTO_A_TRY);
    },

    live(message) {
      scene?.live?.(message);
      challenge?.live?.(message);
    },

    destroy() {
      isDestroyed = true;
      document.removeEventListener("keydown", noteKeyboard);
      evidence?.close();
      scene?.destroy?.();
      challenge?.destroy?.();
    },
  };
}

/** The wrong cards last until the next round, and never cover a try. @param {State} state */
function mayExamine({ view }) {
  const isTrying = ["set", "try"].includes(view.challenge?.stage ?? "");
  return view.phase === "challenge" && view.wrong_cards.length > 0 && !isTrying;
}

/**
 * The round and both teams' tokens, above a challenge.
 * @param {Table} table
 * @param {(state: State) => void} examine Shows the wrong cards again.
 */
function scoreStrip(table, examine) {
  const label = t("race_end.look_again");
  const again = h(
    "button",
    { type: "button", class: "idol-tool idol-look-again", "aria-label": label, title: label },
    icon("lens"),
  );
  const purses = TEAM_NAMES.map((_, team) => purse(table, team));
  const round = h("p");
  const [first, second] = purses.map(({ element }, team) =>
    h("div", { class: `idol-strip-team idol-team-${team}` }, badge(team), element),
  );
  const element = h("div", { class: "idol-strip" }, first, again, round, second);
  return {
    element,
    /** @param {State} state */
    draw(state) {
      again.hidden = !mayExamine(state);
      again.onclick = () => examine(state);
      const number = state.view.round;
      round.textContent =
        number > ROUNDS
          ? t("strip.tie_break")
          : number === ROUNDS
            ? t("strip.double")
            : t("strip.round", { round: number });
      for (const each of purses) each.draw(state);
      element.classList.toggle("idol-only-scores", !element.querySelector("button:not([hidden])"));
    },
  };
}

/** What stays on the table once the game is over. @param {Table} table @returns {Scene} */
function aftermath(table) {
  const element = h("div", { class: "idol-over" });
  const changed = whenChanged();
  return {
    element,
    draw: ({ view }) =>
      changed(view.winners, () =>
        fill(element, idol(), !table.setup.options.arcade && tally(table, view, true).element),
      ),
  };
}
