// Showing why: playing out the line behind a move, and what makes a group dead at the count.

import { api } from "../../lib/api.js";
import { button, confirmed } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { announce, guarded } from "../../lib/notices.js";
import { Playout, playoutButton } from "../../lib/playout.js";
import { helpCostsRank } from "./players.js";

/** @import { Count, Death, Frame, Line, Shown } from "../../lib/types.js" */
/** @import { Game } from "./game.js" */
/** @import { Mode } from "./mode.js" */

export class Why {
  /** @type {Playout | null} */
  playout = null;
  /** @type {(Death & {stone: string}) | null} The dead group that was picked last. */
  death = null;
  /** @type {string | null} The stone last asked about. A slower answer about another is dropped. */
  #wanted = null;
  #game;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
  }

  /** @param {Line} line */
  play(line) {
    this.playout?.stop();
    this.playout = new Playout(line, () => this.#game.update());
    this.#game.update();
  }

  closePlayout() {
    this.playout?.stop();
    this.playout = null;
    this.#game.update();
  }

  /** Forgets what is on show, and leaves the redrawing to the caller. */
  forget() {
    this.playout?.stop();
    this.playout = null;
    this.death = null;
    this.#wanted = null;
  }

  /** Plays out the line of the turn that led to a frame. */
  playTurn = guarded(async (/** @type {Frame} */ { number }) => {
    const wasBrowsing = Boolean(this.#game.past.frame);
    const shown = await this.#ask((id, revision, signal) =>
      api.show_line({ id, body: { revision, turn: number } }, signal),
    );
    if (shown && wasBrowsing && !this.#game.past.frame) await this.#game.past.open(number);
  });

  playDeath = guarded(async () => {
    const { death } = this;
    if (!death) return;
    const shown = await this.#ask((id, revision, signal) =>
      api.show_death({ id, body: { revision, stone: death.stone } }, signal),
    );
    if (shown) this.death = death;
  });

  /**
   * Tells why the group on a point is dead. If that fails, the count goes on.
   * @param {string} stone
   */
  async tellDeath(stone) {
    this.#wanted = stone;
    const death = await this.#game.session
      .ask((id, signal) => api.get_death({ id, stone }, signal))
      .catch(() => null);
    if (!death || this.#wanted !== stone) return;
    this.death = { ...death, stone };
    announce(death.says);
    this.#game.update();
  }

  /**
   * Plays the line that a request brings. If that would cost a rank, the player is asked first.
   * @param {(id: number, revision: number, signal: AbortSignal) => Promise<Shown>} send
   */
  async #ask(send) {
    const { campaign, session } = this.#game;
    if (helpCostsRank(campaign)) {
      const cost = t("It counts as a hint, so a win in this campaign would earn no rank.");
      if (!(await confirmed(t("Play it out?"), cost, t("Play it out")))) return false;
    }
    const reply = await session.change(send);
    if (reply) this.play(reply.line);
    return Boolean(reply);
  }
}

/**
 * @param {Game} game
 * @param {Playout} playout
 * @returns {Mode}
 */
export function playoutMode(game, playout) {
  const { rows, ...scene } = playout.scene;
  const frame = game.past.frame ?? game.campaign.frame;
  const close = button(t("Close"), () => game.why.closePlayout(), { look: "primary wide" });
  return {
    frame: { ...frame, board: rows, danger: [], protected: [], ko: null },
    scene,
    stage: playout.words,
    actions: [playout.buttons, close],
  };
}

/**
 * The button that plays out the line of a frame's turn, if it has one.
 * @param {Game} game
 * @param {Frame} frame
 */
export function turnPlayout(game, frame) {
  const isOffered = frame.turn?.has_line && game.helped && !game.campaign.deleted;
  return isOffered && playoutButton(() => game.why.playTurn(frame));
}

/**
 * Changes a chain's mark with one tap. If it was dead, it also tells why.
 * @param {Game} game
 * @param {Count} count
 * @param {string} point
 */
export async function markAndTell(game, { dead }, point) {
  await game.act({ type: "mark", point });
  if (dead.includes(point) && game.helped) await game.why.tellDeath(point);
}

/**
 * Why the group that was picked is dead, with what can be done about it.
 * @param {Game} game
 * @param {Count} count
 */
export function deathNote(game, count) {
  const { death } = game.why;
  if (!death) return null;
  const isRevived = !count.dead.includes(death.stone);
  const restore = () => game.act({ type: "mark", point: death.stone });
  const buttons = [
    playoutButton(() => game.why.playDeath()),
    isRevived && button(t("Mark it dead again"), restore, { look: "playout" }),
  ];
  return h(
    "div",
    { class: "death" },
    h("p", {}, isRevived && h("b", {}, t("You marked it as alive."), " "), death.says),
    death.is_dead && h("div", { class: "row" }, buttons),
  );
}
