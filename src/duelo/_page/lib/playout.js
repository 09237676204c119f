// A line of play, shown one move at a time. It goes on by itself until the player takes a step.

import { stonesOf } from "../board/geometry.js";
import { button } from "./controls.js";
import { h } from "./dom.js";
import { t } from "./i18n.js";
import { COLOR_NAMES, opponent } from "./names.js";
import { announce } from "./notices.js";

/** @import { Mark } from "../board/overlays.js" */
/** @import { Line } from "./types.js" */

const STEP_MS = 1000;

export class Playout {
  #line;
  #shown = 0;
  #timer = 0;
  #onStep;

  /**
   * @param {Line} line
   * @param {() => void} onStep
   */
  constructor(line, onStep) {
    this.#line = line;
    this.#onStep = onStep;
    announce(line.says);
    this.#goOn();
  }

  /** The board, with a number on each of the line's stones that is still on it. */
  get scene() {
    const frames = this.#line.frames.slice(0, this.#shown + 1);
    const { board, marked } = frames[this.#shown];
    const standing = stonesOf(board);
    /** @type {Map<string, number>} */
    const numbers = new Map();
    for (const [number, { last }] of frames.entries()) {
      if (last && standing.has(last)) numbers.set(last, number);
    }
    /** @type {Mark[]} */
    const marks = [{ kind: "lit", points: marked }];
    for (const [point, number] of numbers) {
      marks.push({ kind: "label", points: [point], label: String(number) });
    }
    return { rows: board, last: null, marks };
  }

  get words() {
    return [h("p", { class: "says" }, this.#line.says), h("p", { class: "how" }, this.#step)];
  }

  get buttons() {
    return [
      button(t("Previous move"), () => this.#take(-1), {
        icon: "left",
        look: "bare",
        disabled: this.#shown === 0,
      }),
      button(t("Next move"), () => this.#take(1), {
        icon: "right",
        look: "bare",
        disabled: this.#shown === this.#length,
      }),
    ];
  }

  stop() {
    clearTimeout(this.#timer);
  }

  get #length() {
    return this.#line.frames.length - 1;
  }

  /** The move on show, in words. */
  get #step() {
    if (this.#shown === 0) return t("This is only an example. The campaign stays as it is.");
    const { last, to_move } = this.#line.frames[this.#shown];
    const facts = { n: this.#shown, total: this.#length, color: COLOR_NAMES[opponent(to_move)] };
    if (!last) return t("{n} of {total}: {color} does not play here.", facts);
    return t("{n} of {total}: {color} plays {point}.", { ...facts, point: last });
  }

  #goOn() {
    if (this.#shown === this.#length) return;
    this.#timer = window.setTimeout(() => {
      this.#shown += 1;
      this.#goOn();
      this.#onStep();
    }, STEP_MS);
  }

  /** @param {number} steps */
  #take(steps) {
    this.stop();
    this.#shown += steps;
    announce(this.#step);
    this.#onStep();
  }
}

/** @param {() => unknown} start */
export function playoutButton(start) {
  return button(t("Play it out"), start, { icon: "play", look: "playout" });
}
