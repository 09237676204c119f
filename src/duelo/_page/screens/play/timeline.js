// The clock that opens the past turns, and the slider over them.

import { button } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { openTurns } from "./history.js";

/** @import { Game } from "./game.js" */

/** It is made once, so that redrawing does not interrupt a drag. */
export class Timeline {
  #slider = h("input", { type: "range", min: 0, "aria-label": t("Move") });
  #earlier = h("span");
  #later = h("span");
  #game;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    // A phone hides the slider in the present, so that comes only when the drag is over.
    this.#slider.oninput = () => game.past.open(this.#slider.valueAsNumber);
    this.#slider.onchange = () => game.past.goTo(this.#slider.valueAsNumber);
    this.element = h("div", { class: "timeline" }, this.#earlier, this.#slider, this.#later);
  }

  draw() {
    const { past, campaign } = this.#game;
    const last = campaign.frame.number;
    const at = () => past.wanted ?? this.#game.campaign.frame.number;
    this.#slider.max = String(last);
    this.#slider.value = String(at());
    const look = "bare quiet";
    const back = () => past.open(Math.max(0, at() - 1));
    const forward = () => past.goTo(at() + 1);
    fill(this.#earlier, button(t("Previous move"), back, { icon: "left", look, disabled: !at() }));
    fill(
      this.#later,
      button(t("Next move"), forward, { icon: "right", look, disabled: past.wanted === null }),
    );
  }
}

/** The turn's number and the time spent, on a button that lists the past turns. */
export class Clock {
  #number = h("b");
  #time = h("small");
  #since = Date.now();
  #known;
  #game;

  /**
   * @param {Game} game
   * @param {AbortSignal} signal
   */
  constructor(game, signal) {
    this.#game = game;
    this.#known = game.campaign;
    const props = { class: "button quiet clock", title: t("Past moves") };
    const onclick = () => openTurns(game);
    this.element = h("button", { ...props, onclick }, this.#number, this.#time);
    const timer = setInterval(() => this.#tick(), 1000);
    signal.addEventListener("abort", () => clearInterval(timer));
  }

  /** @param {number} n */
  draw(n) {
    this.#number.textContent = t("Move {n}", { n });
    this.#tick();
  }

  #tick() {
    const { campaign } = this.#game;
    if (this.#known !== campaign) {
      this.#known = campaign;
      this.#since = Date.now();
    }
    const running = campaign.phase === "playing" ? (Date.now() - this.#since) / 1000 : 0;
    const seconds = Math.floor(campaign.seconds + running);
    const minutes = Math.floor(seconds / 60);
    this.#time.textContent = `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
  }
}
