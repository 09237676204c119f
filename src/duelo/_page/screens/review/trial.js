// What the move that begins a variation would have cost, in place of the campaign's own.

import { ApiError, api } from "../../lib/api.js";
import { t } from "../../lib/i18n.js";
import { account } from "./mistakes.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Retry } from "../../lib/types.js" */
/** @import { Desk } from "../study/desk.js" */

/** @typedef {{words: Child, cost: Retry | null}} Verdict */

export class Trial {
  /** @type {{node: string, cost: Retry | null, note: string} | null} */
  #last = null;
  #isWeighing = false;
  #desk;

  /** @param {Desk} desk */
  constructor(desk) {
    this.#desk = desk;
  }

  /**
   * The verdict on the move that is shown. If it must be asked for, the desk is drawn again then.
   * @returns {Verdict}
   */
  verdict() {
    const { place, line, fork, turns, is_before_turn } = this.#desk.session.view;
    const isFirstAside = is_before_turn && line[line.indexOf(place.name) - 1] === fork;
    if (!isFirstAside || !place.move) return { words: null, cost: null };
    if (this.#last?.node !== place.name) {
      if (!this.#isWeighing) this.#weigh(place, turns);
      return { words: t("thinking…"), cost: null };
    }
    const { cost, note } = this.#last;
    if (!cost) return { words: note, cost };
    const praise = t("A good move: it gives up little or nothing.");
    return { words: cost.good ? praise : account(cost), cost };
  }

  /**
   * @param {import("../../lib/types.js").Place} place
   * @param {number} turns
   */
  async #weigh({ name, move, color }, turns) {
    const { session, signal } = this.#desk;
    const request = { id: session.id, turns, body: { move: move ?? "pass" } };
    this.#isWeighing = true;
    try {
      const cost = await api.retry_move(request, signal);
      this.#last = { node: name, cost: cost.color === color ? cost : null, note: "" };
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof ApiError)) throw error;
      this.#last = { node: name, cost: null, note: error.message };
    }
    this.#isWeighing = false;
    this.#desk.draw();
  }
}
