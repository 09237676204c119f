// Comments that have been typed. Each is kept in the browser until the library has it.

import { ApiError, STALE, UNREACHABLE, api } from "../../lib/api.js";
import { t } from "../../lib/i18n.js";
import { toast } from "../../lib/notices.js";
import { recall, remember } from "../../lib/settings.js";

/** @import { StudyBoard } from "../../lib/types.js" */
/** @import { Session } from "./session.js" */

/** @typedef {{text: string, was: string}} Draft */

const PAUSE_MS = 400;
const RETRY_MS = 3000;

export class Comments {
  /** Why the last save failed, or an empty text. */
  problem = "";
  #timer = 0;
  #session;
  #onChange;
  #signal;

  /**
   * @param {Session} session
   * @param {() => void} onChange
   * @param {AbortSignal} signal
   */
  constructor(session, onChange, signal) {
    this.#session = session;
    this.#onChange = onChange;
    this.#signal = signal;
    addEventListener("storage", (event) => this.#followOtherTab(event), { signal });
    signal.addEventListener("abort", () => this.save());
  }

  get isSaved() {
    return this.#drafts.size === 0;
  }

  /** @param {StudyBoard} view */
  textOf({ place, notes }) {
    return this.#drafts.get(place.name)?.text ?? notes.comment;
  }

  /** @param {string} text the comment of the node that is shown */
  type(text) {
    const { place, notes } = this.#session.view;
    const was = this.#drafts.get(place.name)?.was ?? notes.comment;
    this.#keep(place.name, { text, was });
    this.#saveIn(PAUSE_MS);
  }

  /** Sends every draft. One that is refused stays, and `problem` says why. */
  async save() {
    clearTimeout(this.#timer);
    if (this.isSaved) return;
    await this.#session.inTurn(async () => {
      this.problem = "";
      for (const [node, draft] of [...this.#drafts]) await this.#send(node, draft);
    });
    this.#onChange();
  }

  get #key() {
    return `comments.${this.#session.id}`;
  }

  /**
   * By the name of the node. They are read anew each time, since every tab writes to them.
   * @returns {Map<string, Draft>}
   */
  get #drafts() {
    return new Map(Object.entries(recall(this.#key) ?? {}));
  }

  /**
   * Shows what another tab has typed, or has just saved.
   * @param {StorageEvent} event
   */
  #followOtherTab({ key }) {
    if (!key?.endsWith(`.${this.#key}`)) return;
    if (this.isSaved) this.#session.refresh();
    else this.#onChange();
  }

  /**
   * @param {string} node
   * @param {Draft} draft
   */
  async #send(node, draft) {
    let view;
    try {
      view = await api.study_comment({ id: this.#session.id, node, body: draft });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.status === STALE) this.#moveToStart(node, draft);
      else this.problem = error.message;
      if (error.status === UNREACHABLE) this.#saveIn(RETRY_MS);
      return;
    }
    const latest = this.#drafts.get(node);
    const hasGoneOn = latest && latest.text !== draft.text;
    this.#keep(node, hasGoneOn ? { text: latest.text, was: draft.text } : null);
    this.#session.renote(view);
  }

  /**
   * Keeps the comment of a node that another tab has deleted.
   * @param {string} node
   * @param {Draft} draft
   */
  #moveToStart(node, { text }) {
    const start = this.#drafts.get("start");
    this.#keep(node, null);
    this.#keep("start", start ? { ...start, text: `${start.text}\n\n${text}` } : { text, was: "" });
    toast(t("That move is no longer in the tree, so its comment is now at the start."));
    this.#saveIn(0);
    this.#session.refresh();
  }

  /**
   * @param {string} node
   * @param {Draft | null} draft
   */
  #keep(node, draft) {
    const drafts = this.#drafts;
    if (draft) drafts.set(node, draft);
    else drafts.delete(node);
    remember(this.#key, drafts.size ? Object.fromEntries(drafts) : null);
  }

  /** @param {number} delay */
  #saveIn(delay) {
    clearTimeout(this.#timer);
    if (!this.#signal.aborted) this.#timer = window.setTimeout(() => this.save(), delay);
  }
}
