// What both uses of the screen show: the board, the brush, the prisoners and the side to move.

import { Board } from "../../board/board.js";
import { button, choice, field } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { COLOR_NAMES, COLORS } from "../../lib/names.js";
import { Playout, playoutButton } from "../../lib/playout.js";
import { settings } from "../../lib/settings.js";
import { suggested, turnDice, turnWords } from "../../lib/telling.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Advice, Color, Line } from "../../lib/types.js" */
/** @import { Sketch } from "./sketch.js" */

/** @returns {[Color, Child][]} */
export function colorOptions() {
  return COLORS.map((color) => [
    color,
    h("span", {}, h("i", { class: `pebble ${color}` }), " ", COLOR_NAMES[color]),
  ]);
}

export class PositionEditor {
  /** @type {Color | null} */
  #brush = "white";
  #board = new Board({ onPick: (point) => this.#touch(point) });
  #answer = h("div", { class: "answer stack" });
  #fields = h("div", { class: "stack" });
  /** @type {Playout | null} */
  #playout = null;
  #onEdit;

  /**
   * @param {HTMLElement} root
   * @param {string} title
   * @param {Sketch} sketch
   * @param {() => void} onEdit
   */
  constructor(root, title, sketch, onEdit) {
    this.sketch = sketch;
    this.#onEdit = onEdit;
    fill(
      root,
      h("h1", {}, title),
      this.#board.element,
      h("section", { class: "panel stack" }, this.#answer, this.#fields),
    );
  }

  /**
   * The board, as the player sees the real one from their seat.
   * @param {number} size
   * @param {Advice | null} [advice]
   */
  drawBoard(size, advice) {
    this.#playout?.stop();
    this.#playout = null;
    const line = advice?.line;
    const start =
      line && playoutButton(() => this.#playOut(line, () => this.drawBoard(size, advice)));
    const marks = advice ? suggested(advice) : {};
    const rows = this.sketch.rows(size);
    this.#board.draw({ rows, pickable: true, seat: settings.seat, ...marks });
    fill(this.#answer, advice && [turnDice(advice), turnWords(advice, start)]);
  }

  /** @param {Child[]} fields what goes under the brush */
  drawFields(...fields) {
    const brush = choice(
      t("Each tap places"),
      [...colorOptions(), [null, t("Nothing")]],
      this.#brush,
      (/** @type {Color | null} */ chosen) => {
        this.#brush = chosen;
      },
    );
    fill(this.#fields, brush, fields);
  }

  prisonerFields() {
    const fields = COLORS.map((color) => {
      const label = t("Taken by {color}", { color: COLOR_NAMES[color] });
      const props = { inputmode: "numeric", value: this.sketch.prisoners[color] };
      return field(label, props, (typed) => {
        this.sketch.prisoners[color] = typed;
        this.#onEdit();
      });
    });
    return h("div", { class: "pair" }, fields);
  }

  turnChoice() {
    return choice(t("Next to play"), colorOptions(), this.sketch.toMove, (color) => {
      this.sketch.toMove = color;
      this.#onEdit();
    });
  }

  /**
   * @param {Line} line
   * @param {() => void} close
   */
  #playOut(line, close) {
    const draw = () => {
      const buttons = h("div", { class: "row" }, playout.buttons, button(t("Close"), close));
      this.#board.draw({ ...playout.scene, seat: settings.seat });
      fill(this.#answer, playout.words, buttons);
    };
    const playout = new Playout(line, draw);
    this.#playout = playout;
    draw();
  }

  /** @param {string} point */
  #touch(point) {
    this.sketch.touch(point, this.#brush);
    this.#onEdit();
  }
}
