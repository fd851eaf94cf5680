/**
 * The contract between the shell and a game's page. This module holds types only.
 *
 * A game's `web` folder has `page.js`, which exports a `Mount` as `mount`; `page.css`, which the
 * shell loads first; `howto.js`, which exports `HowToStep[]` as `steps`; `rules.html`, a fragment
 * with the full rules; and `cover.svg`, 400 by 300, for the home page.
 *
 * The shell owns a bar across the top (whose turn, what to do, say it again, undo, help, menu),
 * the pause, the dialogs and the ending. The page fills `root`, which is all the rest of the
 * screen, is positioned, and never scrolls.
 */

/**
 * @typedef {object} Seat
 * @property {string} name What to show. It is users' text: never parse it as markup.
 * @property {string} character
 * @property {string} colour The character's colour, as `#rrggbb`.
 * @property {string | null} bot Its level, while a bot plays the seat.
 * @property {boolean} mine Whether this device holds the seat's key.
 * @property {boolean} connected
 * @property {Record<string, boolean | number | string>} helps Every help of this game, by key.
 * @property {boolean} [newcomer] Whether someone plays it on this device who has yet to finish a game.
 */

/** @typedef {import("./words.js").Line} Line */
/** @typedef {{ do: string, [field: string]: any }} Move */
/** @typedef {{ kind: string, [field: string]: any }} GameEvent */
/** @typedef {{ kind: string, seat?: number | null, [field: string]: any }} Live */
/** @typedef {{ ok: true } | { ok: false, code: string, reason: string, reason_phrase?: import("./words.js").Phrase }} Answer */

/**
 * @template [V=any]
 * @typedef {object} State
 * @property {"playing" | "paused" | "over"} status
 * @property {V} view
 * @property {Record<number, Move[]>} legal Keyed by the seats that this device is playing now: its
 *   own, and any that the host has chosen to play for. Empty for a watcher, and while paused.
 */

/**
 * Synthesised sound; all of it is silent when sound is off. Times are in seconds.
 * @typedef {object} Sound
 * @property {(name: "tap" | "pick" | "drop" | "refuse" | "dice" | "flip" | "good" | "bad" | "tick" | "win" | "lose") => void} play
 * @property {(tone: { from: number, to?: number, seconds: number, after?: number, wave?: OscillatorType, volume?: number }) => void} tone
 *   A note that glides between two pitches in hertz.
 * @property {(noise: { from: number, to?: number, seconds: number, after?: number, filter?: BiquadFilterType, volume?: number }) => void} noise
 *   Noise through a filter that sweeps between two frequencies.
 */

/**
 * What the shell lends a page. A replay lends the same, with no seat to play.
 * @typedef {object} Table
 * @property {{ players: number, options: any, components: any }} setup
 * @property {Seat[]} seats Always current; `draw` is called again when it changes.
 * @property {boolean} host
 * @property {boolean} replaying
 * @property {boolean} calm Whether reduced motion is asked for.
 * @property {() => number} now Game time at this moment, in milliseconds; it stands still in a pause.
 * @property {(seat: number, move: Move, how?: { ahead?: boolean, keep?: boolean, again?: boolean }) => Promise<Answer>} move Sends a
 *   move with the prompt of the state last drawn, and resends it until it is answered. With `ahead`
 *   it carries no prompt, for a page that runs ahead of the server. One that the line has not carried
 *   within four seconds is answered `offline`, and never made; with `keep` it waits, as work that a
 *   player has finished should, and a pause's refusal is left to the page. With `again` it lapses as
 *   usual, but `offline` and `paused` are left to a page that will send it again. The shell reports refusals
 *   other than `illegal` and `stale`, and answers `stale` to the second tap of a double tap.
 * @property {(order: Move) => Promise<Answer>} order The host's order to the rules.
 * @property {(seat: number) => Promise<any>} peek That seat's own view, for a shared screen; or `null`.
 * @property {(seat: number, question: object) => Promise<any>} coach The kit's answer, or `null`.
 * @property {(message: Live) => void} live Tells every other device, unreliably; 20 a second at most.
 *   The kind `point` can be hushed by the player whose turn it is.
 * @property {(line: Line, seats?: number[]) => Promise<void>} prompt Shows in the bar what to do
 *   next, with the faces of those who must do it, and speaks it if it is new. Resolves when spoken.
 * @property {(line: Line, how?: { written?: boolean }) => Promise<void>} say Shows a passing remark in
 *   the bar, unless the page has `written` it itself, and speaks it, cutting off what was being spoken.
 *   Resolves once it has been heard, or there was time to read it.
 * @property {() => Promise<void>} quiet Resolves once nothing is being spoken.
 * @property {Sound} sound
 * @property {(element: Element, frames: Keyframe[], timing: number | KeyframeAnimationOptions) => Promise<void>} animate
 *   Never rejects, and is cut short for reduced motion or to catch up. Set the end state yourself.
 * @property {(milliseconds: number) => Promise<void>} wait A dramatic pause, cut short likewise.
 * @property {(milliseconds: number) => Promise<void>} hold Time to read a result or a count. Reduced
 *   motion leaves it whole; only catching up cuts it short.
 * @property {(seat: number, mood?: "happy" | "cheer" | "scared" | "sad") => SVGSVGElement} face A
 *   new picture of the seat's character: its head, in a square of 100 by 100.
 */

/**
 * @typedef {object} Ending
 * @property {Line} title
 * @property {Line} reason Why it was won or lost.
 * @property {Element} [picture] It stands beside the winners, in a box of 3 by 2.
 * @property {Scenery} [scenery] In place of the world's own.
 * @property {{ label: Line, href: string }} [back] A link to the game's own page that led here.
 */

/**
 * Our own SVG markup, as text. A narrow screen shows only the middle of each picture, and a low one
 * only what is near the line where the two meet.
 * @typedef {object} Scenery
 * @property {string} backdrop 1600 by 600. Heads stand in front of its lowest quarter.
 * @property {string} ground 1600 by 400, below the backdrop. The characters stand on it.
 * @property {string} [drifter] 100 by 100. A few of them float across the backdrop.
 */

/**
 * What `album.js` exports, in a game whose kit has `stickers`.
 * @typedef {object} AlbumArt
 * @property {Record<string, string>} stickers By key: markup within 64 of the origin, such as
 *   `sticker` gives. The first that is missing is the one to try next, so put those for losing last.
 * @property {{ heading: Phrase, places: ScorePlace[], page?: string }} [scores] For the stickers
 *   that have stars. `page` is the path of the game's own page on which to try for more.
 */
/** @typedef {{ key: string, title: Phrase, hint: Phrase, picture: () => Element }} ScorePlace */
/** @typedef {import("./words.js").Phrase} Phrase */

/**
 * What the module that a kit names as its `world` exports.
 * @typedef {object} World
 * @property {Scenery} scenery
 * @property {(options: Record<string, any>) => string} [choicePicture] Markup of 160 by 120, for the
 *   lobby's choice that sets these options.
 */

/**
 * For each state the shell awaits `play` for each event in order, and then calls `draw`. It may
 * skip events, so `draw` must be right by itself, and harmless to repeat, even during a drag.
 * @template [V=any]
 * @typedef {object} GamePage
 * @property {(state: State<V>) => void} draw
 * @property {(event: GameEvent, next: State<V>) => Promise<void> | void} play
 * @property {(state: State<V>) => Ending} ending
 * @property {(message: Live) => void} [live] From another device or a bot; check its fields.
 * @property {(place: any) => Element | null} [showPlace] For the hand: marks a place on the board
 *   that is no element, and returns the mark. `null` removes it.
 * @property {(seat: number) => Element | null | undefined} [nextTap] For a newcomer who hesitates: a
 *   good thing for the seat to tap next, if it has any. It is asked again and again, until the seat has moved.
 * @property {() => void} [destroy] Stops the page's timers, sounds and outside listeners.
 */

/**
 * `page.js` may also export `prepare(setup)`, to load what only this setup needs, such as the art of
 * its box. The shell awaits it before anything is drawn, and passes its result on as `prepared`.
 * @typedef {(root: HTMLElement, table: Table, prepared?: any) => GamePage} Mount
 */

/**
 * One beat of a lesson. A game's `lesson.js` exports `cues`, which has one for each name in its
 * kit's lesson, and `finale`.
 * @typedef {object} Cue
 * @property {(names: { name: Seat, rival: Seat }) => Line} say One sentence for the whole beat.
 * @property {(move: Move, root: HTMLElement, page: any) => Element | null | undefined} [tap] For a
 *   beat with a move: the next thing to tap on the way to it. It is asked again and again.
 * @property {(page: any) => void} [tidy] Takes away what `tap` drew, once the move is made.
 * @property {string} [look] For one without: a selector for what the spotlight is on.
 * @property {() => Element} [picture] Or, or as well, a picture of 3 by 2.
 * @property {Scenery} [scenery] For the finale, in place of the world's own.
 * @property {Cue["say"]} [meanwhile] Said as the acts that follow begin.
 */

/**
 * A rule in a picture and a sentence. One with a `name` is also a tip: the game stops to show it,
 * the first time that it comes up for a person.
 * @template [V=any]
 * @typedef {object} HowToStep
 * @property {Line} text
 * @property {() => Element} picture
 * @property {string} [name] Lower-case letters, digits and underscores.
 * @property {(state: State<V>, table: Table) => unknown} [due] Whether it comes up in this state.
 * @property {(event: GameEvent) => unknown} [after] Whether it came up in this event. It is then
 *   shown as soon as no other person's deadline is running.
 * @property {boolean} [countdown] Whether to count down afterwards, though there is no deadline.
 * @property {boolean} [inLesson] It is only for those who have not finished the lesson.
 */

export {};
