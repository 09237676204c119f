// The panel for writing: the node's comment, and the marks and stones that a tap puts on the board.

import { api } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { control } from "../../lib/patch.js";
import { pebble, restate } from "./words.js";

/** @import { Scene } from "../../board/board.js" */
/** @import { Child } from "../../lib/dom.js" */
/** @import { Color, StudyMark } from "../../lib/types.js" */
/** @import { Desk } from "./desk.js" */

/** @typedef {StudyMark["kind"] | Color} Tool */

/** @type {[Tool, string, () => Child][]} */
const TOOLS = [
  ["triangle", t("Triangle"), () => "△"],
  ["square", t("Square"), () => "□"],
  ["circle", t("Circle"), () => "○"],
  ["cross", t("Cross"), () => "✕"],
  ["letter", t("Letter"), () => "A"],
  ["number", t("Number"), () => "1"],
  ["white", t("Set up a white stone"), () => pebble("white")],
  ["black", t("Set up a black stone"), () => pebble("black")],
];

export class NotesPanel {
  /** @type {Tool} */
  #tool = "triangle";
  #tools = h("div", { class: "study-tools", role: "group", "aria-label": t("Marks") });
  #advice = h("small", {});
  #receipt = h("small", { role: "status" });
  /** @type {HTMLTextAreaElement} */
  #text = h("textarea", {
    rows: 3,
    "aria-label": t("Comment"),
    placeholder: t("Write a comment on this position."),
    oninput: () => this.#typed(),
    onblur: () => this.#desk.comments.save(),
  });
  element = h("div", { class: "stack" }, this.#tools, this.#advice, this.#text, this.#receipt);
  #hasTyped = false;
  #desk;

  /** @param {Desk} desk */
  constructor(desk) {
    this.#desk = desk;
  }

  /** @returns {Partial<Scene>} */
  draw() {
    const comment = this.#desk.comments.textOf(this.#desk.session.view);
    if (this.#text.value !== comment) this.#text.value = comment;
    const advice = this.#setsUp
      ? t("Pick a point to add a stone, or a stone to lift it.")
      : t("Pick a point to mark it, and again to clear it.");
    fill(this.#tools, this.#toolButtons());
    fill(this.#advice, advice);
    this.#drawReceipt();
    return { ghost: null, pickable: true };
  }

  /** @param {string} point */
  pick(point) {
    const tool = this.#tool;
    this.#desk.session.edit((address) =>
      tool === "white" || tool === "black"
        ? api.study_stone({ ...address, body: { point, color: tool } })
        : api.study_mark({ ...address, body: { point, kind: tool } }),
    );
  }

  get #setsUp() {
    return this.#tool === "white" || this.#tool === "black";
  }

  #toolButtons() {
    return TOOLS.map(([tool, label, sign]) => {
      const onclick = () => {
        this.#tool = tool;
        this.#desk.draw();
      };
      const names = { title: label, "aria-label": label, "data-key": tool };
      const props = { class: "button", type: "button", "aria-pressed": tool === this.#tool };
      return control(tool, h("button", { ...props, ...names, onclick }, sign()));
    });
  }

  #typed() {
    this.#hasTyped = true;
    this.#desk.comments.type(this.#text.value);
    this.#drawReceipt();
  }

  #drawReceipt() {
    const { problem, isSaved } = this.#desk.comments;
    const progress = this.#hasTyped && isSaved ? t("Saved.") : "";
    const words = problem ? t("Not saved yet. {cause}", { cause: problem }) : progress;
    this.#receipt.classList.toggle("problem", Boolean(problem));
    restate(this.#receipt, words);
  }
}
