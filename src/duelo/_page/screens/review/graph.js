// White's lead from move to move. A slider lies over the picture, so it takes keys and touch alike.

import { h, svg } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { standing } from "../study/words.js";

const SPANS = [10, 20, 30, 40, 60, 80, 100, 150, 200, 300, 400];
const TICK_STEPS = [1, 2, 5, 10, 20, 25, 50, 100, 200, 500];
const MOST_TICKS = 6;

export class Graph {
  #leads;
  #span;
  #slider;
  #cursor = svg("line", { class: "cursor", y1: 0, y2: "100%" });

  /**
   * @param {number[]} leads
   * @param {import("../../lib/types.js").Mistake[]} mistakes
   * @param {number[]} borders the turns after which a phase begins
   * @param {(turns: number) => void} onSeek
   */
  constructor(leads, mistakes, borders, onSeek) {
    const widest = Math.max(...leads.map(Math.abs));
    this.#leads = leads;
    this.#span = SPANS.find((span) => span >= widest) ?? Math.ceil(widest);
    const last = leads.length - 1;
    const line = leads.map((lead, turn) => `${turn} ${this.#height(lead)}`).join("L");
    const box = { viewBox: `0 0 ${last || 1} 100`, preserveAspectRatio: "none" };
    const dots = [
      mistakes.flatMap(({ again }) => again).map((turn) => this.#dot(turn, 2.5)),
      mistakes.map(({ turn }) => this.#dot(turn, 4.5)),
    ];
    const rules = borders.map((turn) => {
      const x = this.#across(turn);
      return svg("line", { class: "rule", x1: x, x2: x, y1: 0, y2: "100%" });
    });
    const slider = { type: "range", min: 0, max: last, "aria-label": t("Move") };
    this.#slider = h("input", { ...slider, oninput: () => onSeek(this.#slider.valueAsNumber) });
    this.element = h(
      "div",
      { class: "graph" },
      svg(
        "svg",
        { "aria-hidden": true },
        svg("svg", box, svg("path", { class: "lead", d: `M0 100L${line}H${last || 1}V100z` })),
        svg("line", { class: "rule", x1: 0, x2: "100%", y1: "50%", y2: "50%" }),
        rules,
        this.#scale(),
        this.#ticks(),
        this.#cursor,
        dots,
      ),
      this.#slider,
    );
  }

  /** @param {number} turns */
  show(turns) {
    this.#slider.value = String(turns);
    this.#slider.setAttribute("aria-valuetext", `${turns}: ${standing(this.#leads[turns])}`);
    for (const end of ["x1", "x2"]) this.#cursor.setAttribute(end, this.#across(turns));
  }

  /**
   * A mark on the position in which a turn was played.
   * @param {number} turn
   * @param {number} r
   */
  #dot(turn, r) {
    const centre = { cx: this.#across(turn - 1), cy: `${this.#height(this.#leads[turn - 1])}%` };
    return svg("circle", { class: "mistake", ...centre, r });
  }

  /** The points of lead at the top, the middle and the bottom, beside a stone of the leader's. */
  #scale() {
    const label = { x: -4, dy: 4, "text-anchor": "end" };
    return [
      svg("circle", { class: "white", cx: -39, cy: 0, r: 4.5 }),
      svg("text", { ...label, y: 0 }, `+${this.#span}`),
      svg("text", { ...label, y: "50%" }, 0),
      svg("circle", { class: "black", cx: -39, cy: "100%", r: 4.5 }),
      svg("text", { ...label, y: "100%" }, `+${this.#span}`),
    ];
  }

  /** The numbers of some moves, under the graph. */
  #ticks() {
    const last = this.#leads.length - 1;
    const step = TICK_STEPS.find((size) => last / size <= MOST_TICKS) ?? last;
    return Array.from({ length: Math.floor(last / step) }, (_, place) => {
      const turn = step * (place + 1);
      return svg(
        "text",
        { x: this.#across(turn), y: "100%", dy: 13, "text-anchor": "middle" },
        turn,
      );
    });
  }

  /** @param {number} lead */
  #height(lead) {
    return 50 - (50 * lead) / this.#span;
  }

  /** @param {number} turns */
  #across(turns) {
    return `${(100 * turns) / (this.#leads.length - 1 || 1)}%`;
  }
}
