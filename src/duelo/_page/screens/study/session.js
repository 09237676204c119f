// Where the study board stands. Requests go out one at a time, in the order of the player's taps.

import { ApiError, STALE, api } from "../../lib/api.js";
import { complain } from "../../lib/notices.js";

/** @import { StudyBoard, Whereabouts } from "../../lib/types.js" */

/** @typedef {{id: number, node: string}} Address */

export class Session {
  onChange = () => {};
  /** Whether the address named a place, or the player has gone to one. */
  isPlaced;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {Whereabouts | null} The last place asked for, until it is shown. */
  #wanted = null;
  #signal;

  /**
   * @param {number} id
   * @param {string | undefined} where a number of turns, or the name of a node
   * @param {AbortSignal} signal
   */
  static async open(id, where, signal) {
    const body = /^\d{1,9}$/.test(where ?? "") ? { turns: Number(where) } : { node: where };
    return new Session(await api.view_study({ id, body }, signal), Boolean(where), signal);
  }

  /**
   * @param {StudyBoard} view
   * @param {boolean} isPlaced
   * @param {AbortSignal} signal
   */
  constructor(view, isPlaced, signal) {
    this.id = view.campaign.id;
    this.view = view;
    this.isPlaced = isPlaced;
    this.#signal = signal;
  }

  /** @returns {Address} */
  get address() {
    return { id: this.id, node: this.view.place.name };
  }

  /** Whether the board shows the campaign itself, as its next mover saw it. */
  get isAtTurn() {
    return this.view.is_before_turn && this.view.place.played;
  }

  /**
   * Goes to a place. Of several that are asked for while a request is out, only the last is shown.
   * @param {Whereabouts} where
   */
  go(where) {
    this.isPlaced = true;
    return this.#seek(where);
  }

  /**
   * Goes forward or back along the line that is being read.
   * @param {number} steps
   */
  step(steps) {
    const { line, place } = this.view;
    const heading = line.indexOf(this.#wanted?.node ?? "");
    const from = heading < 0 ? line.indexOf(place.name) : heading;
    const to = Math.max(0, Math.min(from + steps, line.length - 1));
    if (to !== from) this.go({ node: line[to] });
  }

  /**
   * Goes to the next or the previous move that could have been played in place of this one.
   * @param {number} steps
   */
  sidestep(steps) {
    const { siblings, place } = this.view;
    const other = siblings[siblings.findIndex(({ name }) => name === place.name) + steps];
    if (other) this.go({ node: other.name });
  }

  /**
   * Goes to the campaign's own line, after that many turns.
   * @param {number} turns
   */
  goToTurn(turns) {
    return this.go({ turns, towards: null });
  }

  /** Goes back to where the campaign's own line was left, to read on along that. */
  leaveVariation() {
    return this.go({ node: this.view.fork, towards: null });
  }

  /** Shows what another tab has changed. */
  refresh() {
    return this.#seek(this.#wanted ?? { node: this.view.place.name });
  }

  /**
   * Changes the tree at the place that is shown when its turn comes, and shows the result.
   * @template {StudyBoard} Reply
   * @param {(address: Address) => Promise<Reply>} change
   * @returns {Promise<Reply | null>} null if it failed, which the player has been told
   */
  async edit(change) {
    this.isPlaced = true;
    try {
      return await this.inTurn(async () => this.#show(await change(this.address)));
    } catch (error) {
      complain(error);
      if (error instanceof ApiError && error.status === STALE) this.refresh();
      return null;
    }
  }

  /**
   * Shows a node's new notes, if that node is still the one on the board.
   * @param {StudyBoard} view
   */
  renote(view) {
    if (view.place.name === this.view.place.name) this.#show(view);
  }

  /**
   * Does some work once all that was asked before it is done.
   * @template Result
   * @param {() => Promise<Result>} work
   */
  inTurn(work) {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => null);
    return result;
  }

  /** @param {Whereabouts} where */
  async #seek(where) {
    this.#wanted = where;
    await this.inTurn(async () => {
      if (this.#wanted !== where) return;
      const { turns, line } = this.view;
      const body = { turns, towards: line.at(-1), ...where };
      try {
        this.#show(await api.view_study({ id: this.id, body }, this.#signal), true);
      } catch (error) {
        complain(error);
        this.#show(this.view);
      }
      if (this.#wanted === where) this.#wanted = null;
    });
  }

  /**
   * @template {StudyBoard} Reply
   * @param {Reply} view
   * @param {boolean} [hasLine] false for the reply to an edit, which knows no line being read
   */
  #show(view, hasLine = false) {
    const hasStayed = view.place.name === this.view.place.name;
    this.view = hasStayed && !hasLine ? { ...view, line: this.view.line } : view;
    if (!this.#signal.aborted) this.onChange();
    return view;
  }
}
