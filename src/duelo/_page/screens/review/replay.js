// A line of the review, played out move by move without entering the tree.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { playFrames } from "../learn/bench.js";
import { moveList, numberedStones } from "../learn/line.js";

/** @import { Scene } from "../../board/board.js" */
/** @import { Diagram, Mistake } from "../../lib/types.js" */

export class Replay {
  #shown = 1;
  #title;
  #frames;
  #ringed;

  /**
   * The moves that punish a mistake.
   * @param {Mistake} mistake
   */
  static after({ move, line, frames }) {
    const title = move === "pass" ? t("After the pass:") : t("After {move}:", { move });
    return new Replay(title, [move, ...line], frames, move === "pass" ? [] : [move]);
  }

  /**
   * The better move, and how play would go on.
   * @param {Mistake} mistake
   */
  static insteadOf({ better_line, better_frames }) {
    return new Replay(t("Instead:"), better_line, better_frames, []);
  }

  /**
   * @param {string} title
   * @param {string[]} moves all of them, from the campaign's position on
   * @param {Diagram[]} frames the boards to show
   * @param {string[]} ringed
   */
  constructor(title, moves, frames, ringed) {
    this.moves = moves;
    this.#title = title;
    this.#frames = frames;
    this.#ringed = ringed;
  }

  /**
   * @param {() => void} draw
   * @param {() => boolean} isWanted it stops once this is false
   */
  play(draw, isWanted) {
    /** @type {(frame: Diagram, place: number) => void} */
    const show = (_frame, place) => {
      this.#shown = place + 1;
      draw();
    };
    return playFrames(this.#frames, show, isWanted);
  }

  words() {
    return h("span", { class: "replay" }, this.#title, moveList(this.#frames));
  }

  /** @returns {Partial<Scene>} */
  scene() {
    const frames = this.#frames.slice(0, this.#shown);
    return {
      rows: frames[frames.length - 1].board,
      last: null,
      ghost: null,
      ownership: null,
      marks: [{ kind: "ring", points: this.#ringed }, ...numberedStones(frames)],
    };
  }
}
