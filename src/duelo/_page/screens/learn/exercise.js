// Plays one lesson step or puzzle. The game judges every answer.

import { button } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { guarded } from "../../lib/notices.js";
import { Bench, payment } from "./bench.js";
import { moveList, numberedStones } from "./line.js";

/** @import { Scene } from "../../board/board.js" */
/** @import { Mark } from "../../board/overlays.js" */
/** @import { Child } from "../../lib/dom.js" */
/** @import { Diagram, Exercise, Outcome } from "../../lib/types.js" */
/** @import { Bookmark } from "./bookmark.js" */

/**
 * How far the learner has got.
 * @typedef {object} Headway
 * @property {string[]} answers those that were right
 * @property {boolean} hinted
 * @property {boolean} shown whether an answer was given away
 */

/**
 * @typedef {object} Setting
 * @property {(answers: string[], shown: boolean) => Promise<Outcome>} judge
 * @property {(shown: boolean, receipt: HTMLElement) => Child | Promise<Child>} ending the buttons
 *   to offer once it is solved
 * @property {Bookmark<Headway>} bookmark
 * @property {Child} [note] a line after the text
 */

const TURNS = { white: t("You play White."), black: t("You play Black.") };

/**
 * Which colour the learner has, as a note after an exercise's text.
 * @param {Exercise} exercise
 */
export function turnNote({ frame }) {
  return [" ", h("b", {}, TURNS[frame.to_move])];
}

export class Player {
  /** @type {Headway} */
  #headway = { answers: [], hinted: false, shown: false };
  #exercise;
  #setting;
  #frame;
  #lit;
  #answer = guarded((/** @type {string} */ answer) => this.#send(answer));
  bench = new Bench(this.#answer);

  /**
   * @param {Exercise} exercise
   * @param {Setting} setting
   */
  constructor(exercise, setting) {
    this.#exercise = exercise;
    this.#setting = setting;
    this.#frame = exercise.frame;
    this.#lit = exercise.lit;
    const text = h("p", { tabindex: -1 }, exercise.text, setting.note);
    fill(this.bench.brief, text, payment(exercise.dice));
  }

  /** Starts where the bookmark says, or else at the beginning. */
  async start() {
    if (this.#exercise.input === "none") {
      this.#draw(this.#frame);
      this.bench.offer(await this.#setting.ending(false, this.bench.receipt));
      return;
    }
    this.#headway = this.#setting.bookmark.read() ?? this.#headway;
    const { answers } = this.#headway;
    if (answers.length) {
      const outcome = await this.#setting.judge(answers, this.#headway.shown);
      if (outcome.verdict === "go_on") return this.#goOn(outcome);
      this.#note({ answers: [] });
    }
    this.#await();
  }

  /** @param {Partial<Headway>} change */
  #note(change) {
    this.#headway = { ...this.#headway, ...change };
    this.#setting.bookmark.keep(this.#headway);
  }

  /**
   * Stands ready for the next answer.
   * @param {Mark[]} [marks]
   */
  #await(marks = []) {
    const { input, choices, hint } = this.#exercise;
    const ghost = input === "stone" ? this.#frame.to_move : null;
    this.#draw(this.#frame, marks, { ghost, pickable: input === "points" || input === "pass" });
    const help = hint && !this.#headway.hinted ? t("Hint") : t("Show me");
    this.bench.offer(
      choices.map((label, n) => button(label, () => this.#answer(String(n + 1)))),
      input === "pass" && button(t("Pass"), () => this.#answer("pass"), { icon: "pass" }),
      (input === "stone" || input === "points") &&
        button(help, () => this.#help(), { icon: "hint", look: "quiet", key: "help" }),
    );
  }

  /** The hint first, and then the next point of a solution. */
  #help() {
    const { hint, solution, input, frame } = this.#exercise;
    if (hint && !this.#headway.hinted) {
      this.#note({ hinted: true });
      this.bench.say(hint);
      this.#await();
      return;
    }
    const strayed = this.#headway.answers.some((answer, n) => answer !== solution[n]);
    if (input === "stone" && strayed) {
      this.#note({ answers: [] });
      this.#frame = frame;
    }
    const { answers } = this.#headway;
    const left = solution.filter((point) => !answers.includes(point));
    const point = input === "stone" ? solution[answers.length] : left[0];
    this.#note({ shown: true });
    this.bench.say(t("Try {point}.", { point }));
    this.#await([{ kind: "good", points: [point] }]);
  }

  /** @param {string} answer */
  async #send(answer) {
    if (this.#exercise.input === "points" && this.#headway.answers.includes(answer)) return;
    const answers = [...this.#headway.answers, answer];
    const outcome = await this.#setting.judge(answers, this.#headway.shown);
    if (outcome.verdict === "refused") return this.bench.say(outcome.said, "bad");
    if (outcome.verdict === "go_on") this.#note({ answers });
    await this.#playOut(outcome);
    if (outcome.verdict === "go_on") return this.#goOn(outcome);
    if (outcome.verdict === "solved") await this.#solved(outcome);
    else this.#failed(outcome);
    this.bench.focusAction();
  }

  /** @param {Outcome} outcome */
  async #playOut({ verdict, frames, lit, region }) {
    this.#lit = lit;
    this.bench.say("");
    this.bench.offer();
    await this.bench.play(frames, (frame, place) => {
      if (verdict === "failed" && place > 0) {
        this.#draw(frame, numberedStones(frames.slice(0, place + 1)), { region, last: null });
      } else {
        this.#draw(frame, [], { region });
      }
    });
    if (!frames.length) this.#draw(this.#frame);
  }

  /** @param {Outcome} outcome */
  #goOn({ said, frames, lit }) {
    this.#frame = frames.at(-1) ?? this.#frame;
    this.#lit = lit;
    this.bench.say(said);
    this.#await();
  }

  /** @param {Outcome} outcome */
  async #solved({ said }) {
    this.#setting.bookmark.keep(null);
    const buttons = await this.#setting.ending(this.#headway.shown, this.bench.receipt);
    this.bench.say(said, "good");
    this.bench.offer(buttons);
  }

  /** @param {Outcome} outcome */
  #failed({ said, frames }) {
    const again = () => {
      this.bench.say("");
      this.#await();
    };
    this.bench.say(said, "bad", frames.length > 1 && moveList(frames));
    this.bench.offer(button(t("Try again"), again, { icon: "undo", look: "primary" }));
  }

  /**
   * @param {Diagram} frame
   * @param {Mark[]} [more]
   * @param {Partial<Scene>} [scene]
   */
  #draw(frame, more = [], scene = {}) {
    /** @type {Mark[]} */
    const marks = [
      { kind: "ring", points: frame.marked },
      { kind: "dot", points: this.#lit },
    ];
    this.bench.draw(frame, { marks: [...marks, ...more], ...scene });
  }
}
