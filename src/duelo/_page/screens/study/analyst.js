// Asks the mind about the node that is shown, ever more deeply, for as long as the player stays.

import { ApiError, api } from "../../lib/api.js";

/** @import { Analysis, GroupStatus } from "../../lib/types.js" */

/** @typedef {{moves?: boolean, territory?: boolean, groups?: boolean}} Wants */

export class Analyst {
  /** @type {Analysis | null} */
  analysis = null;
  /** @type {GroupStatus[] | null} */
  groups = null;
  /** Why the last question failed, or an empty text. */
  problem = "";
  isBusy = false;
  #watcher = crypto.getRandomValues(new Uint32Array(2)).join("-");
  #node = "";
  #question = "";
  /** How many looks have been taken at the moves, and at the groups. */
  #looks = { moves: 0, groups: 0 };
  #run = new AbortController();
  #id;
  #onNews;

  /**
   * @param {number} id
   * @param {() => void} onNews
   * @param {AbortSignal} signal
   */
  constructor(id, onNews, signal) {
    this.#id = id;
    this.#onNews = onNews;
    signal.addEventListener("abort", () => this.#stop());
    addEventListener("pagehide", () => this.#stop(), { signal });
  }

  /**
   * Works on that node from now on. It does nothing if that is what it was last told.
   * @param {string} node
   * @param {Wants} wants
   */
  follow(node, wants) {
    const question = JSON.stringify([node, wants]);
    if (question === this.#question) return;
    if (node !== this.#node) this.#forget();
    this.#node = node;
    this.#question = question;
    this.problem = "";
    if (this.#nextLook(wants)) this.#deepen(wants);
    else this.#stop();
  }

  /** Has the next `follow` ask again. */
  retry() {
    this.#question = "";
  }

  #forget() {
    this.analysis = null;
    this.groups = null;
    this.#looks = { moves: 0, groups: 0 };
  }

  #stop() {
    this.#run.abort();
    // Every question ends by itself soon enough, so a failure here does not matter.
    if (this.isBusy) api.stop_analysis({ watcher: this.#watcher }).catch(() => null);
    this.isBusy = false;
  }

  /**
   * A new question cancels the last one by itself.
   * @param {Wants} wants
   */
  async #deepen(wants) {
    this.#run.abort();
    this.#run = new AbortController();
    const { signal } = this.#run;
    this.isBusy = true;
    while (this.isBusy) {
      try {
        await this.#look(this.#nextLook(wants), signal);
      } catch (error) {
        if (signal.aborted) return;
        if (!(error instanceof ApiError)) throw error;
        this.problem = error.message;
      }
      this.isBusy = !this.problem && this.#nextLook(wants) !== null;
      this.#onNews();
      if (signal.aborted) return;
    }
  }

  /**
   * The moves and the groups take turns, and the groups get two looks.
   * @param {Wants} wants
   */
  #nextLook(wants) {
    const { moves, groups } = this.#looks;
    const needsMoves = wants.moves ? !this.analysis?.is_deepest : wants.territory && !this.analysis;
    const needsGroups = wants.groups && groups < 2;
    if (needsGroups && (!needsMoves || moves > 2 * groups)) return "groups";
    return needsMoves ? "moves" : null;
  }

  /**
   * @param {"moves" | "groups" | null} subject
   * @param {AbortSignal} signal
   */
  async #look(subject, signal) {
    const address = { id: this.#id, node: this.#node };
    const watcher = this.#watcher;
    if (subject === "groups") {
      const body = { watcher, thorough: this.#looks.groups > 0 };
      const groups = await api.read_node_groups({ ...address, body }, signal);
      signal.throwIfAborted();
      this.groups = groups;
      this.#looks.groups += 1;
    } else {
      const body = { watcher, depth: this.#looks.moves };
      const analysis = await api.analyse_node({ ...address, body }, signal);
      signal.throwIfAborted();
      this.analysis = analysis;
      this.#looks.moves += 1;
    }
  }
}
