// The state of the campaign's screen, and what happens next: when the coach and the Oráculo are
// asked, and what holds them up. It draws nothing.

import { api } from "../../lib/api.js";
import { isGuest, isWatcher } from "../../lib/edition.js";
import { opponent } from "../../lib/names.js";
import { announce, complain, guarded } from "../../lib/notices.js";
import { sound } from "../../lib/sound.js";
import { Doubts } from "./doubts.js";
import { Memory } from "./memory.js";
import { Past } from "./past.js";
import { Payment } from "./payment.js";
import { nameOf, peopleOf } from "./players.js";
import { Session } from "./session.js";
import { Show } from "./show.js";
import { Thought } from "./thought.js";
import { Why } from "./why.js";

/**
 * @import { Campaign, Color, Estimate, Line, Operations, Options, RollPlan,
 *   Turn } from "../../lib/types.js"
 */
/** @import { Word } from "./coach.js" */

/**
 * Something that the player is told or asked. It holds up play.
 * @typedef {{kind: "hint", hint: Turn, line: Line | null}
 *   | {kind: "estimate", estimate: Estimate}
 *   | {kind: "borders", open: string[]}
 *   | Word
 *   | {kind: "trouble", message: string}} Aside
 */

/** @typedef {Operations["act"]["request"]["body"]} ActionAtRevision */
/**
 * @template Each
 * @typedef {Each extends unknown ? Omit<Each, "revision"> : never} WithoutRevision
 */
/** @typedef {WithoutRevision<ActionAtRevision>} Action */

export class Game {
  /** @type {Aside | null} */
  aside = null;
  /** @type {Show | null} */
  show = null;
  /** @type {Thought | null} */
  thought = null;
  /** How many more turns may be played while paused. */
  #steps = 0;
  #acting = false;
  /** The revision that the coach has been asked about, until it answers. */
  #coachingAt = 0;
  /** The revision at which the Oráculo chose to roll, and so waits for real dice. */
  #wantsDiceAt = 0;
  #memory;
  #signal;
  #render;
  #ways;

  /**
   * @param {Campaign} campaign
   * @param {AbortSignal} signal
   * @param {() => void} render
   * @param {import("./ways.js").Ways} ways
   */
  constructor(campaign, signal, render, ways) {
    this.session = new Session(campaign, signal, (before) => this.#changed(before));
    this.past = new Past(this.session, () => this.#browsed());
    this.payment = new Payment(this.session, () => this.update());
    this.doubts = new Doubts(this.session, () => this.update());
    this.why = new Why(this);
    this.#memory = new Memory(campaign.id);
    this.#signal = signal;
    this.#render = render;
    this.#ways = ways;
    signal.addEventListener("abort", () => this.show?.cancel());
    signal.addEventListener("abort", () => this.why.forget());
  }

  get campaign() {
    return this.session.campaign;
  }

  get people() {
    return peopleOf(this.campaign);
  }

  /** The colour played from this device, in a duel with a friend on another. */
  get seat() {
    const { duel } = this.campaign;
    if (!duel || isWatcher) return null;
    return isGuest ? opponent(duel.seat) : duel.seat;
  }

  /** The colour of the one person who plays from this device, if there is just one. */
  get me() {
    if (isWatcher) return null;
    return this.seat ?? (this.people.length === 1 ? this.people[0] : null);
  }

  get way() {
    const { duel } = this.campaign;
    return duel && this.#ways[duel.way];
  }

  /** Whether the next move comes from another device. */
  get waiting() {
    return isWatcher || (this.seat !== null && this.seat !== this.campaign.frame.to_move);
  }

  /** Whether hints and analysis may be offered. */
  get helped() {
    return !isWatcher && (this.campaign.duel?.helped ?? true);
  }

  /** @param {Color} color */
  nameOf(color) {
    return nameOf(this.campaign, color);
  }

  get paused() {
    return this.#memory.notes.paused && !this.people.length;
  }

  /** Whether the Oráculo waits to be told to go on: paused, or until a real board has caught up. */
  get held() {
    const { phase, dice } = this.campaign;
    if (phase !== "playing" || dice?.rolled.length || this.#steps > 0) return false;
    return this.paused || this.#awaitsTable;
  }

  /** What a fix or an undo has left to do on the real board, until the player has done it. */
  get chores() {
    const { chores } = this.#memory.notes;
    return chores?.revision === this.campaign.revision ? chores.todo : null;
  }

  /** The real dice to enter for this turn, with an empty face for each that is not in yet. */
  get realRoll() {
    const { options, dice, needs_thought, revision } = this.campaign;
    if (!options.real_dice || !dice || dice.rolled.length) return null;
    if (needs_thought && this.#wantsDiceAt !== revision) return null;
    const { roll } = this.#memory.notes;
    if (roll?.turn === this.#turnKey) return roll;
    return needs_thought ? { plan: dice.plan, faces: [] } : null;
  }

  /** Draws the screen, and asks the coach or the Oráculo if nothing stands in the way. */
  update() {
    if (this.#signal.aborted) return;
    const { dice, needs_thought, phase } = this.campaign;
    if (isWatcher) return this.#render();
    if (dice?.payments.length && !this.waiting) this.payment.prepare();
    if (phase === "counting" && !needs_thought) this.doubts.prepare();
    this.#render();
    if (this.#occupied) return;
    if (this.#coachDue) this.#coach();
    else if (needs_thought && !this.held && !this.realRoll) this.#think();
  }

  /** @param {Aside | null} aside */
  setAside(aside) {
    if (this.aside?.kind === "caution") this.#dismissCoach();
    this.aside = aside;
    this.update();
  }

  /** @param {{plan: RollPlan, faces: string[]} | null} roll */
  setRealRoll(roll) {
    this.#memory.note({ roll: roll && { ...roll, turn: this.#turnKey }, chores: null });
    this.setAside(null);
  }

  /** @param {boolean} paused */
  setPaused(paused) {
    this.#steps = 0;
    this.#memory.note({ paused });
    this.update();
  }

  /** Plays one more turn, and pauses. */
  step() {
    this.#steps += 1;
    this.#memory.note({ paused: true });
    this.show?.skip();
    this.update();
  }

  /** Goes on, now that the real board has caught up. */
  release() {
    this.#memory.note({ released: this.campaign.revision, chores: null });
    this.update();
  }

  /** Sends an action. A second tap while the first is on its way does nothing. */
  act = guarded(async (/** @type {Action} */ action) => {
    const before = this.campaign;
    this.#acting = true;
    try {
      const done = await this.#send(action);
      if (!done && action.type === "undo" && this.#onlyAnswered(before)) await this.#send(action);
    } catch (error) {
      sound("refusal");
      throw error;
    } finally {
      this.#acting = false;
      this.update();
    }
  });

  /** Counts a hint, and then shows more of the coach's word, or plays out its line. */
  hearCoach = guarded(async (/** @type {Word} */ word, /** @type {Line | null} */ line) => {
    this.#acting = true;
    try {
      const reply = await this.session.change((id, revision, signal) =>
        api.hear_coach({ id, body: { revision } }, signal),
      );
      if (!reply) return;
      this.aside = word;
      if (line) this.why.play(line);
    } finally {
      this.#acting = false;
      this.update();
    }
  });

  /**
   * Changes options. If they cannot be saved, it says so and they stay as they were.
   * @param {Partial<Options>} body
   */
  async setOptions(body) {
    try {
      this.session.take(await api.set_options({ id: this.campaign.id, body }, this.#signal));
    } catch (error) {
      complain(error);
    }
  }

  get #occupied() {
    const showing = this.aside || this.past.frame || this.show || this.chores || this.why.playout;
    return Boolean(showing || this.#acting || this.session.trouble || this.campaign.deleted);
  }

  get #awaitsTable() {
    const { options, frame, revision } = this.campaign;
    if (!options.table || !frame.turn || revision === this.#memory.notes.released) return false;
    return frame.turn.captured.length > 0 || !this.people.includes(frame.turn.color);
  }

  get #coachDue() {
    const { options, frame, phase } = this.campaign;
    if (!options.coach || phase === "finished" || !frame.turn?.move) return false;
    return this.people.includes(frame.turn.color) && this.#memory.notes.judged !== frame.number;
  }

  /** Tells one turn's roll from another's. A hint, or an undo of the roll itself, keeps it. */
  get #turnKey() {
    const { frame, dice } = this.campaign;
    return JSON.stringify([frame.number, frame.to_move, dice?.plan]);
  }

  /**
   * @param {Action} action
   * @returns {Promise<boolean>} whether it was applied
   */
  async #send(action) {
    if (action.type === "play") this.#memory.note({ judged: null });
    const reply = await this.session.change((id, revision, signal) =>
      api.act({ id, body: { ...action, revision } }, signal),
    );
    if (!reply) return false;
    this.past.forget();
    if (action.type === "undo" || action.type === "correct") this.#dismissCoach();
    if (reply.chores) {
      this.#memory.note({ chores: { revision: reply.revision, todo: reply.chores } });
      announce(reply.chores.says.join(" "));
    }
    return true;
  }

  /**
   * Whether all that has happened since is the Oráculo's answer, which an undo was meant to stop.
   * @param {Campaign} before
   */
  #onlyAnswered(before) {
    const answered = before.needs_thought && this.campaign.revision === before.revision + 1;
    return answered && this.campaign.frame.number > before.frame.number;
  }

  #dismissCoach() {
    this.#memory.note({ judged: this.campaign.frame.number });
  }

  async #coach() {
    const { revision } = this.campaign;
    if (this.#coachingAt === revision) return;
    this.#coachingAt = revision;
    // The coach is only a help: if it cannot answer, play goes on.
    const caution = await this.session
      .ask((id, signal) => api.ask_coach({ id }, signal))
      .catch(() => null);
    if (this.#signal.aborted || this.campaign.revision !== revision) return;
    this.#coachingAt = 0;
    if (caution) {
      this.aside = { kind: "caution", caution, answered: false };
    } else {
      this.#dismissCoach();
    }
    this.update();
  }

  async #think() {
    if (this.thought?.revision === this.campaign.revision) return;
    const thought = new Thought(this.session, () => this.update());
    this.thought = thought;
    try {
      const reply = await thought.run();
      if (reply?.revision === thought.revision) this.#wantsDiceAt = thought.revision;
    } catch (error) {
      if (error instanceof Error) this.aside = { kind: "trouble", message: error.message };
    }
    if (this.thought === thought) this.thought = null;
    this.update();
  }

  #browsed() {
    this.show?.skip();
    this.update();
  }

  /** @param {Campaign} before */
  #changed(before) {
    const { frame, count, revision, phase } = this.campaign;
    if (revision !== before.revision) {
      this.aside = null;
      this.why.forget();
      this.show?.cancel();
      this.show = null;
      const advanced = frame.number === before.frame.number + 1;
      this.#steps = advanced ? Math.max(0, this.#steps - 1) : 0;
      if (!advanced) this.past.forget();
      if (advanced && frame.turn) this.#present(new Show(before.frame, frame.turn, this.#render));
      if (count) announce(`${count.why} ${count.result}`);
      if (count && phase === "finished") sound("finish");
    }
    this.way?.onChange?.(this, before);
    this.update();
  }

  /** @param {Show} show */
  async #present(show) {
    this.show = show;
    if (this.#steps > 0) show.skip();
    await show.run(this.campaign);
    if (this.show !== show) return;
    this.show = null;
    this.update();
  }
}
