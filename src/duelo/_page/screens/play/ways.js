// The ways in which a duel's moves travel, and what each changes on the screen.

import { linkWay } from "./link.js";
import { liveWay } from "./live.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Campaign, Duel } from "../../lib/types.js" */
/** @import { Game } from "./game.js" */
/** @import { Mode } from "./mode.js" */

/**
 * `waiting` is the friend's turn, and `accepted` a count that only this player has accepted.
 * @typedef {"turn" | "waiting" | "count" | "accepted" | "result"} Moment
 */

/**
 * @typedef {object} Way
 * @property {(game: Game, mode: Mode, moment: Moment) => Mode} adapt changes what all duels show
 * @property {(game: Game) => Child} undoButton
 * @property {(game: Game) => Child} menu its entries under More
 * @property {(game: Game, before: Campaign) => void} [onChange] hears of news, before it is drawn
 */

/** @typedef {Partial<Record<Duel["way"], Way>>} Ways */

/** @type {Ways} */
export const WAYS = { link: linkWay, live: liveWay };
