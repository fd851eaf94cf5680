/** A lesson as the room's rules played it. This module holds types only. */

/** @import { GameEvent, Move, Table } from "../../toolkit/types.js" */

/** @typedef {{ view: any, legal: Move[], events: GameEvent[] }} Frame */
/** @typedef {{ cue: string, turn: number, move: Move | null, frames: Frame[] }} Beat */
/** @typedef {{ setup: Table["setup"], helps: Record<string, boolean | number | string>, opening: Frame, beats: Beat[] }} Script */

export {};
