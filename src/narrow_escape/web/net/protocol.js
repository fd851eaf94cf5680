/**
 * The shapes of what the host sends, as `docs/protocol.md` describes them. Types only.
 * Read a field that holds English with `textIn` or `lineIn`.
 */

/** @typedef {boolean | number | string} HelpValue */
/** @typedef {string | number} PlayerId */

/**
 * @typedef {object} BoxInfo
 * @property {string} name
 * @property {string} title
 * @property {string} blurb
 * @property {string} picture A file in the game's `web` folder.
 * @property {number | null} minutes
 * @property {number | null} difficulty From 1 to 3.
 * @property {Record<string, any>} components
 */

/**
 * What bots found of a box. All but `games` and `endless` are `null` or empty until a game has ended.
 * @typedef {object} Verdict
 * @property {number} games
 * @property {boolean} endless Whether they had to give up too many games.
 * @property {number | null} minutes
 * @property {number | null} longest
 * @property {number | null} difficulty From 1 to 3.
 * @property {number[]} wins Each seat's share, or one share where all win together.
 * @property {boolean | null} fair `null` where all win together, or the games are too few to tell.
 */

/** @typedef {{ tally: object, done: number, verdict: Verdict }} TrialProgress `done` is from 0 to 1. */

/**
 * @typedef {object} GameInfo
 * @property {string} name
 * @property {string} title
 * @property {string} blurb
 * @property {string} marks
 * @property {number} ages
 * @property {number} minutes
 * @property {[number, number]} players
 * @property {string} web
 * @property {Record<string, any>} options
 * @property {BoxInfo[]} boxes The first is the lobby's default.
 * @property {{ label: string, choices: { label: string, options: Record<string, any>, note: string }[] }[]} settings
 * @property {{ key: string, label: string, choices: [HelpValue, string][], option: boolean, note: string }[]} helps
 * @property {{ path: string, title: string, blurb: string, script: string, picture: string }[]} pages
 * @property {string[]} teams
 * @property {"youngest" | "rotates" | "any"} starter
 * @property {string | null} options_editor
 * @property {string | null} box_editor
 * @property {string | null} one_off
 * @property {boolean} lesson
 * @property {boolean} album
 * @property {string | null} world
 * @property {string | null} music
 */

/**
 * @typedef {object} Catalogue
 * @property {GameInfo[]} games
 * @property {string[]} levels
 * @property {string[]} ages
 * @property {{ name: number, party: number }} limits
 * @property {boolean} [can_quit] Whether this page may stop the host.
 */

/**
 * @typedef {object} Profile
 * @property {string | null} [person]
 * @property {string} [name]
 * @property {string | null} [character]
 * @property {string | null} [age]
 * @property {string | null} [bot]
 * @property {Record<string, Record<string, HelpValue>>} [helps]
 */

/**
 * @typedef {object} Player
 * @property {PlayerId} id
 * @property {string | null} person
 * @property {string} name
 * @property {string} character The page fills it in where the server has none.
 * @property {string | null} age
 * @property {string | null} bot
 * @property {Record<string, HelpValue>} helps
 * @property {Record<string, Record<string, HelpValue>>} chosen
 * @property {boolean} hush
 * @property {boolean} open
 * @property {boolean} held
 * @property {boolean} stand_in
 * @property {boolean} outside Whether the bot is someone's program, on a device of its own.
 * @property {boolean} suit
 * @property {boolean} left
 * @property {boolean} covered
 * @property {PlayerId | null} shares
 */

/**
 * @typedef {object} RoomInfo
 * @property {string} code
 * @property {string} link
 * @property {string} invite
 * @property {string} build
 * @property {Player[]} seats
 * @property {Player[]} sharers
 * @property {Player[]} waiting
 * @property {{ players: number, options: any, components: any }} setup
 * @property {boolean} own_components
 * @property {string | null} box The name of the built-in box in use.
 * @property {string | null} box_title What the family calls its own.
 * @property {PlayerId[]} next_order
 * @property {PlayerId | null} youngest
 * @property {boolean} locked
 * @property {{ id: number, learners: PlayerId[], beat: number, party: boolean }[]} lessons
 * @property {string | null} problem
 */

/** @typedef {{ host: boolean, seats: number[], players: PlayerId[], waiting: PlayerId[], covers: PlayerId[] }} You */

/**
 * @typedef {object} StateMessage
 * @property {number} version
 * @property {"lobby" | "playing" | "paused" | "over"} status
 * @property {string} game
 * @property {number} number
 * @property {any} view
 * @property {Record<number, import("../toolkit/types.js").Move[]>} legal
 * @property {Record<number, string>} prompt
 * @property {import("../toolkit/types.js").GameEvent[]} events
 * @property {number} clock
 * @property {number | null} undo
 * @property {number} [countdown]
 * @property {"offered" | "chosen"} [skip]
 * @property {string} [tip]
 * @property {You} [you]
 * @property {RoomInfo} [room]
 */

/**
 * @typedef {object} Presence
 * @property {PlayerId[]} connected
 * @property {number} watchers
 * @property {{ guest: string | number, name: string }[]} knocking
 * @property {boolean} tv
 * @property {boolean} tv_elsewhere
 * @property {"here" | "elsewhere" | null} music
 * @property {PlayerId[]} hosts
 * @property {boolean} host_away
 * @property {boolean} may_take_over
 * @property {{ guest: string | number, name: string, player: PlayerId }[]} asking
 */

/** @typedef {{ game: string, seats: Profile[], options?: object, start?: boolean, lesson?: boolean }} NewRoom */

/**
 * @typedef {object} RoomSummary
 * @property {string} code
 * @property {string} game
 * @property {StateMessage["status"]} status
 * @property {number} number
 * @property {number} touched In seconds since 1970.
 * @property {Player[]} players
 * @property {{ id: string, number: number, game: string, people: (Player & Earnings)[] }[]} results
 */
/** @typedef {{ won: boolean, stickers: string[], stars: Record<string, number>, award: Award | null }} Earnings */
/** @typedef {{ player: PlayerId, game: string, title_phrase?: Phrase, deed_phrase?: Phrase }} Award */
/** @typedef {import("../toolkit/words.js").Phrase} Phrase */

/** @typedef {Omit<RoomSummary, "players" | "results"> & { players: Pick<Player, "id" | "name" | "character">[] }} RoomGlimpse */

/** @typedef {{ advice: string, places: string[] }} BoxProblem */

/** @typedef {{ view: any, events: import("../toolkit/types.js").GameEvent[] }} Frame */
/** @typedef {{ game: string, setup: RoomInfo["setup"], people: Pick<Player, "id" | "name" | "character" | "bot">[] | null, frames: Frame[] }} Replay */

/**
 * @typedef {object} Addresses
 * @property {string[]} home_urls
 * @property {string} home_url
 * @property {string | null} public_url
 * @property {string} url
 * @property {boolean} editable
 * @property {"devices" | "loopback" | "offline"} reach Whether other devices can open `url`, or why not.
 */

export {};
