// A board with words above it and buttons below, side by side on a wide screen.

import { Board } from "../../board/board.js";
import { stonesOf } from "../../board/geometry.js";
import { button } from "../../lib/controls.js";
import { KIND_NAMES, die, faceName, kindOf } from "../../lib/dice.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { COLORS, COLOR_NAMES } from "../../lib/names.js";
import { settings } from "../../lib/settings.js";
import { sound } from "../../lib/sound.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Diagram } from "../../lib/types.js" */

const BEAT_MS = 600;

/**
 * A heading, with a way back and a note such as the step's number.
 * @param {string} title
 * @param {string} back
 * @param {Child} [note]
 */
export function heading(title, back, note) {
  const way = button(t("Back"), back, { icon: "left", look: "bare" });
  return h("header", { class: "bench-head" }, way, h("h1", {}, title), h("small", {}, note));
}

/**
 * The dice of a payment, each with its name.
 * @param {string[]} dice
 */
export function payment(dice) {
  const faces = dice.map((face) =>
    h(
      "span",
      {},
      die(face),
      h("small", { "aria-hidden": true }, Number(face) ? KIND_NAMES[kindOf(face)] : faceName(face)),
    ),
  );
  return dice.length > 0 && h("span", { class: "row paid" }, faces);
}

/**
 * A board for a screen reader.
 * @param {Diagram} frame
 */
export function stonesInWords(frame) {
  const stones = [...stonesOf(frame.board)];
  const lists = COLORS.map((color) => {
    const points = stones.filter(([, owner]) => owner === color).map(([point]) => point);
    return points.length ? `${COLOR_NAMES[color]}: ${points.join(", ")}. ` : "";
  });
  const points = frame.marked.join(", ");
  return [lists, points && t("Marked: {points}.", { points })];
}

/**
 * Draws frames one after another, each with its sound.
 * @param {Diagram[]} frames
 * @param {(frame: Diagram, place: number) => void} draw
 * @param {() => boolean} isWanted it stops once this is false
 */
export async function playFrames(frames, draw, isWanted) {
  for (const [place, frame] of frames.entries()) {
    if (place && settings.pace !== "instant") await new Promise((go) => setTimeout(go, BEAT_MS));
    if (!isWanted()) return;
    if (frame.last) sound(frame.captured ? "capture" : "stone");
    draw(frame, place);
  }
}

export class Bench {
  brief = h("div", { class: "bench-brief stack" });
  /** Says whether a result was saved. */
  receipt = h("div", { class: "bench-receipt", role: "status" });
  #verdict = h("p", { class: "bench-verdict", role: "status" });
  #line = h("p", { class: "bench-line", role: "status" });
  #actions = h("div", { class: "bench-actions row" });
  #stones = h("p", { class: "sr-only" });

  /** @param {(point: string) => void} onPick */
  constructor(onPick) {
    this.board = new Board({ onPick });
    const below = [this.board.pad, this.#verdict, this.#line, this.receipt, this.#actions];
    this.foot = h("div", { class: "bench-foot stack" }, below);
    this.element = h(
      "div",
      { class: "bench" },
      this.brief,
      h("div", { class: "bench-board" }, this.board.element, this.#stones),
      this.foot,
    );
  }

  /**
   * @param {Diagram} frame
   * @param {Partial<import("../../board/board.js").Scene>} [more]
   */
  draw(frame, more) {
    this.board.draw({ rows: frame.board, last: frame.last, ...more });
    fill(this.#stones, stonesInWords(frame));
  }

  /**
   * Shows moves one after another.
   * @param {Diagram[]} frames
   * @param {(frame: Diagram, place: number) => void} draw
   * @param {() => boolean} [isWanted] it stops once this is false
   */
  play(frames, draw, isWanted = () => true) {
    return playFrames(frames, draw, () => this.element.isConnected && isWanted());
  }

  /**
   * @param {Child} words
   * @param {"good" | "bad" | ""} [tone]
   * @param {Child} [moves] the moves that the words speak of
   */
  say(words, tone = "", moves = null) {
    fill(this.#verdict, words);
    fill(this.#line, moves);
    this.#verdict.dataset.tone = tone;
  }

  /** @param {Child[]} buttons */
  offer(...buttons) {
    const focused = this.#actions.contains(document.activeElement);
    fill(this.#actions, buttons);
    if (focused && !this.#actions.contains(document.activeElement)) this.focusBoard();
  }

  focusBoard() {
    this.board.element.focus({ preventScroll: true });
  }

  /** Brings the foremost button into view, and under the keyboard. */
  focusAction() {
    const foremost = this.#actions.querySelector(".primary");
    if (foremost instanceof HTMLElement) foremost.focus();
  }
}
