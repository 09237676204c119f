// Keeps one campaign in step with the library, through stale tabs, sleep and restarts.
// A server streams its news. Whenever no stream flows, the session asks instead.

import { api, ApiError, FORBIDDEN, MISSING, STALE, UNREACHABLE } from "../../lib/api.js";
import { isGuest, isSite } from "../../lib/edition.js";
import { News } from "../../lib/news.js";

/** @import { Presence } from "../../lib/news.js" */
/** @import { Campaign } from "../../lib/types.js" */

const POLL_MS = 2000;
/** How long the stream's news waits for the reply to this tab's own change, which says more. */
const REPLY_MS = 500;

export class Session {
  /** @type {ApiError | null} Why the campaign cannot be reached, for as long as it cannot. */
  trouble = null;
  /** @type {Presence | null} Who follows the campaign on a server, while that is known. */
  presence = null;
  #changesUnderWay = 0;
  #news;
  #signal;
  #onChange;

  /**
   * @param {Campaign} campaign
   * @param {AbortSignal} signal
   * @param {(before: Campaign) => void} onChange hears of each change of its fields
   */
  constructor(campaign, signal, onChange) {
    this.campaign = campaign;
    this.#signal = signal;
    this.#onChange = onChange;
    this.#news = isSite ? null : this.#follow(campaign.id);
    this.#news?.open();
    const look = () => this.#look();
    const timer = setInterval(look, POLL_MS);
    signal.addEventListener("abort", () => {
      clearInterval(timer);
      this.#news?.close();
    });
    document.addEventListener("visibilitychange", look, { signal });
    addEventListener("pagehide", () => this.#news?.close(), { signal });
  }

  /** Whether the invitation that opened this page no longer holds. */
  get shutOut() {
    return isGuest && this.trouble?.status === FORBIDDEN;
  }

  get erased() {
    return this.trouble?.status === MISSING;
  }

  /**
   * Asks for a change to the revision on show. If that is stale, or the campaign is out of reach,
   * it catches up instead and answers null: nothing is ever sent twice.
   * @template {Campaign} Reply
   * @param {(id: number, revision: number, signal: AbortSignal) => Promise<Reply>} send
   */
  async change(send) {
    const { id, revision } = this.campaign;
    this.#changesUnderWay += 1;
    try {
      const reply = await send(id, revision, this.#signal);
      this.take(reply);
      return reply;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.status === STALE) await this.refresh();
      else if ([UNREACHABLE, MISSING].includes(error.status)) this.#setTrouble(error);
      else throw error;
      return null;
    } finally {
      this.#changesUnderWay -= 1;
    }
  }

  /**
   * Asks something about the campaign. The answer is null if the campaign moved on meanwhile.
   * @template Reply
   * @param {(id: number, signal: AbortSignal) => Promise<Reply>} send
   */
  async ask(send) {
    const { id, revision } = this.campaign;
    const reply = await send(id, this.#signal);
    return revision === this.campaign.revision ? reply : null;
  }

  async refresh() {
    const { id, revision, deleted, duel } = this.campaign;
    try {
      const request = {
        id,
        known: revision,
        known_deleted: deleted,
        known_duel: duel?.changes ?? 0,
      };
      const news = await api.get_campaign(request, this.#signal);
      if (news) this.take(news);
      else this.#setTrouble(null);
    } catch (error) {
      if (error instanceof ApiError) this.#setTrouble(error);
    }
  }

  /**
   * Shows a reply's campaign, unless a later one is on show already.
   * @param {Campaign} campaign
   */
  take(campaign) {
    const before = this.campaign;
    if (!isLater(before, campaign)) this.campaign = campaign;
    this.trouble = null;
    this.#onChange(before);
  }

  /** @param {number} id */
  #follow(id) {
    return new News(id, {
      onCampaign: (campaign) => {
        if (this.#changesUnderWay) setTimeout(() => this.#hear(campaign), REPLY_MS);
        else this.#hear(campaign);
      },
      onPresence: (presence) => this.#setPresence(presence),
      onLost: () => {
        if (this.presence) this.refresh();
        this.#setPresence(null);
      },
    });
  }

  /** @param {Campaign} campaign */
  #hear(campaign) {
    const moved = campaign.deleted !== this.campaign.deleted;
    if (this.#signal.aborted) return;
    if (moved || isLater(campaign, this.campaign)) this.take(campaign);
  }

  /** A hidden tab gives its connection back, unless a friend may move at any moment. */
  #look() {
    const { duel, phase } = this.campaign;
    const isLive = duel?.way === "live" && phase !== "finished";
    if (this.erased || (document.hidden && !isLive)) {
      this.#news?.close();
      return;
    }
    if (!this.#news?.flowing || this.trouble) this.refresh();
    if (!this.trouble) this.#news?.open();
  }

  /** @param {Presence | null} presence */
  #setPresence(presence) {
    if (JSON.stringify(presence) === JSON.stringify(this.presence)) return;
    this.presence = presence;
    this.#onChange(this.campaign);
  }

  /** @param {ApiError | null} trouble */
  #setTrouble(trouble) {
    if (trouble?.status === this.trouble?.status) return;
    this.trouble = trouble;
    this.#onChange(this.campaign);
  }
}

/**
 * @param {Campaign} one
 * @param {Campaign} other
 */
function isLater(one, other) {
  if (one.revision !== other.revision) return one.revision > other.revision;
  return (one.duel?.changes ?? 0) > (other.duel?.changes ?? 0);
}
