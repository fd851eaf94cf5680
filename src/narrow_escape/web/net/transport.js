/**
 * All that a page asks of its host. Nothing outside this folder knows where the host runs, so a
 * host of another kind needs only another `Transport`.
 */

import { httpTransport } from "./http-transport.js";

/** @import { Collections } from "../toolkit/collections.js" */
/** @import { Addresses, Catalogue, NewRoom, Replay, RoomSummary } from "./protocol.js" */

/**
 * One line to a room, which carries the messages of `docs/protocol.md` as JSON text.
 * @typedef {object} Channel
 * @property {(text: string) => void} send Only once it has opened.
 * @property {() => void} close Its listener hears nothing more, not even `closed`.
 */

/**
 * None of these is called before `connect` has returned.
 * @typedef {object} ChannelListener
 * @property {() => void} opened
 * @property {(text: string) => void} received
 * @property {(code: number, reason: string) => void} closed Also when it could not be opened.
 */

/**
 * Every promise rejects with an error that is fit to show.
 * @typedef {object} Transport
 * @property {boolean} otherDevices Whether any but this one can reach the host. If not, nothing
 *   should offer a code, a link or a lock.
 * @property {() => Promise<Catalogue>} catalogue
 * @property {(wish: NewRoom & { device: string, tv: boolean, boxes: Record<string, string> }) => Promise<{ code: string, host_key: string }>} createRoom
 * @property {(device: string, rooms: { code: string, keys: string[], after: number }[]) => Promise<RoomSummary[]>} myRooms
 *   Those of the rooms that still exist, and know this device or one of its keys.
 * @property {() => import("./protocol.js").RoomGlimpse[]} [lastSeenRooms] What to show meanwhile,
 *   where `myRooms` takes long.
 * @property {(collections: Collections) => Promise<Collections>} backUp Merges them with the host's
 *   copy for this browser, and gives the result.
 * @property {(code: string, number: string) => Promise<Blob>} record One of a room's finished games,
 *   with its people.
 * @property {(record: Blob) => Promise<Replay>} replay
 * @property {(game: string) => Promise<string>} componentsAddress For a link that downloads the
 *   game's default components file.
 * @property {(game: string, file: Blob) => Promise<object>} checkComponents What the file describes.
 * @property {(game: string, file: Blob) => Promise<object>} readDraft The same, even if it has a
 *   problem that the workshop can point at.
 * @property {(game: string, components: object, tally?: object | null) => Promise<import("./protocol.js").TrialProgress>} tryBox
 *   Bots play the set for about half a second. Call again with the answer's `tally` until it is `done`.
 * @property {(game: string, components: object) => Promise<import("./protocol.js").BoxProblem | null>} findProblem
 *   Why a whole set cannot be played.
 * @property {() => Promise<Addresses>} addresses
 * @property {(change: Partial<Addresses>) => Promise<Addresses>} changeAddresses
 * @property {() => Promise<unknown>} [quit] Stops the host, where the catalogue says `can_quit`.
 * @property {(text: string) => string} qrAddress For a picture of the text as a QR code.
 * @property {(code: string, listener: ChannelListener) => Channel} connect
 * @property {(code: string) => string} roomAddress For a link to a room's page.
 * @property {(code: string) => void} goToRoom
 */

/** @type {Transport} */
export let transport = httpTransport;

/** @param {Transport} other Call it before any page is shown. */
export function useTransport(other) {
  transport = other;
}
