/**
 * The contracts of the challenges' pages. This module holds types only.
 *
 * An on-screen card is `cards/<id>.js`, which exports a `MountCard` as `mount`. It is mounted
 * afresh for each step of each try, and twice at once in a duel, so it keeps no state in its
 * module and gives its gradients no ids that differ in meaning between mounts.
 *
 * The field is 1000 by 1000 with y pointing down, and is always wholly in sight; on a small phone
 * 125 units make 44 pixels. Scenery bleeds beyond it, from -1000 to 2000 across and from -500 to
 * 1500 down.
 *
 * One `draw` serves the player, those who watch live, the demonstration and the bots. They differ
 * only in where the pose comes from: `listen`, the network, or `mimic`.
 */

/** @typedef {import("../../../../web/toolkit/types.js").Table} Table */
/** @typedef {import("../../../../web/toolkit/types.js").State} State */
/** @typedef {{ x: number, y: number }} Point */

/**
 * One try so far, as in `challenges/card.py`. The step being mounted is number `inputs.length`.
 * @template [P=any]
 * @typedef {object} Trial
 * @property {{ number: number, edge: boolean, gentle: boolean }} terms
 * @property {P} params
 * @property {any} secret `null` unless this screen may show it.
 * @property {any[]} inputs
 * @property {any} handed
 */

/** @typedef {{ success: boolean, remark: string, show: any, mark: number }} Verdict */
/** @typedef {{ team: number, cast: Cast, trial: Trial, verdict: Verdict, forfeited: boolean, scored: boolean }} Outcome */

/**
 * What the player's hand is doing, as JSON of under 400 bytes that holds no secret. It is sent to
 * watchers, who may miss some. Where it has a `finger`, they see a hand there.
 * @typedef {{ finger?: Point | null, down?: boolean, [field: string]: any }} Pose
 */

/**
 * @typedef {object} Stage
 * @property {SVGGElement} root Empty, in the field's units.
 * @property {"play" | "watch" | "demo"} mode
 * @property {boolean} calm Reduced motion: leave out shakes and decoration, not the game.
 * @property {Table["sound"]} sound Silent in a demonstration.
 * @property {(role: "player" | "mate" | "rival", mood?: "happy" | "cheer" | "scared" | "sad") => SVGGElement} face
 *   The head of whoever has the role, from 0, 0 to 100, 100.
 * @property {(milliseconds: number, frame: (part: number) => void) => Promise<void>} tween Calls
 *   `frame` with 0 to 1 over that time, and always with 1 last. It may be cut short.
 * @property {(text: string) => void} announce Tells a screen reader what has just changed.
 * @property {(text: string) => void} caption Shows a hint over the field; empty text removes it.
 */

/** @typedef {"left" | "right" | "up" | "down" | "action"} Key */

/**
 * The player's hands. Listeners end with the step.
 * @typedef {object} Controls
 * @property {() => number} now Whole milliseconds since this device showed the step. It stands
 *   still in any interruption, and after a refresh it starts from the time that it had reached.
 * @property {number} limit When the try is missed, unless that frame makes its input.
 * @property {number[][]} deeds What has been done for good, each as up to three whole numbers from
 *   0. Start from those that are there, and add to them: the room keeps them.
 * @property {(listener: (phase: "down" | "move" | "up", at: Point, bounced: boolean) => void) => void} onPointer
 *   One pointer at a time, moving only while it is down; whole units, also beyond the field. It has
 *   `bounced` if it landed as the second half of a double tap.
 * @property {(listener: (key: Key, down: boolean) => void) => void} onKey Without repeats. Arrows
 *   or WASD, and Space or Enter; two people at one keyboard get half each.
 * @property {(key: Key) => boolean} held
 * @property {(listener: () => void) => void} onLost An interruption has taken the finger and the
 *   keys away. That is not letting go: no `up` follows.
 * @property {() => void} steer Asks that a finger or key that is down when play goes on be pressed anew.
 * @property {(listener: (now: number, elapsed: number) => void) => void} onFrame Before each `draw`.
 * @property {(pose: Pose) => void} pose Sets the pose that is drawn and sent to watchers.
 */

/**
 * @typedef {object} Scene
 * @property {(now: number, pose: Pose | null) => void} draw Each frame until the input is made.
 *   Time may jump or go back a little. Sounds of play belong here, so that watchers hear them.
 * @property {(controls: Controls) => Promise<object>} listen Resolves with the step's input.
 * @property {(input: any) => { lasts: number, pose: (now: number) => Pose | null }} mimic How a hand
 *   would have made this input, from time 0 to `lasts`.
 * @property {(verdict: Verdict, trial: Trial) => Promise<void>} show Acts out the ending, in about
 *   two seconds, on the step that ended the try, with every input and the secret. `draw` has been
 *   called at least once and is not called again. It is skipped when time ran out.
 * @property {(trial: Trial) => Promise<void>} [handOver] Likewise for a step that another follows.
 * @property {(now: number) => "free" | "timed" | "glimpse"} [pace] After an interruption, `free` play
 *   goes on at once and other play after a countdown; a `glimpse` is hidden meanwhile. The default is `timed`.
 * @property {number} [closes] When a player who waits has their input made for them, for the time bar.
 * @property {(winner: Outcome, loser: Outcome) => import("../../../../web/toolkit/words.js").Phrase | null} [explain]
 *   Why a bout was won, where the remarks would mislead.
 */

/** @typedef {(stage: Stage, trial: Trial) => Scene} MountCard */

/**
 * `index.js` exports this as `mount`. The game's page gives it a positioned element, shows that
 * while `view.challenge` is set, and passes on every state, event and live message. It speaks its
 * own prompts, and ignores what is not its own.
 * @typedef {(root: HTMLElement, table: Table) => Required<Omit<import("../../../../web/toolkit/types.js").GamePage, "ending" | "showPlace" | "nextTap">>} MountChallenges
 */

/** @typedef {Partial<Record<"player" | "mate" | "rival", number>>} Cast */

/**
 * A card of `challenges/deck.py`, or one that the players wrote. Read its words with `textIn`.
 * @typedef {object} Entry
 * @property {string} id
 * @property {string} title
 * @property {"ladder" | "block" | "duel" | "real"} shape
 * @property {number} per_team
 * @property {string} blurb
 * @property {string} edge
 * @property {{ props: string[], rules: string, little: string, edge: string, clock: string | null, seconds: number, edge_seconds: number, little_seconds: number }} room
 */

/**
 * @typedef {object} Lane
 * @property {number} team
 * @property {Cast} cast
 * @property {number} actor
 * @property {{ role: keyof Cast, task: string, seconds: number }} step
 * @property {Trial | null} trial
 * @property {boolean} done
 * @property {{ at: number, deeds: number[][] } | null} progress `null` unless a page keeps the step's time.
 */

/**
 * `view.challenge`, as in `challenges/views.py`.
 * @typedef {object} Challenge
 * @property {string} id
 * @property {Entry} card
 * @property {number[]} players
 * @property {number} race_winners
 * @property {boolean} on_screen
 * @property {("screen" | "living-room")[]} forms
 * @property {boolean[][]} tries
 * @property {"brief" | "set" | "try" | "room"} stage
 * @property {number} key
 * @property {boolean} practice
 * @property {number[]} waiting
 * @property {number} started
 * @property {boolean} keeps_progress
 * @property {keyof Cast | null} keeper
 * @property {Lane[]} lanes
 * @property {{ trial: Trial, verdict: Verdict } | null} demonstration
 * @property {import("./living-room/types.js").LivingRoom} living_room
 */

/**
 * What the parts of the challenge page share. `state` and `challenge` are the newest drawn.
 * @typedef {object} Context
 * @property {Table} table
 * @property {State} state
 * @property {Challenge} challenge
 * @property {Challenge | null} [latest] Ahead of `challenge` while a verdict is being acted out.
 * @property {() => void} [onLatest]
 * @property {{ key: number, seats: number[] }} [went] The last go that was said on this screen.
 */

/**
 * What fills the page for one stage.
 * @typedef {object} Screen
 * @property {HTMLElement} element
 * @property {() => void} draw
 * @property {(message: import("../../../../web/toolkit/types.js").Live) => void} [live]
 * @property {() => void} [close]
 */

export {};
