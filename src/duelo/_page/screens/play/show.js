// The timing of a turn as it happens. For the Oráculo: the dice roll, the paid ones light up, the
// points that they allow glow, and the stone lands.

import { t } from "../../lib/i18n.js";
import { announce } from "../../lib/notices.js";
import { settings } from "../../lib/settings.js";
import { sound } from "../../lib/sound.js";
import { nameOf } from "./players.js";
import { remarkText } from "./remark.js";

/** @import { Campaign, Frame, Turn } from "../../lib/types.js" */
/** @typedef {keyof typeof BEATS_MS} Beat */

/** @type {Record<string, number>} */
const PACES = { slow: 1.8, normal: 1, fast: 0.4, instant: 0 };
const BEATS_MS = { roll: 700, pay: 450, glow: 800, rest: 1100 };

export class Show {
  /** @type {Beat} */
  beat = "rest";
  #skipped = false;
  #cancelled = false;
  #wake = () => {};
  #onBeat;

  /**
   * @param {Frame} before
   * @param {Turn} turn
   * @param {() => void} onBeat
   */
  constructor(before, turn, onBeat) {
    this.before = before;
    this.turn = turn;
    this.#onBeat = onBeat;
  }

  /** @param {Campaign} campaign as it stands after the turn */
  async run(campaign) {
    const { color, paid } = this.turn;
    const byOracle = campaign.frame.sides[color].level !== null;
    if (byOracle && paid.length && PACES[settings.pace]) {
      if (!campaign.options.real_dice) await this.#hold("roll");
      await this.#hold("pay");
      await this.#hold("glow");
    }
    if (this.#cancelled) return;
    this.#land(byOracle ? `${nameOf(campaign, color)}.` : "", remarkText(campaign.frame));
    // Leave time to read it, if nobody is to play before the next one.
    if (byOracle && campaign.needs_thought) await this.#hold("rest");
  }

  skip() {
    this.#skipped = true;
    this.#wake();
  }

  /** Ends the show without a sound or a word. */
  cancel() {
    this.#cancelled = true;
    this.skip();
  }

  /** The dice to light in the pool. */
  get paid() {
    return this.beat === "roll" ? [] : this.turn.paid;
  }

  /**
   * @param {string} mover
   * @param {string} remark
   */
  #land(mover, remark) {
    const { move, captured, says, bonus } = this.turn;
    sound(move ? "stone" : "pass");
    if (captured.length) sound("capture");
    const taken = captured.length ? t("Taken: {points}.", { points: captured.join(", ") }) : "";
    announce([mover, says, bonus, taken, remark].filter(Boolean).join(" "));
  }

  /** @param {Beat} beat */
  async #hold(beat) {
    if (this.#skipped) return;
    this.beat = beat;
    if (beat === "roll") sound("dice");
    this.#onBeat();
    await new Promise((wake) => {
      this.#wake = () => wake(null);
      setTimeout(wake, BEATS_MS[beat] * PACES[settings.pace]);
    });
  }
}
